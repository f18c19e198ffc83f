"""All views of one drawing."""

from functools import partial

from geneloom.io.formats.exchange import json_text
from geneloom.view.cx2 import styled_cx2
from geneloom.view.drawing import Drawing
from geneloom.view.figures import png_and_svg
from geneloom.view.picture import draw_network
from geneloom.view.viewer import Viewer, viewer


def views(drawing: Drawing) -> tuple[dict[str, bytes], Viewer]:
    """The network's files by name, and its block for a page."""
    cx2, (png, svg) = styled_cx2(drawing), png_and_svg(partial(draw_network, drawing))
    files = {"network.cx2": json_text(cx2).encode(), "network.png": png, "network.svg": svg}
    return files, viewer(drawing, cx2, png)
