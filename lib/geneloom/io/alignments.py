"""A multiple alignment, from MAF or aligned FASTA, stitched along one reference species."""

import io
import re
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pandas as pd
from Bio import Align
from Bio.SeqIO.FastaIO import SimpleFastaParser

from geneloom.core.errors import InputError, counted, some
from geneloom.io.grid import decode, read_bytes
from geneloom.io.sequences import GAP, UNKNOWN, Bases, encode, reverse_complement
from geneloom.io.streams import origin_of

MAX_CELLS = 30_000_000


class Row(NamedTuple):
    """One species in one block. On the minus strand `start` is above `end`."""

    chrom: str
    start: int
    end: int
    bases: Bases

    def flipped(self) -> "Row":
        return Row(self.chrom, self.end, self.start, reverse_complement(self.bases))


@dataclass(frozen=True)
class Stitched:
    """A row of `bases` for each species, the reference first. An unknown base marks each break.

    `places` has the `chrom` and `start` of each block, by its number of reference bases before.
    """

    species: list[str]
    bases: Bases
    places: pd.DataFrame
    notes: list[str]


@dataclass(frozen=True)
class Alignment:
    blocks: list[dict[str, Row]]
    where: str
    origin: dict[str, str]

    def along(self, reference: str = "") -> Stitched:
        """Join the blocks in the order of the reference: by default the file's first species."""
        names = list(dict.fromkeys(name for block in self.blocks for name in block))
        reference = reference or names[0]
        if reference not in names:
            raise InputError(
                f"{self.where}: no species {reference!r}. Set --reference to {some(names, 20)}."
            )
        species = [reference, *sorted(set(names) - {reference})]
        blocks = [
            block
            if block[reference].start <= block[reference].end
            else {name: row.flipped() for name, row in block.items()}
            for block in self.blocks
            if reference in block
        ]
        blocks.sort(key=lambda block: block[reference][:3])
        columns = sum(len(block[reference].bases) + 1 for block in blocks)
        _check_size(columns * len(species), self.where)
        bases = np.full((len(species), columns), GAP, np.uint8)
        ends: dict[str, tuple[str, int]] = {}
        number, firsts, column = {name: n for n, name in enumerate(species)}, [], 0
        for block in blocks:
            for name, row in block.items():
                if ends.get(name) != (row.chrom, row.start):
                    bases[number[name], column] = UNKNOWN
                bases[number[name], column + 1 :][: len(row.bases)] = row.bases
                ends[name] = row.chrom, row.end
            firsts.append(column)
            column += len(block[reference].bases) + 1
        before = np.cumsum(bases[0] != GAP)[firsts]
        places = pd.DataFrame([b[reference][:2] for b in blocks], before, ["chrom", "start"])
        lost = len(self.blocks) - len(blocks)
        note = f"{self.where}: {counted(lost, 'block')} without {reference!r} left out."
        return Stitched(species, bases, places, [note] * (lost > 0))


def _check_size(cells: int, where: str) -> None:
    if cells > MAX_CELLS:
        raise InputError(
            f"{where}: over the limit of {MAX_CELLS:,} columns times species. Cut out the "
            "promoters of interest, or keep fewer species."
        )


def read_alignment(
    source: Alignment | str | PathLike[str], role: str = "alignment", _: str = ""
) -> Alignment:
    if isinstance(source, Alignment):
        return source
    where = f"The {role} {str(source)!r}"
    data = read_bytes(Path(source), where)
    _check_size(len(data) // 8, where)
    text = decode(data, where)
    blocks = _fasta(text, where) if re.search(r"(?m)^>", text) else _maf(text, where)
    if len({name for block in blocks for name in block}) < 2:
        raise InputError(f"{where}: fewer than two species. Give MAF or aligned FASTA.")
    origin = origin_of(source, data)
    return Alignment(blocks, where, origin)


def _maf(text: str, where: str) -> list[dict[str, Row]]:
    """Biopython refuses headers and annotations that it does not know, so only rows are passed."""
    blocks: list[tuple[int, list[str]]] = []
    for number, words in enumerate(map(str.split, text.splitlines()), 1):
        if words[:1] == ["a"]:
            blocks.append((number, []))
        elif words[:1] == ["s"] and blocks:
            blocks[-1][1].append(" ".join(words))
    return [_block(rows, f"{where}, line {number}") for number, rows in blocks if rows]


def _block(lines: list[str], where: str) -> dict[str, Row]:
    try:
        block = Align.read(io.StringIO("\n".join(["##maf version=1", "a", *lines])), "maf")
    except (ValueError, IndexError) as error:
        raise InputError(
            f"{where}: the block is not valid MAF ({error}). Export it again."
        ) from None
    rows: dict[str, Row] = {}
    for record, path, line in zip(block.sequences, block.coordinates, lines, strict=True):
        species, _, chrom = record.id.partition(".")
        letters = encode(line.rpartition(" ")[2].encode())
        rows.setdefault(species, Row(chrom or species, int(path[0]), int(path[-1]), letters))
    return rows


def _fasta(text: str, where: str) -> list[dict[str, Row]]:
    rows: dict[str, Row] = {}
    lines = (n for n, line in enumerate(text.split("\n"), 1) if line.startswith(">"))
    for line, (title, letters) in zip(lines, SimpleFastaParser(io.StringIO(text)), strict=False):
        name, bases = [*title.split(), ""][0], encode("".join(letters.split()).encode())
        problem = ""
        if not name or name in rows:
            problem = "needs a first word of its own. Give one record for each species"
        elif not len(bases) or any(len(row.bases) != len(bases) for row in rows.values()):
            problem = "is empty or not as long as the first. Align the sequences first"
        elif re.search("[^ACGTUNRYSWKMBDHVX*?.\\s-]", letters.upper()):
            problem = "holds letters that are not DNA. Give nucleotides"
        if problem:
            raise InputError(f"{where}, line {line}: the record {title[:60]!r} {problem}.")
        rows[name] = Row(name, 0, int((bases != GAP).sum()), bases)
    return [rows]
