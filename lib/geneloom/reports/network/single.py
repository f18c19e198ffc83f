"""The result folders of the steps that take one network: `view`, `convert` and `extract`."""

from collections.abc import Mapping
from dataclasses import replace

import pandas as pd

from geneloom.core.errors import counted
from geneloom.core.network import Network
from geneloom.core.options import Options
from geneloom.io.conversion import losses, to_bytes
from geneloom.io.networks import NetworkFile
from geneloom.network.extraction import Extract, in_order
from geneloom.reports.folder import Origins, Output


def _begin(
    step: str, network: Network, options: Options, inputs: Origins, warnings: list[str]
) -> Output:
    sizes = {"nodes": len(network.nodes), "edges": len(network.edges)}
    files = Output(f"network {step}", options, inputs, warnings, sizes)
    nodes, edges = counted(len(network.nodes), "node"), counted(len(network.edges), "edge")
    files.headline = [f"{network.name}: {nodes} and {edges}."]
    return files


def _add_report(files: Output, network: Network, tables: Mapping[str, pd.DataFrame]) -> None:
    from geneloom.reports.network.styles import drawing_of
    from geneloom.view.page import Block, Listing, Page

    viewer = files.add_drawing(drawing_of(network))
    sections: dict[str, list[Block]] = {"Network": [viewer]} if len(network.nodes) else {}
    sections |= {title: [Listing(table)] for title, table in tables.items()}
    files.add_report(Page(network.name, files.headline, sections))


def viewed(file: NetworkFile, options: Options, inputs: Origins, report: bool = True) -> Output:
    """A network as our tables, with its pictures and the viewer."""
    file = replace(file, network=in_order(file.network))
    files = _begin("view", file.network, options, inputs, list(file.notes))
    files.add_network(file.network)
    if report:
        _add_report(files, file.network, {})
    return files


def extracted(result: Extract, inputs: Origins, report: bool = True) -> Output:
    network = replace(result.network, name=f"Part of {result.network.name}")
    files = _begin("extract", network, result.options, inputs, result.warnings)
    if network.edges.empty:
        files.headline.insert(0, result.warnings[0])
    files.add_network(network)
    if report:
        _add_report(files, network, {"Edges left": result.stages.rename(columns=str.capitalize)})
    return files


def converted(
    file: NetworkFile,
    formats: Mapping[str, str],
    options: Options,
    inputs: Origins,
    report: bool = True,
) -> Output:
    """`formats` gives each file's format by its name; the first speaks for what all leave out.

    Without any, the network is written as our own tables. Nothing is drawn.
    """
    file = replace(file, network=in_order(file.network))
    lost = losses(file.network, next(iter(formats.values()), ""))
    files = _begin("convert", file.network, options, inputs, [*file.notes, *lost])
    for name, to in formats.items():
        files.add_bytes(name, to_bytes(file.network, to))
    if not formats:
        files.add_network(file.network)
    files.headline.append(f"Written as {', '.join(files.files)}.")
    if report:
        from geneloom.view.page import Page

        files.add_report(Page(file.network.name, files.headline))
    return files
