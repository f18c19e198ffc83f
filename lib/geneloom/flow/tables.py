"""An optimum as tables of nodes and edges, and what became of each input row."""

import numpy as np
import pandas as pd

from geneloom.core.arrays import Floats, Ints
from geneloom.core.network import JOINER
from geneloom.flow.certificate import Flow
from geneloom.flow.optimum import Optimum
from geneloom.flow.paths import Routes
from geneloom.flow.problem import COST_UNIT
from geneloom.flow.ranking import COMMON, aggregate_groups, authority
from geneloom.flow.study import USABLE, Study

#: Flows are given to this many decimals, which leaves out rounding noise.
DECIMALS = 12


def node_table(
    study: Study, optimum: Optimum, flow: Flow, controls: dict[str, Floats]
) -> pd.DataFrame:
    """A row for each node of some optimum, indexed by its number in the graph.

    `controls` gives `frequency` and `stability` for every node of the graph.
    """
    graph, hits, nodes = study.problem.graph, study.problem.hits, optimum.nodes
    tail, head = (np.searchsorted(nodes, ends[flow.arc]) for ends in (graph.tail, graph.head))
    is_mrna = nodes >= graph.proteins
    kept = ~is_mrna | study.wiring.has_factors
    shape = len(nodes), len(study.conditions)
    inflow, present, authorities = np.zeros(shape), np.zeros(shape, bool), np.zeros(shape)
    np.add.at(inflow, (head, flow.condition), flow.amount)
    entered = np.searchsorted(nodes, hits.node[optimum.entries]), hits.condition[optimum.entries]
    inflow[entered] += flow.entries[optimum.entries]
    present[tail, flow.condition] = present[head, flow.condition] = True
    for k in study.problem.conditions:
        arcs = (flow.condition == k) & kept[head]
        authorities[:, k] = authority(len(nodes), tail[arcs], head[arcs])
    given = _input_values(study)
    used = given.merge(
        pd.DataFrame(
            [(nodes[n], study.conditions[k]) for n, k in np.argwhere(present | (inflow > 0))],
            columns=["node", "condition"],
        )
    )
    anywhere, values = _strongest(given, nodes), _strongest(used, nodes)
    is_factor = np.isin(np.arange(len(nodes)), tail[is_mrna[head] & kept[head]])
    kinds = {
        "mrna": is_mrna,
        "hit": anywhere["hit_score"].notna(),
        "target": anywhere["change"].notna(),
        "factor": is_factor,
    }
    names, conditions = study.wiring.names[nodes], np.array(study.conditions, object)
    table = pd.DataFrame(
        {
            "id": _identifiers(names.tolist(), is_mrna.tolist()),
            "gene": names,
            "kind": np.select(list(kinds.values()), list(kinds), "hidden"),
            "condition": pd.array([JOINER.join(conditions[row]) for row in present], "str"),
            "flow": inflow.sum(axis=1).round(DECIMALS),
            "tie": np.where(optimum.required(), "required", "tied"),
            **{name: shares[nodes] for name, shares in controls.items()},
            "is_factor": is_factor,
            "degree": study.wiring.degree[nodes],
        },
        nodes,
    ).join(values)
    specific = (table["frequency"] < COMMON).astype("boolean")
    table.insert(7, "specific", specific.mask(table["frequency"].isna()))
    by_condition = pd.DataFrame(
        np.hstack([inflow.round(DECIMALS), authorities]),
        nodes,
        [f"{metric}_{name}" for metric in ("flow", "authority") for name in study.conditions],
    )
    table["hits"] = _upstream_hits(study, optimum, flow)
    scores = aggregate_groups(table.join(by_condition), present.sum(axis=1) > 1, list(by_condition))
    own = [_strongest(used[used["condition"] == c], nodes).add_suffix(f"_{c}") for c in conditions]
    return table.join([scores, by_condition, *own])[kept]


def _identifiers(names: list[str], is_mrna: list[bool]) -> pd.Index:
    """The gene's name, with a suffix for an mRNA whose protein is there too."""
    taken = {name for name, mrna in zip(names, is_mrna, strict=True) if not mrna}
    identifiers = []
    for name, mrna in zip(names, is_mrna, strict=True):
        while mrna and name in taken:
            name += " (mRNA)"
        taken.add(name)
        identifiers.append(name)
    return pd.Index(identifiers, dtype="str")


def _input_values(study: Study) -> pd.DataFrame:
    """The usable input rows with their `node`, the strongest last."""
    usable = study.inputs[study.inputs["status"] == USABLE].sort_values("size", kind="stable")
    is_hit, mrnas = (
        usable["table"] == "hits",
        study.problem.graph.proteins * study.wiring.has_factors,
    )
    return usable.assign(
        node=usable["place"] + mrnas * ~is_hit,
        hit_score=usable["size"].where(is_hit),
        change=usable["value"].mask(is_hit),
    )


def _strongest(rows: pd.DataFrame, nodes: Ints) -> pd.DataFrame:
    """Each node's strongest `hit_score` and expression `change`."""
    return rows.groupby("node")[["hit_score", "change"]].last().reindex(nodes)


def _upstream_hits(study: Study, optimum: Optimum, flow: Flow) -> list[str]:
    """For each node, the hits that send it flow directly."""
    graph, names = study.problem.graph, study.wiring.names.tolist()
    direct = np.unique(flow.arc[np.isin(graph.tail[flow.arc], study.problem.hits.nodes)])
    found: dict[int, list[str]] = {node: [] for node in optimum.nodes.tolist()}
    for tail, head in zip(graph.tail[direct].tolist(), graph.head[direct].tolist(), strict=True):
        found[head].append(names[tail])
    return [JOINER.join(hits) for hits in found.values()]


def edge_table(study: Study, flow: Flow, identifiers: pd.Series) -> pd.DataFrame:
    """A row for each arc and condition of some optimum, the largest flow first."""
    graph = study.problem.graph
    tail, head = graph.tail[flow.arc], graph.head[flow.arc]
    edges = pd.DataFrame(
        {
            "source": identifiers.reindex(tail).array,
            "target": identifiers.reindex(head).array,
            "weight": graph.weight[flow.arc],
            "directed": True,
            "condition": pd.Index(study.conditions)[flow.condition],
            "scale": "probability",
            "kind": np.where(head < graph.proteins, "interaction", "regulation"),
            "flow": flow.amount.round(DECIMALS),
        }
    )
    edges = edges[np.isin(head, identifiers.index)]
    return edges.sort_values("flow", ascending=False, kind="stable", ignore_index=True)


def input_table(study: Study, optimum: Optimum, flow: Flow) -> pd.DataFrame:
    """Every input row with its `status`, and the `flow` that it gives or takes."""
    problem, inputs = study.problem, study.inputs.assign(flow=0.0)
    free = np.zeros(len(problem.hits.nodes), int), np.zeros(len(problem.responses.nodes), int)
    far = 2**14 * COST_UNIT
    routes = [Routes(problem, k, free, far).best(far) for k in problem.conditions]
    sides = (
        ("hits", problem.hits, problem.graph.tail, optimum.entries, flow.entries),
        ("expression", problem.responses, problem.graph.head, optimum.exits, flow.exits),
    )
    for name, side, ends, used, amount in sides:
        connected = np.concatenate(
            [np.isin(side.node[side.condition == k], ends[arcs]) for k, arcs in enumerate(routes)]
        )
        rows = (inputs["table"] == name) & (inputs["status"] == USABLE)
        inputs.loc[rows, "flow"] = amount.round(DECIMALS)
        inputs.loc[rows, "status"] = np.select(
            [used, connected], ["in the network", "connected, but no flow"], "not connected"
        )
    return inputs[["table", "condition", "gene", "value", "status", "matched", "flow", "note"]]
