"""Ontologies, annotations, gene sets and gene lists as people save them."""

import gzip
from pathlib import Path

import pytest

from geneloom import enrich
from geneloom.core.errors import InputError
from geneloom.io.gene_sets import read_annotations
from geneloom.io.obo import read_ontology

DATA = Path(__file__).parents[1] / "test-data" / "enrich"
GO = {"ontology": DATA / "ontology.obo", "annotations": DATA / "annotations.gaf"}
SETS = {"gene_sets": DATA / "sets.gmt", "background": DATA / "ranking.tsv"}
FOUR = ["G01", "G03", "G04", "G06"]
EARLY = [*FOUR, "G19"]


@pytest.fixture
def file(tmp_path):
    def write(text):
        (path := tmp_path / "input.dat").write_text(text, newline="")
        return path

    return write


def best(result):
    return result.terms.loc[
        0, ["term", "overlap", "list_size", "term_size", "background_size"]
    ].tolist()


def members(**options):
    terms = enrich.of_lists(DATA / "ranking.tsv", **GO, **options).terms
    return terms.set_index("term")["genes"].str.split("; ").to_dict()


def test_genes_pass_upwards_only_along_the_chosen_relations():
    found = members()
    assert (found["X:2"], found["X:3"]) == (EARLY, ["G03", "G04", "G06"])
    assert "G20" in found["X:5"]
    assert members(relations="is_a")["X:2"] == ["G01", "G19"]
    assert members(relations="is_a,part_of,regulates")["X:2"] == sorted([*EARLY, "G07", "G12"])


def test_ancestors_survive_a_cycle(file):
    text = "".join(f"[Term]\nid: {a}\nis_a: {b}\n" for a, b in ("AB", "BA", "CA", "DZ"))
    rows = read_ontology(file(text)).ontology.ancestors().toarray().astype(int).tolist()
    assert rows == [[1, 1, 0, 0], [1, 1, 0, 0], [1, 1, 1, 0], [0, 0, 0, 1]]


def test_a_gaf_is_matched_by_symbol_in_any_case_or_by_id(tmp_path):
    text = GO["annotations"].read_text().partition("\n")[2].replace("\n", "\r\n")
    (bare := tmp_path / "bare.dat").write_bytes(gzip.compress(text.encode()))
    for letter in "GgP":
        result = enrich.of_lists([letter + g[1:] for g in FOUR], **GO | {"annotations": bare})
        assert best(result) == ["X:2", 4, 4, 5, 20]
        assert "'X:99'" in result.warnings[-1]


def test_a_real_gaf(shared):
    frame = read_annotations(shared / "data/evidence/go/mgi_sample.gaf.gz").frame
    assert (len(frame), *frame.iloc[0][["gene", "term"]]) == (105, "Cfl1", "GO:0051015")


@pytest.mark.parametrize(
    "text",
    [
        "EARLY\t\t" + "\t".join(EARLY) + "\t\t\r\n\r\nEMPTY\tna\r\n",
        '"EARLY"\t"a, b"\t' + "\t".join(f"{gene},1.0" for gene in EARLY * 2),
        "EARLY\t" + "\t".join(EARLY) + "\nA\tG03\tG01\tG02\nB\tG02\tG03\tG09\n",
        "".join(f"EARLY\t{gene}\n" for gene in EARLY),
        "".join(f"{gene},EARLY\n" for gene in EARLY),
        "gs_name\tgene_symbol\tx\n" + "".join(f"EARLY\t{gene}\t1\n" for gene in EARLY) + "\tG02\t1",
    ],
)
def test_gene_sets_in_many_forms(file, text):
    assert best(enrich.of_lists(FOUR, **SETS | {"gene_sets": file(text)})) == ["EARLY", 4, 4, 5, 20]


@pytest.mark.parametrize(
    ("header", "row", "name"),
    [
        ("", "{}\n{}", "all"),
        ("Symbol,logFC\n", "{},1.5", "all"),
        ("", "{}\t1.5", "all"),
        ("", "{}\t7", "7"),
        ("", "up\t{}", "up"),
        ("", "up\t{}\t2.5", "up"),
        ("cluster;gene;p\n", "up;{};0,5", "up"),
    ],
)
def test_lists_in_many_forms(file, header, row, name):
    result = enrich.of_lists(file(header + "\n".join(row.format(g, g) for g in FOUR)), **SETS)
    assert (best(result), result.lists["list"].tolist()) == (["EARLY", 4, 4, 5, 20], [name])


@pytest.mark.parametrize(
    ("header", "value", "order"),
    [
        ("gene,pvalue\n", lambda n: n / 100, "auto"),
        ("gene,logFC\n", lambda n: (30 - n) * (-1) ** n, "absolute"),
        ("", lambda n: -n, "auto"),
        ("", lambda n: n, "smallest"),
    ],
)
def test_rankings_in_many_forms(file, header, value, order):
    rows = "".join(f"G{n:02},{value(n)}\n" for n in range(20, 0, -1))
    text = f"{header}{rows}G21,NA\nG01,{value(20)}\n"
    result = enrich.of_ranking(file(text), SETS["gene_sets"], order=order)
    assert result.terms["p"][0] == pytest.approx(379 / 15504)


def test_genes_without_a_term_count_only_where_asked():
    pool = [f"G{n:02}" for n in range(1, 31)]
    for inputs, universe, size in (GO, "auto", 20), (GO, "all", 30), (SETS, "annotated", 10):
        result = enrich.of_lists(FOUR, **inputs | {"background": pool}, universe=universe)
        assert result.figures["background_size"] == size


@pytest.mark.parametrize(
    ("role", "text", "message"),
    [
        ("genes", "TP53\nMYC\n", "none of your genes"),
        ("genes", "gene,padj\n" + "G01,0.9\n" * 1001, "Select genes first"),
        ("genes", "gene,module\n" + "".join(f"G01,{n}\n" for n in range(1001)), "limit is 1,000"),
        ("genes", "source,target\nG01,G03\n", "this is an edge table"),
        ("background", "G07\nG08\nG09\n", "lacks 4 of your 4 genes"),
        ("background", "G01\tG03\t0.5\nG04\tG06\t0.5\n", "partner=2"),
        ("ontology", "<?xml version='1.0'?>", "OBO format"),
        ("ontology", "[Term]\nid: X:1\n", "not a slim"),
        ("annotations", "!gaf-version: 2.2\nDB\tP01\tG01\n", "line 2: fewer than"),
        ("gene_sets", "A\tna\tG01\nA\tna\tG02\n", "line 2: a second gene set"),
        ("gene_sets", "!gaf-version: 2.2\n", "Give it as --annotations"),
    ],
    ids=range(11),
)
def test_what_cannot_be_used_is_refused(file, role, text, message):
    inputs = {"genes": FOUR, **(SETS if role == "gene_sets" else GO), role: file(text)}
    with pytest.raises(InputError, match=message):
        enrich.of_lists(**inputs)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"namespaces": "BP"}, "the terms have 'process'"),
        ({"relations": "isa"}, "--relations has 'isa'"),
        ({"gene_sets": SETS["gene_sets"]}, "either --gene-sets"),
        ({"nodes": "predicted"}, "needs the whole result"),
    ],
)
def test_options_that_do_not_fit_are_refused(options, message):
    with pytest.raises(InputError, match=message):
        enrich.of_lists(FOUR, **GO, **options)


@pytest.mark.parametrize(
    "text",
    ["gene,a,b\nG01,1,2\nG02,3,4\n", "".join(f"G{n:02}\n" for n in range(30)), "G01,1\nG02,1\n"],
    ids=["unknown columns", "alphabetical", "all tied"],
)
def test_what_is_no_ranking_is_refused(file, text):
    with pytest.raises(InputError, match=r"to rank by|no ranking"):
        enrich.of_ranking(file(text), SETS["gene_sets"])


@pytest.mark.parametrize("text", ["G01,0.001\nG02,0.7\n", "G01,1\nG02,2\n"])
def test_unnamed_values_that_may_be_p_values_or_ranks_need_an_order(file, text):
    with pytest.raises(InputError, match="--order smallest"):
        enrich.of_ranking(file(text), SETS["gene_sets"])


def test_genes_in_no_module_form_no_list(file):
    text = (DATA / "modules.tsv").read_text() + "G09\tNA\nG10\t\n"
    result = enrich.of_lists(file(text), **SETS)
    assert result.lists["list"].tolist() == ["1", "2"]
    assert "2 rows" in result.warnings[0]
