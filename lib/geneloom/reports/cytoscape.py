"""Any network into a running Cytoscape, in the style of its kind."""

from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol, TypeAlias

from geneloom.view.cytoscape.address import choose
from geneloom.view.cytoscape.downloads import Downloads
from geneloom.view.cytoscape.link import Link
from geneloom.view.cytoscape.options import PushOptions

if TYPE_CHECKING:
    from geneloom.core.network import Network
    from geneloom.io.networks import NetworkSource
    from geneloom.view.cytoscape.bridge import Pushed
    from geneloom.view.cytoscape.document import Document

File: TypeAlias = str | PathLike[str] | None


class Result(Protocol):
    """The result of any method that makes a network."""

    @property
    def network(self) -> "Network": ...


def push(
    source: "Result | NetworkSource",
    url: str | None = None,
    *,
    title: str = "",
    image: File = None,
    session: File = None,
    columns: str = "",
    allowed: File = None,
    **options: Any,
) -> "Pushed":
    """Send a whole network, with attributes, style and layout, to Cytoscape 3.10 or later.

    `source` is a method's result, a `Network`, a data frame of edges, or the path of a result
    folder, its zip, a network file or an edge table, whose `columns` can be named. A CX2 file
    goes as it is. `url` is the only address contacted: by default this computer's port 1234, but
    with `allowed`, an admin's list of label and URL, it must be given and listed. `image` (.png,
    .svg or .pdf) and `session` (.cys) are written on this computer. `options` are those of
    `PushOptions`.

    Raises `InputError` for what cannot be sent, and `CytoscapeError` if Cytoscape fails.
    """
    settings = PushOptions(**options)
    link = Link(choose(url, _path(allowed)), settings.timeout)
    downloads = Downloads(_path(image), _path(session), settings.overwrite)
    link.probe()

    from geneloom.view.cytoscape.bridge import send

    document, notes = _document(source, columns)
    pushed = send(document, link, title.strip() or document.name, settings.by_condition, downloads)
    return replace(pushed, warnings=(*notes, *pushed.warnings))


def _path(file: File) -> Path | None:
    return None if file is None else Path(file)


def _document(source: Any, columns: str) -> tuple["Document", tuple[str, ...]]:
    """The CX2 to send, and what was assumed in reading the source."""
    from geneloom.core.network import Network
    from geneloom.io.networks import NetworkFile, read_network
    from geneloom.reports.network.styles import drawing_of
    from geneloom.view.cx2 import styled_cx2
    from geneloom.view.cytoscape.document import Document, check_size, read_document

    if isinstance(source, str | PathLike) and (document := read_document(Path(source))):
        return document, ()
    held = getattr(source, "network", None)
    if isinstance(held, Network) and not isinstance(source, NetworkFile):
        source = held
    read = read_network(source, "network", columns)
    check_size(len(read.network.nodes), len(read.network.edges))
    return Document.of(styled_cx2(drawing_of(read.network, whole=True))), read.notes
