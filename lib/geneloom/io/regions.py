"""Stretches of a genome: BED, narrowPeak, broadPeak, MACS tables and the like."""

import re
from dataclasses import replace
from os import PathLike
from pathlib import Path

import numpy as np
import pandas as pd

from geneloom.core.errors import InputError, counted, some
from geneloom.io import cells
from geneloom.io.columns import Column, Layout
from geneloom.io.grid import read_bytes
from geneloom.io.streams import origin_of
from geneloom.io.tables import Source, Table, read_table

MAX_POSITION = 2**32 - 1
_BROWSER_LINE = re.compile(rb"(?m)^(\xef\xbb\xbf)?(track|browser)[ \t][^\r\n]*")
_TOTAL = re.compile(r"(?i)(grand |sub)?(total|sum|mean|average):?")


def _positions(column: pd.Series, where: str) -> pd.Series:
    values = cells.numbers(column, where)
    if (wrong := (values % 1 != 0) | ~values.between(0, MAX_POSITION)).any():
        problem = "the {column} {value} is not a position. Give a whole number from 0."
        cells.refuse(column, wrong, where, problem)
    return values.astype(np.int64)


def bed_layout(*further: Column, order: tuple[str, ...] = ()) -> Layout:
    """Chromosome, start, end and further columns, which stand in this `order` without a header."""
    place = (
        Column(
            "chrom",
            "chr chromosome chromosome_name chromosome_scaffold_name seqnames seqname contig",
        ),
        Column("start", "chrom_start tx_start start_position gene_start_bp", _positions),
        Column("end", "chrom_end tx_end stop end_position gene_end_bp", _positions),
        Column("length", "width", cells.numbers_if_any, required=False),
    )
    plain = tuple(("chrom", "start", "end", *order, *[""] * more) for more in range(30))
    return Layout((*place, *further), plain)


def read_bed(source: Source, layout: Layout, role: str, columns: str = "") -> Table:
    """Read rows with a 0-based start. One that counts from 1 is told by its length column."""
    if isinstance(source, str | PathLike):
        data = read_bytes(Path(source), f"The {role} table {str(source)!r}")
        table = read_table(source, layout, role, columns, _BROWSER_LINE.sub(b"", data))
        origin = origin_of(source, data)
        table = replace(table, origin=origin)
    else:
        table = read_table(source, layout, role, columns)
    frame = table.frame
    if (wrong := frame["chrom"].isin(filter(_TOTAL.fullmatch, frame["chrom"].unique()))).any():
        cells.refuse(
            frame["chrom"], wrong, table.where, "{value} is no chromosome. Delete the row."
        )
    if "length" in frame and (frame["length"] == frame["end"] - frame["start"] + 1).all():
        frame = frame.assign(start=(frame["start"] - 1).clip(lower=0))
    if (wrong := frame["end"] < frame["start"]).any():
        problem = "the end {value} lies before the start. Swap them, on either strand."
        cells.refuse(frame["end"], wrong, table.where, problem)
    return replace(table, frame=frame.drop(columns="length", errors="ignore"))


def read_regions(source: Source, role: str = "regions", columns: str = "") -> Table:
    """Distinct regions in genome order, as `chrom`, `start` and `end`."""
    table = read_bed(source, bed_layout(), role, columns)
    return replace(
        table, frame=table.frame.drop_duplicates().sort_values(["chrom", "start", "end"])
    )


def require_file(path: Path, where: str) -> None:
    """Refuse a pipe, for an input that is opened more than once."""
    if path.is_fifo():
        raise InputError(f"{where}: a pipe cannot be read twice. Give the file, gzipped or not.")


def chromosome(name: str) -> str:
    """What a chromosome is called in any convention.

    >>> chromosome("chr1") == chromosome("1"), chromosome("chrM") == chromosome("MT")
    (True, True)
    """
    short = name.casefold().removeprefix("chr")
    return "m" if short == "mt" else short


def by_chromosome(frame: pd.DataFrame) -> dict[str, np.ndarray]:
    """The row numbers on each chromosome."""
    keys = frame["chrom"].astype("category").map(chromosome).to_numpy(object)
    return dict(frame.groupby(keys).indices)


def require_within(table: Table, column: str, sizes: dict[str, int]) -> None:
    """Refuse a position beyond its chromosome's end, which betrays another assembly."""
    on = by_chromosome(table.frame)
    for name, size in sizes.items():
        places = table.frame[column].iloc[on.get(chromosome(name), [])].sort_index()
        if (beyond := places >= size).any():
            problem = (
                f"the position {{value}} is beyond the {size:,} bases of its chromosome in the "
                "genome. Give regions, genes and genome of one assembly."
            )
            cells.refuse(places, beyond, table.where, problem)


def note_absent(regions: Table, present: np.ndarray, names: list[str], where: str) -> list[str]:
    """A note on the regions that another file does not cover. It is an error if it covers none."""
    absent = regions.frame["chrom"][~present].unique()
    if len(absent) and not present.any():
        raise InputError(
            f"{regions.where}: no region is covered. They lie on {some(absent)}. {where} has "
            f"{some(names)}. Use the same assembly and chromosome names in both."
        )
    lost = counted(int((~present).sum()), "region")
    return [f"{where} does not cover {lost}, on {some(absent)}: left out."] * (len(absent) > 0)
