"""What the control and the ranking of `flow run` achieve on a real interactome. Takes 2 minutes."""

from typing import Any

import numpy as np
import pandas as pd

import flow_cases as cases
from geneloom import flow
from geneloom.evidence.ids.mapping import map_ids
from geneloom.flow.controls import Run, random_runs
from geneloom.flow.optimum import Optimum
from geneloom.flow.solver import Solver
from geneloom.io.layouts import EDGES
from geneloom.io.tables import read_table

NETWORKS = {
    name: read_table(cases.LEUKAEMIA[name], EDGES, name) for name in ("interactome", "tf_targets")
}
WIRING = flow.prepare(**cases.LEUKAEMIA, options=flow.FlowOptions()).wiring
DEGREE = pd.Series(WIRING.degree[: WIRING.graph.proteins], WIRING.proteins.index)


def sampling(seeds: int = 20) -> None:
    """Inputs with no pathway, whose hits lean to well-connected genes: what does each null say?"""
    rows = []
    for seed in range(seeds):
        genes = cases.random_genes(WIRING, 120, 100, np.random.default_rng(seed), bias=0.5)
        for name in ("degree", "uniform"):
            result = flow.run(**NETWORKS, **genes, sampling=name)
            hubs = result.ranking[result.ranking["degree"] >= DEGREE.quantile(0.99)]
            p = result.figures["objective_p"]
            rows.append(
                (name, hubs["frequency"].mean(), hubs["specific"].sum(), len(hubs), p <= 0.05)
            )
    columns = ["sampling", "frequency of hubs", "hubs called specific", "hubs", "p <= 0.05"]
    print(pd.DataFrame(rows, columns=columns).groupby("sampling").mean().round(3), end="\n\n")


def ranking(seeds: int = 20) -> None:
    """Six relays, each given strong edges to three hits and a factor, among 100 unrelated hits."""
    factors = DEGREE.index.intersection(NETWORKS["tf_targets"].frame["source"].cat.categories)
    rows = []
    for seed in range(100, 100 + seeds):
        rng = np.random.default_rng(seed)
        genes = cases.random_genes(WIRING, 100, 100, rng, bias=0.5)
        free = DEGREE.drop(genes["hits"]["gene"])
        relays = rng.choice(free.index[free.between(21, 150)], 6, replace=False)
        hits = rng.choice(free.index[free <= 20], 18, replace=False)
        partners = np.append(hits, rng.choice(factors, 6))
        planted = {
            "source": np.tile(relays, 4),
            "target": partners,
            "weight": rng.uniform(0.7, 0.9, 24),
        }
        found = flow.run(
            pd.concat([NETWORKS["interactome"].frame, pd.DataFrame(planted)]),
            pd.concat(
                [genes["hits"], pd.DataFrame({"gene": hits, "value": rng.uniform(4, 10, 18)})]
            ),
            genes["expression"],
            NETWORKS["tf_targets"],
        ).ranking
        orders = ("score", "aggregate", "flow", "degree")
        rows.append({by: found.nlargest(10, by)["gene"].isin(relays).sum() for by in orders})
    print("Planted relays, of 6, in the top 10 by", pd.DataFrame(rows).mean().to_dict(), end="\n\n")


def overlap_by_chance(result: flow.FlowResult, genes: pd.Index) -> np.ndarray:
    real = Run.of(Optimum(Solver(result.study.problem), result.gamma), has_factors=True)
    wanted = result.study.wiring.proteins.find(genes)
    runs = random_runs(result.study, real, result.options)
    return np.array([np.isin(wanted, run.nodes).sum() for run in runs])


def translated(given: dict[str, Any]) -> dict[str, Any]:
    """The study under its networks' names. The paper prints human hits, but mouse probes."""
    ids = cases.DATA.with_name("evidence") / "ids"
    human = ids / "hgnc_complete_set.txt.gz"
    mouse = ids / "HOM_MouseHumanSequence.rpt.gz", ids / "mouse_symbols_synonyms.tsv.gz"
    mappings = {
        "hits": map_ids(given["hits"], source_genes=human, network=given["interactome"]),
        "expression": map_ids(given["expression"], *mouse, human, given["tf_targets"]),
    }
    for role, done in mappings.items():
        found = done.mapping.query("in_network")["input"].nunique()
        print(f"Mapped {role}: {done.figures}; in the network {found}")
    return given | {role: done.mapped for role, done in mappings.items()}


def paper() -> None:
    """The genes that Wilson 2016 names, for its genes as printed and then as mapped."""
    named = pd.read_csv(cases.DATA / "all_reference_genes.tsv", sep="\t").set_index("gene")
    web = {"interactome": cases.DATA / "irefweb9_ppi_directed.tsv.gz", "directed": True}
    studies = cases.LEUKAEMIA, cases.LEUKAEMIA | web
    for given in (*studies, *map(translated, studies)):
        result = flow.run(**given, noise_runs=100)
        nodes = result.nodes.query("kind != 'mrna'").set_index("gene")
        table = named.join(nodes).join(result.ranking.set_index("gene")["rank"])
        predicted = table[table["input"] == "none"]
        print(given["interactome"].name, result.figures, nodes["kind"].value_counts().to_dict())
        print("Input rows:", result.inputs.groupby(["table", "status"]).size().to_dict())
        print("Leading:", result.ranking["gene"].head(10).tolist())
        print(f"Of {len(predicted)} predicted genes that the paper names, found:")
        print(
            "  in ours", predicted["kind"].notna().sum(), "; specific", predicted["specific"].sum()
        )
        chance = overlap_by_chance(result, predicted.index)
        print(f"  by chance {chance.mean():.1f}, sd {chance.std():.1f}, most {chance.max()}")
        print("  missing:", " ".join(predicted.index[predicted["kind"].isna()]))
        print("  specific:", " ".join(predicted.index[predicted["specific"].fillna(False)]))
        columns = [
            "stated_condition",
            "validated",
            "kind",
            "condition",
            "rank",
            "frequency",
            "stability",
        ]
        print(table.loc[table["stated_condition"].notna(), columns].to_string(), end="\n\n")


if __name__ == "__main__":
    paper()
    sampling()
    ranking()
