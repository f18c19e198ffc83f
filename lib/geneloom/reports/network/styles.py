"""The style of each kind of network, recognised by its columns."""

from geneloom.core.network import Network
from geneloom.view.drawing import Drawing, draw
from geneloom.view.style import Style


def drawing_of(network: Network, whole: bool = False) -> Drawing:
    """The network laid out in the style of its kind: its strongest part, or the `whole`."""
    return draw(network, Style(), whole)
