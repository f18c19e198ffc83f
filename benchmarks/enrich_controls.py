"""How many terms each background calls enriched in flow networks of random genes."""

import tempfile
from dataclasses import replace

import numpy as np
import pandas as pd

import flow_cases as cases
from enrich_speed import ANNOTATIONS, GO, ONTOLOGY, processes
from geneloom import enrich, flow
from geneloom.io.gene_lists import read_lists
from geneloom.io.gene_sets import read_annotations
from geneloom.io.layouts import EDGES
from geneloom.io.obo import read_ontology
from geneloom.io.tables import read_table
from geneloom.reports.flow import output

STUDIES, HITS, MRNAS, PLANTED = 20, 100, 80, 15


def main() -> None:
    terms = {"ontology": read_ontology(ONTOLOGY), "annotations": read_annotations(ANNOTATIONS)}
    edges = {n: read_table(cases.LEUKAEMIA[n], EDGES, n) for n in ("interactome", "tf_targets")}
    study = flow.prepare(**cases.LEUKAEMIA | edges, options=flow.FlowOptions())
    rng = np.random.default_rng(0)

    def tested(genes: dict, seed: int) -> tuple[pd.DataFrame, dict[str, int]]:
        with tempfile.TemporaryDirectory() as folder:
            output(flow.run(**edges, **genes, seed=seed), report=False).save(folder)
            network = read_lists(folder)
        plain = replace(network, of_network=False, universe=None, random=None)
        genome, default = (enrich.of_lists(given, **terms).terms for given in (plain, network))
        return default, {
            "genome background": genome["significant"].sum(),
            "universe background": (default["q"] <= 0.05).sum(),
            "universe and random networks (default)": default["significant"].sum(),
        }

    print(f"{STUDIES} studies of {HITS} random hits and {MRNAS} random mRNAs: terms at q <= 0.05")
    drawn = [cases.random_genes(study.wiring, HITS, MRNAS, rng, n % 2) for n in range(STUDIES)]
    counts = pd.DataFrame([tested(genes, seed)[1] for seed, genes in enumerate(drawn)])
    for name, column in counts.items():
        print(
            f"  {name:<42}median {column.median():7,.0f}, most {column.max():6,}; "
            f"any in {(column > 0).sum()} of {STUDIES}"
        )
    proteins = set(study.wiring.proteins.index)
    sets = {term: sorted(proteins.intersection(own)) for term, own in processes().items()}
    planted = rng.choice([t for t, own in sets.items() if 30 <= len(own) <= 200], 8, replace=False)
    found = 0
    for seed, (term, genes) in enumerate(zip(planted, drawn, strict=False)):
        genes["hits"].loc[: PLANTED - 1, "gene"] = rng.choice(sets[term], PLANTED, replace=False)
        found += term in tested(genes, seed)[0].query("significant")["term"].to_numpy()
    print(
        f"With {PLANTED} hits from one process, the default finds it in {found} of {len(planted)}"
    )
    real = tested({name: cases.LEUKAEMIA[name] for name in ("hits", "expression")}, 0)[1]
    print("Leukaemia: " + "; ".join(f"{name} {count:,}" for name, count in real.items()))


if __name__ == "__main__":
    if GO.is_dir() and cases.DATA.is_dir():
        main()
    else:
        print("Enrichment controls: skipped, as the real data are not beside the checkout")
