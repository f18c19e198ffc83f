"""From hit and expression tables to a problem, keeping track of what became of every row."""

import re
from dataclasses import dataclass

import numpy as np
import pandas as pd

from geneloom.core.arrays import Mask
from geneloom.core.errors import InputError, counted, some
from geneloom.core.names import Names
from geneloom.flow.networks import Network, build_network
from geneloom.flow.options import FlowOptions
from geneloom.flow.problem import Problem, Terminals
from geneloom.io.layouts import CHANGES, EDGES, SCORES
from geneloom.io.tables import Source, Table, read_table

MAX_CONDITIONS = 200
MAX_ROWS = 50_000
USABLE = "usable"
_MONTHS = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
_DATE = re.compile(rf"\d\d?[-. ]+({_MONTHS})\w*|({_MONTHS})-\d\d|\d+[-/.]\d+[-/.]\d+.*", re.I)


@dataclass(frozen=True)
class Study:
    """A problem with its names.

    `inputs` has a line for each input row: `table`, `condition`, `gene`, `value`, `matched`, `note`
    and `status`. The usable ones are in the order of the problem's hits and responses.
    """

    problem: Problem
    network: Network
    conditions: list[str]
    inputs: pd.DataFrame
    notes: list[str]
    origins: dict[str, dict[str, str] | None]
    """For each table given, its file's name and checksum."""


def prepare(
    interactome: Source,
    hits: Source,
    expression: Source,
    tf_targets: Source | None,
    options: FlowOptions,
) -> Study:
    """Read the tables, match their names and build the problem."""
    sides = read_table(hits, SCORES, "hits"), read_table(expression, CHANGES, "expression")
    edges = read_table(interactome, EDGES, "interactome")
    factors = None if tf_targets is None else read_table(tf_targets, EDGES, "tf_targets")
    given = {"interactome": edges, "tf_targets": factors, "hits": sides[0], "expression": sides[1]}
    notes = [note for table in given.values() if table for note in table.notes]
    origins = {role: table.origin for role, table in given.items() if table}
    network = build_network(edges, factors, options, notes)
    hit_rows, response_rows = _with_conditions(*sides)
    _match(hit_rows, network.proteins, network.is_protein, "not in the interactome", "excluded")
    reasons = ["not a factor's target", "no factor left"] if factors else []
    reasons = reasons or ["not in the interactome", "excluded"]
    _match(response_rows, network.targets, network.is_target, *reasons)
    if options.changes != "both":
        opposed = response_rows["value"] * (1 if options.changes == "up" else -1) < 0
        _drop(response_rows, opposed, f"not {options.changes}")
    rows = hit_rows, response_rows
    for table, frame, names in zip(sides, rows, (network.proteins, network.targets), strict=True):
        _require_usable(table, frame, names)
    conditions = _shared_conditions(sides, rows)
    terminals = [
        _terminals(frame, conditions, offset, table, notes)
        for table, frame, offset in zip(sides, rows, (0, len(network.proteins.index)), strict=True)
    ]
    inputs = pd.concat(rows, keys=["hits", "expression"], names=["table"]).reset_index("table")
    problem = Problem(network.graph, terminals[0], terminals[1], options.transit)
    return Study(problem, network, conditions, inputs.reset_index(drop=True), notes, origins)


def _with_conditions(*tables: Table) -> list[pd.DataFrame]:
    """Spell each condition one way. A table without conditions holds for all of the other's."""
    named = [
        table.frame["condition"].cat.categories for table in tables if "condition" in table.frame
    ]
    spelling: dict[str, str] = {}
    for name in (name for names in named for name in names):
        spelling.setdefault(name.casefold(), name)
    frames = []
    for table in tables:
        frame = table.frame.assign(value=table.frame.get("value", 1.0), status=USABLE)
        if "condition" in frame:
            frame["condition"] = [spelling[name.casefold()] for name in frame["condition"]]
        elif len(spelling) <= MAX_CONDITIONS:
            conditions = pd.Series([*spelling.values()] or ["all"], name="condition")
            frame = frame.merge(conditions, how="cross")
        if len(spelling) > MAX_CONDITIONS:
            raise InputError(
                f"There are {len(spelling):,} conditions ({some(spelling.values())}), and the limit "
                f"is {MAX_CONDITIONS}. Check which column is the condition, or split the study."
            )
        frames.append(frame.reset_index(drop=True))
    return frames


def _drop(rows: pd.DataFrame, wrong: pd.Series | Mask, reason: str) -> None:
    rows.loc[wrong & (rows["status"] == USABLE), "status"] = reason


def _match(rows: pd.DataFrame, names: Names, allowed: Mask, unknown: str, barred: str) -> None:
    place = names.of(rows["gene"])
    rows["gene"], rows["place"] = rows["gene"].astype(str), place
    rows["matched"] = np.where(place >= 0, names.index[place], "")
    dates = [at < 0 and bool(_DATE.fullmatch(g)) for g, at in zip(rows["gene"], place, strict=True)]
    rows["note"] = np.select(
        [(place >= 0) & (rows["matched"] != rows["gene"]), np.array(dates)],
        ["matched in another letter case", "looks like a date made by a spreadsheet"],
        "",
    )
    _drop(rows, place < 0, unknown)
    _drop(rows, ~allowed[place], barred)
    _drop(rows, rows["value"] == 0, "value is zero")


def _require_usable(table: Table, rows: pd.DataFrame, names: Names) -> None:
    usable = (rows["status"] == USABLE).sum()
    if not usable:
        reasons = "; ".join(f"{why}: {n:,}" for why, n in rows["status"].value_counts().items())
        raise InputError(
            f"{table.where}: no gene can be used ({reasons}). It has {some(rows['gene'].unique())}; "
            f"the network has {some(names.index)}. Use one kind of identifier in all tables."
        )
    if usable > MAX_ROWS:
        raise InputError(
            f"{table.where}: {usable:,} usable rows, and the limit is {MAX_ROWS:,}. "
            "Keep only the strongest genes of each condition, such as the top 1%."
        )


def _shared_conditions(tables: tuple[Table, Table], rows: tuple[pd.DataFrame, ...]) -> list[str]:
    ours, theirs = (set(frame.loc[frame["status"] == USABLE, "condition"]) for frame in rows)
    if not ours & theirs:
        raise InputError(
            f"No condition has usable genes in both tables. {tables[0].where} has "
            f"{some(sorted(ours))}. {tables[1].where} has {some(sorted(theirs))}. Name them alike."
        )
    return sorted(ours & theirs)


def _terminals(
    rows: pd.DataFrame, conditions: list[str], offset: int, table: Table, notes: list[str]
) -> Terminals:
    """Keep each gene's largest value in each shared condition, and say what was not used."""
    rows["k"], rows["size"] = (
        pd.Index(conditions).get_indexer(rows["condition"]),
        rows["value"].abs(),
    )
    rows.sort_values(["condition", "place", "size", "value", "gene"], inplace=True)
    _drop(rows, rows["k"] < 0, "condition not in both tables")
    _drop(rows, rows.duplicated(["k", "place", "status"], keep="last"), "repeated; largest kept")
    usable = rows[rows["status"] == USABLE]
    for column in ("status", "note"):
        for text, group in rows[~rows[column].isin([USABLE, ""])].groupby(column):
            named = group["condition" if text.startswith("condition") else "gene"].unique()
            outcome = "not used" if column == "status" else "to check"
            notes.append(
                f"{table.where}: {counted(len(group), 'row')} of {len(rows):,} {outcome} "
                f"({text}): {some(sorted(named))}."
            )
    k, place, size = (usable[column].to_numpy() for column in ("k", "place", "size"))
    return Terminals(k, place + offset, size)
