"""Matplotlib figures in the suite's look, without a display and without global state."""

import io
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import matplotlib.style
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from PIL import Image

from geneloom.view.style import INK, MUTED

Painter = Callable[[Figure], object]
_SETTINGS: Any = {
    "text.parse_math": False,
    "text.hinting": "none",
    "text.color": INK,
    "font.size": 9,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.edgecolor": MUTED,
    "legend.frameon": False,
    "svg.fonttype": "none",
    "svg.hashsalt": "geneloom",
}


@contextmanager
def _painted(paint: Painter) -> Iterator[Figure]:
    with matplotlib.style.context(["default", _SETTINGS]), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing from")
        figure = Figure(dpi=150)
        paint(figure)
        yield figure


def _png(figure: Figure) -> bytes:
    canvas, output = FigureCanvasAgg(figure), io.BytesIO()
    canvas.draw()
    picture = Image.frombuffer("RGBA", canvas.get_width_height(), bytes(canvas.buffer_rgba()))
    picture.convert("RGB").save(output, "png", compress_level=3, dpi=(figure.dpi, figure.dpi))
    return output.getvalue()


def png(paint: Painter) -> bytes:
    """Let `paint` fill a new figure, and return it as PNG."""
    with _painted(paint) as figure:
        return _png(figure)


def png_and_svg(paint: Painter) -> tuple[bytes, bytes]:
    """The same, and as SVG whose text can be edited."""
    with _painted(paint) as figure:
        output = io.BytesIO()
        figure.savefig(output, format="svg", metadata={"Date": None, "Creator": None})
        return _png(figure), output.getvalue()
