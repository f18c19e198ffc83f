"""Where genes start, from BED or GTF."""

import re
from dataclasses import replace
from os import PathLike
from pathlib import Path

import numpy as np
import pandas as pd

from geneloom.core.errors import InputError, counted
from geneloom.io import cells
from geneloom.io.columns import Column
from geneloom.io.regions import bed_layout, read_bed, require_file
from geneloom.io.streams import Stream, unpacked
from geneloom.io.tables import Source, Table

_BED = bed_layout(
    Column("gene", "gene_name gene_symbol symbol external_gene_name name2 name gene_id"),
    Column("strand"),
    order=("gene", "", "strand"),
)
_FEATURE = re.compile(rb"(?:^|[\r\n])(?:[^\t\r\n]*\t){3}\d+\t\d+\t[^\t]*\t[-+.]\t[.012]\t")
_NAMES = [
    re.compile(rf'; *{key} +"?([^";]+)') for key in ("gene_name", "gene_symbol", "gene", "gene_id")
]
_TRANSCRIPT = re.compile(r'transcript_id +"?([^";]+)')
_STRANDS = {"+": 1, "1": 1, "+1": 1, "-": -1, "-1": -1}


def read_genes(source: Source, role: str = "genes", columns: str = "") -> Table:
    """Every distinct start site, as `chrom`, `site` (0-based), `strand` (1 or -1) and `gene`."""
    if isinstance(source, Table):
        return source
    gtf = _gtf(Path(source), role) if isinstance(source, str | PathLike) else None
    table = gtf or read_bed(source, _BED, role, columns)
    frame = table.frame
    strand = frame["strand"].astype(str).map(_STRANDS)
    if (unusable := strand.isna() | (frame["gene"] == ".")).all():
        problem = "a gene needs a name and a strand (+ or -). Give BED with six columns, or GTF."
        cells.refuse(frame["gene"], unusable, table.where, problem)
    notes = table.notes
    if unusable.any():
        notes += (
            f"{table.where}: {counted(int(unusable.sum()), 'row')} without a name or a strand "
            f"left out, from line {frame.index[unusable][0]}.",
        )
    site = np.where(strand > 0, frame["start"], np.maximum(frame["end"] - 1, frame["start"]))
    sites = frame.assign(site=site, strand=strand)[~unusable].astype({"strand": int})
    sites = sites[["chrom", "site", "strand", "gene"]].drop_duplicates()
    return replace(table, frame=sites, notes=notes)


def _gtf(path: Path, role: str) -> Table | None:
    """The extent of each transcript and gene, or None if the file is not GTF."""
    where = f"The {role} file {str(path)!r}"
    require_file(path, where)
    spans: dict[tuple[str, ...], list[int]] = {}
    with unpacked(path, where) as file:
        if not _FEATURE.search(file.read(2**16)):
            return None
        file.seek(0)
        stream = Stream(file, path.name)
        for number, line in enumerate(stream.text(), 1):
            if line.startswith(("#", "track ", "browser ")) or not line.strip():
                continue
            try:
                chrom, _, kind, first, last, _, strand, _, about = line.strip().split("\t")[:9]
                start, end = int(first) - 1, int(last)
            except ValueError:
                raise InputError(
                    f"{where}, line {number}: not nine columns with a start and an end, as in "
                    "GTF. Correct the line, or download the file again."
                ) from None
            if kind in ("exon", "transcript", "gene"):
                about = ";" + about.replace('""', '"').removeprefix('"')
                name = next(filter(None, (key.search(about) for key in _NAMES)), None)
                transcript = _TRANSCRIPT.search(about)
                if not name:
                    raise InputError(
                        f'{where}, line {number}: no gene_name "..." or gene_id "...". If this '
                        "is GFF3, use the GTF of the same release."
                    )
                key = chrom, strand, name[1], transcript[1] if transcript else ""
                span = spans.setdefault(key, [number, start, end])
                span[1:] = min(span[1], start), max(span[2], end)
    if not spans:
        raise InputError(f"{where}: no gene, transcript or exon lines. Give a gene annotation.")
    rows = [(*key[:3], *span) for key, span in spans.items()]
    frame = pd.DataFrame(rows, columns=["chrom", "strand", "gene", "line", "start", "end"])
    return Table(frame.set_index("line"), where, origin=stream.origin)
