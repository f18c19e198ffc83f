"""Motifs in JASPAR or MEME format."""

import io
import re
from collections.abc import Iterable
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import TypeAlias

import numpy as np
from Bio import motifs as bio
from Bio.motifs.jaspar import Motif

from geneloom.core.errors import InputError, some
from geneloom.io.grid import decode, read_bytes
from geneloom.io.streams import origin_of

MAX_WIDTH, MAX_MOTIFS = 100, 10_000
#: The sites that a matrix of frequencies stands for if it does not say, as in MEME.
_SITES = 20


@dataclass(frozen=True)
class Motifs:
    """Biopython motifs, sorted by `matrix_id`, which is distinct."""

    motifs: list[Motif]
    where: str = "The motifs"
    origin: dict[str, str] | None = None

    def named(self, names: Iterable[str]) -> "Motifs":
        """Those with one of these ids, names or factors, in any letter case. No names keep all."""
        wanted = {name.casefold(): name for name in names}
        keys = [{n.casefold() for n in (m.matrix_id, m.name, *factors(m))} for m in self.motifs]
        if unknown := sorted(wanted.keys() - set().union(*keys)):
            raise InputError(
                f"{self.where}: no motif for {some(wanted[key] for key in unknown)}. The names "
                f"are like {some(motif.name for motif in self.motifs)}. Correct --factors."
            )
        kept = [m for m, own in zip(self.motifs, keys, strict=True) if own & wanted.keys()]
        return Motifs(kept or self.motifs, self.where, self.origin)


MotifSource: TypeAlias = Motifs | Iterable[Motif] | str | PathLike[str]


def factors(motif: Motif) -> list[str]:
    """The proteins that a motif stands for: both of a dimer, and without JASPAR's `(var.2)`."""
    return [name for name in re.sub(r"\(var\.\d+\)$", "", motif.name).split("::") if name]


def read_motifs(source: MotifSource, role: str = "motifs", _: str = "") -> Motifs:
    """Read a file, or check motifs from Biopython or pyjaspar."""
    if isinstance(source, Motifs):
        return source
    where, origin = f"The {role}", None
    if isinstance(source, str | PathLike):
        where = f"The {role} file {str(source)!r}"
        data = read_bytes(Path(source), where)
        origin = origin_of(source, data)
        read = _parse(decode(data, where), where)
    else:
        read = [
            _motif(getattr(m, "matrix_id", None) or m.name, m.name, _rows(m), where) for m in source
        ]
    if not 0 < len(read) <= MAX_MOTIFS:
        raise InputError(
            f"{where}: {len(read):,} motifs found. Give 1 to {MAX_MOTIFS:,} in one file, in JASPAR "
            "format ('>ID NAME' and four rows) or MEME's text format."
        )
    distinct: dict[str, Motif] = {}
    for motif in read:
        twin = distinct.setdefault(motif.matrix_id, motif)
        if (twin.name, twin.counts) != (motif.name, motif.counts):
            raise InputError(f"{where}: two motifs have the id {motif.matrix_id!r}. Rename one.")
    return Motifs([distinct[key] for key in sorted(distinct)], where, origin)


def _rows(motif: Motif) -> np.ndarray:
    return np.array([motif.counts[base] for base in "ACGT"], float)


def _parse(text: str, where: str) -> list[Motif]:
    meme = re.search(r"(?m)^\s*MOTIF\s", text)
    text = re.sub(r"(?m)^[ \t]*#.*|^```.*|^[ \t]+", "", text.replace("\xa0", " "))
    title, *records = re.split(r"(?m)^(?=MOTIF\s)" if meme else r"(?m)^(?=>)", text)
    line, read = title.count("\n") + 1, []
    for record in records:
        place = f"{where}, line {line}"
        try:
            read.append(_motif(*(_meme if meme else _jaspar)(record), place))
        except InputError:
            raise
        except (ValueError, LookupError, TypeError):
            shape = "a letter-probability matrix of w rows that add up to 1, for A, C, G and T"
            if not meme:
                shape = "four rows of counts (A, C, G, T) of equal length"
            raise InputError(
                f"{place}: {some([record.splitlines()[0]])} is not followed by {shape}. Correct "
                "the motif, or save it again in JASPAR or MEME format."
            ) from None
        line += record.count("\n")
    return read


def _jaspar(record: str) -> tuple[str, str, np.ndarray]:
    lines = list(filter(str.strip, record.splitlines()))
    if len(lines) != 5 or len({len(re.findall(r"[\d.][^\s\]]*", row)) for row in lines[1:]}) > 1:
        raise ValueError
    motif = bio.read(io.StringIO("\n".join(lines)), "jaspar")
    return motif.matrix_id, motif.name, _rows(motif)


def _meme(record: str) -> tuple[str, str, np.ndarray]:
    """Biopython's reader drops the factor's name, and rounds the frequencies to whole sites."""
    names = record.partition("\n")[0].split()[1:3]
    about, _, body = record.split("letter-probability matrix")[1].partition("\n")
    stated = dict(re.findall(r"(\w+)\s*=\s*(\S+)", about))
    numbers = re.split(r"(?m)^(?:[A-Za-z*]|--)", body)[0]
    shares = np.array([row.split() for row in numbers.splitlines() if row.strip()], float)
    whole = shares.shape == (int(stated.get("w", len(shares))), 4)
    if not whole or not np.allclose(shares.sum(axis=1), 1, atol=0.05):
        raise ValueError
    sites = float(stated.get("nsites", 0))
    name = names[0] if re.fullmatch(r"(MEME|STREME|DREME)-\d+|width", names[-1]) else names[-1]
    return names[0], name, shares.T * (sites if sites > 1 else _SITES)


def _motif(key: str, name: str, counts: np.ndarray, where: str) -> Motif:
    if not (key and np.isfinite(counts).all() and (counts >= 0).all() and counts.any()):
        raise InputError(
            f"{where}: the motif {key!r} needs a name and counts or frequencies, not log odds."
        )
    if counts.shape[1] > MAX_WIDTH:
        raise InputError(f"{where}: the motif {key!r} is over {MAX_WIDTH} bases wide. Trim it.")
    if counts.sum(axis=0).max() < 1.05:
        counts = counts * _SITES
    return Motif(key, name or key, counts=dict(zip("ACGT", counts.tolist(), strict=True)))
