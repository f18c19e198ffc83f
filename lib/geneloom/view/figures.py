"""Matplotlib figures in the suite's look, without a display and without global state."""

import io
import warnings
from collections.abc import Callable
from typing import Any

import matplotlib.style
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from PIL import Image

INK, MUTED, ACCENT = "#1F2430", "#8A8F98", "#D6336C"
_SETTINGS: Any = {
    "text.parse_math": False,
    "text.hinting": "none",
    "text.color": INK,
    "font.size": 9,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.edgecolor": MUTED,
    "legend.frameon": False,
}


def png(draw: Callable[[Figure], object], dpi: float = 150) -> bytes:
    """Let `draw` fill a new figure, and return it as PNG."""
    with matplotlib.style.context(["default", _SETTINGS]), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing from")
        canvas = FigureCanvasAgg(Figure(dpi=dpi))
        draw(canvas.figure)
        canvas.draw()
    picture = Image.frombuffer("RGBA", canvas.get_width_height(), bytes(canvas.buffer_rgba()))
    output = io.BytesIO()
    picture.convert("RGB").save(output, "png", compress_level=3, dpi=(dpi, dpi))
    return output.getvalue()
