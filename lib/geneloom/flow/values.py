"""Checks that the hits and the expression hold what the programme takes them for."""

from dataclasses import replace

import numpy as np

from geneloom.core.errors import InputError
from geneloom.io import cells
from geneloom.io.tables import Table


def as_logs(table: Table, scale: str, notes: list[str]) -> Table:
    """The table with log fold changes. As ratios, the strongest falls would count least."""
    if "value" not in table.frame or scale == "log":
        return table
    value = table.frame["value"]
    if scale == "auto":
        sides = value[value < 1].nunique(), value[value > 1].nunique()
        if "log" in table.headers.get("value", "").lower() or value.min() <= 0 or not all(sides):
            return table
        if min(sides) < 5 or value.between(0.8, 1.25).any():
            notes.append(
                f"{table.where}: the changes are all positive, and are taken as log fold changes. "
                "If they are ratios, give --expression-scale ratio."
            )
            return table
        notes.append(f"{table.where}: the changes are ratios, so their log2 is used.")
    if value.min() <= 0:
        problem = "the ratio {value} is not above 0. Correct it, or give --expression-scale log."
        cells.refuse(value, value <= 0, table.where, problem)
    return replace(table, frame=table.frame.assign(value=np.log2(value)))


def require_selected(table: Table, role: str) -> None:
    """Refuse a whole table of test results, in which every gene would count as selected."""
    if "significance" in table.frame and len(table.frame) > 1000:
        failed = len(table.frame) - (table.frame["significance"] <= 0.25).sum()
        if 2 * failed > len(table.frame):
            raise InputError(
                f"{table.where}: {failed:,} of {len(table.frame):,} rows are not significant "
                f"({table.headers.get('significance', 'adjusted p')} above 0.25), yet every row "
                f"would count. Keep only the selected genes, or give --{role}-columns "
                "significance=none."
            )
