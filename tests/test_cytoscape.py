"""What arrives when the real py4cytoscape pushes to the double."""

import gzip
import json
import os
import re
import shutil
import zipfile
from dataclasses import replace
from xml.etree import ElementTree

import pandas as pd
import pytest
from ndex2.cx2 import RawCX2NetworkFactory

from cyrest_double import Double
from geneloom.core.errors import InputError
from geneloom.core.network import Network
from geneloom.reports.cytoscape import push
from geneloom.reports.flow import output
from geneloom.view import drawing
from geneloom.view.cytoscape import bridge, desktop, document
from geneloom.view.cytoscape.link import CytoscapeError, Link

AWKWARD = 'say "hi", a network=b & 100%+é/#?'
PLAIN_PUSH = ["GET /v1/version", "POST /v1/networks"]
FOREIGN = [
    {"CXVersion": "2.0", "hasFragments": False},
    {"metaData": [{"name": "nodes", "elementCount": 2}]},
    {
        "attributeDeclarations": [
            {
                "networkAttributes": {"name": {"d": "string"}},
                "edges": {"condition": {"d": "list_of_string", "a": "c"}},
            }
        ]
    },
    {"networkAttributes": [{"name": "Theirs"}]},
    {"nodes": [{"id": 5, "x": 1.5, "y": 2.5}, {"id": 9, "x": -3.0, "y": 4.0}]},
    {"edges": [{"id": 1, "s": 5, "t": 9, "v": {"c": ["a", "b"]}}, {"id": 2, "s": 9, "t": 9}]},
    {"visualProperties": [{"default": {"node": {"NODE_SHAPE": "vee"}, "edge": {}}}]},
    {"status": [{"success": True}]},
]


@pytest.fixture
def double():
    with Double() as served:
        yield served


@pytest.fixture
def network():
    ids = ["7157", "007", "NA"]
    nodes = pd.DataFrame({"id": ids, "gene": ids, "kind": "gene", "z": [2, 2.7, None]})
    edges = pd.DataFrame(
        [("7157", "007", 0.5, "a"), ("7157", "007", 0.25, AWKWARD), ("007", "NA", 1.0, "a")],
        columns=["source", "target", "weight", "condition"],
    )
    return Network(nodes, edges)


def received(double, pushed):
    """Nodes by name, and edges, as ndex2 reads them."""
    read = RawCX2NetworkFactory().get_cx2network(double.nets[pushed.suid].cx2)
    names = {number: node["v"]["name"] for number, node in read.get_nodes().items()}
    edges = [
        edge["v"] | {"source": names[edge["s"]], "target": names[edge["t"]]}
        for edge in read.get_edges().values()
    ]
    return {node["v"]["name"]: node["v"] for node in read.get_nodes().values()}, pd.DataFrame(edges)


def test_numeric_names_and_parallel_edges_arrive(double, network):
    nodes, edges = received(double, push(network, double.url))
    scores = {name: node.get("z") for name, node in nodes.items()}
    assert scores == {"7157": 2.0, "007": 2.7, "NA": None}
    assert edges[network.edges.columns].values.tolist() == network.edges.values.tolist()
    assert double.requests == PLAIN_PUSH


def test_columns_that_cytoscape_would_confuse_are_renamed(double, network):
    nodes = network.nodes.assign(Name="x", selected="no", GENE=1)
    edges = network.edges.assign(Weight="heavy", name=1, interaction=2)
    pushed = push(replace(network, nodes=nodes, edges=edges), double.url)
    nodes, edges = received(double, pushed)
    assert {"Name_", "selected_", "GENE_"} <= set(next(iter(nodes.values())))
    assert {"weight", "Weight_", "name_", "interaction_"} <= set(edges)


def test_list_columns_stay_lists(double, network):
    network.nodes["aliases"] = [["p53", "a,b"], [], None]
    network.edges["papers"] = [[1, 2], [3], [4]]
    nodes, edges = received(double, push(network, double.url))
    assert nodes["7157"]["aliases"] == ["p53", "a,b"]
    assert edges["papers"].tolist() == [[1, 2], [3], [4]]


@pytest.mark.parametrize("form", ["result", "folder", "zip", "cx2"])
def test_a_flow_result_arrives_styled_and_placed(double, result, tmp_path, form):
    sources = {"result": result, "folder": tmp_path / "out", "cx2": tmp_path / "out/network.cx2"}
    if form != "result":
        output(result, report=form == "cx2").save(tmp_path / "out")
        sources["zip"] = shutil.make_archive(tmp_path / "result", "zip", tmp_path / "out")
    pushed = push(sources[form], double.url)
    nodes, edges = received(double, pushed)
    assert sorted(nodes) == sorted(result.nodes["id"])
    assert sorted(edges["flow"]) == pytest.approx(sorted(result.edges["flow"]))
    net = double.nets[pushed.suid]
    assert len(set(net.places.values())) == len(nodes)
    assert "NODE_SHAPE" in net.style["nodeMapping"]


def test_more_than_is_drawn_arrives_in_two_requests(double):
    size = drawing.MAX_NODES + 500
    edges = pd.DataFrame({"source": [f"G{n // 9}" for n in range(1, size)]})
    pushed = push(edges.assign(target=[f"G{n}" for n in range(1, size)]), double.url)
    net = double.nets[pushed.suid]
    assert (len(net.places), len(net.edges.rows)) == (size, size - 1)
    assert double.requests == PLAIN_PUSH


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_cx2_goes_as_it_is_under_any_name(double, tmp_path, pack):
    (file := tmp_path / "Galaxy7-[network].dat").write_bytes(pack(json.dumps(FOREIGN).encode()))
    pushed = push(file, double.url, by_condition=True)
    assert double.nets[pushed.suid].cx2 == FOREIGN
    assert (pushed.title, list(pushed.subnetworks)) == ("Theirs", ["a", "b"])


@pytest.mark.parametrize(
    ("good", "bad", "message"),
    [
        ("true}]}]", "", "damaged"),
        ('"edges": [', '"edges": [7, ', "damaged"),
        ("1.5", "NaN", "cannot carry"),
        ('"c": [', '"d": [', "Cytoscape refused /networks: .*not declared"),
    ],
)
def test_bad_cx2_gets_one_message(double, geneloom, tmp_path, good, bad, message):
    (file := tmp_path / "bad.cx2").write_text(json.dumps(FOREIGN).replace(good, bad))
    called = geneloom("cytoscape", "push", file, "--url", double.url)
    assert (called.exit_code, called.stderr.count("\n"), double.nets) == (1, 1, {})
    assert re.search(message, called.stderr)


def test_each_condition_gets_only_its_own_edges_and_names_stay_text(double, network):
    pushed = push(network, double.url, title=AWKWARD, by_condition=True)
    whole = double.nets[pushed.suid]
    assert whole.title == AWKWARD
    for condition, weights in {"a": [0.5, 1.0], AWKWARD: [0.25]}.items():
        part = double.nets[pushed.subnetworks[condition]]
        assert part.title == f"{AWKWARD}: {condition}"
        assert sorted(row["weight"] for row in part.edges.rows.values()) == weights


def test_no_conditions_is_a_warning(double, network):
    pushed = push(network.edges.drop(columns="condition"), double.url, by_condition=True)
    assert "No edge has a condition" in pushed.warnings[-1]
    assert double.requests == PLAIN_PUSH


def test_an_empty_network_is_sent_with_a_warning(double, network):
    pushed = push(Network(network.nodes[:0], network.edges[:0]), double.url)
    assert (pushed.warnings, list(double.nets)) == (("The network is empty.",), [pushed.suid])


def test_limits_are_checked_before_sending(double, network, monkeypatch, tmp_path):
    (file := tmp_path / "theirs").write_text(json.dumps(FOREIGN))
    monkeypatch.setattr(bridge, "MAX_SUBNETWORKS", 1)
    with pytest.raises(InputError, match="2 conditions"):
        push(network, double.url, by_condition=True)
    monkeypatch.setattr(document, "VIEW_THRESHOLD", 4)
    for source in (network, file):
        with pytest.raises(InputError, match="network extract"):
            push(source, double.url)
    assert not double.nets


def test_the_command_brings_back_image_and_session(double, geneloom, tmp_path):
    (table := tmp_path / "edges.csv").write_text("x,left,right,condition\n1,A,B,a\n2,B,C,b\n")
    image, session = tmp_path / "my picture.PNG", tmp_path / "a=b.cys"
    double.sandboxes["default_sandbox"] = {"theirs.txt": b"kept"}
    called = geneloom(
        *("cytoscape", "push", table, "--url", f"127.0.0.1:{double.server_port}"),
        *("--columns", "source=left,target=right", "--by-condition"),
        *("--image", image, "--session", session),
    )
    assert "3 nodes, 2 edges, 2 subnetworks" in called.stdout
    assert image.read_bytes().startswith(b"\x89PNG")
    with zipfile.ZipFile(session) as archive:
        assert len(archive.namelist()) == 3
    assert double.sandboxes == {"default_sandbox": {"theirs.txt": b"kept"}}
    assert set(tmp_path.iterdir()) == {table, image, session}


def test_an_image_right_after_the_layout_shows_it(double, network, tmp_path):
    double.exports_too_early = 1
    pushed = push(network, double.url, image=tmp_path / "a.svg")
    circles = ElementTree.parse(tmp_path / "a.svg").getroot()
    drawn = {(float(circle.get("cx")), float(circle.get("cy"))) for circle in circles}
    nodes = RawCX2NetworkFactory().get_cx2network(double.nets[pushed.suid].cx2).get_nodes()
    assert drawn == {(node["x"], node["y"]) for node in nodes.values()}
    assert len(drawn) == 3


def test_a_failed_export_leaves_nothing_but_the_network(double, network, tmp_path, monkeypatch):
    monkeypatch.setattr(desktop, "EXPORT_PAUSES", (0,))
    double.exports_too_early = 2
    with pytest.raises(CytoscapeError, match=r"No rendering engine.*itself is in Cytoscape"):
        push(network, double.url, image=tmp_path / "a.pdf")
    assert (len(double.nets), double.sandboxes, list(tmp_path.iterdir())) == (1, {}, [])


def test_only_files_need_the_file_transfer_app(double, network, tmp_path):
    double.file_transfer = False
    with pytest.raises(CytoscapeError, match="FileTransfer app"):
        push(network, double.url, session=tmp_path / "a.cys")
    assert not double.nets
    assert push(network, double.url).suid in double.nets


@pytest.mark.parametrize(("option", "name"), [("image", "a.svg"), ("session", "a.cys")])
def test_a_file_is_replaced_only_on_request(double, network, tmp_path, option, name):
    (file := tmp_path / name).write_bytes(b"mine")
    with pytest.raises(InputError, match="--overwrite"):
        push(network, double.url, **{option: file})
    assert (file.read_bytes(), double.requests) == (b"mine", [])
    push(network, double.url, overwrite=True, **{option: file})
    assert file.read_bytes() != b"mine"


def test_a_file_that_appears_meanwhile_is_kept(double, network, tmp_path):
    file, save = tmp_path / "a.cys", double.save
    double.save = lambda *arguments: (file.write_bytes(b"mine"), save(*arguments))
    with pytest.raises(CytoscapeError, match="File exists"):
        push(network, double.url, session=file)
    assert file.read_bytes() == b"mine"


@pytest.mark.parametrize(
    ("name", "message"), [("a.gif", "must end in"), ("missing/a.png", "can write to")]
)
def test_an_impossible_image_is_refused_at_once(double, network, tmp_path, name, message):
    with pytest.raises(InputError, match=message):
        push(network, double.url, image=tmp_path / name)
    assert not double.requests


@pytest.mark.skipif(
    not os.environ.get("GENELOOM_CYTOSCAPE_URL"), reason="GENELOOM_CYTOSCAPE_URL is not set"
)
def test_live(result, tmp_path):
    """Adds networks to the real Cytoscape that the variable names, and leaves them to look at."""
    image, session = tmp_path / "live.png", tmp_path / "live.cys"
    url = os.environ["GENELOOM_CYTOSCAPE_URL"]
    pushed = push(result, url, title=AWKWARD, by_condition=True, image=image, session=session)

    def size(suid, kind):
        answer = Link(pushed.url, 60).request("GET", f"/networks/{suid}/{kind}/count")
        return json.loads(answer)["count"]

    assert size(pushed.suid, "nodes") == len(result.nodes)
    assert size(pushed.suid, "edges") == len(result.edges)
    sizes = {condition: size(suid, "edges") for condition, suid in pushed.subnetworks.items()}
    assert sizes == result.edges["condition"].value_counts().to_dict()
    assert image.read_bytes().startswith(b"\x89PNG")
    assert zipfile.is_zipfile(session)
