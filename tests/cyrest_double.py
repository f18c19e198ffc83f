"""A strict stand-in for Cytoscape's REST interface, on a loopback port.

    python tests/cyrest_double.py PORT [--keep DIR]

It follows the source of CyREST, CX Support and FileTransfer. Where Cytoscape silently does harm
(a dangling edge, a mapping on a missing column, an unknown argument), the double refuses too.
"""

import argparse
import base64
import io
import json
import math
import re
import zipfile
from contextlib import suppress
from dataclasses import dataclass, field, replace
from http.server import BaseHTTPRequestHandler, HTTPServer
from inspect import signature
from itertools import count
from pathlib import Path
from threading import Thread
from urllib.parse import parse_qsl, unquote, urlsplit

VIEW_THRESHOLD = 200_000
SANDBOXES = "/Users/a b=c/CytoscapeConfiguration/filetransfer"
TYPES = {
    "string": lambda value: type(value) is str,
    "boolean": lambda value: type(value) is bool,
    "double": lambda value: type(value) in (int, float) and math.isfinite(value),
    "integer": lambda value: type(value) is int and -(2**31) <= value < 2**31,
    "long": lambda value: type(value) is int and -(2**63) <= value < 2**63,
}
BUILT_IN = {"SUID": "long", "name": "string", "shared name": "string", "selected": "boolean"}
EDGE_COLUMNS = {"interaction": "string", "shared interaction": "string"}
STYLE_PROPERTIES = [
    *("NODE_LABEL", "NODE_SHAPE", "NODE_SIZE", "NODE_FILL_COLOR", "NODE_BORDER_PAINT"),
    *("EDGE_WIDTH", "EDGE_STROKE_UNSELECTED_PAINT", "EDGE_TARGET_ARROW_SHAPE"),
]
LOOKS = {
    "NODE_SHAPE": "ellipse|triangle|(round-)?rectangle|parallelogram|diamond|hexagon|octagon|vee",
    "_ARROW_SHAPE": "none|triangle|tee|circle|diamond|square|arrow|triangle-cross|open_\\w+",
    "_LINE_STYLE": "solid|dashed|dotted",
    "_COLOR": "#[0-9A-Fa-f]{6}",
    "_OPACITY": r"0(\.\d+)?|1(\.0)?",
    "_WIDTH": r"[\d.]+",
    "_HEIGHT": r"[\d.]+",
}


class Rejected(Exception):
    """Its arguments are a message and an HTTP status."""


def require(condition, message, status=412):
    if not condition:
        raise Rejected(message, status)


def fits(value, kind):
    if kind.startswith("list_of_"):
        return type(value) is list and all(map(TYPES[kind.removeprefix("list_of_")], value))
    return TYPES[kind](value)


class Table:
    """Typed columns, whose names ignore letter case, and rows by SUID."""

    def __init__(self, columns=()):
        self.columns, self.rows = BUILT_IN | dict(columns), {}

    def declare(self, name, kind):
        require(kind.removeprefix("list_of_") in TYPES, f"Unknown data type {kind}")
        require(name.strip(), "A column needs a name")
        twins = [known for known in self.columns if known.lower() == name.lower()]
        require(twins in ([], [name]), f"Column {name} already exists as {twins}")
        require(self.columns.setdefault(name, kind) == kind, f"Column {name} has another type")

    def put(self, suid, values):
        for name, value in values.items():
            require(name in self.columns, f"Attribute {name} is not declared")
            require(value is None or fits(value, self.columns[name]), f"Wrong type in {name}")
        self.rows[suid] = self.rows.get(suid, {}) | values | {"SUID": suid}

    def only(self, suids):
        part = Table(self.columns)
        part.rows = {suid: self.rows[suid] for suid in suids}
        return part


@dataclass
class Net:
    title: str
    nodes: Table = field(default_factory=Table)
    edges: Table = field(default_factory=lambda: Table(EDGE_COLUMNS))
    ends: dict = field(default_factory=dict)
    places: dict = field(default_factory=dict)
    style: object = None
    view: int | None = None
    cx2: list | None = None


def import_cx2(document, suids):
    require(next(iter(document[0].items())) == ("CXVersion", "2.0"), "CXVersion must come first")
    require(all(len(fragment) == 1 for fragment in document[1:]), "One aspect per fragment")
    names = [name for fragment in document[1:] for name in fragment]
    require(document[0].get("hasFragments") or len(set(names)) == len(names), "Repeated aspect")
    require(names[-1] == "status" and document[-1]["status"][0]["success"], "No status")
    aspects = {}
    for fragment in document[1:]:
        for name, elements in fragment.items():
            aspects.setdefault(name, []).extend(elements)
    for entry in aspects["metaData"]:
        found = len(aspects.get(entry["name"], ()))
        require(entry.get("elementCount", found) == found, f"Wrong count of {entry['name']}")

    net, ids = Net("", cx2=document), {}
    tables = {"networkAttributes": Table(), "nodes": net.nodes, "edges": net.edges}
    for aspect, table in tables.items():
        if aspect in aspects:
            order = names.index("attributeDeclarations") < names.index(aspect)
            require(order, "Attributes must be declared first")
        declared = aspects["attributeDeclarations"][0].get(aspect, {})
        for name, entry in declared.items():
            table.declare(name, entry.get("d", "string"))
        meant = {entry.get("a", name): name for name, entry in declared.items()}
        defaults = {name: entry["v"] for name, entry in declared.items() if "v" in entry}
        for element in aspects.get(aspect, ()):
            suid = next(suids)
            values = element if aspect == "networkAttributes" else element.get("v", {})
            require(values.keys() <= meant.keys(), f"An attribute of {aspect} is not declared")
            table.put(suid, defaults | {meant[key]: value for key, value in values.items()})
            if aspect != "networkAttributes":
                require(fits(element["id"], "long"), "An id must be an integer")
                require(ids.setdefault((aspect, element["id"]), suid) == suid, "Repeated id")
            if aspect == "nodes" and "x" in element:
                net.places[suid] = element["x"], element["y"]
                require(fits(list(net.places[suid]), "list_of_double"), "Wrong type in x or y")
            if aspect == "edges":
                net.ends[suid] = tuple(ids.get(("nodes", element[end])) for end in "st")
                require(all(net.ends[suid]), "An edge has an unknown end")
    require(len(net.places) in (0, len(net.nodes.rows)), "Only some nodes have a place")
    for net.style in aspects.get("visualProperties", ()):
        check_style(net.style, net)
    return net


def check_style(style, net):
    for part, table in (("node", net.nodes), ("edge", net.edges)):
        looks = list(style["default"][part].items())
        for name, mapping in style.get(f"{part}Mapping", {}).items():
            definition = mapping["definition"]
            kind = table.columns.get(definition["attribute"], "").removeprefix("list_of_")
            require(kind, f"{name} is mapped to a missing column")
            require(mapping["type"] in ("PASSTHROUGH", "DISCRETE", "CONTINUOUS"), "Unknown mapping")
            for entry in definition["map"] if mapping["type"] != "PASSTHROUGH" else ():
                keys = [entry[key] for key in ("v", "min", "max") if key in entry]
                require(keys and fits(keys, f"list_of_{kind}"), f"Wrong type in the map of {name}")
                looks += [
                    (name, entry[k]) for k in ("vp", "minVPValue", "maxVPValue") if k in entry
                ]
        for name, look in looks:
            pattern = next((LOOKS[ending] for ending in LOOKS if name.endswith(ending)), ".*")
            require(re.fullmatch(pattern, str(look)), f"{look} is not a value of {name}")


def import_cytoscape_json(document, suids):
    net, ids = Net("", Table({"id": "string"})), {}
    for node in document["elements"]["nodes"]:
        name = node["data"]["id"]
        net.nodes.put(ids.setdefault(name, next(suids)), {"id": name, "name": name})
    for name in ("source", "target"):
        net.edges.declare(name, "string")
    for edge in document["elements"]["edges"]:
        suid, data = next(suids), edge["data"]
        require(data["source"] in ids and data["target"] in ids, "An edge has an unknown end")
        net.edges.put(suid, data)
        net.ends[suid] = ids[data["source"]], ids[data["target"]]
    return net


def picture(net, kind):
    """A file of that kind. The SVG has a circle at each node's place."""
    if kind == "svg":
        circles = "".join(f'<circle cx="{x}" cy="{y}" r="5"/>' for x, y in net.places.values())
        return f'<svg xmlns="http://www.w3.org/2000/svg">{circles}</svg>'.encode()
    from PIL import Image

    Image.new("RGB", (8, 8), "white").save(file := io.BytesIO(), kind)
    return file.getvalue()


ROUTES = []


def route(method, pattern):
    def register(function):
        ROUTES.append((method, re.compile(f"/v1{pattern}"), function))
        return function

    return register


TABLE = r"/networks/(\d+)/tables/default(node|edge)"


class Cytoscape:
    """The session. A handler takes the path's parts, the body, and the query or the arguments."""

    def __init__(self):
        self.release, self.file_transfer = "3.10.3", True
        self.exports_too_early = 0
        """How many exports fail because the view has no renderer yet."""
        self.requests, self.nets, self.sandboxes = [], {}, {}
        self.styles = {"default": []}
        self.suids = count(101)

    def answer(self, method, target, data):
        url = urlsplit(target)
        path, query = unquote(url.path), dict(parse_qsl(url.query))
        self.requests.append(f"{method} {path}")
        is_command = path.startswith("/v1/commands/")
        if path.startswith("/v1/commands/filetransfer/"):
            require(self.file_transfer, "Failed to find command namespace: filetransfer", 500)
        for verb, pattern, handler in ROUTES:
            if verb == method and (found := pattern.fullmatch(path)):
                try:
                    body = json.loads(data or "null", parse_constant=lambda c: require(False, c))
                    parts = [*found.groups(), *([] if body is None or is_command else [body])]
                    call = signature(handler).bind(self, *parts, **(body if is_command else query))
                    result = handler(*call.args, **call.kwargs)
                except (ValueError, LookupError, TypeError, AttributeError) as error:
                    raise Rejected(f"Could not parse the request: {error!r}", 412) from error
                return {"data": result or {}, "errors": []} if is_command else result
        raise Rejected(f"No such endpoint: {method} {path}", 404)

    def net(self, suid):
        number = int(str(suid).removeprefix("SUID:"))
        require(number in self.nets, f"Could not find network with SUID {suid}", 404)
        return self.nets[number]

    def viewed(self, view):
        nets = [net for net in self.nets.values() if view == f"SUID:{net.view}"]
        require(nets, f"Could not find view {view}", 404)
        return nets[0]

    def table(self, suid, kind):
        return getattr(self.net(suid), f"{kind}s")

    def register(self, net):
        self.nets[suid := next(self.suids)] = net
        if len(net.nodes.rows) + len(net.edges.rows) < VIEW_THRESHOLD:
            net.view = next(self.suids)
        return suid

    def save(self, file, data):
        box, _, name = file.removeprefix(f"{SANDBOXES}/").partition("/")
        require(box in self.sandboxes, f"No such folder for {file}", 500)
        require(name not in self.sandboxes[box], "A dialog asks whether to overwrite", 500)
        self.sandboxes[box][name] = data

    @route("GET", "/?")
    def status(self):
        return {"apiVersion": "v1", "allAppsStarted": True}

    @route("GET", "/version")
    def version(self):
        return {"apiVersion": "v1", "cytoscapeVersion": self.release}

    @route("GET", "/networks")
    def networks(self):
        return list(self.nets)

    @route("POST", "/networks")
    def create(self, document, format="json", title="", collection=""):
        reader = {"cx2": import_cx2, "json": import_cytoscape_json}[format]
        return {"networkSUID": self.register(replace(reader(document, self.suids), title=title))}

    @route("GET", r"/networks/(\d+)/views")
    def views(self, suid):
        return [view] if (view := self.net(suid).view) else []

    @route("GET", r"/networks/(\d+)/(node|edge)s/count")
    def size(self, suid, kind):
        return {"count": len(self.table(suid, kind).rows)}

    @route("GET", f"{TABLE}/columns")
    def columns(self, suid, kind):
        return [
            {"name": name, "type": type.partition("_")[0].title(), "primaryKey": name == "SUID"}
            for name, type in self.table(suid, kind).columns.items()
        ]

    @route("GET", f"{TABLE}/columns/(.+)")
    def column(self, suid, kind, name):
        table = self.table(suid, kind)
        require(name in table.columns, f"Could not find column {name}", 404)
        return {"name": name, "values": [row.get(name) for row in reversed(table.rows.values())]}

    @route("POST", f"{TABLE}/columns")
    def add_column(self, suid, kind, body):
        self.table(suid, kind).declare(body["name"], body["type"].lower())

    @route("PUT", TABLE)
    def load_table(self, suid, kind, body):
        table, kinds = self.table(suid, kind), {str: "string", bool: "boolean"}
        keys = {row[body["key"]]: number for number, row in table.rows.items()}
        for row in body["data"]:
            for name in row.keys() - table.columns.keys():
                if row[name] is not None:
                    table.declare(name, kinds.get(type(row[name]), "double"))
            known = {name: value for name, value in row.items() if value is not None}
            table.put(keys[row[body["dataKey"]]], known)

    @route("GET", "/styles/default/defaults")
    def defaults(self):
        return {"defaults": [{"visualProperty": name, "value": ""} for name in STYLE_PROPERTIES]}

    @route("GET", "/styles/visualproperties/(NODE_SHAPE|EDGE_TARGET_ARROW_SHAPE)/values")
    def shapes(self, name):
        arrows = ["NONE", "DELTA", "T"]
        return {"values": ["ELLIPSE", "DIAMOND", "RECTANGLE"] if name == "NODE_SHAPE" else arrows}

    @route("GET", "/apply/styles")
    def style_names(self):
        return list(self.styles)

    @route("POST", "/styles")
    def add_style(self, body):
        title = body["title"]
        while title in self.styles:
            title += "_0"
        self.styles[title] = body["mappings"]
        return {"title": title}

    @route("GET", "/styles/([^/]+)/mappings")
    def mappings(self, title):
        return self.styles[title]

    @route("POST", "/styles/([^/]+)/mappings")
    def add_mappings(self, title, body):
        self.styles[title] += body

    @route("GET", r"/apply/styles/([^/]+)/(\d+)")
    def apply_style(self, title, suid):
        self.net(suid).style = self.styles[title]
        return {"message": "Visual Style applied."}

    @route("POST", "/commands/vizmap/apply")
    def apply_to_current(self, styles):
        require(styles in self.styles, f"No style {styles}", 500)

    @route("POST", "/commands/layout/(?:force-directed|apply preferred)")
    def layout(self, network=None, networkSelected=None):
        """Takes no time here, and leaves all nodes in one spot."""
        net = self.net(network or networkSelected)
        net.places = dict.fromkeys(net.nodes.rows, (0, 0))

    @route("POST", "/commands/network/create")
    def subnetwork(self, source, nodeList, edgeList, networkName, excludeEdges="false"):
        net = self.net(source)
        nodes, edges = listed(nodeList, net.nodes), listed(edgeList, net.edges)
        if excludeEdges != "true":
            edges |= {edge for edge in net.edges.rows if nodes.issuperset(net.ends[edge])}
        nodes |= {node for edge in edges for node in net.ends[edge]}
        require(nodes, "No nodes are selected.", 500)
        places = {node: place for node, place in net.places.items() if node in nodes}
        tables = net.nodes.only(nodes), net.edges.only(edges)
        return {"network": self.register(Net(networkName, *tables, net.ends, places, net.style))}

    @route("POST", "/commands/view/fit content")
    def fit(self, view):
        self.viewed(view)

    @route("POST", "/commands/view/export (png|svg|pdf)")
    def export(self, kind, view, outputFile, Zoom="100"):
        self.exports_too_early -= 1
        require(self.exports_too_early < 0, "No rendering engine for the view", 500)
        self.save(outputFile, picture(self.viewed(view), kind))
        return {"file": outputFile}

    @route("POST", "/commands/session/save as")
    def save_session(self, file):
        with zipfile.ZipFile(session := io.BytesIO(), "w") as archive:
            for suid, net in self.nets.items():
                archive.writestr(f"CytoscapeSession/networks/{suid}.xgmml", net.title)
        self.save(file, session.getvalue())

    @route("POST", "/commands/filetransfer/setSandbox")
    def set_sandbox(self, sandboxName, copySamples=True, reinitialize=True):
        if str(reinitialize).lower() == "true" or sandboxName not in self.sandboxes:
            self.sandboxes[sandboxName] = {}
        return {"sandboxPath": f"{SANDBOXES}/{sandboxName}"}

    @route("POST", "/commands/filetransfer/fromSandbox")
    def from_sandbox(self, sandboxName, fileName):
        return {"fileBase64": base64.b64encode(self.sandboxes[sandboxName][fileName]).decode()}

    @route("POST", "/commands/filetransfer/removeSandbox")
    def remove_sandbox(self, sandboxName):
        return {"existed": self.sandboxes.pop(sandboxName, None) is not None}


def listed(text, table):
    """The rows that a command's list names. Only SUIDs and `selected` are known here."""
    if text == "selected":
        return {suid for suid, row in table.rows.items() if row.get("selected")}
    require(re.fullmatch(r"SUID:\d+(,SUID:\d+)*", text), "Not a list of SUIDs", 500)
    suids = set(map(int, re.findall(r"\d+", text)))
    require(suids <= table.rows.keys(), "Could not find a SUID in the list", 404)
    return suids


class Handler(BaseHTTPRequestHandler):
    def respond(self):
        data = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        try:
            require(not data or self.headers["Content-Type"] == "application/json", "Not JSON", 415)
            status, answer = 200, self.server.answer(self.command, self.path, data)
        except Rejected as error:
            message, status = error.args
            answer = {"data": {}, "errors": [{"status": status, "message": message}]}
        text = b"" if answer is None else json.dumps(answer).encode()
        with suppress(ConnectionError):
            self.send_response(status)
            self.send_header("Content-Type", "application/json")
            self.send_header("Content-Length", str(len(text)))
            self.end_headers()
            self.wfile.write(text)

    do_GET = do_POST = do_PUT = do_DELETE = respond

    def log_message(self, *_):
        pass


class Double(Cytoscape, HTTPServer):
    """Serves inside a `with` block, on a free port unless one is given."""

    def __init__(self, port=0, keep=None):
        Cytoscape.__init__(self)
        HTTPServer.__init__(self, ("127.0.0.1", port), Handler)
        self.url, self.keep = f"http://127.0.0.1:{self.server_port}/v1", keep

    def register(self, net):
        suid = super().register(net)
        if self.keep and net.cx2:
            self.keep.mkdir(parents=True, exist_ok=True)
            (self.keep / f"{suid}.cx2").write_text(json.dumps(net.cx2))
        return suid

    def __enter__(self):
        Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="A strict stand-in for Cytoscape on 127.0.0.1.")
    parser.add_argument("port", type=int, help="0 takes a free one")
    parser.add_argument("--keep", type=Path, metavar="DIR", help="write each CX2 received here")
    double = Double(**vars(parser.parse_args()))
    print(double.url, flush=True)  # noqa: T201
    with suppress(KeyboardInterrupt):
        double.serve_forever()
