"""Any network that a user has, read by content."""

import hashlib
import json
import re
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from os import PathLike
from pathlib import Path
from typing import TypeAlias

import pandas as pd

from geneloom.core.errors import InputError
from geneloom.core.memory import in_bulk
from geneloom.core.network import Network
from geneloom.io.columns import ColumnFinder
from geneloom.io.formats import cx2, cytoscape_json, graphml, markup, sif, stored, tabular, xgmml
from geneloom.io.formats.reading import Reading
from geneloom.io.grid import HEAD_LINES, WORKBOOKS, decode, read_bytes
from geneloom.io.layouts import NETWORK, NODES
from geneloom.io.tables import Source, read_table

_HEAD_BYTES = 2**16
_JSON = re.compile(r'\A\s*(\[\s*\{|\{\s*")|"(CXVersion|elements)"\s*:')
_XML = {"graphml": graphml.read, "graph": xgmml.read}


@dataclass(frozen=True)
class NetworkFile:
    """A network with what `Table` also tells: how to name it, what was assumed, and its origin."""

    network: Network
    where: str
    notes: tuple[str, ...] = ()
    origin: dict[str, str] | None = None


NetworkSource: TypeAlias = NetworkFile | Network | pd.DataFrame | str | PathLike[str]


def read_network(source: NetworkSource, role: str = "network", columns: str = "") -> NetworkFile:
    """Read a result folder, its zip, a network format or an edge table; or wrap a network.

    `role` and `columns` are as in `read_table`; only edge tables have columns to choose.
    `docs/network.md` lists the formats.

    Raises
    ------
    InputError
        Naming the file, the cause and the mend.
    """
    if isinstance(source, NetworkFile):
        return source
    if isinstance(source, Network):
        return NetworkFile(source, f"The {role}")
    if isinstance(source, pd.DataFrame):
        reading, origin, name = Reading(f"The {role}"), None, "Network"
        network = _edge_table(source, None, role, columns, reading)
    else:
        path, reading = Path(source), Reading(f"The {role} {str(source)!r}")
        with in_bulk():
            network, data = _read_path(path, role, columns, reading)
        origin = {"file": path.absolute().name, "sha256": hashlib.sha256(data).hexdigest()}
        name = stem(origin["file"])
    network = replace(network, name=network.name or name)
    return NetworkFile(network, reading.where, tuple(reading.notes), origin)


def stem(file: str) -> str:
    """A file's name without its endings.

    >>> stem("string.v12.tsv.gz")
    'string.v12'
    """
    return Path(file.removesuffix(".gz")).stem.encode(errors="replace").decode()


def with_nodes(source: NetworkSource, nodes: Source | None, columns: str = "") -> NetworkFile:
    """The network with the columns of a node table, such as SPRAS's, added to its nodes."""
    file = read_network(source)
    if nodes is None:
        return file
    table = read_table(nodes, NODES, "nodes", columns)
    reading = Reading(table.where, [*file.notes, *table.notes])
    network = tabular.join_nodes(file.network, table, reading)
    return replace(file, network=network, notes=tuple(reading.notes))


def _read_path(path: Path, role: str, columns: str, reading: Reading) -> tuple[Network, bytes]:
    """The network, and the content that its checksum is taken from."""
    data = b"" if path.is_dir() else read_bytes(path, reading.where)
    with _damage(reading):
        files = stored.from_folder(path, reading) if path.is_dir() else None
        if data.startswith(WORKBOOKS[0]):
            files = stored.from_zip(data, reading)
        if files is not None:
            network, data = stored.read(files, reading), b"".join(files.values())
        elif data.startswith(WORKBOOKS):
            network = None
        else:
            network = _read_text(data, ColumnFinder(NETWORK, role, columns, reading.where), reading)
    if network is None:
        return _edge_table(path, data, role, columns, reading), data
    if columns:
        reading.note("this is no edge table, so the choice of columns was not used.")
    return network, data


def _read_text(data: bytes, finder: ColumnFinder, reading: Reading) -> Network | None:
    """The network, unless the text is an edge table."""
    head = decode(data[:_HEAD_BYTES], reading.where)
    if _JSON.search(head):
        document = json.loads(data)
        if re.search(rb"\\u[dD][89a-fA-F]", data):  # fails on half a character
            json.dumps(document, ensure_ascii=False).encode()
        is_cx = isinstance(document, list) and "data" not in document[0]
        return (cx2.read if is_cx else cytoscape_json.read)(document, reading)
    if head.lstrip().startswith("<"):
        data = data.lstrip()
        tag = markup.root_tag(data, reading)
        if tag in _XML:
            return _XML[tag](data, reading)
        if re.match(r"\s*<([?!]|html|graph|gexf)", head):
            raise reading.error("not GraphML or XGMML that can be read. Export it as one of these.")
    whole_lines = head if len(data) <= _HEAD_BYTES else head.rpartition("\n")[0]
    rows = list(sif.rows(whole_lines).values())[:HEAD_LINES]
    if sif.has_header(rows, finder):
        return None
    if not sif.is_certain(rows):
        if finder.chosen or not sif.is_likely(rows):
            return None
        reading.note(
            "read as SIF, with the kind of interaction second. If the second column holds genes, "
            f"give {finder.option} source=1,target=2."
        )
    return sif.read(decode(data, reading.where), reading)


def _edge_table(
    source: pd.DataFrame | Path, data: bytes | None, role: str, columns: str, reading: Reading
) -> Network:
    table = read_table(source, NETWORK, role, columns, data)
    reading.where = table.where
    reading.notes += table.notes
    chosen = ColumnFinder(NETWORK, role, columns, table.where).chosen
    return tabular.read_edges(table, reading, weigh="weight" not in chosen)


@contextmanager
def _damage(reading: Reading) -> Iterator[None]:
    """Turn a file's broken structure into one message."""
    try:
        yield
    except InputError:
        raise
    except json.JSONDecodeError as error:
        problem = f"the JSON is damaged ({error.msg}). Export or copy it again."
        raise reading.error(problem, error.lineno) from None
    except (zipfile.BadZipFile, zlib.error, EOFError) as error:
        raise reading.error(f"the zip file is damaged ({error}). Copy it again.") from None
    except (LookupError, TypeError, ValueError, AttributeError, RuntimeError) as error:
        cause = f"{error} is missing" if isinstance(error, KeyError) else str(error).strip()[:200]
        raise reading.error(
            f"not built as its format demands ({cause}). Export it again."
        ) from None
