"""Styles, layout, CX2 and the picture."""

import io
import json
from dataclasses import replace
from xml.etree import ElementTree

import networkx as nx
import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from ndex2.cx2 import RawCX2NetworkFactory
from PIL import Image
from scipy.spatial.distance import cdist

from geneloom.core.network import PLACE, Network
from geneloom.reports.flow import output
from geneloom.reports.network.styles import drawing_of
from geneloom.view import drawing, layers
from geneloom.view.files import views
from geneloom.view.forces import force_directed
from geneloom.view.legend import legend
from geneloom.view.style import PALETTE, Continuous, Discrete, Look


@pytest.fixture(scope="module")
def folder(result, tmp_path_factory):
    folder = tmp_path_factory.mktemp("result")
    output(result).save(folder)
    return folder


def test_first_rule_that_covers_a_row_wins():
    table = pd.DataFrame({"x": [0.5, 9, None, None], "kind": ["a", "a", "a", "b"]})
    grey = Continuous("x", "", ((0, "#000000"), (1, "#FE0080")))
    look = Look("#111111", (grey, Discrete("kind", "", {"a": "#222222"})))
    assert look.of(table) == ["#7F0040", "#FE0080", "#222222", "#111111"]


@given(st.integers(1, 400), st.integers(0, 600))
def test_layers_are_in_order_and_nodes_never_overlap(size, count):
    rng = np.random.default_rng([size, count])
    band, ends = rng.integers(3, size=size) ** 2, rng.integers(size, size=(2, count))
    x, y = layers.layered(band, *ends).T
    assert not ((band[:, None] < band) & (x[:, None] >= x)).any()
    close = (x[:, None] == x) & (np.abs(y[:, None] - y) < layers.ROW - 0.2)
    assert close.sum() == size


def test_ndex2_reads_the_cx2_back(result, folder):
    network = RawCX2NetworkFactory().get_cx2network(
        json.loads((folder / "network.cx2").read_text())
    )
    nodes = {n: node["v"] for n, node in network.get_nodes().items()}
    assert {v["name"]: v["flow"] for v in nodes.values()} == dict(
        result.nodes[["id", "flow"]].values
    )
    edges = [
        [nodes[e["s"]]["name"], nodes[e["t"]]["name"], e["v"]["condition"], e["v"]["flow"]]
        for e in network.get_edges().values()
    ]
    assert edges == result.edges[["source", "target", "condition", "flow"]].values.tolist()
    style, declared = network.get_visual_properties(), network.get_attribute_declarations()
    for part, table in (("nodeMapping", "nodes"), ("edgeMapping", "edges")):
        for mapping in (m["definition"] for m in style[part].values()):
            assert declared[table][mapping["attribute"]]["d"] == mapping["type"]
    shapes = {m["v"]: m["vp"] for m in style["nodeMapping"]["NODE_SHAPE"]["definition"]["map"]}
    looks = {(v["kind"], shapes[v["style_role"]]) for v in nodes.values()}
    assert {("hit", "rectangle"), ("factor", "diamond"), ("mrna", "octagon")} <= looks


def test_picture_shows_both_conditions(folder):
    pixels = np.array(Image.open(io.BytesIO((folder / "network.png").read_bytes())), float)
    network = pixels[:, : pixels.shape[1] * 3 // 4]
    for colour, shown in zip(PALETTE, [True, True, False], strict=False):
        on_white = 0.6 * np.array(list(bytes.fromhex(colour[1:]))) + 0.4 * 255
        assert ((np.abs(network - on_white).max(axis=2) < 2).sum() > 2000) == shown


def test_report_leads_with_the_genes_and_their_control(result, folder):
    page = (folder / "report.html").read_text()
    order = [
        "Test first: " + result.ranking["gene"][0],
        "p = 0.0099",
        "In random networks",
        'id="viewer"',
    ]
    assert sorted(order, key=page.index) == order


def test_a_large_network_is_cut_to_its_strongest_part(result, monkeypatch):
    monkeypatch.setattr(drawing, "MAX_NODES", 10)
    drawn = drawing_of(result.network)
    assert len(drawn.network.nodes) == 10
    assert drawn.network.edges["flow"].head(5).tolist() == result.edges["flow"].head(5).tolist()
    assert f"10 of {len(result.nodes)} nodes" in drawn.note
    assert len(drawing_of(result.network, whole=True).network.nodes) == len(result.nodes)


def test_every_view_has_the_same_legend(result, folder):
    labels = [row.text for row in legend(drawing_of(result.network))]
    assert {"screen hit", "condition_2", "Share of random networks"} <= set(labels)
    svg = [text.text for text in ElementTree.parse(folder / "network.svg").iterfind(".//{*}text")]
    assert [text for text in svg if text not in set(result.nodes["gene"])] == labels
    cx2 = RawCX2NetworkFactory().get_cx2network(json.loads((folder / "network.cx2").read_text()))
    marks = cx2.get_network_attributes()["__Annotations"]
    fields = [dict(part.split("=") for part in mark.split("|")) for mark in marks]
    assert [mark["text"] for mark in fields if "text" in mark] == labels


def test_cx2_mappings_give_the_looks_of_the_picture(result):
    drawn = drawing_of(result.network)
    cx2 = RawCX2NetworkFactory().get_cx2network(json.loads(views(drawn)[0]["network.cx2"]))
    style, nodes = cx2.get_visual_properties(), [node["v"] for node in cx2.get_nodes().values()]

    def mapped(name, node):
        mapping = style["nodeMapping"][name]
        value, rule = node.get(mapping["definition"]["attribute"]), mapping["definition"].get("map")
        if value is None or mapping["type"] == "PASSTHROUGH":
            return style["default"]["node"][name] if value is None else value
        if mapping["type"] == "DISCRETE":
            return {pair["v"]: pair["vp"] for pair in rule}[value]
        return np.interp(value, *zip(*((r["min"], r["minVPValue"]) for r in rule[1:]), strict=True))

    looks = {
        "SHAPE": "shape",
        "WIDTH": "size",
        "BACKGROUND_COLOR": "fill",
        "BORDER_WIDTH": "border_width",
    }
    for name, look in looks.items():
        expected = getattr(drawn.style, look).of(drawn.network.nodes)
        assert [mapped(f"NODE_{name}", node) for node in nodes] == pytest.approx(expected, abs=0.01)


@given(st.integers(0, 120), st.floats(0, 4))
def test_no_label_covers_another_in_the_force_layout(size, density):
    rng = np.random.default_rng(size)
    boxes = np.c_[rng.uniform(8, 20, size), rng.uniform(10, 160, size)]
    x, y = force_directed(*rng.integers(max(size, 1), size=(2, int(size * density))), boxes).T
    radius, label = boxes.T - 0.1
    apart = (x + radius + label < (x - radius)[:, None]) | (y + radius < (y - radius)[:, None])
    assert (apart | apart.T | np.eye(size, dtype=bool)).all()


def test_force_layout_keeps_modules_together():
    ends = np.array(nx.planted_partition_graph(4, 25, 0.3, 0.01, seed=0).edges).T
    places = force_directed(*ends, np.tile([10.0, 40.0], (100, 1)))
    centres = places.reshape(4, 25, 2).mean(axis=1)
    nearest = np.linalg.norm(places[:, None] - centres, axis=2).argmin(axis=1)
    assert (nearest == np.arange(100) // 25).mean() > 0.95


def small(**columns):
    names = ["A", "B\x1b$", "C"]
    edges = {
        "source": ["A", "A", "C", "C"],
        "target": [names[1], names[1], "C", "A"],
        "weight": 1.0,
    }
    return Network(
        pd.DataFrame({"id": names, "gene": names, "kind": "gene"}), pd.DataFrame(edges | columns)
    )


@pytest.mark.parametrize(
    ("columns", "labels"),
    [
        ({}, []),
        ({"weight": [0.9996, 0.9999] * 2}, ["Weight", "0.9996", "0.9999"]),
        (
            {"sign": [1, -1, 1, None], "directed": [True, None, False, True]},
            ["Sign", "positive", "negative"],
        ),
        ({"condition": ["a|b=c", "d", None, "d"]}, ["Condition", "a|b=c", "d"]),
        (
            {"condition": [["a"], ["b"], [], []], "weight": [0, 0, 1, 2e6]},
            ["Weight", "0", "2,000,000"],
        ),
    ],
)
def test_any_network_is_drawn_with_what_its_columns_give(columns, labels):
    drawn = drawing_of(small(**columns))
    assert [row.text for row in legend(drawn)] == labels
    assert len(set(drawn.bends[:2])) == 2
    svg = ElementTree.fromstring(views(drawn)[0]["network.svg"])
    assert "B $" in [text.text for text in svg.iterfind(".//{*}text")]


@pytest.mark.parametrize("scale", [1, 100, 1e9])
def test_a_networks_own_layout_is_kept_at_a_size_that_can_be_drawn(scale):
    network, places = small(), np.array([[0, 0], [1, 0], [1, 2]])
    nodes = network.nodes.assign(**dict(zip(PLACE, places.T * scale, strict=True)))
    drawn = drawing_of(replace(network, nodes=nodes)).places
    assert drawn == pytest.approx(places * drawn[1, 0])
    assert 30 < drawn[1, 0] < 3000


def test_edges_pass_between_the_nodes_of_the_columns_they_cross(result):
    drawn = drawing_of(result.network)
    start, end = (drawn.places[ends][:, None] for ends in drawn.network.ends)
    right = (end - start)[..., ::-1] * [-1, 1] / np.linalg.norm(end - start, axis=2, keepdims=True)
    t = np.linspace(0, 1, 600)[:, None]

    def through_a_node(bends):
        curves = start + t * (end - start) + 2 * t * (1 - t) * right * bends[:, None, None]
        nearest = np.array([cdist(curve, drawn.places).min(axis=0) for curve in curves])
        return ((nearest < 5).sum(axis=1) > 2).sum()

    assert through_a_node(drawn.bends) == 0 < through_a_node(0 * drawn.bends)


def test_what_is_drawn_of_equal_edges_does_not_depend_on_their_order(monkeypatch):
    monkeypatch.setattr(drawing, "MAX_NODES", 30)
    edges = (
        nx.to_pandas_edgelist(nx.barabasi_albert_graph(100, 2, seed=0))
        .astype(str)
        .assign(weight=1.0)
    )
    nodes = pd.DataFrame({"id": [*map(str, range(100))], "gene": "x", "kind": "gene"})
    one, other = (drawing_of(Network(nodes[::step], edges[::step])).network for step in (1, -1))
    assert set(one.nodes["id"]) == set(other.nodes["id"]) >= {"0", "3"}


def test_a_part_of_a_flow_network_keeps_its_style_and_colours(result):
    whole = result.network
    part = replace(whole, edges=whole.edges.query("condition == 'condition_2'"))
    part = replace(
        part, nodes=part.nodes.assign(frequency=None, change=part.nodes["change"] * np.inf)
    )
    drawn = drawing_of(part)
    assert drawn.style.bands
    assert set(drawn.style.edge_colour.of(drawn.network.edges)) == {PALETTE[1]}
    assert "inf" not in [row.text for row in legend(drawn)]


def test_inhibition_ends_in_a_bar():
    network = small(sign=[1, -1, -1, None], directed=[True, True, False, True])
    assert drawing_of(network).arrows == ["triangle", "tee", "none", "triangle"]
