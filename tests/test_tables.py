"""Tables as people and spreadsheets save them."""

import csv
import gzip
import io

import openpyxl
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from geneloom.core.errors import InputError
from geneloom.io import grid
from geneloom.io.layouts import CHANGES, EDGES, SCORES
from geneloom.io.tables import read_table, write_table

ROWS = [["vivo", "NA", 1.5], ["vivo", "7157", -2.25], ["vitro", "nan", 30.0]]
HEADER = "condition\tgene\tscore\n"
BODY = "vivo\tNA\t1.5\nvivo\t7157\t-2.25\nvitro\tnan\t30\n"
CLEAN = HEADER + BODY


@pytest.fixture
def read(tmp_path):
    def read(content, layout=SCORES, columns=""):
        path = tmp_path / 'it\'s a "set".dat'
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_table(path, layout, "hits", columns)

    return read


def workbook(*sheets):
    file = io.BytesIO()
    book = openpyxl.Workbook()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


def each_line(change):
    return "".join(change(line) + "\n" for line in CLEAN.splitlines())


SAME = {
    "clean": CLEAN,
    "no header": BODY,
    "commas": CLEAN.replace("\t", ","),
    "commas and spaces": CLEAN.replace("\t", ", "),
    "spaces": CLEAN.replace("\t", "   "),
    "semicolons and decimal commas": CLEAN.replace("\t", ";").replace(".", ","),
    "CR": CLEAN.replace("\n", "\r"),
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "gzip": gzip.compress(CLEAN.encode()),
    "byte order mark": CLEAN.encode("utf-8-sig"),
    "UTF-16": CLEAN.encode("utf-16"),
    "Windows title": ("Résumé \u2013 été\n" + CLEAN).encode("cp1252"),
    "xlsx": workbook(
        [["Hits"], [], ["Condition", "Gene", "Score"], ROWS[0], ["vivo", 7157, -2.25], ROWS[2]]
    ),
    "xlsx with a cover": workbook([["About"], ["Made today"]], [HEADER.split(), *ROWS]),
    "full width": CLEAN.replace("NA\t1", "\uff2e\uff21\t\uff11"),
    "title": "Table 1: hits, by score\n\n" + CLEAN,
    "title, no header": "My hits\n" + BODY,
    "export details": "Exported\t2020\nRows\t3\n\n" + CLEAN,
    "comments": "# made by\ta\tb\tc\td\n#" + HEADER + "# vivo\tOLD\t1\n" + BODY,
    "code fence": f"```tsv\n{CLEAN}```\n",
    "empty rows": "\n" + CLEAN.replace("\nvitro", "\n\t\t\n  \nvitro") + "\n\n",
    "two files joined": CLEAN.replace("\nvitro", f"\n{HEADER}vitro"),
    "usual names": " Treatment \tGene Symbol\tlog2FoldChange\n" + BODY,
    "other names": "where\twhat\thow much\n" + BODY,
    "reversed": each_line(lambda line: "\t".join(line.split("\t")[::-1])),
    "quoted": each_line(lambda line: '"' + line.replace("\t", '","') + '"'),
    "extra and empty columns": each_line(lambda line: f"\t{line}\tx\t"),
    "padded": each_line(lambda line: line.replace("\t", " \t\u00a0")),
    "typeset minus": CLEAN.replace("-", "\u2212"),
    "R with row numbers": HEADER + "".join(f"{n}\t{x}\n" for n, x in enumerate(BODY.splitlines())),
    "R with gene rows": "condition\tlogFC\nNA\tvivo\t1.5\n7157\tvivo\t-2.25\nnan\tvitro\t30\n",
    "pandas with gene rows": ",condition,score\nNA,vivo,1.5\n7157,vivo,-2.25\nnan,vitro,30\n",
}


@pytest.mark.parametrize("name", SAME)
def test_same_table_however_it_is_saved(read, name):
    assert read(SAME[name]).frame[["condition", "gene", "value"]].values.tolist() == ROWS


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "no data rows"),
        (HEADER, "no data rows"),
        (CLEAN.replace("30", "NA"), "line 4: the value 'NA' is not a finite number"),
        (CLEAN.replace("1.5", "inf"), "line 2: the value 'inf'"),
        (BODY.replace("1.5", "about 2"), "line 1: the value 'about 2'"),
        ("Title\n\n" + CLEAN.replace("\t30", ""), "line 6: the value ''"),
        (CLEAN + "Total\t\t29\n", "line 5: the gene is empty"),
        (CLEAN.replace("30", "1,300"), "line 4: the comma .* decimals or thousands"),
        ("gene;score\nA;1,234\nB;2,500\n", "line 2: the comma"),
        ("gene,score\nA,1,5\nB,2,25\n", "line 2: more cells than the header"),
        (CLEAN + "vivo\tA\t1\n" * 300 + "a\tb\t1\t2\t3\n", "line 305: more cells"),
        (CLEAN.replace("7157", '"7157'), "line 3: a quotation mark is never closed"),
        (CLEAN.replace("7157", '"71\t57"'), "line 3: .* holds a tab or line"),
        ("gene\tpvalue\nA\t0.01\nB\t0.5\n", "'pvalue' does not look like a value"),
        ("gene\tvivo\tvitro\nA\t1\t2\nB\t3\t4\n", "several columns could be the value"),
        ("gene\tscore\tscore\nA\t1\t2\n", "each of 'score', 'score' could be the value"),
        ("gene\tneg|score\nA\t0.01\nB\t0.5\n", "does not look like a value.*value=none"),
        ("#Ensembl\tpvalue\nA\t0.01\nB\t0.5\n", "'pvalue' does not look like a value"),
        ("Symbol\tEntrez\nTP53\t7157\n", "'Entrez' does not look like a value"),
        ("gene\torgan\tscore\nA\tx\t1\nB\tx\t1\nA\ty\t2\n", "'organ' may be the condition"),
        ("".join(f"E{n}\tG{n}\t1\n" for n in range(20)), "too many labels for a condition"),
        ('gene\tscore\tnote\nA\t1\t"5 prime\nB\t2\tx"\n', "line 2: a quotation mark spans rows"),
        ('gene\tscore\tnote\nA\t1\t"two\nlines"\nB\tx\ty\n', "line 4: the value 'x'"),
        ("A\t9\t1\t2\t3\t4\t5\nB\t9\t1\t2\t3\t4\t5\n", "No header; 7 columns.*--hits-columns"),
        (gzip.compress(CLEAN.encode())[:-9], "gzip file is damaged"),
        (workbook(*[[HEADER.split(), *ROWS]] * 2), "which sheet.*'Sheet1', 'Sheet2'"),
        (b"PK\x03\x04 and no more", "not a readable workbook"),
        (b"\x89PNG\r\n\x1a\n\x81\x8d\xff", "not a text table"),
    ],
)
def test_unclear_tables_name_the_file_line_and_cause(read, content, message):
    with pytest.raises(InputError, match=f"The hits table '.*set.*{message}"):
        read(content)


@given(st.text("a\u2212\u00e9\u9499\u60b8\u0422\u03ba'1", min_size=1, max_size=8))
def test_valid_utf8_is_never_read_as_anything_else(name):
    assert grid.decode(f"gene\n{name}\n".encode(), "") == f"gene\n{name}\n"


def test_columns_by_option(read):
    deseq2 = "A\t9\t1.5\t2\t3\t4\t5\nB\t9\t-1\t2\t3\t4\t5\n"
    assert read(deseq2, CHANGES, "gene=1,value=3").frame.values.tolist() == [["A", 1.5], ["B", -1]]
    mageck = "sg\tneg|score\tneg|lfc\nA\t0.1\t-2\n"
    assert read(mageck, columns="gene=sg,value=neg|lfc").frame.values.tolist() == [["A", -2]]
    sheets = workbook([["gene"], ["A"]], [["gene"], ["B"]])
    assert read(sheets, columns="sheet=sheet 2").frame.values.tolist() == [["B"]]
    assert list(read(CLEAN, columns="condition=none, value=none").frame) == ["gene"]
    for columns, message in [("gene=9", "no column '9'"), ("genes", "must be like 'gene=2'")]:
        with pytest.raises(InputError, match=message):
            read(CLEAN, columns=columns)


@pytest.mark.parametrize(
    ("content", "rows"),
    [
        ("source\ttarget\t0.5\nS\tT\t1\n", [["source", "target", 0.5], ["S", "T", 1]]),
        ("TF\tTFRC\nA\tB\n", [["TF", "TFRC"], ["A", "B"]]),
        ("1 2\n2 3\n", [["1", "2"], ["2", "3"]]),
        ("#node1\tnode2\tyear\tcombined_score\nA\tB\t2001\t0.5\n", [["A", "B", 0.5]]),
        ("A\tB\t1\tD\nB\tC\t1\tU\n", [["A", "B", 1, True], ["B", "C", 1, False]]),
    ],
)
def test_edge_tables(read, content, rows):
    assert read(content, EDGES).frame.values.tolist() == rows


def test_a_database_column_is_not_taken_for_a_protein(read):
    content = "protein_a\tprotein_b\tsource\nA\tB\tIntAct\n"
    with pytest.raises(InputError, match="each of 'protein_a', 'source' could be the source"):
        read(content, EDGES)
    assert read(content, EDGES, "source=protein_a").frame.values.tolist() == [["A", "B"]]


@pytest.mark.parametrize(
    ("content", "columns"),
    [
        ("ensembl\tsymbol\tlog2FC\nE1\tA\t3\nE2\tB\t4\n", ""),
        ("gene\t-log10(pvalue)\nA\t3\nB\t4\n", ""),
        ('"gene"\t"score"\n"1"\t"A"\t3\n"2"\t"B"\t4\n', ""),
        ("gene,score,go\nA,3,x;y\nB,4,x;z\n", ""),
        ("A\t\t3\t0.1\nB\t\t4\t0.2\n", "gene=1,value=3"),
    ],
)
def test_the_right_columns_among_others(read, content, columns):
    assert read(content, columns=columns).frame.values.tolist() == [["A", 3], ["B", 4]]


def test_plain_gene_lists(read):
    assert read('"","x"\n"1","TP53"\n"2","MYC"\n').frame["gene"].tolist() == ["TP53", "MYC"]
    assert read("TP53\nHLA A\nMYC\n").frame["gene"].tolist() == ["TP53", "HLA A", "MYC"]
    assert read("My genes\n\nSymbol\nTP53\nMYC\n").frame["gene"].tolist() == ["TP53", "MYC"]
    assert read("gene\tscore\tnote\nA\t1\tx\n").frame.values.tolist() == [["A", 1]]


def test_what_is_skipped_or_assumed_is_noted(read):
    assert "line 1: 'My hits'" in read(SAME["title, no header"]).notes[0]
    assert "column 'what' was read as the gene" in read(SAME["other names"]).notes[0]
    assert read(SAME["empty rows"]).notes == ()


def test_data_frames():
    frame = pd.DataFrame({"logFC": [1.0, 2.0], "padj": 0.1}, index=["A", "B"])
    assert read_table(frame, CHANGES, "x").frame.values.tolist() == [["A", 1, 0.1], ["B", 2, 0.1]]
    assert read_table(pd.DataFrame(ROWS), SCORES, "x").frame["gene"].tolist() == [
        "NA",
        "7157",
        "nan",
    ]
    with pytest.raises(InputError, match="line 2: the gene is empty"):
        read_table(pd.DataFrame({"gene": ["A", None]}), SCORES, "x")


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(InputError, match="gone': cannot be read"):
        read_table(tmp_path / "gone", SCORES, "hits")


def test_a_file_past_the_limit_is_refused(read, monkeypatch):
    monkeypatch.setattr(grid, "MAX_BYTES", 1000)
    with pytest.raises(InputError, match="larger than the limit"):
        read(gzip.compress(CLEAN.encode() * 100))


NAMES = st.text("ab=+-@'\",;/ <é#", min_size=1, max_size=6).map(str.strip).filter(bool)


@given(st.lists(st.tuples(NAMES, NAMES, st.floats(0, 1).map(lambda x: round(x, 6))), min_size=1))
def test_written_names_stay_text_and_read_back(tmp_path_factory, rows):
    path = tmp_path_factory.getbasetemp() / "edges.tsv"
    write_table(pd.DataFrame(rows, columns=["source", "target", "weight"]), path)
    with path.open(encoding="utf-8") as file:
        assert not any(cell[0] in "=+-@" for row in csv.reader(file, "excel-tab") for cell in row)
    assert read_table(path, EDGES, "x").frame.values.tolist() == [list(row) for row in rows]


@given(
    st.one_of(st.binary(max_size=60), st.text('ab1.,;\t \n\r"#gen', max_size=40).map(str.encode))
)
def test_any_bytes_give_a_table_or_a_message(tmp_path_factory, data):
    path = tmp_path_factory.getbasetemp() / "any.dat"
    for start in (b"", b"gene\tscore\n"):
        path.write_bytes(start + data)
        try:
            outcome = read_table(path, SCORES, "hits").where
        except InputError as error:
            outcome = str(error)
        assert outcome.startswith("The hits table")
