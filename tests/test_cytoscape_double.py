"""The double rejects what Cytoscape rejects, so that passing against it means something."""

import json
import subprocess
import sys

import pytest

import cyrest_double
from cyrest_double import Double
from geneloom.view.cytoscape.link import Link, Refused

DOCUMENT = """[
{"CXVersion": "2.0", "hasFragments": false},
{"metaData": [{"name": "nodes", "elementCount": 2}]},
{"attributeDeclarations": [{"nodes": {"name": {"d": "string"}, "z": {"d": "double"},
  "n": {"d": "integer"}, "tags": {"d": "list_of_string"}}}]},
{"nodes": [{"id": 0, "x": 0, "y": 0, "v": {"name": "7157", "z": 0.5, "n": 3, "tags": ["a"]}},
  {"id": 1, "x": 9, "y": 9}]},
{"edges": [{"id": 0, "s": 0, "t": 1}]},
{"visualProperties": [{"default": {"node": {"NODE_SHAPE": "ellipse"}, "edge": {}}, "nodeMapping":
  {"NODE_WIDTH": {"type": "DISCRETE", "definition": {"attribute": "n", "map": [{"v": 3, "vp": 9}]}}}
}]},
{"status": [{"success": true}]}]"""


@pytest.fixture
def link():
    with Double() as double:
        yield Link(double.url, 30)


def post(link, text=DOCUMENT):
    return json.loads(link.request("POST", "/networks?format=cx2", text.encode()))["networkSUID"]


@pytest.mark.parametrize(
    ("good", "bad", "complaint"),
    [
        ('"CXVersion": "2.0", "hasFragments": false', '"a": 1, "CXVersion": "2.0"', "come first"),
        ('"z": 0.5', '"w": 0.5', "not declared"),
        ('"z": 0.5', '"z": "0.5"', "Wrong type in z"),
        ('"z": 0.5', '"z": NaN', "NaN"),
        ('"z": 0.5', '"z": 1e999', "Wrong type in z"),
        ('"7157"', "7157", "Wrong type in name"),
        ('"n": 3', '"n": 2.7', "Wrong type in n"),
        ('"n": 3', '"n": 3000000000', "Wrong type in n"),
        ('["a"]', '"a"', "Wrong type in tags"),
        ('["a"]', '["a", 1]', "Wrong type in tags"),
        ('"double"', '"float"', "Unknown data type"),
        ('"z": {"d"', '"Name": {"d"', "already exists"),
        ('"z": {"d"', '"selected": {"d"', "another type"),
        ('"id": 1', '"id": 0', "Repeated id"),
        ('"id": 1', '"id": "1"', "must be an integer"),
        ('"t": 1', '"t": 2', "unknown end"),
        ('"x": 9, "y": 9', '"v": {}', "Only some nodes"),
        ('"elementCount": 2', '"elementCount": 3', "Wrong count"),
        ('"ellipse"', '"ELLIPSE"', "not a value of NODE_SHAPE"),
        ('"attribute": "n"', '"attribute": "m"', "missing column"),
        ('"v": 3', '"v": "3"', "map of NODE_WIDTH"),
        ('"success": true', '"success": false', "No status"),
        ("true}]}]", "true}]}", "Could not parse"),
    ],
)
def test_bad_cx2_is_rejected(link, good, bad, complaint):
    accepted = post(link)
    with pytest.raises(Refused, match=complaint):
        post(link, DOCUMENT.replace(good, bad))
    assert json.loads(link.request("GET", "/networks")) == [accepted]


def test_bad_requests_are_rejected(link):
    suid = post(link)
    part = {"source": f"SUID:{suid}", "nodeList": "selected", "networkName": "part"}
    for path, body, complaint in [
        ("/networks/7/views", None, "Could not find network"),
        (f"/networks/{suid}/tables/defaultedge/columns/z", None, "Could not find column"),
        ("/network", None, "No such endpoint"),
        ("/commands/view/fit content", {"view": f"SUID:{suid}"}, "Could not find view"),
        ("/commands/view/fit content", {"view": "SUID:7", "zoom": "2"}, "unexpected keyword"),
        ("/commands/network/create", part | {"edgeList": "SUID:7"}, "Could not find a SUID"),
        ("/commands/network/create", part | {"edgeList": "selected"}, "No nodes"),
        ("/commands/session/save as", {"file": "/callers/own.cys"}, "No such folder"),
    ]:
        request = ("POST", json.dumps(body).encode()) if body else ("GET", None)
        with pytest.raises(Refused, match=complaint):
            link.request(request[0], path.replace(" ", "%20"), request[1])


def test_it_starts_from_the_command_line(tmp_path):
    words = [sys.executable, cyrest_double.__file__, "0", "--keep", tmp_path]
    with subprocess.Popen(words, stdout=subprocess.PIPE, text=True) as process:
        try:
            suid = post(Link(process.stdout.readline().strip(), 30))
        finally:
            process.terminate()
    assert json.loads((tmp_path / f"{suid}.cx2").read_text()) == json.loads(DOCUMENT)
