"""The network of a result folder or of its zip. `summary.json` tells what TSV cannot."""

import io
import json
import zipfile
from collections.abc import Mapping, Sequence
from pathlib import Path, PurePosixPath
from typing import Any

import pandas as pd

from geneloom.core.network import Network
from geneloom.io.cells import unguarded
from geneloom.io.formats.exchange import json_rows
from geneloom.io.formats.reading import Reading, conform, places
from geneloom.io.formats.values import canonical, column_types, from_cells, lists_as_text
from geneloom.io.grid import MAX_BYTES, read_bytes
from geneloom.io.results import FORMAT_VERSION, SUMMARY

_FILES = (SUMMARY, "nodes.tsv", "edges.tsv")
_TEXT = dict.fromkeys(["id", "gene", "kind", "source", "target", "condition"], "string")


def write(network: Network) -> tuple[dict[str, pd.DataFrame], dict[str, Any]]:
    """The two tables, and the entry `network` of the summary."""
    tables = {"nodes": canonical(network.nodes), "edges": canonical(network.edges)}
    described = {
        "name": network.name,
        "attributes": json_rows(canonical(pd.DataFrame([network.attributes])))[0],
        "columns": {name: column_types(table) for name, table in tables.items()},
    }
    return {name: lists_as_text(table) for name, table in tables.items()}, described


def from_folder(folder: Path, reading: Reading, names: Sequence[str] = _FILES) -> dict[str, bytes]:
    return {n: read_bytes(folder / n, reading.where) for n in names if (folder / n).exists()}


def from_zip(
    data: bytes, reading: Reading, names: Sequence[str] = _FILES
) -> dict[str, bytes] | None:
    """The files at the top of the zip, or of its one folder. None for a workbook."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        members = {PurePosixPath(member.filename): member for member in archive.infolist()}
        if {"[Content_Types].xml", "mimetype"} & set(archive.namelist()):
            return None
        tops = [path.parent for path in members if path.name == SUMMARY]
        top = tops[0] if len(tops) == 1 else PurePosixPath()
        wanted = {name: members[top / name] for name in names if top / name in members}
        if sum(member.file_size for member in wanted.values()) > MAX_BYTES:
            raise reading.error("larger than the limit of 1 GiB. Remove rows or columns.")
        return {name: archive.open(item).read(item.file_size) for name, item in wanted.items()}


def read(files: Mapping[str, bytes], reading: Reading) -> Network:
    summary = json.loads(files.get(SUMMARY, b"{}"))
    if summary.get("program") != "geneloom":
        raise reading.error(f"no result of geneloom, which has a {SUMMARY}. Give the file itself.")
    if summary["format_version"] > FORMAT_VERSION:
        raise reading.error(
            f"written by geneloom {summary.get('program_version')} in format "
            f"{summary['format_version']}, and this one reads {FORMAT_VERSION}. Update geneloom."
        )
    if "edges.tsv" not in files:
        raise reading.error("this result has no edges.tsv. Give a network's result or file.")
    described = summary.get("network", {})
    nodes, edges = (
        table(files[f"{name}.tsv"], described.get("columns", {}).get(name, {}))
        if f"{name}.tsv" in files
        else None
        for name in ("nodes", "edges")
    )
    assert edges is not None
    if nodes is not None:
        for end in ("source", "target"):
            places(pd.Index(nodes["id"]), edges[end], reading)
    name, attributes = described.get("name", ""), described.get("attributes", {})
    return conform(nodes, edges, reading, name=name, attributes=attributes)


def table(data: bytes, types: Mapping[str, str]) -> pd.DataFrame:
    """A result's table. Line ends are the header's, so a carriage return in a cell stays one."""
    own = not data[: data.find(b"\n")].endswith(b"\r")
    grid = pd.read_csv(
        io.BytesIO(data),
        sep="\t",
        header=None,
        dtype=object,
        na_filter=False,
        lineterminator="\n" if own else None,
    )
    names, body = map(unguarded, grid.iloc[0]), grid.iloc[1:].reset_index(drop=True)
    kinds = {**_TEXT, **types}
    return pd.DataFrame(
        {name: from_cells(body[place], kinds.get(name, "")) for place, name in enumerate(names)}
    )
