"""Networks through every format and back, and beside other programs' readers and writers."""

import gzip
import json
import shutil
from itertools import count
from pathlib import Path

import igraph
import networkx as nx
import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from ndex2.cx2 import CX2Network, RawCX2NetworkFactory

from cyrest_double import import_cx2
from geneloom.core.errors import InputError
from geneloom.core.network import PLACE, Network, records
from geneloom.core.options import Options
from geneloom.io.conversion import write_network
from geneloom.io.networks import read_network, with_nodes
from geneloom.reports.folder import Output

STORED = Path(__file__).with_name("stored")
WHOLE = ["cx2", "cyjs", "graphml", "xgmml"]

awkward = st.sampled_from(["007", "NA", "nan", "1.0", "true", "=A1", "'-x", "<b>&", '"', " a\r\n"])
letters = st.characters(exclude_categories=["Cc", "Cs", "Cn"], include_characters="\t\n\r")
words = awkward | st.text(letters, min_size=1, max_size=4)
reals = st.integers(-(10**9), 10**9).map(lambda number: number / 1000) | st.just(1e-300)
SCALARS = {
    "str": words,
    "int64": st.integers(-(2**63), 2**63 - 1),
    "float64": reals,
    "bool": st.booleans(),
}
headers = st.sampled_from(["name", "name_", "x", "y", "parent", "label", "self", "=1", "a <b>"])
headers |= st.sampled_from(["Name", "Name_", "X", "SUID", "selected", "interaction", "Gene", "ID"])


@st.composite
def columns(draw, rows, names):
    found = {}
    for name in draw(st.lists(names, unique=True, max_size=3)) if rows else []:
        dtype = draw(st.sampled_from(list(SCALARS)))
        values = SCALARS[dtype]
        if listed := draw(st.booleans()):
            values = st.lists(values, max_size=2)
        cells = draw(st.lists(values | st.none(), min_size=rows, max_size=rows))
        if listed:
            cells[0], dtype = [draw(SCALARS[dtype])], object
        elif None in cells:
            dtype = {"int64": "Int64", "bool": "boolean"}.get(dtype, dtype)
        found[name] = pd.Series(cells, dtype=dtype)
    return found


@st.composite
def networks(draw):
    def some(values, rows):
        return draw(st.lists(values, min_size=rows, max_size=rows))

    ids = draw(st.lists(words, unique=True, min_size=1, max_size=4))
    size = draw(st.integers(0, 4))
    nodes = {"id": ids, "gene": some(words, len(ids)), "kind": some(words, len(ids))}
    if draw(st.booleans()):
        nodes |= {axis: some(reals, len(ids)) for axis in PLACE}
    edges = {
        end: pd.Series(some(st.sampled_from(ids), size), dtype="str")
        for end in ("source", "target")
    }
    edges["weight"] = np.abs(some(reals, size))
    if size and draw(st.booleans()):
        edges["directed"] = some(st.booleans(), size)
    values = st.one_of(*SCALARS.values(), st.lists(words, max_size=2))
    return Network(
        pd.DataFrame(nodes | draw(columns(len(ids), headers))),
        pd.DataFrame(edges | draw(columns(size, headers | st.just("id")))),
        draw(words),
        draw(
            st.dictionaries(
                st.sampled_from(["description", "Name", "id", "ID", "selected"]), values
            )
        ),
    )


def save(network, folder):
    files = Output("test", Options(), {}, [], {})
    files.add_network(network)
    files.save(folder)


def assert_same(found, network):
    for ours, theirs in ((found.nodes, network.nodes), (found.edges, network.edges)):
        assert ours.dtypes.to_dict() == theirs.dtypes.to_dict()
        assert spelled(records(ours)) == spelled(records(theirs))
    assert spelled([found.name, found.attributes]) == spelled([network.name, network.attributes])


def spelled(value):
    """Tells 1 from 1.0 and True, which == does not."""
    return json.dumps(value, sort_keys=True)


@pytest.mark.parametrize("to", [*WHOLE, "folder"])
@settings(max_examples=60)
@given(network=networks())
def test_a_round_trip_loses_nothing(tmp_path_factory, to, network):
    path = tmp_path_factory.mktemp("trip") / "x.dat"
    if to == "folder":
        save(network, path)
    else:
        assert write_network(network, path, to) == []
    if to == "cx2":
        import_cx2(json.loads(path.read_text()), count(1))
    file = read_network(path)
    assert_same(file.network, network)
    assert file.notes == ()


@pytest.fixture
def network():
    nodes = {
        "id": ["007", "NA", "a b", "alone"],
        "gene": ["007", "NA", "a b", "alone"],
        "kind": ["hit", "hidden", "mrna", "gene"],
        "count": pd.array([1, None, 2**40, 4], "Int64"),
        "aliases": [["x", "1"], [], None, ["y"]],
        "layout_x": [0.0, 1.5, 2.0, 3.0],
        "layout_y": [0.1 + 0.2, 1.0, 2.0, 3.0],
    }
    edges = {
        "source": ["007", "007", "NA"],
        "target": ["NA", "NA", "a b"],
        "weight": [2.0, 0.5, 1.0],
        "directed": [True, False, True],
        "interaction": ["pp", "pd", "pp"],
    }
    return Network(pd.DataFrame(nodes), pd.DataFrame(edges), "Toy", {"year": 2016})


@pytest.mark.parametrize("to", WHOLE)
def test_gzip_is_read_and_no_digit_is_lost(tmp_path, network, to):
    write_network(network, tmp_path / "plain", to)
    (tmp_path / "packed").write_bytes(gzip.compress((tmp_path / "plain").read_bytes()))
    assert_same(read_network(tmp_path / "packed").network, network)


def test_cytoscape_gets_our_columns_under_their_own_names(tmp_path, network):
    network.edges.insert(2, "Weight", "heavy")
    network.edges["interaction"] = 1
    write_network(network, tmp_path / "x", "cx2")
    columns = import_cx2(json.loads((tmp_path / "x").read_text()), count(1)).edges.columns
    assert [columns[n] for n in ("weight", "Weight_", "interaction_")] == [
        "double",
        "string",
        "long",
    ]


def test_spras_nodes_guard_all_text_but_the_ids(tmp_path):
    write_network(read_network(STORED / "flow-1").network, tmp_path / "x", "spras_nodes")
    assert "\n=TF\t'=TF\t" in (tmp_path / "x").read_text()


def test_ndex2_reads_our_cx2(tmp_path, network):
    write_network(network, tmp_path / "x", "cx2")
    theirs = RawCX2NetworkFactory().get_cx2network(str(tmp_path / "x"))
    assert theirs.get_network_attributes() == {"name": "Toy", "year": 2016}
    first = theirs.get_node(0)
    assert (first["v"]["name"], first["v"]["aliases"], first["y"]) == ("007", ["x", "1"], 0.1 + 0.2)
    assert [edge["v"]["weight"] for edge in theirs.get_edges().values()] == [2, 0.5, 1]


def test_we_read_the_cx2_of_ndex2_with_aliases_and_defaults(tmp_path):
    theirs = CX2Network()
    declared = {"name": {"a": "n", "d": "string"}, "size": {"d": "double", "v": 2}}
    theirs.set_attribute_declarations({"nodes": declared})
    ends = [theirs.add_node(attributes={"n": name}) for name in "AB"]
    theirs.add_edge(source=ends[0], target=ends[1], attributes={"score": -0.5, "source": "HPRD"})
    theirs.write_as_raw_cx2(str(tmp_path / "x"))
    found = read_network(tmp_path / "x").network
    assert spelled(found.nodes["size"].tolist()) == "[2.0, 2.0]"
    assert records(found.edges) == [
        {"source": "A", "target": "B", "weight": 0.5, "sign": -1, "score": -0.5, "source_": "HPRD"}
    ]


def test_networkx_and_igraph_read_our_graphml(tmp_path, network):
    write_network(network, tmp_path / "x", "graphml")
    graph = nx.read_graphml(tmp_path / "x")
    assert (graph.graph["name"], graph.graph["year"]) == ("Toy", 2016)
    assert (graph.nodes["a b"]["count"], graph.nodes["NA"]["x"]) == (2**40, 1.5)
    assert [data["directed"] for *_, data in graph.edges(data=True)] == [True, False, True]
    other = igraph.Graph.Read_GraphML(str(tmp_path / "x"))
    assert (other.vs["name"], other.es["weight"]) == (list(network.nodes["id"]), [2, 0.5, 1])


@pytest.mark.parametrize(
    "write",
    [nx.write_graphml, lambda graph, path: path.write_text(json.dumps(nx.cytoscape_data(graph)))],
)
def test_we_read_what_networkx_writes(tmp_path, write):
    graph = nx.DiGraph(name="Theirs")
    graph.add_edge(7157, 4193, weight=3, seen=True)
    write(graph, tmp_path / "x")
    found = read_network(tmp_path / "x").network
    assert found.name == "Theirs"
    assert records(found.edges) == [
        {"source": "7157", "target": "4193", "weight": 3, "directed": True, "seen": True}
    ]


def test_sif_keeps_the_wiring_and_says_what_it_drops(tmp_path, network):
    lost = " ".join(write_network(network, tmp_path / "x", "sif"))
    assert all(f"'{name}'" in lost for name in ("kind", "count", "weight", "directed", "year"))
    assert "'gene'" not in lost
    found, kept = read_network(tmp_path / "x").network, ["source", "target", "interaction"]
    assert found.edges[kept].equals(network.edges[kept])
    assert list(found.nodes["id"]) == list(network.nodes["id"])


def test_spras_tables_are_as_spras_reads_them(tmp_path, network):
    for part in ("edges", "nodes", "pathway"):
        lost = " ".join(write_network(network, tmp_path / part, f"spras_{part}"))
    assert "divided by 2" in lost
    assert "'interaction'" in lost
    assert (
        tmp_path / "edges"
    ).read_text() == "007\tNA\t1.0\tD\n007\tNA\t0.25\tU\nNA\ta b\t0.5\tD\n"
    found = with_nodes(tmp_path / "edges", tmp_path / "nodes").network
    assert list(found.edges["directed"]) == [True, False, True]
    assert list(found.nodes["kind"]) == list(network.nodes["kind"])
    assert list(found.nodes.dropna(subset="sources")["id"]) == ["007"]
    assert list(found.nodes.dropna(subset="targets")["id"]) == ["a b"]
    assert list(read_network(tmp_path / "pathway").network.edges["weight"]) == [1, 1 / 3, 1 / 2]


@pytest.mark.parametrize("to", WHOLE)
def test_infinity_is_kept_or_announced(tmp_path, network, to):
    network.edges["odds"] = [np.inf, 1, -np.inf]
    lost = write_network(network, tmp_path / "x", to)
    kept = np.isinf(read_network(tmp_path / "x").network.edges["odds"]).sum()
    assert (kept, len(lost)) == ((2, 0) if to.endswith("ml") else (0, 1))


@pytest.mark.parametrize(("to", "name"), [("graphml", "a\x01"), ("xgmml", "a\x01"), ("sif", "a\t")])
def test_a_name_that_a_format_cannot_hold_is_refused(tmp_path, network, to, name):
    network.nodes.loc[3, "id"] = name
    with pytest.raises(InputError, match=r"'a\\"):
        write_network(network, tmp_path / "x", to)


@pytest.mark.parametrize("packed", [False, True])
def test_a_stored_result_of_format_1_opens_whole(tmp_path, packed):
    path = STORED / "flow-1"
    found = read_network(shutil.make_archive(tmp_path / "x", "zip", path) if packed else path)
    nodes, edges = found.network.nodes.set_index("id"), found.network.edges
    assert found.notes == ()
    assert found.network.name == json.loads((path / "summary.json").read_text())["network"]["name"]
    assert nodes["kind"].to_dict() == {
        "007": "hit",
        "NA": "hidden",
        "=TF": "factor",
        "7157": "mrna",
        "NA (mRNA)": "mrna",
    }
    assert (nodes.shape[1], nodes.loc["NA (mRNA)", "gene"]) == (
        len(header(path, "nodes")) - 1,
        "NA",
    )
    assert (nodes["specific"].dtype.kind, nodes["degree"].dtype.kind) == ("b", "i")
    assert (nodes["flow"].dtype.kind, nodes.loc["7157", "change"]) == ("f", -1)
    assert list(edges) == header(path, "edges")
    assert records(edges[edges["target"] == "=TF"]) == [
        {"source": "NA", "target": "=TF", "weight": 0.8, "directed": True, "condition": "1"}
        | {"scale": "probability", "kind": "interaction", "flow": 1.0}
    ]


def header(folder, name):
    return (folder / f"{name}.tsv").read_text().split("\n")[0].split("\t")


def test_a_result_from_the_future_is_refused(tmp_path, network):
    save(network, tmp_path)
    summary = tmp_path / "summary.json"
    summary.write_text(json.dumps(json.loads(summary.read_text()) | {"format_version": 2}))
    with pytest.raises(InputError, match=r"format 2.*Update geneloom"):
        read_network(tmp_path)


def test_a_result_that_lists_no_types_is_read(tmp_path, network):
    save(network, tmp_path)
    (tmp_path / "summary.json").write_text('{"program": "geneloom", "format_version": 1}')
    assert read_network(tmp_path).network.edges.equals(network.edges)
