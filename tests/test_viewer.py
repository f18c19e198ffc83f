"""The report's viewer in headless Chromium, from disk. These skip without Chromium."""

import json

import networkx as nx
import numpy as np
import pandas as pd
import pytest
from ndex2.cx2 import RawCX2NetworkFactory
from PIL import Image

from browser import CHROMIUM, chromium
from geneloom.reports.flow import output

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="Chromium is not installed")
MARKUP = [
    '<img src=x onerror="document.title=1">',
    "</script><script>document.title=1//",
    "<!--",
    "a\"'&amp;",
]


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def open_report(browser):
    """Fails the test if the page raises an error or asks for anything but itself."""
    context, trouble = browser.new_context(viewport={"width": 1200, "height": 1000}), []
    context.set_offline(True)

    def open_report(folder):
        page, address = context.new_page(), (folder / "report.html").as_uri()
        page.on("pageerror", trouble.append)
        page.on("console", lambda message: trouble.append(message.text))
        page.on(
            "request",
            lambda r: r.url == address or r.url[:5] in ("data:", "blob:") or trouble.append(r.url),
        )
        page.goto(address)
        page.wait_for_selector("#viewer[data-ready]")
        return page

    yield open_report
    context.close()
    assert trouble == []


@pytest.fixture(scope="module")
def folder(result, tmp_path_factory):
    output(result).save(folder := tmp_path_factory.mktemp("result"))
    return folder


@pytest.fixture
def page(open_report, folder):
    return open_report(folder)


DISPLAYED = "filter(item => item.style('display') != 'none')"


def names(page, selector="*"):
    return set(page.evaluate(f"cy.nodes('{selector}').{DISPLAYED}.map(n => attributes(n).name)"))


def edges(page):
    ends = "e => [e.source(), e.target()].map(node => attributes(node).name)"
    return sorted(page.evaluate(f"cy.edges().{DISPLAYED}.map({ends})"))


def pairs(table):
    return sorted(table[["source", "target"]].values.tolist())


def search(page, text):
    page.fill("#search", text)
    page.press("#search", "Enter")


def slide(page, column, values, value):
    page.fill(f"#filters [name={column}]", str(sorted(set(values)).index(value)))


def click(page, x, y, **how):
    """Cytoscape.js learns of a scroll, and the viewer of a click, a frame later."""
    frames = "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"
    page.evaluate(f"$('canvas').scrollIntoView(), {frames}")
    page.click("#canvas", position={"x": x, "y": y}, **how)
    page.evaluate(f"new Promise(done => setTimeout(done)).then(() => {frames})")


def column(page, number):
    return page.locator(f"#rows tbody td:nth-child({number})").all_inner_texts()


def test_it_opens_on_the_whole_network_in_the_style(page, result):
    assert edges(page) == pairs(result.edges)
    shapes = page.evaluate("cy.nodes().map(n => [attributes(n).kind, n.style('shape')])")
    assert {("hit", "rectangle"), ("factor", "diamond"), ("mrna", "octagon")} <= set(
        map(tuple, shapes)
    )


def test_search_selects_and_describes(page, result):
    first, second = result.ranking["gene"][:2]
    search(page, f"{first.lower()}, nosuchgene")
    assert names(page, ":selected") == {first}
    assert "Not found: nosuchgene" in page.inner_text("#status")
    assert page.inner_text("#details h3") == first
    assert page.inner_text("#rows tr.selected td") == first
    page.click(f"td.gene >> text={second}")
    assert names(page, ":selected") == {second}


def test_filters(page, result):
    nodes, table = result.nodes, result.edges
    page.get_by_label("condition_1").uncheck()
    table = table[table["condition"] == "condition_2"]
    assert edges(page) == pairs(table)
    least = sorted(table["weight"])[10]
    slide(page, "weight", result.edges["weight"], least)
    table = table[table["weight"] >= least]
    assert edges(page) == pairs(table)
    most = sorted(nodes["frequency"])[len(nodes) * 3 // 4]
    slide(page, "frequency", nodes["frequency"], most)
    left = set(nodes.loc[nodes["frequency"] <= most, "id"]) & {*table["source"], *table["target"]}
    assert names(page) == left
    assert len(column(page, 1)) == len(left)
    page.click("#reset")
    assert edges(page) == pairs(result.edges)


@pytest.mark.parametrize("steps", [1, 2])
def test_neighbourhood(page, result, steps):
    places, gene = "cy.nodes().map(node => node.position())", result.ranking["gene"][0]
    before = page.evaluate(places)
    search(page, gene)
    page.select_option("#radius", str(steps))
    assert names(page) == set(nx.ego_graph(result.to_networkx(), gene, steps, undirected=True))
    page.select_option("#radius", "0")
    assert page.evaluate(places) == before


def test_table_sorts_and_picture_and_table_follow_each_other(page, result):
    page.click("#rows th >> text=flow")
    flows = [float(text) for text in column(page, 4)]
    assert flows == sorted(flows, reverse=True)
    assert flows[0] == pytest.approx(result.nodes["flow"].max(), rel=0.01)
    page.click("#rows tbody tr >> nth=2")
    assert names(page, ":selected") == {column(page, 1)[2]}
    page.click("#fit")
    x, y = page.evaluate("Object.values(cy.nodes()[0].renderedPosition())")
    click(page, x, y)
    page.wait_for_selector(f"#rows tr.selected >> text={result.nodes['gene'][0]}")
    assert names(page, ":selected") == {result.nodes["id"][0]}


def test_the_focus_outlasts_other_clicks_and_shift_adds_to_it(page, result):
    first, second = page.evaluate(
        "[0, 1].map(n => Object.values(cy.nodes()[n].renderedPosition()))"
    )
    click(page, *first)
    click(page, *second, modifiers=["Shift"])
    assert names(page, ":selected") == set(result.nodes["id"][:2])
    page.select_option("#radius", "1")
    focus = names(page)
    click(page, 3, 3)
    assert not names(page, ":selected")
    for _ in range(2):
        page.get_by_label("condition_1").click()
    assert names(page) == focus != set(result.nodes["id"])


def test_downloads_hold_what_is_shown(page, result):
    page.get_by_label("condition_1").uncheck()
    saved = []
    for button in ("#save-cx2", "#save-png"):
        with page.expect_download() as download:
            page.click(button)
        saved.append(download.value.path())
    network = RawCX2NetworkFactory().get_cx2network(json.loads(saved[0].read_text()))
    assert {node["v"]["name"] for node in network.get_nodes().values()} == names(page)
    assert len(network.get_edges()) == (result.edges["condition"] == "condition_2").sum()
    assert "NODE_SHAPE" in network.get_visual_properties()["nodeMapping"]
    pixels = np.array(Image.open(saved[1]).convert("RGB"), int)
    purple = (pixels[..., 2] > pixels[..., 1] + 40) & (pixels[..., 0] > pixels[..., 1] + 20)
    green = (pixels[..., 1] > pixels[..., 0] + 60) & (pixels[..., 1] > pixels[..., 2] + 15)
    assert purple.sum() > 20 * green.sum() > 0  # only the legend still has the first condition


def viewed(geneloom, tmp_path, table):
    table.to_csv(tmp_path / "edges.tsv", sep="\t", index=False)
    called = geneloom(
        "network", "view", "--network", tmp_path / "edges.tsv", "--out", tmp_path / "out"
    )
    assert called.exit_code == 0, called.output
    return tmp_path / "out"


def test_markup_in_names_stays_text(geneloom, open_report, tmp_path):
    table = pd.DataFrame(
        {"source": MARKUP, "target": MARKUP[0], "condition": MARKUP, MARKUP[1]: MARKUP}
    )
    page = open_report(viewed(geneloom, tmp_path, table))
    assert names(page) == set(column(page, 1)) == set(MARKUP)
    for name in MARKUP:
        search(page, name)
        assert page.inner_text("#details h3") == name
    page.evaluate("void select(cy.edges()[0])")
    assert MARKUP[1] in page.inner_text("#details")
    assert page.locator("#viewer img, #viewer script").count() == 0
    assert page.title() != "1"


def test_a_larger_network_opens_on_its_strongest_part(geneloom, open_report, tmp_path):
    table = pd.DataFrame([(f"N{n // 3}", f"N{n}", n) for n in range(1, 3000)])
    page = open_report(
        viewed(geneloom, tmp_path, table.set_axis(["source", "target", "weight"], axis=1))
    )
    assert "The strongest 2,000 of 3,000 nodes" in page.inner_text("#cut")
    search(page, "N2999")
    assert page.inner_text("#rows tr.selected td") == "N2999"
