"""Interaction databases to edges. The MITAB, BioGRID and STRING rows here are typed by us."""

import gzip
import hashlib
import json
import re
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from geneloom import flow
from geneloom.core.errors import InputError
from geneloom.evidence.interactions import string_links
from geneloom.evidence.interactions.build import interactome

DATA = Path(__file__).parents[1] / "test-data" / "interactome"
OBO = DATA / "terms.obo"


def mitab(
    a="A", b="B", method="0018", kind="0915", pubmed=1, taxa=(9606, 9606), score="-", rest=()
):
    ids = [name if ":" in name else f"uniprotkb:P{name}-2" for name in (a, b)]
    aliases = [f"uniprotkb:X(gene name synonym)|uniprotkb:{name}(gene name)" for name in (a, b)]
    cells = [*ids, "-", "-", *aliases, f'psi-mi:"MI:{method}"(x)', "-", f"imex:9|pubmed:{pubmed}"]
    cells += [*(f"taxid:{taxon}(x)" for taxon in taxa), f"psi-mi:MI:{kind}(y)", "-", "-", score]
    return "\t".join([*cells, *rest]) + "\n"


@pytest.fixture(scope="module")
def build(tmp_path_factory):
    def build(content, ontology=OBO, **options):
        path = tmp_path_factory.getbasetemp() / "interactions.dat"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return interactome(path, ontology, **{"min_score": 0} | options)

    return build


def weights(result):
    return {(a, b): w for a, b, w in result.edges[["source", "target", "weight"]].values}


@pytest.mark.parametrize(
    ("evidence", "published"),
    [
        ([("0018", "0915")], 0.37),
        ([("0006", "0914")], 0.35),
        ([("0006", "0915")], 0.40),
        ([("0424", "0217")], 0.44),
        ([("0006", "0915"), ("0416", "0403")], 0.46),
        ([("0018", "0915"), ("0007", "0407")], 0.53),
    ],
)
def test_scores_that_intact_publishes(build, evidence, published):
    rows = "".join(mitab(method=method, kind=kind) for method, kind in evidence)
    assert round(weights(build(rows * 2))["A", "B"], 2) == published


METHODS, TYPES = {"0018": 0.66, "0006": 1, "0416": 0.33, "9999": 0.05}, {"0217": 1, "0914": 0.33}
ROW = st.tuples(*map(st.sampled_from, ["ABC", "ABC", [*METHODS], [*TYPES], range(12)]))


@settings(max_examples=25)
@given(st.lists(ROW, min_size=1, max_size=40))
def test_scores_follow_the_formula_in_any_order(build, rows):
    expected = {}
    for pair in {tuple(sorted(row[:2])) for row in rows if row[0] != row[1]}:
        own = {row[2:] for row in rows if set(row[:2]) == set(pair)}
        a, b = sum(METHODS[row[0]] for row in own), sum(TYPES[row[1]] for row in own)
        cited = min(1, np.log(len({row[2] for row in own}) + 1) / np.log(8))
        expected[pair] = (
            cited + np.log(1 + a) / np.log(4.19 + a) + np.log(1 + b) / np.log(2.43 + b)
        ) / 3
    assert weights(build("".join(mitab(*row) for row in rows))) == pytest.approx(expected)


def test_a_files_own_score_comes_first(build):
    row = mitab(score="author:high|intact-miscore:0.81")
    assert weights(build(row, None)) == {("A", "B"): 0.81}
    assert weights(build(row, rescore=True))["A", "B"] == pytest.approx(0.3678499)


def test_every_row_left_out_is_counted(build):
    rows = [
        mitab(method="0006"),
        mitab("C", "C"),
        mitab("A", 'chebi:"CHEBI:1"'),
        mitab("A", "D", kind="9"),
    ]
    rows += [mitab("A", "E", taxa=(9606, 10090)), mitab("A", "F", taxa=(4932, 4932))]
    rows += [mitab("A", "G", rest=["-"] * 20 + ["true"]), mitab("A", "H", "0254", "0208")]
    result = build("#ID(s) interactor A\tID(s) interactor B\n\n" + "".join(rows), min_score=0.3)
    assert list(weights(result)) == [("A", "B")]
    assert (len(result.skipped), result.skipped.total()) == (7, 7)
    assert list(weights(build("".join(rows), taxon=4932))) == [("A", "F")]
    assert ("A", "H") in weights(build("".join(rows), genetic=True))


def test_a_protein_on_a_gene_or_an_rna_is_no_pair(build):
    def row(b, kind):
        return mitab(b=b, rest=[*"-----", 'psi-mi:"MI:0326"(protein)', f'psi-mi:"MI:{kind}"(x)'])

    result = build(row("B", "0326") + row("C", "0250") + row("D", "0324"))
    assert (list(weights(result)), result.skipped) == ([("A", "B")], {"not two proteins": 2})


@pytest.mark.parametrize("quote", ['""', '\\"'])
def test_quoted_cells_change_nothing(build, quote):
    row = mitab().replace("uniprotkb:A(gene name)", "entrez gene/locuslink:A")
    quoted = "\t".join('"' + cell.replace('"', quote) + '"' for cell in row[:-1].split("\t"))
    assert weights(build(quoted)) == weights(build(mitab()))


def test_symbols_of_each_database(build):
    rest = mitab().split("\t")[6:]
    names = [
        ["entrez gene/locuslink:1", "-", "biogrid:5|entrez gene/locuslink:TP53", "-"],
        ["uniprotkb:Q1", "-", "entrezgene/locuslink:7|rogid:x", "hgnc:MYC|uniprotkb:MYC_HUMAN"],
        ["uniprotkb:Q2-3", "-", "-", "-"],
        ["complex:abc", "-", "-", "-"],
    ]
    rows = [
        [n[0], "uniprotkb:Z", n[2], "-", n[3], 'uniprotkb:"Z(1)"(gene name)', *rest] for n in names
    ]
    found = weights(build("".join(map("\t".join, rows))))
    assert set(found) == {("MYC", "Z(1)"), ("Q2", "Z(1)"), ("TP53", "Z(1)")}


def test_biogrid_tables_score_as_their_mitab_would(build):
    def row(b, system, kind="physical"):
        return [
            *"1234567",
            "A",
            b,
            "-",
            "-",
            system,
            kind,
            "x",
            "PUBMED:1",
            "9606",
            "9606",
            *"-" * 20,
        ]

    rows = [["#BioGRID Interaction ID", *"x" * 36], row("B", "Affinity Capture-MS")]
    rows += [row("C", "Negative Genetic", "genetic"), row("D", "Affinity Capture-RNA")]
    found = weights(build("".join("\t".join(row) + "\n" for row in rows), None))
    assert found == weights(build(mitab(method="0006")))


LINKS = "protein1 protein2 fusion combined_score\n9606.a 9606.b 0 490\n9606.b 9606.a 0 490\n"
LINKS += "9606.c 9606.a 1 299\n9606.d 9606.a 0 900\n"


@pytest.mark.parametrize(
    "content",
    [
        LINKS,
        gzip.compress(LINKS.encode()),
        LINKS.replace(" ", ",").replace("\n", "\r"),
        "Downloaded today\n\n" + LINKS.replace(" ", "\t").replace("\n9606.c", "\n\n9606.c"),
    ],
)
def test_string_links(build, content, monkeypatch):
    monkeypatch.setattr(string_links, "_ROWS", 2)
    names = pd.DataFrame(
        {"#string_protein_id": ["9606.a", "9606.b"], "preferred_name": ["NA", "B"]}
    )
    result = build(content, None, names=names, min_score=0.3)
    assert weights(result) == {("9606.d", "NA"): 0.9, ("B", "NA"): 0.49}
    assert (result.taxon, result.skipped) == ("9606", {"below the lowest score": 1})


@pytest.mark.parametrize("content", [LINKS, mitab()])
def test_nothing_above_the_lowest_score_is_a_result(geneloom, tmp_path, content):
    (tmp_path / "in").write_text(content)
    given = ["--input", tmp_path / "in", "--mi-ontology", OBO, "--min-score", 1]
    called = geneloom("evidence", "interactome", *given, "--out", tmp_path / "out")
    assert re.search(r"^0 interactions.*below the lowest score \d", called.stdout, re.S)
    summary = json.loads((tmp_path / "out" / "summary.json").read_text())
    assert summary["inputs"]["input"]["sha256"] == hashlib.sha256(content.encode()).hexdigest()


@pytest.mark.parametrize(
    ("content", "options", "message"),
    [
        ("", {}, "no rows of PSI-MITAB"),
        (b"PK\x03\x04\xff", {}, "unpack a zip"),
        (mitab() + mitab()[:50], {}, "line 2: 5 tab-separated cells"),
        ("1\t" + mitab() + mitab(), {}, "line 1: columns 10 and 11"),
        (mitab()[:-20] + "\n" + mitab(), {}, "line 1: .* tab-separated cells"),
        (LINKS.replace("\n9", "\n1 9"), {}, "line 2: more cells than the header"),
        (mitab(), {"ontology": None}, "MIscore of 1 pair, give .* --mi-ontology"),
        (mitab(), {"taxon": 7}, "no pair has the taxon 7. Its taxa are '9606'"),
        (LINKS + "9606.a 9606.", {}, "line 6: the combined_score '' is no whole number"),
        (LINKS.replace("490", "0.49"), {}, "line 2: the combined_score '0.49'"),
        (gzip.compress(LINKS.encode())[:-12], {}, "gzip file is damaged"),
        (LINKS, {"names": pd.DataFrame({"id": ["x"], "name": "y"})}, "the names are for others"),
    ],
)
def test_bad_files_name_the_cause(build, content, options, message):
    with pytest.raises(InputError, match=message):
        build(content, **options)


def test_flow_reads_the_edges_unedited(geneloom, tmp_path):
    given = ["--input", DATA / "pairs.mitab", "--mi-ontology", OBO]
    geneloom("evidence", "interactome", *given, "--out", tmp_path)
    ends = (pd.DataFrame({"gene": [name]}) for name in ("GENE1", "GENE3"))
    result = flow.run(tmp_path / "edges.tsv", *ends, gamma=5, randomizations=0)
    assert result.objective == pytest.approx(-np.log(0.5272461 * 0.81) - 5)


def test_real_files(shared):
    data = shared / "data" / "evidence" / "ppi"
    paths = data / "intact_scored.mitab27.gz", data / "psi-mi.obo.gz"
    for taxon in (9606, 3702):
        published, ours = (
            interactome(*paths, rescore=again, min_score=0, taxon=taxon).edges["weight"].round(2)
            for again in (False, True)
        )
        # IntAct also counts evidence that is not in this file, but keeps PRKACB's isoforms apart.
        assert (ours > published).sum() <= 1
        assert (ours == published).mean() > 0.75
    grk2 = interactome(data / "biogrid_grk2.mitab25.gz", paths[1])
    # Two publications of affinity capture; the scored iRefIndex in data/flow has this value too.
    assert weights(grk2)["ADRBK1", "PDE6G"] == pytest.approx(0.54351985)
    assert interactome(data / "string_links_full_head.txt.gz").edges["weight"].max() > 0.48


@pytest.mark.parametrize("gap", ["", "\n"])
def test_a_single_string_link(build, gap):
    text = f"protein1 protein2 combined_score\n{gap}9606.a 9606.b 490\n"
    assert weights(build(text)) == {("9606.a", "9606.b"): 0.49}
    with pytest.raises(InputError, match=f"line {3 + len(gap)}:"):
        build(text + "9606.a 9606.c many\n")
