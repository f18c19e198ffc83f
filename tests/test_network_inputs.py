"""Networks as people and other programs save them: the right result, or one clear message."""

import io
import json
import zipfile

import pandas as pd
import pytest

from geneloom.core.errors import InputError
from geneloom.core.network import PLACE, records
from geneloom.io.networks import read_network, with_nodes


@pytest.fixture
def saved(tmp_path):
    def save(content, name="network.dat"):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return tmp_path / name

    return save


def cx2(nodes, edges, **aspects):
    parts = {"nodes": nodes, "edges": edges, **aspects}
    return json.dumps([{"CXVersion": "2.0"}, *({name: part} for name, part in parts.items())])


def graphml(body, keys="", default="undirected"):
    return f'<graphml>{keys}<graph edgedefault="{default}">{body}</graph></graphml>'


def zipped(**files):
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return data.getvalue()


@pytest.mark.parametrize(
    ("cells", "values"),
    [
        ("007 NA nan", ["007", "NA", "nan"]),
        ("NA nan NA", ["NA", "nan", "NA"]),
        ("1 NA -3", [1, None, -3]),
        ("1 2.5 1e-05", [1.0, 2.5, 1e-5]),
        ("0,5 2 -1,25", [0.5, 2.0, -1.25]),
        ("1,2 3 4", ["1,2", "3", "4"]),
        ("TRUE false NA", [True, False, None]),
        ("2310009E13 1 2", ["2310009E13", "1", "2"]),
        ("12345678901234567890 1 2", ["12345678901234567890", "1", "2"]),
        ("'=1 µ² x", ["=1", "µ²", "x"]),
    ],
)
def test_further_columns_get_the_type_that_all_their_cells_have(saved, cells, values):
    text = "source\ttarget\tweight\tmore\n" + "".join(f"A\tB\t1\t{c}\n" for c in cells.split())
    edges = read_network(saved(text)).network.edges
    assert json.dumps([row.get("more") for row in records(edges)]) == json.dumps(values)


@pytest.mark.parametrize(
    ("text", "expected", "note"),
    [
        ("007\tNA\nnan\t7157\n", {"source": ["007", "nan"], "weight": [1, 1]}, ""),
        ("1 2 0.5\n2 3 -2\n", {"target": ["2", "3"], "weight": [0.5, 2], "sign": [1, -1]}, ""),
        ("A\tB\t0.5\tU\nB\tC\t1\td\n", {"directed": [False, True]}, ""),
        ("from,to,weight\nA,B,\nB,C,NA\n", {"weight": [1, 1]}, ""),
        ("from,to,evalue\nA,B,1e-80\nB,C,5\n", {"weight": [1, 1]}, "--by evalue --ascending"),
        ("from,to,year\nA,B,2016\n", {"weight": [1]}, "all weights are 1"),
        ("from,to,support\nA,B,3\n", {"weight": [3]}, "'support' was read as the weight"),
        ("A\tB\t16189514\n", {"weight": [1], "column_3": [16189514]}, "all weights are 1"),
        ("A\tB\t900\n", {"weight": [900]}, ""),
        ("ligand,receptor\nA,B\n", {"source": ["A"]}, ""),
        ("fromNode\ttoNode\nA\tB\n", {"source": ["A"]}, ""),
        ("miRNA\tTarget Gene\nA\tB\n", {"source": ["A"], "directed": [True]}, ""),
        ("regulatoryGene,targetGene\nA,B\n", {"source": ["A"], "directed": [True]}, ""),
        ("tf,gene,directed\nA,B,no\nA,C,\n", {"directed": [False, True]}, ""),
        ("Source,Target,Type\nA,B,Directed\nA,C,Undirected\n", {"directed": [True, False]}, ""),
        ("TF\tTFRC\nA\tTF\n", {"source": ["TF", "A"]}, ""),
        ("protein1 protein2 score\nB A 9\nA B 9\n", {"source": ["A"]}, "1 edge also listed back"),
        ("protein1 protein2 score\nB A 9\nA B 8\n", {"source": ["B", "A"]}, ""),
        ("tf,target\nB,A\nA,B\n", {"source": ["B", "A"]}, ""),
        ("from,to,score,condition\n", {"source": [], "condition": []}, "no data rows"),
        ("", {"source": []}, "no data rows"),
        ("from,to,type\nA,B,binds\n", {"weight": [1], "type": ["binds"]}, ""),
        ("from,to,pvalue\nA,B,0.01\n", {"weight": [1], "pvalue": [0.01]}, "all weights are 1"),
        ("from,to,r\nA,B,0.5\n", {"weight": [0.5], "r": [0.5]}, "'r' was read as the weight"),
        ("tf,confidence,target,mor\nA,C,B,-1\n", {"sign": [-1], "confidence": ["C"]}, ""),
        ("from,to,sign\nA,B,+\nB,C,-\n", {"sign": [1, -1]}, ""),
        ("from,to,sign\nA,B,leo\n", {"sign_": ["leo"]}, "kept as 'sign_'"),
        ("from,to,direction\nA,B,up\n", {"direction": ["up"]}, ""),
        ("from,to,condition\nA,B,01\nA,B,2\n", {"condition": ["01", "2"]}, ""),
        ("from,to,x,x\nA,B,a,b\n", {"x": ["a"], "x_": ["b"]}, ""),
        ("Node1\tNode2\tRank\tDirection\nA\tB\t4\tU\nB\tC\t1\tD\n", {"weight": [0.25, 1]}, ""),
        ("A pp B C\nD\nA pp B\n", {"target": ["B", "C"]}, "1 repeated edge"),
        ("a 1\tpd\t7157\r\n", {"source": ["a 1"], "interaction": ["pd"]}, ""),
        ("1 eats 2\n2 eats 3\n", {"target": ["2", "3"]}, "read as SIF"),
        ("A 1 B\nB -1 C\n", {"target": ["B", "C"]}, "read as SIF"),
        ("A B eats\nB C eats\n", {"target": ["B", "C"]}, "first row was read as an edge"),
        ("A HUB 0.5\nB HUB 0.7\n", {"target": ["HUB", "HUB"], "weight": [0.5, 0.7]}, ""),
        ("source\tinteraction\ttarget\nA\tpp\tB\n", {"source": ["A"], "target": ["B"]}, ""),
        ("node1 pp node2\nnode2 pp node3\n", {"source": ["node1", "node2"]}, ""),
        ("from;to;weight;n\nA;B;1;1.400\nA;B;1;7\n", {"n": [1.4, 7]}, ""),
        ("from;to;weight;r;n\nA;B;1;0,5;1.400\n", {"n": ["1.400"]}, "'n' was kept as text"),
        ("<b>A</b>\tB\n", {"source": ["<b>A</b>"]}, ""),
    ],
)
def test_edges_are_found(saved, text, expected, note):
    file = read_network(saved(text))
    assert file.network.edges[list(expected)].to_dict("list") == expected
    assert note in file.notes[0] if note else not file.notes


@pytest.mark.parametrize(
    ("columns", "sources"), [("source=1,target=2", ["TF", "A"]), ("source=TF,target=TFRC", ["A"])]
)
def test_the_option_settles_a_doubtful_first_row(saved, columns, sources):
    edges = read_network(saved("TF\tTFRC\nA\tB\n"), columns=columns).network.edges
    assert list(edges["source"]) == sources


def test_the_sources_of_a_regulator_table_are_regulators(saved):
    nodes = read_network(saved("factor,gene\nA,B\nB,C\n")).network.nodes
    assert list(nodes["kind"]) == ["regulator", "regulator", "gene"]


def test_an_edge_without_a_weight_is_the_weakest(saved):
    edges = [{"s": 0, "t": 0, "v": v} for v in ({"weight": 0.2}, {})]
    file = read_network(saved(cx2([{"id": 0}], edges)))
    assert list(file.network.edges["weight"]) == [0.2, 0]
    assert "missing for 1 edge" in file.notes[0]


def test_conditions_may_be_lists_and_a_scale_is_text(saved):
    edges = [{"s": 0, "t": 0, "v": {"condition": [1, 2], "scale": 0.5}}]
    [edge] = records(read_network(saved(cx2([{"id": 0}], edges))).network.edges)
    assert (edge["condition"], edge["scale_"], "scale" in edge) == (["1", "2"], 0.5, False)


@pytest.mark.parametrize("ours", [False, True])
def test_what_our_drawing_added_is_no_data(saved, ours):
    added = {"__Annotations": ["x"], "description": "The strongest 1 of 9 nodes are shown."}
    nodes = [{"id": 0, "v": {"style_links": 2}}]
    edges = [{"s": 0, "t": 0, "v": {"interaction": "interacts with"}}]
    marked = [added | {"geneloom_drawing": True} if ours else added]
    file = read_network(saved(cx2(nodes, edges, networkAttributes=marked)))
    found = file.network
    assert found.attributes == ({} if ours else added)
    assert ("style_links" in found.nodes, "interaction" in found.edges) == (not ours, not ours)
    assert ["only a part" in note for note in file.notes] == [True] * ours


def test_columns_can_be_chosen(saved):
    path = saved("a,b,source,score,r\nA,B,HPRD,5,0.5\n")
    edges = read_network(path, columns="source=a,target=b,weight=r").network.edges
    assert records(edges) == [
        {"source": "A", "target": "B", "weight": 0.5, "source_": "HPRD", "score": 5}
    ]
    assert (
        read_network(path, columns="source=a,target=b,weight=none").network.edges["weight"][0] == 1
    )


def test_a_workbook_and_a_data_frame_are_edge_tables(tmp_path):
    frame = pd.DataFrame({"source": [1, 2], "target": [2, 3], "weight": [0.5, 1], "n": "007"})
    frame.to_excel(tmp_path / "x.xlsx", index=False)
    edges = read_network(frame.assign(more=[[1], [2.5]])).network.edges
    assert records(edges)[1] == {
        "source": "2",
        "target": "3",
        "weight": 1,
        "n": "007",
        "more": [2.5],
    }
    assert read_network(tmp_path / "x.xlsx").network.edges.equals(edges.drop(columns="more"))


def test_cx2_nodes_may_have_any_name_or_none(saved):
    named = [{"name": "A", "id": "x", "n": 1}, {"name": "A", "n": 2.7}, {"name": "A (2)"}, {}]
    nodes = [{"id": 10 + n, "v": v} for n, v in enumerate([*named, {"name": 7157}])]
    declared = [{"nodes": {"n": {"d": "integer"}}, "edges": {"directed": {"d": "boolean"}}}]
    edges = [{"s": 11, "t": 14, "v": {"weight": "heavy", "directed": "true"}}]
    file = read_network(saved(cx2(nodes, edges, attributeDeclarations=declared)))
    found = file.network.nodes
    assert list(found["id"]) == ["A", "A (3)", "A (2)", "13", "7157"]
    assert (found["gene"][1], found["n"][1], found["id_"][0]) == ("A", 2.7, "x")
    assert records(file.network.edges) == [
        {"source": "A (3)", "target": "7157", "weight": 1, "directed": True, "weight_": "heavy"}
    ]
    assert len(file.notes) == 3


@pytest.mark.parametrize(
    "text",
    [
        '[{"data": {"id": "61", "name": "A"}, "position": {"x": 1, "y": 2}}, {"data": {"id": "62", '
        '"name": "B"}, "position": {"x": 3, "y": 4}}, {"data": {"source": 61, "target": "62"}}]',
        '<?xml version="1.0"?><!DOCTYPE graph SYSTEM "xgmml.dtd"><graph label="N"><node id="-1" '
        'label="A"><graphics x="1" y="2"><att name="NODE_LABEL" value="Z"/></graphics></node>'
        '<node id="-2" label="B"><graphics x="3" y="4"/></node><edge source="-1" target="-2"/>'
        "</graph>",
        graphml(
            "".join(
                f'<node id="n{n}"><data key="d"><ShapeNode><Geometry x="{2 * n}" y="{2 * n + 1}" '
                f'width="2" height="2"/><NodeLabel>{name}</NodeLabel></ShapeNode></data></node>'
                for n, name in enumerate("AB")
            )
            + '<edge source="n0" target="n1"/>',
            '<key id="d" for="node" yfiles.type="nodegraphics"/>',
        ),
    ],
    ids=["elements", "xgmml", "yed"],
)
def test_names_and_layout_come_from_where_each_program_puts_them(saved, text):
    found = read_network(saved(text)).network
    assert found.nodes[["id", *PLACE]].to_numpy().tolist() == [["A", 1, 2], ["B", 3, 4]]
    assert records(found.edges) == [{"source": "A", "target": "B", "weight": 1}]


def test_a_declared_number_may_be_in_quotation_marks(saved):
    declared = [{"nodes": {"n": {"d": "double"}}}]
    text = cx2([{"id": 0, "v": {"n": "0.5"}}], [], attributeDeclarations=declared)
    assert read_network(saved(text)).network.nodes["n"][0] == 0.5


def test_graphml_has_defaults_mixed_edges_and_ids_that_are_names(saved):
    keys = (
        '<key id="w" for="edge" attr.name="Weight" attr.type="float"><default>2</default></key>'
        '<key id="n" for="node" attr.name="name"/>'
    )
    body = (
        '<node id="TP53"><data key="n">tumour protein</data></node><node id="B"/>'
        '<edge source="TP53" target="B" directed="true"/>'
        '<edge source="B" target="B"><data key="w">3</data></edge>'
    )
    found = read_network(saved(graphml(body, keys))).network
    assert list(found.nodes.loc[0, ["id", "name"]]) == ["TP53", "tumour protein"]
    assert (list(found.directed), list(found.edges["weight"])) == ([True, False], [2, 3])


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("from,to,weight\nA,B,0.2\nB,C,\n", "line 3: the weight is missing"),
        ("from,to,score\nA,B,NA\nB,C,0.2\n", "line 2: the score is missing"),
        ("TF\tTFRC\nA\tB\n", "is a header.*'source=TF,target=TFRC'.*source=1,target=2"),
        ("drug\ttarget\nA\tB\n", "is a header"),
        ("A\nB\n", "which is the source"),
        ("from,to,score\nA,B,1\nB,C,x\nC,D,2\n", "line 3: the score 'x'"),
        ("A pp B\n" * 300 + "A pp\n", "line 301: a SIF line needs a partner"),
        (cx2([{"id": 1}], [{"s": 1, "t": 2}]), "edges end at '2'"),
        (cx2([{"id": 1}, {"id": 1}], []), "several nodes have the id '1'"),
        (cx2([{"id": 1}], [{"s": 1}]), "'t' is missing"),
        (cx2([{"id": 1}], [{"s": 1, "t": 1, "v": {"weight": 1e999}}]), "infinite weight"),
        (cx2([{"id": 1, "v": {"name": "\ud800"}}], []), "surrogates"),
        (cx2([], [], status=[{"success": False}]), "export failed"),
        (cx2([{"id": 1}], [])[:-9], "line 1: the JSON is damaged"),
        ('[{"numberVerification": []}]', "not version 2 of CX"),
        ("// mine\n" + cx2([], []), "line 1: the JSON is damaged"),
        ("A pp B 0.5\n", "line 1: SIF has no weights"),
        ('{"a": 1}', "without nodes"),
        ('{"a":' * 5000, "recursion"),
        (graphml('<node id="A"/><edge source="A" target="Z"/>'), "edges end at 'Z'"),
        (graphml("\n<node id=A/>"), "line 2: the XML is damaged"),
        (graphml("<hyperedge/>"), "hyperedges"),
        ("<graphml><graph/><graph/></graphml>", "holds 2 graphs"),
        ('<!DOCTYPE g [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]>' + graphml("&b;"), "entities"),
        ('<!DOCTYPE g [<!ENTITY a SYSTEM "other.txt">]><graph>&a;</graph>', "entities"),
        ("<!DOCTYPE html><html></html>", "not GraphML or XGMML"),
        (zipped(other="x"), "no result of geneloom"),
        (zipped(other="x")[:-30], "zip file is damaged"),
    ],
    ids=lambda value: repr(value[:30]),
)
def test_a_bad_file_gets_one_message(saved, content, message):
    with pytest.raises(InputError, match=rf"network\.dat.*{message}"):
        read_network(saved(content))


def test_node_attributes_are_joined_by_name(saved):
    table = saved("NODEID\tprize\tsources\na\t2\tTrue\nGone\t1\tFalse\na\t2\tTrue\n", "nodes")
    file = with_nodes(saved("A\tB\n"), table)
    assert json.dumps(records(file.network.nodes[["id", "prize", "sources"]])) == json.dumps(
        [{"id": "A", "prize": 2, "sources": True}, {"id": "B"}]
    )
    assert "1 row not in the network: 'Gone'" in file.notes[0]


def test_a_plain_list_marks_its_nodes_and_a_table_of_ours_adds_lone_ones(saved):
    nodes = with_nodes(saved("A\tB\n"), saved("B\n", "nodes")).network.nodes
    assert list(nodes["listed"].notna()) == [False, True]
    ours = saved("id\tgene\tkind\nC\t007\thit\nA\tA\thit\nB\tA\tmrna\n", "nodes")
    assert list(with_nodes(saved("A\tB\n"), ours).network.nodes["gene"]) == ["007", "A", "A"]


@pytest.mark.parametrize(
    ("text", "message"),
    [("gene,x\nA,1\nA,2\n", "line 3: 'A' is listed again"), ("gene,x\n7,1\n", "none of its names")],
)
def test_a_node_table_that_does_not_fit_is_refused(saved, text, message):
    with pytest.raises(InputError, match=message):
        with_nodes(saved("A\tB\n"), saved(text, "nodes"))
