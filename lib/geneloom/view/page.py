"""A report as one HTML file that needs nothing else. All text is escaped."""

import base64
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import jinja2
import pandas as pd
from markupsafe import Markup

from geneloom import __version__
from geneloom.view.viewer import Viewer

_ASSETS = Path(__file__).with_name("assets")


@dataclass(frozen=True)
class Listing:
    """A table. `bars` names columns of shares, shown as bars; with a `fold` it starts closed.

    A click in a column called Gene finds the gene in the viewer.
    """

    table: pd.DataFrame
    bars: tuple[str, ...] = ()
    fold: str = ""


@dataclass(frozen=True)
class Picture:
    png: bytes
    caption: str


Block = str | Listing | Picture | Viewer


@dataclass(frozen=True)
class Page:
    """`verdict` is what the control says, and stands first. A section's text becomes paragraphs."""

    title: str
    verdict: list[str]
    sections: dict[str, list[Block]] = field(default_factory=dict)


def _cell(value: Any) -> str:
    if pd.isna(value):
        return ""
    if isinstance(value, bool):
        return "yes" if value else "no"
    return f"{value:.3g}" if isinstance(value, float) and abs(value) < 1000 else str(value)


def to_html(page: Page, warnings: list[str], parameters: dict[str, Any]) -> str:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(_ASSETS),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {"cell": _cell, "base64": lambda data: base64.b64encode(data).decode()}
    environment.globals["asset"] = lambda name: Markup((_ASSETS / name).read_text("utf-8"))
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":"), "allow_nan": False}
    return environment.get_template("page.html").render(
        page=page, warnings=warnings, parameters=parameters, version=__version__
    )
