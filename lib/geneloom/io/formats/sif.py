"""SIF: on each line a node, a kind of interaction and its partners, or a node alone."""

import re

import pandas as pd

from geneloom.core.errors import InputError, counted, some
from geneloom.core.network import Network
from geneloom.io.cells import is_number
from geneloom.io.columns import ColumnFinder, Row
from geneloom.io.formats.reading import Reading, conform, texts
from geneloom.io.formats.values import canonical, typed

_PLAIN = "interacts with"
_USUAL = re.compile(
    r"pp|pd|pr|rc|cr|gl|pm|mp|ppi|-+[a-z]*[>|]|(interact|activat|inhibit|regulat|repress|bind"
    r"|control|in-complex|catalys).*"
)


def rows(text: str) -> dict[int, Row]:
    """The cells of each line that has any. Tabs separate them if there are any, or else spaces."""
    separator = "\t" if "\t" in text else None
    split = (filter(None, map(str.strip, line.split(separator))) for line in text.split("\n"))
    return {line: row for line, row in enumerate(map(list, split), 1) if row and row[0][0] != "#"}


def has_header(head: list[Row], finder: ColumnFinder) -> bool:
    """Whether a row names a table's columns. In `node1 pp node2`, the `pp` would come again."""
    line = finder.named_line(dict(enumerate(head)))
    return line is not None and [row[1:2] for row in head].count(head[line][1:2]) == 1


def is_certain(head: list[Row]) -> bool:
    """Whether the second cells are the usual kinds of interaction."""
    links = [row for row in head if len(row) > 1]
    return bool(links) and all(len(row) > 2 and _USUAL.fullmatch(row[1]) for row in links)


def is_likely(head: list[Row]) -> bool:
    """Whether the second cells are more like kinds of interaction than the third ones are."""
    links = [row for row in head if len(row) > 1]
    if not links or min(map(len, links)) < 3 or all(re.search("[,;]", row[0]) for row in links):
        return False
    first, kinds, third = ({row[place] for row in links} for place in range(3))
    numbered = [2 * sum(map(is_number, cells)) >= len(cells) for cells in (first, kinds, third)]
    if numbered[1]:
        return kinds <= {"1", "-1"} and not (numbered[0] or numbered[2])
    return numbered[0] >= numbered[2] and len(kinds) <= len(third) and not kinds & (first | third)


def read(text: str, reading: Reading) -> Network:
    links, alone = [], set()
    for line, (node, *rest) in rows(text).items():
        if len(rest) == 1:
            problem = "a SIF line needs a partner after the kind of interaction. Add it."
            raise reading.error(problem, line)
        if any("." in cell and is_number(cell) for cell in rest[2:]):
            problem = "SIF has no weights. Add a header: source, interaction, target, weight."
            raise reading.error(problem, line)
        links += [(node, partner, rest[0]) for partner in rest[1:]]
        alone.add(node)
    distinct = list(dict.fromkeys(links))
    if again := len(links) - len(distinct):
        reading.note(f"{counted(again, 'repeated edge')} left out, as SIF prescribes.")
    edges = pd.DataFrame(distinct, columns=["source", "target", "interaction"], dtype="str")
    nodes = pd.DataFrame({"id": typed(sorted(alone.union(edges["target"].tolist())))})
    return conform(nodes, edges, reading, name="")


def write(network: Network) -> str:
    edges, ids = network.edges.reset_index(drop=True), network.nodes["id"]
    kinds = pd.Series(_PLAIN, edges.index)
    if "interaction" in edges:
        kinds = (
            texts(canonical(edges[["interaction"]])["interaction"]).replace("", None).fillna(kinds)
        )
    if broken := [n for n in (*ids, *kinds.unique()) if re.search(r"[\t\r\n]|^#|^\s|\s$", n)]:
        raise InputError(
            f"SIF cannot hold {some(broken)}: a name has no tab or line break in it, no space "
            "around it and no # before it. Rename them, or choose another format."
        )
    links = zip(edges["source"].tolist(), kinds.tolist(), edges["target"].tolist(), strict=True)
    alone = ids[~(ids.isin(edges["source"]) | ids.isin(edges["target"]))]
    return "\n".join([*map("\t".join, links), *alone, ""])
