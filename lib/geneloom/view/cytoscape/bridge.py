"""One push: the network, then its image, its subnetworks and the session."""

from contextlib import ExitStack
from dataclasses import dataclass

from geneloom.core.errors import GeneloomError, InputError
from geneloom.view.cytoscape.client import connected
from geneloom.view.cytoscape.desktop import Desktop
from geneloom.view.cytoscape.document import Document
from geneloom.view.cytoscape.downloads import Downloads
from geneloom.view.cytoscape.link import CytoscapeError, Link

MAX_SUBNETWORKS = 200


@dataclass(frozen=True)
class Pushed:
    """What is now in the Cytoscape at `url`."""

    url: str
    title: str
    suid: int
    """Cytoscape's number for the network, which py4cytoscape takes as `network=`."""
    nodes: int
    edges: int
    subnetworks: dict[str, int]
    """The SUID of each condition's subnetwork."""
    warnings: tuple[str, ...]


def send(
    document: Document, link: Link, title: str, by_condition: bool, downloads: Downloads
) -> Pushed:
    """Add the document to what Cytoscape has open."""
    if by_condition and len(document.conditions) > MAX_SUBNETWORKS:
        raise InputError(
            f"The network has {len(document.conditions):,} conditions, but --by-condition makes "
            f"at most {MAX_SUBNETWORKS} subnetworks."
        )
    warnings = [] if document.nodes else ["The network is empty."]
    if by_condition and not document.conditions:
        warnings.append("No edge has a condition, so there are no subnetworks.")
    subnetworks = {}
    with connected(link) as p4c, ExitStack() as stack:
        desktop = Desktop(p4c, link.url)
        if downloads.image or downloads.session:
            sandbox = stack.enter_context(desktop.sandbox())
        suid = desktop.add(document, title)
        try:
            if image := downloads.image:
                downloads.write(image, desktop.image(suid, image.suffix[1:].lower(), sandbox))
            if by_condition and document.conditions:
                subnetworks = desktop.split(suid, title)
            if downloads.session:
                downloads.write(downloads.session, desktop.session(sandbox))
        except GeneloomError as error:
            raise CytoscapeError(f"{error} The network itself is in Cytoscape.") from None
    sizes = document.nodes, document.edges
    return Pushed(link.url, title, suid, *sizes, subnetworks, tuple(warnings))
