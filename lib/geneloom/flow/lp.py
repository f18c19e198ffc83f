"""The full linear programme in PuLP: a variable for every arc in every condition."""

from collections import defaultdict
from dataclasses import dataclass

import numpy as np
import pandas as pd
import pulp

from geneloom.core.errors import InputError
from geneloom.flow.problem import Problem
from geneloom.flow.study import Study

MAX_VARIABLES = 3_000_000


@dataclass(frozen=True)
class Programme:
    """`lp` is ready for any PuLP solver, `writeLP` or `writeMPS`.

    `variables` gives each variable's `condition`, `kind` (source, interaction, regulation or sink),
    `source`, `target` and `cost`. Gene names stay out of the programme, whose formats limit names.
    """

    lp: pulp.LpProblem
    variables: pd.DataFrame


def check_size(study: Study) -> None:
    """Raise if the programme is too large to build."""
    count = len(study.problem.out.arc) * len(study.conditions)
    if count > MAX_VARIABLES:
        raise InputError(
            f"The full programme has over {count:,} variables, and the limit for export is "
            f"{MAX_VARIABLES:,}. Run without --export, or use fewer conditions or interactions."
        )


def programme(study: Study, gamma: float) -> Programme:
    """Build the programme that `run` solves, with none of its reductions.

    >>> from geneloom import flow
    >>> small = flow.simulate(proteins=300, interactions=900, factors=20)
    >>> result = flow.run(**small.tables, randomizations=0)
    >>> lp = flow.programme(result.study, result.gamma).lp
    >>> _ = lp.solve(pulp.PULP_CBC_CMD(msg=False))
    >>> abs(lp.objective.value() - result.objective) < 1e-6
    True
    """
    check_size(study)
    arcs = arc_table(study.problem, gamma)
    lp = pulp.LpProblem("samnet")
    variables = [lp.add_variable(f"x{number}", 0) for number in range(len(arcs))]
    lp.setObjective(pulp.LpAffineExpression(zip(variables, arcs["cost"].tolist(), strict=True)))
    balance, shared = defaultdict(list), defaultdict(list)
    columns = (arcs[name].tolist() for name in ("k", "tail", "head", "capacity"))
    for variable, k, tail, head, capacity in zip(variables, *columns, strict=True):
        shared[tail, head, capacity].append((variable, 1))
        for node, sign in ((tail, -1), (head, 1)):
            if node >= 0:
                balance[k, node].append((variable, sign))
    for number, terms in enumerate(balance.values()):
        lp.addConstraint(pulp.LpConstraint(terms, pulp.LpConstraintEQ, f"b{number}", 0))
    for number, ((*_, capacity), terms) in enumerate(shared.items()):
        lp.addConstraint(pulp.LpConstraint(terms, pulp.LpConstraintLE, f"c{number}", capacity))
    kinds = {
        "source": arcs["tail"] < 0,
        "sink": arcs["head"] < 0,
        "regulation": arcs["head"] >= study.problem.graph.proteins,
    }
    names = np.append(study.wiring.names, "")
    table = {
        "variable": [variable.name for variable in variables],
        "condition": np.array(study.conditions, object)[arcs["k"]],
        "kind": np.select(list(kinds.values()), list(kinds), "interaction"),
        "source": names[arcs["tail"]],
        "target": names[arcs["head"]],
        "cost": arcs["cost"],
    }
    return Programme(lp, pd.DataFrame(table))


def arc_table(problem: Problem, gamma: float) -> pd.DataFrame:
    """A row for each variable: `k`, `tail`, `head`, `cost` and the shared `capacity`.

    Node -1 is the source or the sink.
    """
    graph, hits, mrnas, arc = problem.graph, problem.hits, problem.responses, problem.out.arc
    parts = [
        (hits.condition, -1, hits.node, hits.cost - gamma, hits.capacity[hits.gene]),
        *((k, graph.tail[arc], graph.head[arc], graph.cost[arc], 1) for k in problem.conditions),
        (mrnas.condition, mrnas.node, -1, mrnas.cost, mrnas.capacity[mrnas.gene]),
    ]
    columns = "k", "tail", "head", "cost", "capacity"
    frames = [pd.DataFrame(dict(zip(columns, part, strict=True))) for part in parts]
    return pd.concat(frames, ignore_index=True)
