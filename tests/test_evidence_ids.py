"""`evidence map-ids` on typed references, and on the paper's Table 3."""

from pathlib import Path

import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from geneloom import flow
from geneloom.core.errors import InputError
from geneloom.evidence.ids import mapping
from geneloom.evidence.ids.mapping import map_ids
from geneloom.evidence.select.selection import select_genes
from geneloom.io.tables import write_table

DATA = Path(__file__).parents[1] / "test-data" / "ids"
REFERENCES = DATA / "homology.tsv", DATA / "mouse_genes.tsv"
TP53 = (
    "Trp53 TRP53 p53 22059.0 22059 ENSMUSG00000059552.14 P02340-2 TP53 Trp53///LOC1/ Trp53///Nedd5"
)
ANSWERS = {
    **dict.fromkeys(TP53.split(), "TP53"),
    **dict.fromkeys(
        ["2-Sep", "Sep-02", "2023-09-02 00:00:00", "9/2/2023", "2002-09-01"], "SEPTIN2"
    ),
    "Fos": "FOS",  # also an alias of Myc
    "HBA2": "HBA2",
    "Hba-a1": "HBA1 HBA2",
    "Fos /// Myc": "FOS MYC",
    "Ngp": "no homologue",
    **dict.fromkeys(["Shared1", "1-Mar", "2-Mar", "45171"], "ambiguous"),
    **dict.fromkeys(["2.31E+13", "NA", "Hba2", "///"], "unknown"),
}


def rows(table, *references, **options):
    return map_ids(table, *references or REFERENCES, **options).mapped.values.tolist()


def test_every_kind_of_name():
    found = map_ids(pd.DataFrame({"gene": list(ANSWERS)}), *REFERENCES).mapping
    assert (
        found["output"].fillna(found["status"]).groupby(found["input"]).agg(" ".join).to_dict()
        == ANSWERS
    )
    assert found["reason"].str.len().min() > 0


def test_expression_keeps_its_columns_and_the_strongest_probe():
    result = map_ids(DATA / "expression.tsv", *REFERENCES)
    assert result.mapped.values.tolist() == [
        ["in_vitro", "FOS", 2, "shared probe"],
        ["in_vitro", "MYC", 2, "shared probe"],
        ["in_vivo", "HBA1", 3, "red cells"],
        ["in_vivo", "HBA2", 3, "red cells"],
        ["in_vivo", "TP53", -2.5, "first probe"],
        ["in_vivo", "SEPTIN2", 1.25, "from a spreadsheet"],
    ]
    assert result.mapping.set_index("input")["rows_kept"][["Trp53", "p53"]].tolist() == [1, 0]
    assert [row[1] for row in rows(DATA / "expression.tsv", several="drop")] == ["TP53", "SEPTIN2"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Trp53,Fos,0.9\nMyc,Ngp,0.5", "source,target,weight\nTP53,FOS,0.9"),
        ("22059,14281\n17869,14281", "source,target\nTP53,FOS\nMYC,FOS"),
        ("tf,gene,mor\nMyc,Fos,-1\nMyc,Fos,1", "source,target,mor\nMYC,FOS,-1\nMYC,FOS,1"),
        ("heat,Fos,1\ncold,Fos,-2", "condition,gene,value\ncold,FOS,-2\nheat,FOS,1"),
        ("P01101,Fos,1\nP01108,Myc,2", "gene,column_2,column_3\nFOS,Fos,1\nMYC,Myc,2"),
        ("Trp53\nFos\np53", "gene\nTP53\nFOS"),
        ("s1,s2,s3\nFos,1.5,-2,007\nMyc,2.5,NA,8", "gene,s1,s2,s3\nFOS,1.5,-2,007\nMYC,2.5,,8"),
    ],
)
def test_shapes_of_table(tmp_path, text, expected):
    (tmp_path / "in").write_text(text)
    write_table(map_ids(tmp_path / "in", *REFERENCES).mapped, tmp_path / "out")
    assert (tmp_path / "out").read_text().replace("\t", ",") == expected + "\n"


@settings(max_examples=15)
@given(
    st.lists(
        st.tuples(*[st.sampled_from(["Trp53", "p53", "Hba-a1", "Ngp"])] * 2, st.integers(1, 9)),
        min_size=1,
        unique_by=lambda edge: edge[:2],
    )
)
def test_edges_equal_a_plain_loop_in_any_order(edges):
    human, best = {"Trp53": ["TP53"], "p53": ["TP53"], "Hba-a1": ["HBA1", "HBA2"], "Ngp": []}, {}
    for source, target, weight in edges:
        for pair in ((a, b) for a in human[source] for b in human[target]):
            best[pair] = max(weight, best.get(pair, 0))
    table = pd.DataFrame(edges, columns=["source", "target", "weight"])
    assert sorted(rows(table)) == sorted([*pair, weight] for pair, weight in best.items())
    assert rows(table[::-1]) == rows(table)


def test_biomart_in_both_directions(tmp_path):
    path = tmp_path / "mart"
    path.write_text(
        "Gene stable ID,Gene name,Human gene stable ID,Human gene name\n"
        "ENSMUSG01,Trp53,ENSG01,TP53\nENSMUSG02,Ngp,,\n"
    )
    assert rows(pd.DataFrame({"gene": ["ENSMUSG01.3", "Ngp"]}), path) == [["TP53"]]
    back = {"source_species": "human", "target_species": "mouse"}
    assert rows(pd.DataFrame({"gene": ["ENSG01"]}), path, **back) == [["Trp53"]]


def test_ncbi_gene_info_and_the_networks_spelling(tmp_path):
    path = tmp_path / "gene_info"
    path.write_text(
        "#tax_id\tGeneID\tSymbol\tSynonyms\tdbXrefs\n9606\t4735\tSEPTIN2\tSEPT2|NEDD5\t-\n"
        "9606\t7157\tTP53\t-\tHGNC:HGNC:11998|Ensembl:ENSG00000141510\n"
    )
    table = pd.DataFrame({"gene": ["ENSG00000141510", "NEDD5", "Own1"]})
    network = pd.DataFrame({"source": ["SEPT2", "Own1"], "target": ["TP53", "TP53"]})
    assert rows(table, None, path) == [["TP53"], ["SEPTIN2"]]
    assert rows(table, None, path, network=network) == [["TP53"], ["SEPT2"], ["Own1"]]


def test_refusals(monkeypatch):
    with pytest.raises(InputError, match="nothing to translate by"):
        map_ids(DATA / "targets.tsv")
    with pytest.raises(InputError, match="no name is in the references"):
        map_ids(pd.DataFrame({"gene": ["YAL001C"]}), *REFERENCES)
    with pytest.raises(InputError, match="no rat and human genes"):
        map_ids(DATA / "targets.tsv", *REFERENCES, source_species="rat")
    monkeypatch.setattr(mapping, "MAX_ROWS", 2)
    with pytest.raises(InputError, match="would grow to 3 rows"):
        map_ids(DATA / "targets.tsv", *REFERENCES)


def test_table_3_of_wilson_2016(shared):
    ids = shared / "data" / "evidence" / "ids"
    references = "HOM_MouseHumanSequence.rpt", "mouse_symbols_synonyms.tsv", "hgnc_complete_set.txt"
    names = "wilson2016_table3_mouse_names.tsv", *references
    result = map_ids(*(ids / f"{name}.gz" for name in names))
    assert result.figures["names"] == 143
    assert result.figures["resolved"] >= 126
    found = result.mapping.set_index("input")
    assert found["output"][["BLR1", "ORC1L", "ANKRD15"]].tolist() == ["CXCR5", "ORC1", "KANK1"]
    assert found["status"]["DLGH3"] == "ambiguous"


def test_mouse_tables_feed_select_and_flow_run(geneloom, tmp_path):
    references = "--homology", REFERENCES[0], "--source-genes", REFERENCES[1]
    tables = {"e": DATA.with_name("screen") / "deseq2.tabular", "t": DATA / "targets.tsv"}
    for name, table in tables.items():
        geneloom("evidence", "map-ids", "--input", table, *references, "--out", tmp_path / name)
    assert "no homologue" in (tmp_path / "t" / "report.html").read_text()
    expression = select_genes(tmp_path / "e" / "mapped.tsv").selected
    assert expression["gene"].tolist() == ["FOS", "TP53"]
    interactome = pd.DataFrame({"source": ["ATM"], "target": ["TP53"]})
    hits, targets = pd.DataFrame({"gene": ["ATM"]}), tmp_path / "t" / "mapped.tsv"
    result = flow.run(interactome, hits, expression, targets, randomizations=0)
    assert set(result.nodes["gene"]) == {"ATM", "TP53", "FOS"}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("A1\tpp\tB\nB\tpd\tC\n", [["AA", "pp", "BB"], ["BB", "pd", "CC"]]),
        ("gene,logFC,padj\nA1,5,0.9\nA2,3,0.01\n", [["AA", "3", "0.01"]]),
        (
            "source,target,weight,directed\nA1,B,0.9,U\nA2,B,0.5,D\n",
            [["AA", "BB", "0.5", "D"], ["AA", "BB", "0.9", "U"]],
        ),
        ("gene\nBB\nCC\n", [["BB"], ["CC"]]),  # human already, though BB is an alias of C
    ],
)
def test_no_gene_or_edge_is_lost_or_swapped(tmp_path, text, expected):
    (path := tmp_path / "table").write_text(text)
    homology = pd.DataFrame({"mouse": ["A1", "A2", "B", "C"], "human": ["AA", "AA", "BB", "CC"]})
    aliases = pd.DataFrame({"symbol": ["C"], "alias": ["BB"]})
    assert map_ids(path, homology, aliases).mapped.to_numpy().tolist() == expected
