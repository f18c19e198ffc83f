"""A drawing as CX2, which Cytoscape 3.10 and later opens with its layout and style."""

from itertools import pairwise
from typing import Any
from uuid import UUID

import pandas as pd

from geneloom.core.network import STYLE, Network
from geneloom.io.formats.cx2 import to_cx2
from geneloom.io.formats.exchange import Json
from geneloom.io.formats.values import column_type
from geneloom.view.drawing import Drawing
from geneloom.view.legend import corner, legend
from geneloom.view.style import INK, Continuous, Discrete, Look

_NODE_PROPERTIES = {
    "NODE_SHAPE": "shape",
    "NODE_WIDTH": "size",
    "NODE_HEIGHT": "size",
    "NODE_BACKGROUND_COLOR": "fill",
    "NODE_BORDER_COLOR": "border",
    "NODE_BORDER_WIDTH": "border_width",
}
_EDGE_PROPERTIES = {
    "EDGE_LINE_COLOR": "edge_colour",
    "EDGE_TARGET_ARROW_COLOR": "edge_colour",
    "EDGE_WIDTH": "edge_width",
}
_ANNOTATION = "org.cytoscape.view.presentation.annotations.{}Annotation"
_NO_DELIMITERS = str.maketrans("|=", "\u2223\uff1d")
_LABEL_ON_THE_RIGHT = {
    "HORIZONTAL_ALIGN": "left",
    "VERTICAL_ALIGN": "center",
    "HORIZONTAL_ANCHOR": "right",
    "VERTICAL_ANCHOR": "center",
    "JUSTIFICATION": "left",
    "MARGIN_X": 3.0,
    "MARGIN_Y": 0.0,
}


def styled_cx2(drawing: Drawing) -> list[Json]:
    """The CX2 document, with the style as Cytoscape's own mappings wherever it has them."""
    style, network = drawing.style, drawing.network
    nodes, edges = network.nodes.copy(), network.edges.copy()
    if "interaction" not in edges:  # from which Cytoscape makes the edges' names
        edges["interaction"] = "interacts with"
    node_defaults, node_mappings = _properties(_NODE_PROPERTIES, drawing, nodes)
    edge_defaults, edge_mappings = _properties(_EDGE_PROPERTIES, drawing, edges)
    node_defaults |= {
        "NODE_LABEL_FONT_SIZE": style.font_size,
        "NODE_LABEL_POSITION": _LABEL_ON_THE_RIGHT,
    }
    edge_defaults["EDGE_OPACITY"] = style.edge_opacity
    node_mappings["NODE_LABEL"] = _mapping("PASSTHROUGH", nodes["gene"])
    if network.directed.any():
        edges[STYLE + "arrow"] = drawing.arrows
        heads = [{"v": head, "vp": head} for head in ("triangle", "tee")]
        edge_mappings["EDGE_TARGET_ARROW_SHAPE"] = _mapping(
            "DISCRETE", edges[STYLE + "arrow"], map=heads
        )
    defaults = {"NETWORK_BACKGROUND_COLOR": "#FFFFFF"}
    visuals: dict[str, list[Json]] = {
        "visualProperties": [
            {
                "default": {"network": defaults, "node": node_defaults, "edge": edge_defaults},
                "nodeMapping": node_mappings,
                "edgeMapping": edge_mappings,
            }
        ],
        "visualEditorProperties": [{"properties": {"nodeSizeLocked": False}}],
    }
    attributes = network.attributes | {"__Annotations": _legend(drawing), "geneloom_drawing": True}
    attributes |= {"description": drawing.note} if drawing.note else {}
    return to_cx2(Network(nodes, edges, network.name, attributes), visuals)


def _legend(drawing: Drawing) -> list[str]:
    """The legend as annotations on Cytoscape's canvas."""
    left, top = corner(drawing)
    marks: list[Json] = []

    def shape(name: str, width: float, height: float, fill: str, border: str, line: float) -> Json:
        place = {"x": left + 14 - width / 2, "y": y - height / 2, "width": width, "height": height}
        paint = {"fillColor": _argb(fill), "edgeColor": _argb(border), "edgeThickness": line}
        opaque = {"fillOpacity": 100.0, "edgeOpacity": 100.0}
        return (
            {"type": _ANNOTATION.format("Shape"), "shapeType": name.upper()}
            | place
            | paint
            | opaque
        )

    for row in legend(drawing):
        y, node, edge = top + row.y, row.node, row.edge
        if node:
            size, colours = node["size"], (node["fill"], node["border"])
            marks.append(shape(node["shape"], size, size, *colours, node["border_width"]))
        if edge:
            colour = edge["edge_colour"]
            marks.append(shape("rectangle", 24, edge["edge_width"], colour, colour, 0))
        sample = bool(node or edge)
        font = {"fontFamily": "SansSerif", "fontSize": 12, "fontStyle": int(not sample)}
        text = {"text": row.text.translate(_NO_DELIMITERS), "color": _argb(INK)}
        place = {"x": left + 36 * sample, "y": y - 8}
        marks.append({"type": _ANNOTATION.format("Text")} | text | font | place)
    for number, mark in enumerate(marks):
        mark |= {"canvas": "foreground", "zoom": 1.0, "z": number, "uuid": UUID(int=number + 1)}
    return ["|".join(f"{key}={value}" for key, value in mark.items()) for mark in marks]


def _argb(colour: str) -> int:
    """An opaque colour as Java stores it."""
    return int(colour[1:], 16) - 2**24


def _mapping(kind: str, column: pd.Series, **definition: Any) -> Json:
    return {
        "type": kind,
        "definition": {"attribute": column.name, "type": column_type(column), **definition},
    }


def _properties(names: dict[str, str], drawing: Drawing, table: pd.DataFrame) -> tuple[Json, Json]:
    """Defaults and mappings. Cytoscape maps one column, so anything else gets a new one."""
    defaults, mappings = {}, {}
    for name, field in names.items():
        look: Look = getattr(drawing.style, field)
        defaults[name] = look.default
        match look.rules:
            case [Discrete() as rule]:
                pairs = [{"v": value, "vp": shown} for value, shown in rule.looks.items()]
                mappings[name] = _mapping("DISCRETE", table[rule.column], map=pairs)
            case [Continuous() as rule] if table[rule.column].dtype.kind == "f":
                mappings[name] = _mapping("CONTINUOUS", table[rule.column], map=_ranges(rule))
            case [_, *_]:
                table[STYLE + field] = pd.Series(look.of(table), dtype=type(look.default))
                mappings[name] = _mapping("PASSTHROUGH", table[STYLE + field])
    return defaults, mappings


def _ranges(rule: Continuous) -> list[Json]:
    ranges = []
    for low, high in pairwise([None, *rule.points, None]):
        span: Json = {"includeMin": bool(low and high), "includeMax": bool(low and high)}
        for end, point in (("min", low), ("max", high)):
            if point:
                span |= {end: float(point[0]), f"{end}VPValue": point[1]}
        ranges.append(span)
    return ranges
