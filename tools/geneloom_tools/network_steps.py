"""The steps of the `network` group."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from typing import TYPE_CHECKING, Any

from geneloom import network
from geneloom.core.options import option
from geneloom.network.options import CompareOptions, ExtractOptions, NetworkOptions
from geneloom_tools.step import Input, Step

if TYPE_CHECKING:
    from geneloom.io.networks import NetworkFile
    from geneloom.reports.folder import Origins, Output

#: For each choice of `--to`, the files written and the format of each.
CONVERTED = {
    **{to: {f"converted.{to}": to} for to in ("cx2", "cyjs", "sif", "graphml", "xgmml")},
    "spras": {f"spras_{part}.tsv": f"spras_{part}" for part in ("edges", "nodes", "pathway")},
    "tables": {},
}
_DRAWN = "nodes.tsv", "edges.tsv", "network.cx2", "network.png", "network.svg", "report.html"
_NETWORK = Input(
    "network",
    "geneloom.io.networks:read_network",
    "Network",
    "A result folder or its zip, an edge table, CX2, Cytoscape JSON, SIF, GraphML or XGMML.",
    "source=1,target=2,weight=5",
    formats="tabular,tabular.gz,tsv,csv,txt,xlsx,zip,json,cytoscapejson,sif,xml,xgmml",
)
_NODES = Input(
    "nodes",
    "geneloom.io.networks:read_nodes",
    "Node attributes",
    "A table with a node or gene in each row. Its other columns are added to the nodes.",
    "id=Symbol",
    required=False,
)


@dataclass(frozen=True, kw_only=True)
class ConvertOptions(NetworkOptions):
    to: str = option(
        "cx2",
        "Format",
        "cyjs is Cytoscape JSON, and tables are nodes.tsv and edges.tsv. sif and spras cannot hold "
        "every column; a warning names those left out.",
        words=tuple(CONVERTED),
    )


def _one(inputs: Mapping[str, Any], options: NetworkOptions) -> tuple["NetworkFile", "Origins"]:
    from geneloom.io.networks import with_nodes

    origins = {name: item.origin for name, item in inputs.items()}
    file = inputs["network"].as_directed() if options.directed else inputs["network"]
    return with_nodes(file, inputs.get("nodes")), origins


def view(inputs: Mapping[str, Any], options: NetworkOptions, report: bool) -> "Output":
    from geneloom.reports.network.single import viewed

    file, origins = _one(inputs, options)
    return viewed(file, options, origins, report)


def convert(inputs: Mapping[str, Any], options: ConvertOptions, report: bool) -> "Output":
    from geneloom.reports.network.single import converted

    file, origins = _one(inputs, options)
    return converted(file, CONVERTED[options.to], options, origins, report)


def extract(inputs: Mapping[str, Any], options: ExtractOptions, report: bool) -> "Output":
    from geneloom.reports.network.single import extracted

    file, origins = _one(inputs, options)
    return extracted(network.extract(file, **asdict(options)), origins, report)


def compare(inputs: Mapping[str, Any], options: CompareOptions, report: bool) -> "Output":
    from geneloom.reports.network.comparison import compared

    result = network.compare(inputs["network"], **asdict(options))
    origins = dict(zip(result.names, (file.origin for file in inputs["network"]), strict=True))
    return compared(result, origins, report)


STEPS = (
    Step(
        "network view",
        "Draw any network, as a picture, for Cytoscape and in an interactive page.",
        (_NETWORK, _NODES),
        NetworkOptions,
        _DRAWN,
        view,
    ),
    Step(
        "network convert",
        "Write a network in another format, with all its attributes.",
        (_NETWORK, _NODES),
        ConvertOptions,
        ("report.html",),
        convert,
    ),
    Step(
        "network extract",
        "Cut out the strongest edges, a neighbourhood or a condition.",
        (_NETWORK, _NODES),
        ExtractOptions,
        _DRAWN,
        extract,
    ),
    Step(
        "network compare",
        "Test whether networks share more edges than their degrees explain.",
        (
            replace(
                _NETWORK, label="Networks", help=f"{_NETWORK.help} Give two or more.", many=True
            ),
        ),
        CompareOptions,
        (*_DRAWN, "pairs.tsv", "randomizations.tsv", "overlap.png"),
        compare,
    ),
)
