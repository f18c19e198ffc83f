"""`evidence select` on tables as Galaxy, R and MAGeCK write them."""

from pathlib import Path

import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from geneloom import flow
from geneloom.core.errors import InputError
from geneloom.evidence.select.contrasts import read_results
from geneloom.evidence.select.selection import select_genes

DATA = Path(__file__).parents[1] / "test-data" / "screen"
DESEQ2, MAGECK = DATA / "deseq2.tabular", DATA / "mageck.gene_summary.txt"
ROWS = [line.split("\t") for line in DESEQ2.read_text().splitlines()]
FORMS = {
    "Galaxy DESeq2": ("", "{0}\t{1}\t{2}\t{3}\t{4}\t{5}\t{6}"),
    "annotated": ("", "{0}\t{1}\t{2}\t{3}\t{4}\t{5}\t{6}\tchr1\t10\t20\t+\tprotein_coding\tx"),
    "write.table": (
        "baseMean log2FoldChange lfcSE stat pvalue padj",
        '"{0}" {1} {2} {3} {4} {5} {6}',
    ),
    "write.csv": ('"","baseMean","log2FoldChange","pvalue","padj"', '"{0}",{1},{2},{5},{6}'),
    "limma": ("EntrezID\tSymbol\tlogFC\tt\tP.Value\tadj.P.Val", "9{1}\t{0}\t{2}\t{4}\t{5}\t{6}"),
    "edgeR": ("GeneID\tlogFC\tlogCPM\tLR\tPValue\tFDR", "{0}\t{2}\t{1}\t{4}\t{5}\t{6}"),
}


def genes(source, **options):
    return select_genes(source, **options).selected["gene"].tolist()


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_genes(tmp_path, form, order):
    header, row = FORMS[form]
    path = tmp_path / "table.dat"
    path.write_text("\n".join([header, *(row.format(*cells) for cells in ROWS[::order])]))
    assert select_genes(path, top=1).selected.to_dict("list") == {
        "gene": ["Fos", "Trp53", "Myc"],
        "log2_fold_change": [3.1, -2.4, 1.2],
        "fdr": [9e-23, 6e-9, 1.3e-4],
    }


def test_rules():
    assert genes(DESEQ2) == ["Fos", "Trp53"]
    assert genes(DESEQ2, direction="up", max_fdr=1) == ["Olfr1"]
    assert genes(DESEQ2, direction="up", max_fdr=1, rank_by="significance") == ["Fos"]
    assert genes(DESEQ2, top=1, min_change=2.5) == ["Fos"]
    assert genes(DESEQ2, max_fdr=0) == []


def test_mageck_takes_each_side_with_its_own_rate_and_no_control():
    assert genes(MAGECK, top=1) == ["Rpl7", "Kras"]
    assert select_genes(MAGECK, direction="up").selected.values.tolist() == [["Pten", 3.3, 0.002]]


def test_mageck_mle_has_several_conditions(tmp_path):
    path = tmp_path / "mle"
    path.write_text(
        "Gene\tsgRNA\ta|beta\ta|fdr\tb|beta\tb|fdr\nX\t4\t-1\t0\t-2\t0.9\nY\t4\t1\t0\t-1\t0\n"
    )
    assert select_genes(path).selected.iloc[:, :2].values.tolist() == [["a", "X"], ["b", "Y"]]


def test_a_missing_symbol_gives_way_to_the_identifier():
    table = pd.DataFrame({"EntrezID": [11, 12], "Symbol": ["NA", None], "logFC": [1, -2]})
    assert genes(table) == ["12", "11"]


@settings(max_examples=30)
@given(
    st.lists(
        st.tuples(st.sampled_from("ABCDEFGH"), st.integers(-4, 4), st.integers(0, 9)), min_size=1
    ),
    st.sampled_from([0, 0.25, 0.5, 1]),
)
def test_selection_equals_a_plain_loop(rows, top):
    best = {}
    for gene, change, fdr in sorted(rows, key=lambda r: (-abs(r[1]), r[2], r[0], r[1])):
        if change and fdr <= 5:
            best.setdefault(gene, change)
    most = max(1, int(top * len({row[0] for row in rows})))
    expected = [[g for g in best if best[g] * sign > 0][:most] for sign in (1, -1)]
    table = pd.DataFrame([(g, c, f / 100) for g, c, f in rows], columns=["gene", "logFC", "FDR"])
    assert set(genes(table, top=top)) == {*expected[0], *expected[1]}


@pytest.mark.parametrize(
    ("text", "columns", "message"),
    [
        ("gene,logFC,FDR\nA,1,0.1\nB,oops,0.1", "", "line 3: .*'oops'"),
        ("gene,logFC,FDR\nA,1,7", "", "line 2: .* not a p-value"),
        ("num,logFC\n4,1\n4,2\n4,3", "", "which is the gene column"),
        ("gene,FC\nA,0.5\nB,2", "value=FC", "holds ratios"),
        ("A,5,6,7,8,9,10\nB,1,2,3,4,5,6", "", "cannot tell which column is the value"),
    ],
)
def test_bad_tables(tmp_path, text, columns, message):
    (tmp_path / "table").write_text(text)
    with pytest.raises(InputError, match=message):
        select_genes(read_results(tmp_path / "table", columns=columns))


def test_bad_options():
    with pytest.raises(InputError, match="--conditions"):
        select_genes([DESEQ2, DESEQ2])
    with pytest.raises(InputError, match="--direction"):
        select_genes(DESEQ2, direction="up,down")


def test_real_tables(shared):
    data = shared / "data" / "evidence" / "screen"
    for name in ("galaxy_limma.tsv.gz", "galaxy_edger.tsv.gz"):
        assert genes(data / name) == ["Abca4", "Aanat"]
    assert genes(data / "galaxy_deseq2.tsv.gz", max_fdr=1) == ["MIR6859-2"]
    table = pd.read_csv(data / "mouse_rra.gene_summary.txt.gz", sep="\t")
    assert set(genes(table)) == set(table["id"][table["neg|fdr"] <= 0.05])


def test_command_joins_conditions_for_flow_run(geneloom, study, tmp_path):
    tables = dict(study.tables)
    for role in ("hits", "expression"):
        words = []
        for name, rows in tables[role].groupby("condition"):
            path = tmp_path / f"{name}.csv"
            rows.iloc[:, 1:3].set_axis(["gene", "logFC"], axis=1).to_csv(path, index=False)
            words += ["--results", path]
        done = geneloom("evidence", "select", *words, "--top", 1, "--out", tmp_path / role)
        assert "nothing tells them from noise" in done.stdout
        tables[role] = tmp_path / role / "selected.tsv"
    ours, direct = (flow.run(**given, randomizations=0) for given in (tables, study.tables))
    assert ours.objective == pytest.approx(direct.objective)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (",symbol,logFC\n7,,5\n2,A,2\n", ["A"]),
        ("chr,symbol,logFC\nchr1,,5\nchr2,A,2\n", ["A"]),
        ("ID,Gene.symbol,logFC\n1_at,---,5\n2_at,A,2\n", ["1_at", "A"]),
        ("gene,logFC,Adjusted p-value\nB,5,0.9\nA,2,0.01\n", ["A"]),
        ("names,logfoldchanges,pvals_adj\nB,5,0.9\nA,2,0.01\n", ["A"]),
        ("avg_log2FC,cluster,gene\n2,0,A\n-3,1,A\n", ["A", "A"]),
    ],
)
def test_missing_symbols_and_other_tools_headers(tmp_path, text, expected):
    (path := tmp_path / "results").write_text(text)
    assert genes(path, top=1) == expected
