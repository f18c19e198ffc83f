"""Styles, layout, CX2 and the picture."""

import io
import json

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from ndex2.cx2 import RawCX2NetworkFactory
from PIL import Image

from geneloom.reports.flow import figures, output
from geneloom.view import drawing, layout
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
    x, y = layout.layered(band, *ends).T
    assert not ((band[:, None] < band) & (x[:, None] >= x)).any()
    close = (x[:, None] == x) & (np.abs(y[:, None] - y) < layout.ROW - 0.2)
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
    looks = {(v["kind"], shapes[v["role"]]) for v in nodes.values()}
    assert {("hit", "rectangle"), ("factor", "diamond"), ("mrna", "octagon")} <= looks


def test_picture_shows_both_conditions(folder):
    pixels = np.array(Image.open(io.BytesIO((folder / "network.png").read_bytes())), float)
    network = pixels[:, : pixels.shape[1] * 3 // 4]
    for colour, shown in zip(PALETTE, [True, True, False], strict=False):
        on_white = 0.6 * np.array(list(bytes.fromhex(colour[1:]))) + 0.4 * 255
        assert ((np.abs(network - on_white).max(axis=2) < 2).sum() > 2000) == shown


def test_report_leads_with_the_genes_and_their_control(result, folder):
    page = (folder / "report.html").read_text()
    order = ["Test first: " + result.ranking["gene"][0], "p = 0.0099", "In random networks", "<img"]
    assert sorted(order, key=page.index) == order
    assert "http" not in page.replace("http-equiv", "").split("<img")[0]


def test_a_large_network_is_cut_to_its_strongest_part(result, monkeypatch):
    monkeypatch.setattr(drawing, "MAX_NODES", 10)
    drawn = figures.network(result.nodes, result.edges, result.study.conditions)
    assert len(drawn.nodes) == 10
    assert drawn.edges["flow"].head(5).tolist() == result.edges["flow"].head(5).tolist()
    assert f"10 of {len(result.nodes)} nodes" in drawn.note
