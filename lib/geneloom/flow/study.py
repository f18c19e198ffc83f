"""From the four tables to a problem, keeping track of what became of every input gene."""

import re
from dataclasses import dataclass

import numpy as np
import pandas as pd

from geneloom.core.arrays import Mask
from geneloom.core.errors import InputError, counted, some
from geneloom.core.names import Names
from geneloom.flow.options import FlowOptions
from geneloom.flow.problem import Problem, Terminals
from geneloom.flow.values import as_logs, require_selected
from geneloom.flow.wiring import Wiring, wire
from geneloom.io.layouts import CHANGES, EDGES, SCORES
from geneloom.io.tables import Source, Table, read_table

MAX_CONDITIONS = 200
MAX_ROWS = 50_000
USABLE = "usable"
_MONTHS = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
_DATE = re.compile(rf"\d\d?[-. ]+({_MONTHS})\w*|({_MONTHS})-\d\d|\d+[-/.]\d+[-/.]\d+.*", re.I)


@dataclass(frozen=True)
class Study:
    """A problem with its names."""

    problem: Problem
    wiring: Wiring
    conditions: list[str]
    inputs: pd.DataFrame
    """Every row of the hits and the expression. The usable ones are in the problem's order."""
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
    """Read the tables, match their names and build the problem. See `run` for the arguments."""
    given = {
        "hits": read_table(hits, SCORES, "hits"),
        "expression": read_table(expression, CHANGES, "expression"),
        "interactome": read_table(interactome, EDGES, "interactome"),
    }
    if tf_targets is not None:
        given["tf_targets"] = read_table(tf_targets, EDGES, "tf_targets")
    notes = [note for table in given.values() for note in table.notes]
    given["expression"] = as_logs(given["expression"], options.expression_scale, notes)
    for role in ("hits", "expression"):
        require_selected(given[role], role)
    spelling = _spellings(given["hits"], given["expression"])
    wiring = wire(given["interactome"], given.get("tf_targets"), options, notes)
    as_protein = "not in the interactome", "excluded"
    as_target = ("not a factor's target", "no factor left") if wiring.has_factors else as_protein
    screen = _Genes(given["hits"], spelling, wiring.proteins, wiring.is_protein, *as_protein)
    changes = _Genes(given["expression"], spelling, wiring.targets, wiring.is_target, *as_target)
    if options.changes != "both":
        opposed = changes.rows["value"] * (1 if options.changes == "up" else -1) < 0
        changes.drop(opposed, f"not {options.changes}")
    conditions = sorted(screen.conditions() & changes.conditions())
    if not conditions:
        raise InputError(
            f"No condition has usable genes in both tables. {screen.where} has "
            f"{some(sorted(screen.conditions()))}. {changes.where} has "
            f"{some(sorted(changes.conditions()))}. Name them alike."
        )
    ends = screen.terminals(conditions, 0), changes.terminals(conditions, wiring.graph.proteins)
    inputs = [screen.rows.assign(table="hits"), changes.rows.assign(table="expression")]
    return Study(
        Problem(wiring.graph, *ends, options.transit),
        wiring,
        conditions,
        pd.concat(inputs, ignore_index=True),
        notes + screen.notes() + changes.notes(),
        {role: table.origin for role, table in given.items()},
    )


def _spellings(*tables: Table) -> dict[str, str]:
    """One spelling for each condition, by its name without letter case."""
    spelling: dict[str, str] = {}
    for table in tables:
        for name in table.frame["condition"].cat.categories if "condition" in table.frame else ():
            spelling.setdefault(name.casefold(), name)
        if len(spelling) > MAX_CONDITIONS:
            raise InputError(
                f"{table.where}: {len(spelling):,} conditions ({some(spelling.values())}), and the "
                f"limit is {MAX_CONDITIONS}. Check which column is the condition."
            )
    return spelling or {"all": "all"}


class _Genes:
    """The hits or the responsive genes. Each row keeps the first reason why it cannot be used."""

    def __init__(
        self,
        table: Table,
        spelling: dict[str, str],
        names: Names,
        allowed: Mask,
        if_unknown: str,
        if_barred: str,
    ) -> None:
        self.where, self._names, frame = table.where, names, table.frame
        if (count := len(frame) * (1 if "condition" in frame else len(spelling))) > MAX_ROWS:
            raise InputError(
                f"{self.where}: {count:,} rows over all conditions, and the limit is "
                f"{MAX_ROWS:,}. Keep only the strongest genes of each, such as the top 1%."
            )
        place, genes = names.of(frame["gene"]), frame["gene"].astype(str)
        matched = np.where(place >= 0, names.index[place], "")
        notes = {
            "matched in another letter case": (place >= 0) & (matched != genes),
            "looks like a date made by a spreadsheet": (place < 0)
            & genes.map(_DATE.fullmatch).notna(),
        }
        rows = frame.assign(
            gene=genes,
            value=frame.get("value", 1.0),
            size=abs(frame.get("value", 1.0)),
            place=place,
            matched=matched,
            status=USABLE,
            note=np.select(list(notes.values()), list(notes), ""),
        )
        if "condition" in rows:
            rows["condition"] = [spelling[name.casefold()] for name in rows["condition"]]
        else:
            rows = rows.merge(pd.Series(list(spelling.values()), name="condition"), how="cross")
        self.rows = rows.sort_values(["condition", "place", "size", "value", "gene"])
        self.drop(self.rows["place"] < 0, if_unknown)
        self.drop(~allowed[self.rows["place"]], if_barred)
        self.drop(self.rows["value"] == 0, "value is zero")

    @property
    def usable(self) -> pd.DataFrame:
        return self.rows[self.rows["status"] == USABLE]

    def drop(self, wrong: pd.Series | Mask, reason: str) -> None:
        self.rows.loc[wrong & (self.rows["status"] == USABLE), "status"] = reason

    def conditions(self) -> set[str]:
        """Those with a usable gene, of which there must be one."""
        if self.usable.empty:
            reasons = (f"{why}: {n:,}" for why, n in self.rows["status"].value_counts().items())
            mend = "Check the values and the options that leave genes out."
            if (self.rows["place"] < 0).all():
                mend = (
                    f"It has {some(self.rows['gene'].unique())}; the network has "
                    f"{some(self._names.index)}. Use one kind of identifier in all tables."
                )
            raise InputError(f"{self.where}: no gene can be used ({'; '.join(reasons)}). {mend}")
        return set(self.usable["condition"])

    def terminals(self, conditions: list[str], offset: int) -> Terminals:
        """Each gene's largest value in each of these conditions."""
        self.drop(~self.rows["condition"].isin(conditions), "condition not in both tables")
        repeated = self.rows.duplicated(["condition", "place", "status"], keep="last")
        self.drop(repeated, "repeated; largest kept")
        rows = self.usable
        condition = pd.Index(conditions).get_indexer(rows["condition"])
        return Terminals(condition, rows["place"].to_numpy() + offset, rows["size"].to_numpy())

    def notes(self) -> list[str]:
        notes = []
        most = self.usable["condition"].value_counts().max()
        if most > len(self._names.index) / 2 > 500:
            notes.append(
                f"{self.where}: {most:,} genes of one condition are over half of the network's, "
                "and all are taken as selected. Give only the strongest, such as the top 1%."
            )
        for column, outcome in (("status", "not used"), ("note", "to check")):
            for text, group in self.rows[~self.rows[column].isin([USABLE, ""])].groupby(column):
                named = group["condition" if text.startswith("condition") else "gene"].unique()
                notes.append(
                    f"{self.where}: {counted(len(group), 'row')} of {len(self.rows):,} {outcome} "
                    f"({text}): {some(sorted(named))}."
                )
        return notes
