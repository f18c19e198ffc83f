"""What the report's interactive viewer needs to know about a drawing."""

from dataclasses import asdict, dataclass
from typing import Any

from geneloom.core.network import STYLE
from geneloom.io.formats.exchange import Json
from geneloom.view.drawing import Drawing
from geneloom.view.legend import WIDTH, legend
from geneloom.view.style import EDGE_LOOKS, INK, NODE_LOOKS, OUTLINES, shortened

_MOST_COLUMNS = 9


@dataclass(frozen=True)
class Viewer:
    """A block of a page. `still` is the picture shown where scripts do not run."""

    data: dict[str, Any]
    still: bytes
    note: str


def viewer(drawing: Drawing, cx2: list[Json], still: bytes) -> Viewer:
    """The viewer takes its nodes, edges and attributes from the CX2, and their looks from here."""
    style, nodes, edges = drawing.style, drawing.network.nodes, drawing.network.edges
    declared = next(
        part["attributeDeclarations"][0] for part in cx2 if "attributeDeclarations" in part
    )
    empty = nodes.columns[nodes.isna().all()]
    own = [n for n in declared["nodes"] if n not in ("name", *empty) and not n.startswith(STYLE)]
    columns = [name for name in style.columns or own if name in own]
    data = {
        "cx2": cx2,
        "nodes": {name: getattr(style, name).of(nodes) for name in NODE_LOOKS}
        | {"label": [shortened(name) for name in nodes["gene"]]},
        "edges": {name: getattr(style, name).of(edges) for name in EDGE_LOOKS}
        | {"bend": drawing.bends.tolist(), "arrow": drawing.arrows},
        "font": style.font_size,
        "ink": INK,
        "opacity": style.edge_opacity,
        "outlines": {name: outline.round(3).tolist() for name, outline in OUTLINES.items()},
        "legend": {"width": WIDTH, "rows": [asdict(row) for row in legend(drawing)]},
        "filters": [asdict(item) for item in style.filters],
        "columns": columns[:_MOST_COLUMNS],
        "note": drawing.note,
        "private": STYLE,
    }
    return Viewer(data, still, drawing.note)
