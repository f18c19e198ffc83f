"""The flow programme written out in full and solved by SciPy, sharing no code with the library."""

from itertools import pairwise

import numpy as np
import pandas as pd
from scipy.optimize import linprog


def tables(interactome, tf_targets, hits, expression):
    """Keyword arguments for flow.run, from lists of rows."""
    edges, genes = ["source", "target", "weight"], ["condition", "gene", "value"]
    return {
        "interactome": pd.DataFrame(interactome, columns=edges),
        "tf_targets": tf_targets and pd.DataFrame(tf_targets, columns=edges),
        "hits": pd.DataFrame(hits, columns=genes),
        "expression": pd.DataFrame(expression, columns=genes),
    }


def random_case(seed, factors=True):
    """A small study. In two of three, weights and scores take few values, so that optima tie."""
    rng = np.random.default_rng(seed)
    proteins = [f"P{n}" for n in range(rng.integers(6, 14))] + ["UBC", "EP300"]
    mrnas = [f"M{n}" for n in range(5)] + proteins[:2] if factors else proteins[:-2]
    weights = [rng.uniform(0.2, 1, 50), [0.25, 0.5, 1.0], [0.5]][seed % 3]
    values = [rng.uniform(0.5, 4, 50), [1.0, 2.0], [1.0, -1.0]][seed % 3]
    conditions = "abc"[: rng.integers(1, 4)]

    def rows(count, *pools):
        return [tuple(rng.choice(pool).item() for pool in pools) for _ in range(count)]

    ring = [(a, b, weights[0]) for a, b in pairwise(proteins)]
    interactome = ring + rows(len(proteins), proteins, proteins, weights)
    tf_targets = [("P3", mrna, weights[0]) for mrna in mrnas[:3]] + rows(
        9, proteins, mrnas, weights
    )
    hits = [(k, *row) for k in conditions for row in rows(3, proteins[:-2], values)]
    expression = [
        (k, *row) for k in conditions for row in rows(1, mrnas[:3], values) + rows(2, mrnas, values)
    ]
    switches = {"directed": bool(rng.random() < 0.3), "transit": bool(rng.random() < 0.4)}
    return tables(interactome, tf_targets if factors else None, hits, expression), switches


class Reference:
    """`variables` are (condition, tail, head). An mRNA is `name*`; the ends are `<` and `>`."""

    def __init__(self, interactome, tf_targets, hits, expression, directed=False, transit=False):
        links = list(interactome.itertuples(index=False))
        proteins = {name for link in links for name in link[:2]} - {"UBC"}
        links += [] if directed else [(b, a, w) for a, b, w in links]
        links = [(a, b, w) for a, b, w in links if a != b and {a, b} <= proteins]
        star, ends = "", proteins
        if tf_targets is not None:
            regulation = [row for row in tf_targets.values if row[0] in proteins - {"EP300"}]
            links += [(a, f"{b}*", w) for a, b, w in regulation]
            star, ends = "*", {row[1] for row in regulation}
        supply, demand = self._shares(hits, proteins), self._shares(expression, ends)
        closed = set() if transit else {gene for _, gene in supply.index}
        cost, bound = {}, {}
        for k in set(hits["condition"]):
            for a, b, w in sorted(links, key=lambda link: link[2]):
                if b not in closed:
                    cost[k, a, b], bound[a, b] = -np.log(min(w, 0.99)), 1
        arcs = [((k, "<", gene), share) for (k, gene), share in supply.items()]
        for key, share in arcs + [((k, g + star, ">"), s) for (k, g), s in demand.items()]:
            cost[key], bound[key[1:]] = -np.log(share), bound.get(key[1:], 0) + share
        self.variables = sorted(cost)
        self.cost = np.array([cost[key] for key in self.variables])
        self.from_source = np.array([a == "<" for _, a, _ in self.variables])
        nodes = {(k, n) for k, a, b in cost for n in (a, b) if n not in "<>"}
        self.balance = np.array(
            [[(n == (k, b)) - (n == (k, a)) for k, a, b in self.variables] for n in sorted(nodes)]
        )
        self.sharing = np.array(
            [[key[1:] == arc for key in self.variables] for arc in bound], float
        )
        self.bounds = np.array(list(bound.values()))

    @staticmethod
    def _shares(table, known):
        usable = table[table["gene"].isin(known)]
        best = usable["value"].abs().groupby([usable["condition"], usable["gene"]]).max()
        return best / best.sum()

    def _minimum(self, cost, rows, bounds):
        tight = {"primal_feasibility_tolerance": 1e-10, "dual_feasibility_tolerance": 1e-10}
        zero = np.zeros(len(self.balance))
        solved = linprog(cost, rows, bounds, self.balance, zero, options=tight)
        assert solved.status == 0, solved.message
        return solved.fun

    def objective(self, gamma):
        return self._minimum(self.cost - gamma * self.from_source, self.sharing, self.bounds)

    def among_optima(self, gamma):
        """A function that gives the least of any linear cost over all optimal flows."""
        rows = np.vstack([self.sharing, self.cost - gamma * self.from_source])
        bounds = np.append(self.bounds, self.objective(gamma) + 1e-10)
        return lambda cost: self._minimum(cost, rows, bounds)

    def select(self, wanted):
        return np.array([wanted(*key) for key in self.variables], float)

    def vector(self, result):
        """A result's flow on each variable."""
        names = (result.nodes["gene"] + np.where(result.nodes["kind"] == "mrna", "*", "")).values
        name = dict(zip(result.nodes["id"], names, strict=True))
        flow = {
            (e.condition, name[e.source], name[e.target]): e.flow for e in result.edges.itertuples()
        }
        star = "*" * result.study.wiring.has_factors
        for row in result.inputs[result.inputs["status"] == "in the network"].itertuples():
            arc = ("<", row.gene) if row.table == "hits" else (row.gene + star, ">")
            flow[row.condition, *arc] = row.flow
        assert set(flow) <= set(self.variables)
        return np.array([flow.get(key, 0) for key in self.variables])
