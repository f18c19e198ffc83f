"""`enrich list` and `enrich ranked` beside their peers, on human biological processes."""

import contextlib
import gzip
import io
import sys
import tempfile
from importlib.util import find_spec
from pathlib import Path

import numpy as np
import pandas as pd

from geneloom import enrich
from geneloom.enrich.membership import membership
from geneloom.io.gene_sets import read_annotations
from geneloom.io.obo import read_ontology
from measure import GENELOOM, SHARED, command, show, timed

GO = SHARED / "data" / "evidence" / "go"
ONTOLOGY, ANNOTATIONS = GO / "go_2022-07-01.obo.gz", GO / "human_go.tsv.gz"
LISTS, GENES = 100, 200
Sets = dict[str, list[str]]


def processes() -> Sets:
    """Every term of 2 to 2,000 genes, with those of its descendants."""
    options = enrich.ListOptions(namespaces="biological_process")
    ontology = read_ontology(ONTOLOGY).ontology
    members = membership(read_annotations(ANNOTATIONS), ontology, pd.Index([]), options, [])
    matrix = members.matrix.tocsc()
    genes = np.split(members.genes.to_numpy()[matrix.indices], matrix.indptr[1:-1])
    pairs = zip(members.terms["term"], genes, strict=True)
    return {term: own.tolist() for term, own in pairs if 2 <= len(own) <= 2000}


def saved(sets: Sets, path: Path) -> Path:
    path.write_text("".join("\t".join([term, "", *own]) + "\n" for term, own in sets.items()))
    return path


def with_webgestalt(lists: Sets, sets: Sets, pool: list[str], gmt: Path):
    import webgestaltpy

    few, path = list(lists.values())[:20], str(gmt)
    calls = {
        "ora": lambda: [webgestaltpy.ora(path, own, pool) for own in few],
        "meta_ora": lambda: webgestaltpy.meta_ora(path, few, [pool] * len(few))[1:],
    }
    runs = {
        n: timed(lambda call=call: list(map(pd.DataFrame, call()))) for n, call in calls.items()
    }
    best = min(runs, key=lambda name: runs[name][0])
    seconds, (first, *_) = runs[best]
    p = first.query("overlap >= 5").set_index("set")["p"]
    return seconds * len(lists) / 20, p, f"{best}, its faster call, on all cores, from 20 lists"


def with_gseapy(lists: Sets, sets: Sets, pool: list[str], gmt: Path):
    import gseapy

    few = list(lists.values())[:10]
    seconds, tables = timed(
        lambda: [gseapy.enrich(own, sets, background=pool, no_plot=True).results for own in few]
    )
    return seconds * len(lists) / 10, tables[0].set_index("Term")["P-value"], "from 10 lists"


def with_goatools(lists: Sets, sets: Sets, pool: list[str], gmt: Path):
    from goatools.go_enrichment import GOEnrichmentStudy
    from goatools.obo_parser import GODag

    (obo := gmt.with_name("go.obo")).write_bytes(gzip.decompress(ONTOLOGY.read_bytes()))
    terms: dict[str, set[str]] = {gene: set() for gene in pool}
    for term, own in sets.items():
        for gene in own:
            terms[gene].add(term)
    with contextlib.redirect_stdout(io.StringIO()):
        dag = GODag(str(obo), prt=None)
        study = GOEnrichmentStudy(pool, terms, dag, propagate_counts=False, methods=["fdr_bh"])
        few = list(lists.values())[:3]
        seconds, found = timed(lambda: [study.run_study(own, prt=None) for own in few])
    # Its test is two-sided, which is ours where under half a gene is expected.
    p = {r.GO: r.p_uncorrected for r in found[0] if r.study_count > 1 and r.pop_count < 40}
    return seconds * len(lists) / 3, pd.Series(p), "from 3 lists, without its set-up"


def agreement(ours: pd.Series, theirs: pd.Series) -> str:
    error = (ours[theirs.index] / theirs - 1).abs().max()
    assert error < 1e-6, error
    return f"{len(theirs):,} p-values agree to {error:.0e}"


def many_lists(sets: Sets, pool: list[str], folder: Path) -> None:
    print(f"{LISTS} lists of {GENES} genes, {len(sets):,} terms, {len(pool):,} genes; one thread")
    rng = np.random.default_rng(0)
    lists = {f"{n:03}": rng.choice(pool, GENES, replace=False).tolist() for n in range(LISTS)}
    table = pd.Series(lists, name="gene").explode().rename_axis("list").reset_index()
    gmt = saved(sets, folder / "sets.gmt")
    ours, result = timed(lambda: enrich.of_lists(table, gmt, background=pool), 5)
    show("of_lists(), from the GMT file to the table", ours, note=f"{len(result.terms):,} rows")
    first = result.terms.query("list == '000'").set_index("term")["p"]
    peers = {"webgestaltpy": with_webgestalt, "gseapy": with_gseapy, "goatools": with_goatools}
    for name, peer in peers.items():
        if not find_spec(name):
            print(f"    {name}: skipped, as it is not installed")
            continue
        seconds, theirs, note = peer(lists, sets, pool, gmt)
        show(f"  {name}", seconds, ours, f"{note}; {agreement(first, theirs)}")
    table.to_csv(folder / "lists.tsv", sep="\t", index=False)
    whole("list", folder / "lists.tsv")


def ranking(sets: Sets, pool: list[str], folder: Path) -> None:
    tenth = dict(list(sets.items())[::10])
    print(f"A ranking of {len(pool):,} genes, every tenth term ({len(tenth):,}); one thread")
    rng = np.random.default_rng(0)
    score = pd.Series(rng.normal(size=len(pool)), pool, name="score").rename_axis("gene")
    for term in rng.choice(list(sets), 100):
        score[sets[term]] += 0.5
    order, gmt = score.sort_values(ascending=False).index, saved(tenth, folder / "tenth.gmt")
    ours, result = timed(lambda: enrich.of_ranking(order, gmt, threads=1), 5)
    show("of_ranking(), from the GMT file to the table", ours)
    if find_spec("xlmhglite"):
        from xlmhglite import get_xlmhg_test_result as test

        ranks = {t: np.sort(order.get_indexer(own)).astype(np.uint16) for t, own in tenth.items()}
        table = np.empty((2001, len(order) + 1), np.longdouble)
        seconds, p = timed(
            lambda: {t: test(len(order), r, table=table).pval for t, r in ranks.items()}
        )
        found = result.terms.set_index("term")["p"].reindex(list(tenth), fill_value=1.0)
        show("  xlmhglite, given the ranks", seconds, ours, agreement(found, pd.Series(p)))
    else:
        print("    xlmhglite: skipped, as it is not installed")
    score.to_csv(folder / "ranking.tsv", sep="\t")
    whole("ranked", folder / "ranking.tsv")


def whole(step: str, genes: Path) -> None:
    inputs = "--genes", genes, "--ontology", ONTOLOGY, "--annotations", ANNOTATIONS
    seconds, memory = command(*GENELOOM, "enrich", step, *inputs, "--out", genes.with_suffix(""))
    show("command with defaults, on the whole Gene Ontology", seconds, note=f"{memory:.2f} GB")


if __name__ == "__main__":
    if GO.is_dir():
        sets = processes()
        pool = sorted({gene for own in sets.values() for gene in own})
        for part in (many_lists, ranking):
            if part.__name__ in (sys.argv[1:] or [part.__name__]):
                with tempfile.TemporaryDirectory() as scratch:
                    part(sets, pool, Path(scratch))
    else:
        print("Enrichment: skipped, as the real data are not beside the checkout")
