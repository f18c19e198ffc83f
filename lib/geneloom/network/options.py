"""The options of the `network` steps."""

from dataclasses import dataclass

from geneloom.core.options import Options, option


@dataclass(frozen=True, kw_only=True)
class NetworkOptions(Options):
    """What every step that takes any network accepts."""

    directed: bool = option(
        False,
        "Edges are directed",
        "Every edge runs from its source to its target, unless it is marked as undirected.",
    )


@dataclass(frozen=True, kw_only=True)
class ExtractOptions(NetworkOptions):
    """Keyword arguments of `geneloom.network.extract`, in the order in which they apply."""

    condition: tuple[str, ...] = option(
        (), "Conditions", "Keep the edges of these conditions, separated by commas."
    )
    threshold: float | str = option(
        "none",
        "Threshold",
        "Keep the edges that are at least this strong.",
        bounds=(-1e300, 1e300),
        words=("none",),
    )
    genes: tuple[str, ...] = option(
        (), "Genes", "Keep the neighbourhood of these genes, separated by commas."
    )
    radius: int = option(
        1,
        "Radius",
        "How many edges the neighbourhood reaches from the genes, in either direction. 0 keeps "
        "only the edges among them.",
        bounds=(0, 100),
    )
    top: int = option(
        0,
        "Strongest edges",
        "Keep this many edges, and any as strong as the last of them. 0 keeps all.",
        bounds=(0, 10**9),
    )
    by: tuple[str, ...] = option(
        (),
        "Column that measures strength",
        "A numeric edge column. Further ones, after commas, break its ties. Without any it is the "
        "weight, except that the strongest edges of a flow network are those with the most flow.",
    )
    ascending: bool = option(
        False, "Smaller is stronger", "Smaller values are stronger, as with a p-value or a rank."
    )


@dataclass(frozen=True, kw_only=True)
class CompareOptions(NetworkOptions):
    """Keyword arguments of `geneloom.network.compare`."""

    names: tuple[str, ...] = option(
        (), "Names", "A name for each network, separated by commas, in place of the files' names."
    )
    direction: str = option(
        "auto",
        "Direction of edges",
        "Whether A to B differs from B to A (use) or not (ignore). auto uses the direction if "
        "each network is directed, or is a table whose sources and targets are largely separate.",
        words=("auto", "use", "ignore"),
    )
    ignore_case: bool = option(
        False, "Ignore letter case", "Take names such as Myc and MYC for one gene."
    )
    randomizations: int = option(
        100,
        "Randomisations",
        "How often to shuffle the networks, as the control. Each gene keeps its degree.",
        bounds=(0, 100_000),
    )
    swaps: int = option(
        5,
        "Swaps for each edge",
        "How many exchanges of partners one shuffle tries, for each edge.",
        bounds=(1, 1000),
        advanced=True,
    )
