"""SAMNet from tables to a result."""

from dataclasses import asdict, dataclass
from typing import TYPE_CHECKING, Any

import pandas as pd

from geneloom.core.network import Network
from geneloom.core.statistics import empirical_p
from geneloom.flow import controls, tables
from geneloom.flow.certificate import Certificate
from geneloom.flow.curve import automatic_gamma, gamma_curve, just_above
from geneloom.flow.optimum import Optimum
from geneloom.flow.options import FlowOptions
from geneloom.flow.ranking import genes_to_test
from geneloom.flow.solver import Solver
from geneloom.flow.study import Study, prepare
from geneloom.io.tables import Source

if TYPE_CHECKING:
    import networkx as nx


@dataclass(frozen=True, repr=False)
class FlowResult:
    """A flow network with its controls. `docs/flow.md` describes the tables' columns."""

    ranking: pd.DataFrame
    """The predicted genes, in the order to test them."""
    nodes: pd.DataFrame
    edges: pd.DataFrame
    inputs: pd.DataFrame
    """What became of each row of the hits and the expression."""
    gamma_curve: pd.DataFrame
    randomizations: pd.DataFrame
    """One row for each network from random genes."""
    universe: pd.DataFrame
    """The proteins that could have been in the network, and the random networks that hold each."""
    gamma: float
    total_flow: float
    certificate: Certificate
    warnings: list[str]
    study: Study
    options: FlowOptions

    @property
    def objective(self) -> float:
        """The programme's optimum, which is never above 0."""
        return self.certificate.objective

    @property
    def figures(self) -> dict[str, Any]:
        """The numbers that sum the result up. Those of the control are None if it did not run."""
        kinds, random = self.nodes["kind"], self.randomizations
        used = self.inputs[self.inputs["status"] == "in the network"]
        control = {
            "specific": int(self.ranking["specific"].sum()),
            "specific_random_mean": float(random["specific"].mean()),
            "objective_random_mean": float(random["objective"].mean()),
            "objective_p": float(empirical_p(random["objective"] <= self.objective + 1e-9)),
        }
        return {
            "objective": self.objective,
            "gamma": self.gamma,
            "total_flow": self.total_flow,
            "conditions": self.study.conditions,
            "hits_used": used.loc[used["table"] == "hits", "matched"].nunique(),
            "mrnas_used": used.loc[used["table"] == "expression", "matched"].nunique(),
            "proteins": int((kinds != "mrna").sum()),
            "predicted": len(self.ranking),
            **(control if len(random) else dict.fromkeys(control)),
            "certificate": asdict(self.certificate),
        }

    @property
    def network(self) -> Network:
        return Network(
            self.nodes, self.edges, "Flow network", {"conditions": self.study.conditions}
        )

    def to_networkx(self) -> "nx.MultiDiGraph":
        """The network with all attributes, and an edge for each condition that uses an arc."""
        return self.network.to_networkx()

    def __repr__(self) -> str:
        return (
            f"<FlowResult: {len(self.nodes)} nodes, {len(self.ranking)} predicted genes, "
            f"gamma {self.gamma:g}>"
        )


def run(
    interactome: Source,
    hits: Source,
    expression: Source,
    tf_targets: Source | None = None,
    **options: Any,
) -> FlowResult:
    """Find the proteins that connect screen hits to expression changes, in several conditions.

    Each table is a data frame or the path of a TSV, CSV, gzip or Excel file.

    Parameters
    ----------
    interactome
        `source`, `target`, and optionally `weight` (a confidence from 0 to 1) and `directed`.
    hits
        `gene`, and optionally `condition` and `score`. A score's sign is ignored.
    expression
        The responsive genes: `gene`, and optionally `condition` and `log2_fold_change`.
    tf_targets
        `source` (a factor), `target` and optionally `weight`. Without it, flow ends at the
        responsive genes' own proteins, as in ResponseNet.
    **options
        Any of `FlowOptions`, such as `gamma=17` or `randomizations=0`.

    Raises
    ------
    InputError
        If a table or an option cannot be used.

    Examples
    --------
    >>> from geneloom import flow
    >>> study = flow.simulate()
    >>> result = flow.run(**study.tables)
    >>> set(result.ranking["gene"].head(6)) == set(study.planted["gene"])
    True
    """
    chosen = FlowOptions(**options)
    return solve(prepare(interactome, hits, expression, tf_targets, chosen), chosen)


def solve(study: Study, options: FlowOptions) -> FlowResult:
    """Run a study that `prepare` made with the same options."""
    problem, size = study.problem, study.problem.graph.size
    curve = gamma_curve(problem)
    gamma = automatic_gamma(curve) if isinstance(options.gamma, str) else options.gamma
    optimum = Optimum(Solver(problem), gamma)
    flow = optimum.unique_flow()
    real = controls.Run.of(optimum, study.wiring.has_factors)
    random = controls.random_runs(study, real, options)
    shares = {
        "frequency": controls.frequency(random, size),
        "stability": controls.frequency(controls.noisy_runs(study, gamma, options), size),
    }
    nodes = tables.node_table(study, optimum, flow, shares)
    return FlowResult(
        ranking=genes_to_test(nodes),
        nodes=nodes.reset_index(drop=True),
        edges=tables.edge_table(study, flow, nodes["id"]),
        inputs=tables.input_table(study, optimum, flow),
        gamma_curve=curve,
        randomizations=controls.run_table(real, random, size),
        universe=controls.universe_table(study, random),
        gamma=gamma,
        total_flow=optimum.total_flow,
        certificate=optimum.certificate,
        warnings=([_why_empty(curve, gamma)] if nodes.empty else []) + study.notes,
        study=study,
        options=options,
    )


def _why_empty(curve: pd.DataFrame, gamma: float) -> str:
    if curve.empty:
        return (
            "Nothing flows at any gamma: no path, or only one that costs over 1,000, leads from a "
            "hit to a responsive gene of its condition. Try a larger interactome, or --transit."
        )
    return (
        f"Nothing flows at gamma {gamma:g}. It starts at {just_above(curve['gamma'][0]):g}, "
        f"and --gamma auto would take {automatic_gamma(curve):g}."
    )
