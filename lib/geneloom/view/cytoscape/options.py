"""The options of `cytoscape push`."""

from collections.abc import Iterator
from dataclasses import dataclass

from geneloom.core.options import Option, Options, option


@dataclass(frozen=True, kw_only=True)
class PushOptions(Options):
    """Keyword arguments of `geneloom.reports.cytoscape.push`."""

    by_condition: bool = option(
        False,
        "A subnetwork for each condition",
        "Also make a subnetwork of each condition's edges, with the same style and layout.",
    )
    overwrite: bool = option(
        False, "Replace files", "Replace the image or session file if it exists.", advanced=True
    )
    timeout: float = option(
        300.0,
        "Time limit",
        "Seconds that Cytoscape may take over one request.",
        bounds=(0.1, 86_400),
        advanced=True,
    )

    @classmethod
    def specs(cls) -> Iterator[tuple[str, Option]]:
        """Only these options: a push has no use for a seed or for threads."""
        common = dict(Options.specs())
        return ((name, spec) for name, spec in super().specs() if name not in common)
