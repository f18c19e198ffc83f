"""Any network that a user has, read by content."""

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

from geneloom.core.errors import InputError, counted
from geneloom.core.memory import in_bulk
from geneloom.core.network import Network
from geneloom.io.columns import ColumnFinder, Layout
from geneloom.io.formats import cx2, cytoscape_json, graphml, markup, sif, stored, tabular, xgmml
from geneloom.io.formats.reading import Reading
from geneloom.io.grid import HEAD_LINES, WORKBOOKS, decode, read_bytes, read_grids
from geneloom.io.layouts import NETWORK, NODES
from geneloom.io.streams import origin_of
from geneloom.io.tables import Source, Table, read_table

_HEAD_BYTES = 2**16
_JSON = re.compile(r'\A\s*(\[\s*\{|\{\s*")|"(CXVersion|elements)"\s*:')
_MIRRORED = "also listed backwards, and counted once. If direction matters, give --directed."
_XML = {"graphml": graphml.read, "graph": xgmml.read}


@dataclass(frozen=True)
class NetworkFile:
    """A network with what `Table` also tells: how to name it, what was assumed, and its origin."""

    network: Network
    where: str
    notes: tuple[str, ...] = ()
    origin: dict[str, str] | None = None
    ordered: bool = False
    """Whether the ends are a table's source and target, whose order may mean something."""
    rows: pd.DataFrame | None = None
    """The edges as listed, if rows A-B and B-A were made one."""

    def as_listed(self) -> "NetworkFile":
        """The file with an edge for each of its rows."""
        if self.rows is None:
            return self
        notes = tuple(note for note in self.notes if not note.endswith(_MIRRORED))
        return replace(self, network=replace(self.network, edges=self.rows), notes=notes, rows=None)

    def as_directed(self) -> "NetworkFile":
        """The file with every edge directed that does not say otherwise."""
        listed = self.as_listed()
        directed = replace(listed, network=listed.network.as_directed())
        return directed if self.rows is None else _joined(directed)


def _joined(file: NetworkFile) -> NetworkFile:
    network, rows = tabular.without_mirrors(file.network), file.network.edges
    if not (count := len(rows) - len(network.edges)):
        return file
    note = f"{file.where}: {counted(count, 'edge')} {_MIRRORED}"
    return replace(file, network=network, notes=(*file.notes, note), rows=rows)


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
        return NetworkFile(source, f"The {role}", ordered=True)
    if isinstance(source, pd.DataFrame):
        reading, origin, name = Reading(f"The {role}"), None, "Network"
        network = _edge_table(source, None, role, columns, reading)
    else:
        path, reading = Path(source), Reading(f"The {role} {str(source)!r}")
        with in_bulk():
            network, data = _read_path(path, role, columns, reading)
        origin = origin_of(path, data)
        name = stem(origin["file"])
    network = replace(network, name=network.name or name)
    file = NetworkFile(network, reading.where, tuple(reading.notes), origin, reading.ordered)
    return _joined(file) if reading.is_table else file


def stem(file: str) -> str:
    """A file's name without its endings.

    >>> stem("string.v12.tsv.gz")
    'string.v12'
    """
    return Path(file.removesuffix(".gz")).stem.encode(errors="replace").decode()


def read_nodes(source: Source, role: str = "nodes", columns: str = "") -> Table:
    """A node table, which may have no rows."""
    return source if isinstance(source, Table) else _table(source, None, NODES, role, columns)


def with_nodes(source: NetworkSource, nodes: Source | None, columns: str = "") -> NetworkFile:
    """The network with the columns of a node table, such as SPRAS's, added to its nodes."""
    file = read_network(source)
    if nodes is None:
        return file
    table = read_nodes(nodes, columns=columns)
    if table.frame.empty:
        return replace(file, notes=(*file.notes, *table.notes))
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
            reading.ordered = True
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
    table = _table(source, data, NETWORK, role, columns)
    reading.where, reading.is_table = table.where, True
    reading.notes += table.notes
    chosen = ColumnFinder(NETWORK, role, columns, table.where).chosen
    return tabular.read_edges(table, reading, weigh="weight" not in chosen)


def _table(
    source: pd.DataFrame | str | PathLike[str],
    data: bytes | None,
    layout: Layout,
    role: str,
    columns: str,
) -> Table:
    """As `read_table`, but an empty file or a header alone is a table without rows."""
    where, origin = f"The {role} table", None
    if not isinstance(source, pd.DataFrame):
        where = f"{where} {str(source)!r}"
        data = read_bytes(Path(source), where) if data is None else data
    try:
        return read_table(source, layout, role, columns, data)
    except InputError:
        if isinstance(source, pd.DataFrame):
            lines = [[*map(str, source.columns)], *source.head(1).to_numpy()]
        else:
            origin = origin_of(source, data or b"")
            grids = read_grids(data or b"", where).values()
            lines = [row for grid in grids for row in grid.head(HEAD_LINES).to_numpy() if any(row)]
        required = [column.name for column in layout.columns if column.required]
        header = [*lines[0]] if lines else required
        found = ColumnFinder(layout, role, columns if lines else "", where).by_name(header)
        if len(lines) > 1 or not set(required) <= set(found):
            raise
    frame = pd.DataFrame(columns=required, dtype="str")
    ends = {found[name] for name in required}
    further = {
        n: (name, pd.Series(dtype=float)) for n, name in enumerate(header) if name and n not in ends
    }
    return Table(frame, where, (f"{where}: there are no data rows.",), origin, further=further)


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
