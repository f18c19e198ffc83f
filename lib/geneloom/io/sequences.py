"""Bases as numbers, and the sequence of regions from a genome that is never loaded whole."""

import hashlib
import re
import struct
from collections.abc import Iterator
from dataclasses import dataclass
from io import BufferedIOBase
from itertools import groupby
from os import PathLike
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from geneloom.core.arrays import Ints, Mask
from geneloom.core.errors import InputError
from geneloom.io.regions import by_chromosome, chromosome, note_absent, require_file, require_within
from geneloom.io.streams import unpacked
from geneloom.io.tables import Table

#: A, C, G and T as 0 to 3.
Bases: TypeAlias = NDArray[np.uint8]
UNKNOWN, GAP = 4, 5
_CODES = bytes(
    {"A": 0, "C": 1, "G": 2, "T": 3, "U": 3, "-": GAP, ".": GAP}.get(chr(n).upper(), UNKNOWN)
    for n in range(256)
)
_BLOCK = 2**22
_TWO_BIT = (b"\x1a\x41\x27\x43", b"\x43\x27\x41\x1a")
#: Headers of sequence that was cut out by bedtools or samtools, and by Galaxy.
_EXCERPTS = (
    re.compile(r"(?:.*::)?(.+):\d+-(\d+)(?:\(([-+.]?)\))?"),
    re.compile(r"[^_]+_(.+)_\d+_(\d+)_([-+.])"),
)

#: Part of a chromosome: its name, the part's start, and letters that can be sliced.
_Piece = tuple[str, int, Any]


def encode(letters: bytes) -> Bases:
    return np.frombuffer(letters.translate(_CODES), np.uint8)


def reverse_complement(bases: Bases) -> Bases:
    return np.where(bases < UNKNOWN, 3 - bases, bases)[..., ::-1]


@dataclass(frozen=True)
class Excerpts:
    """Region `i` is `bases[bounds[i] : bounds[i + 1]]`, and ends in one unknown base."""

    bases: Bases
    bounds: Ints
    found: Mask
    sizes: dict[str, int]
    """Each chromosome's length, if the file has whole chromosomes."""
    notes: list[str]
    origin: dict[str, str]


@dataclass(frozen=True)
class Genome:
    """2bit and FASTA with a `.fai` are read by index. Other FASTA is read once, block by block."""

    path: Path
    where: str

    def fetch(self, regions: Table) -> Excerpts:
        start, end = (regions.frame[name].to_numpy() for name in ("start", "end"))
        bounds = np.append(0, np.cumsum(end - start + 1))
        bases, found = np.full(bounds[-1], UNKNOWN, np.uint8), np.zeros(len(start), bool)
        rows_on, sizes = by_chromosome(regions.frame), {}
        with unpacked(self.path, self.where) as file:
            for name, offset, letters in self._pieces(file):
                sizes[name] = stop = offset + len(letters)
                rows = rows_on.get(chromosome(name), np.empty(0, int))
                for row in rows[(start[rows] < stop) & (end[rows] >= offset + (offset > 0))]:
                    low, high = max(int(start[row]), offset), min(int(end[row]), stop)
                    part = encode(bytes(letters[low - offset : high - offset]))
                    bases[bounds[row] + low - start[row] :][: len(part)] = part.clip(max=UNKNOWN)
                    found[row] = True
        whole = {} if self._has_excerpts() else sizes
        require_within(regions, "start", whole)
        notes = note_absent(regions, found, list(sizes), self.where)
        origin = {
            "file": self.path.name,
            "sha256_of_regions": hashlib.sha256(bases.data).hexdigest(),
        }
        return Excerpts(bases, bounds, found, whole, notes, origin)

    def _has_excerpts(self) -> bool:
        with unpacked(self.path, self.where) as file:
            return any(
                _excerpt(name) for name in re.findall(r">(\S+)", file.read(999).decode("latin-1"))
            )

    def _pieces(self, file: BufferedIOBase) -> Iterator[_Piece]:
        start = file.read(4)
        file.seek(0)
        index = self.path.with_name(self.path.name + ".fai")
        if start in _TWO_BIT:
            return _two_bit(file, self.where)
        if hasattr(file, "raw") and not self._has_excerpts() and (pieces := _indexed(file, index)):
            return iter(pieces)
        file.seek(0)
        return _streamed(file)


def read_genome(source: Genome | str | PathLike[str], role: str = "genome", _: str = "") -> Genome:
    """Check that the file is FASTA, gzipped or not, or 2bit."""
    if isinstance(source, Genome):
        return source
    genome = Genome(Path(source), f"The {role} {str(source)!r}")
    require_file(genome.path, genome.where)
    with unpacked(genome.path, genome.where) as file:
        start = file.read(2**12)
    if not (start.startswith(_TWO_BIT) or re.match(rb"(\xef\xbb\xbf)?\s*>", start)):
        raise InputError(
            f"{genome.where}, line 1: neither 2bit nor FASTA, which starts with '>' and a "
            "chromosome's name. Give the genome's sequence."
        )
    return genome


def _two_bit(file: BufferedIOBase, where: str) -> Iterator[_Piece]:
    from Bio.SeqIO.TwoBitIO import TwoBitIterator

    try:
        records = [(str(record.id), 0, record.seq) for record in TwoBitIterator(file)]
        for _, _, letters in records[-1:]:
            bytes(letters[-1:])
    except (ValueError, RuntimeError, struct.error) as error:
        raise InputError(f"{where}: the 2bit file is damaged ({error}). Copy it again.") from None
    yield from records


@dataclass(frozen=True)
class _Lines:
    """A FASTA record, as its line of the `.fai` describes it."""

    file: BufferedIOBase
    size: int
    offset: int
    letters: int
    width: int

    def __len__(self) -> int:
        return self.size

    def byte(self, place: int) -> int:
        return self.offset + place // self.letters * self.width + place % self.letters

    def __getitem__(self, part: slice) -> bytes:
        self.file.seek(self.byte(part.start))
        return b"".join(self.file.read(self.byte(part.stop) - self.byte(part.start)).split())

    def fits(self, name: str) -> bool:
        """Whether the header and the record's end are where the index says."""
        self.file.seek(max(self.offset - 2**12, 0))
        header = self.file.read(min(self.offset, 2**12)).rpartition(b">")[2]
        self.file.seek(self.byte(self.size - 1))
        ends = re.fullmatch(rb"(?s)[A-Za-z]\s*(>.*)?", self.file.read(9))
        return bool(ends) and header.split()[:1] == [name.encode()] and header.endswith(b"\n")


def _indexed(file: BufferedIOBase, index: Path) -> list[_Piece]:
    """The records by the index, or none if it is absent or belongs to another file."""
    try:
        rows = [line.split("\t") for line in index.read_text("utf-8").splitlines()]
        pieces = [(name, 0, _Lines(file, *map(int, numbers))) for name, *numbers in rows]
        return [*pieces] if all(lines.fits(name) for name, _, lines in pieces) else []
    except (OSError, ValueError, TypeError, ZeroDivisionError):
        return []


def _excerpt(header: str) -> re.Match[str] | None:
    return next(filter(None, (style.fullmatch(header) for style in _EXCERPTS)), None)


def _streamed(file: BufferedIOBase) -> Iterator[_Piece]:
    from Bio.Seq import Seq

    for (_, name), blocks in groupby(_blocks(file), lambda block: block[:2]):
        if place := _excerpt(name):
            letters = Seq(b"".join(block[2] for block in blocks))
            forward = letters.reverse_complement() if place[3] == "-" else letters
            yield place[1], int(place[2]) - len(letters), bytes(forward)
            continue
        offset = 0
        for *_, part in blocks:
            yield name, offset, part
            offset += len(part)


def _blocks(file: BufferedIOBase) -> Iterator[tuple[int, str, bytes]]:
    """The letters of a FASTA file in bounded parts, each with its record's number and name."""
    number, name = 0, ""
    while block := file.read(_BLOCK) + file.readline(2**16):
        if b">" in block[max(block.rfind(b"\n"), block.rfind(b"\r"), 0) :]:
            block += file.readline(2**16)
        for place, part in enumerate(block.split(b">") if b">" in block else [block]):
            if place:
                header, part = [*re.split(rb"[\r\n]", part, maxsplit=1), b""][:2]
                number, name = number + 1, [*header.decode("latin-1").split(), ""][0]
            if number:
                yield number, name, part.translate(None, b" \t\r\n")
