"""Motif sites that are conserved across an alignment, scored as in MATCH (Kel et al. 2003)."""

from dataclasses import dataclass
from os import PathLike
from typing import Any

import numpy as np
import pandas as pd
from scipy import stats

from geneloom.core.arrays import Floats, Ints, Mask
from geneloom.core.errors import InputError
from geneloom.core.parallel import seeded_map
from geneloom.core.progress import track
from geneloom.evidence.binding_options import SiteOptions
from geneloom.evidence.motifs.control import best_first, judged
from geneloom.evidence.motifs.scanner import SLACK, Scanner, strands
from geneloom.evidence.motifs.scores import frequencies, rescaled
from geneloom.io.alignments import Alignment, Stitched, read_alignment
from geneloom.io.motifs import MotifSource, read_motifs
from geneloom.io.sequences import GAP, UNKNOWN

MAX_CELLS, MIN_ENRICHMENT = 50_000_000, 1.25
STATES = ["not aligned", "no site", "site"]
_CORE = 5


@dataclass(frozen=True, repr=False)
class SiteResult:
    sites: pd.DataFrame
    """The conserved sites of the reference, with one of `STATES` in a column for each species."""
    motifs: pd.DataFrame
    """Each motif's share of sites that are conserved, beside that of its shuffles."""
    species: list[str]
    """The reference, then the others."""
    options: SiteOptions
    origins: dict[str, dict[str, str] | None]
    warnings: list[str]


def similarity(shares: Floats) -> tuple[Floats, Floats]:
    """MATCH's weights for the whole matrix, and for its core with zeros elsewhere."""
    information = (shares * np.log(4 * shares)).sum(axis=1)
    weights, core = information[:, None] * shares, np.zeros_like(shares)
    first = np.convolve(information, np.ones(min(_CORE, len(shares))), "valid").argmax()
    core[first : first + _CORE] = weights[first : first + _CORE]
    return rescaled(weights), rescaled(core)


class _Search:
    """All species without their gaps, end to end, and the reference base that each base faces."""

    def __init__(self, alignment: Stitched, options: SiteOptions) -> None:
        self.options, self.others = options, len(alignment.bases) - 1
        present = alignment.bases != GAP
        self.bases = alignment.bases[present]
        self.scanner = Scanner(self.bases)
        self.ends = np.cumsum(present.sum(axis=1))
        through = np.cumsum(present[0], dtype=np.int32)
        self.through = np.broadcast_to(through, present.shape)[present]
        self.before = np.broadcast_to(through - present[0], present.shape)[present]
        self.aligned = alignment.bases[1:, present[0]] < UNKNOWN

    def sites(self, weights: Floats, core: Floats) -> tuple[Ints, Ints, Floats, Mask]:
        """The reference's starts, strands and scores, and which species share each site."""
        plus, minus = map(self._strand, strands(weights), strands(core))
        start, score = np.append(plus[0], minus[0]), np.append(plus[1], minus[1])
        shared = np.vstack([plus[2], minus[2]])
        strand = (np.arange(len(start)) >= len(plus[0])).astype(int)
        order = np.lexsort((strand, -score.round(9), -shared.sum(axis=1), start))
        kept = order[np.diff(start[order], prepend=-1) > 0]  # a palindrome counts once
        return start[kept], strand[kept], score[kept], shared[kept]

    def conserved(self, shared: Mask) -> Mask:
        return shared.sum(axis=1) >= self.options.min_conserved * self.others - SLACK

    def _strand(self, weights: Floats, core: Floats) -> tuple[Ints, Floats, Mask]:
        start, score = self.scanner.sites(weights, self.options.matrix_similarity)
        width, half = len(weights), (len(weights) + 1) // 2
        inner = sum(core[c][self.bases[start + c]] for c in np.flatnonzero(core.any(axis=1)))
        kept = np.flatnonzero(inner + np.zeros(len(start)) >= self.options.core_similarity - SLACK)
        kept = kept[np.argsort(start[kept])]
        start, score = start[kept], score[kept]
        own, rest = np.split(start, [start.searchsorted(self.ends[0])])
        rest = rest[self.through[rest + width - 1] - self.before[rest] >= half]
        species = self.ends.searchsorted(rest, "right") - 1
        change = np.zeros((len(own) + 1, self.others), np.int32)
        np.add.at(change, (own.searchsorted(self.before[rest] + half - width), species), 1)
        last = self.through[rest + width - 1] - half
        np.add.at(change, (own.searchsorted(last, "right"), species), -1)
        return own, score[: len(own)], np.cumsum(change[:-1], axis=0) > 0


def conserved_sites(
    alignment: Alignment | str | PathLike[str], motifs: MotifSource, **settings: Any
) -> SiteResult:
    """Find the reference's sites that other species have too, on the same strand and in place.

    Parameters
    ----------
    alignment
        MAF or aligned FASTA.
    motifs
        A JASPAR or MEME file, or motifs from Biopython or pyjaspar.
    settings
        The fields of `SiteOptions`.
    """
    options = SiteOptions(**settings)
    given, chosen = read_alignment(alignment), read_motifs(motifs).named(options.factors)
    stitched = given.along(options.reference)
    search = _Search(stitched, options)
    matrices = [similarity(frequencies(motif)) for motif in chosen.motifs]
    parts, counts, total = [], [], 0
    for number, (weights, core) in enumerate(track(matrices, "Motifs", len(matrices))):
        start, strand, score, shared = search.sites(weights, core)
        kept = search.conserved(shared)
        counts.append((len(start), kept.sum()))
        if (total := total + kept.sum()) * (search.others + 10) > MAX_CELLS:
            raise InputError(
                f"{given.where}: over {total:,} sites. Choose motifs with --factors, or raise "
                "--matrix-similarity or --min-conserved."
            )
        start, width = start[kept], len(weights)
        faced = search.aligned[:, start[:, None] + np.arange(width)].sum(axis=2).T
        state = np.where(shared[kept], 2, 2 * faced >= width).astype(np.int8)
        parts.append((np.full(len(start), number), start, strand[kept], score[kept], state))

    def by_chance(random: np.random.Generator) -> list[tuple[int, int]]:
        orders = (random.permutation(len(weights)) for weights, _ in matrices)
        found = (search.sites(w[o], c[o])[3] for (w, c), o in zip(matrices, orders, strict=True))
        return [(len(shared), int(search.conserved(shared).sum())) for shared in found]

    chance = np.array(list(seeded_map(by_chance, options.shuffles, "Shuffled motifs", options)))
    table = judged(chosen, *_control(np.array(counts), chance), MIN_ENRICHMENT)
    sites = _listed(stitched, table, *map(np.concatenate, zip(*parts, strict=True)))
    origins = {"alignment": given.origin, "motifs": chosen.origin}
    return SiteResult(sites, best_first(table), stitched.species, options, origins, stitched.notes)


def _control(counts: Ints, chance: Ints) -> tuple[pd.DataFrame, Floats, Floats]:
    """Fisher's test, with the counts shrunk by as much as the shuffles differ among themselves."""
    (sites, conserved), (tried, kept) = counts.T, chance.sum(axis=0).T
    rate = (kept + 0.5) / (tried + 1)
    spread = chance[..., 0] * rate * (1 - rate)
    misfit = ((chance[..., 1] - chance[..., 0] * rate) ** 2 / np.maximum(spread, 1e-9)).sum(axis=0)
    excess = np.maximum(misfit / np.maximum((spread > 0).sum(axis=0) - 1, 1), 1)
    a, n, b, m = (np.rint(count / excess) for count in (conserved, sites, kept, tried))
    p = np.nan_to_num(stats.hypergeom.sf(a - 1, n + m, a + b, n), nan=1)
    figures = {
        "sites": sites,
        "conserved": conserved,
        "share": conserved / np.maximum(sites, 1),
        "share_shuffled": kept / np.where(tried, tried, np.nan),
    }
    return pd.DataFrame(figures), figures["share"] / rate, p


def _listed(
    alignment: Stitched,
    motifs: pd.DataFrame,
    motif: Ints,
    start: Ints,
    strand: Ints,
    score: Floats,
    state: Ints,
) -> pd.DataFrame:
    block = alignment.places.iloc[alignment.places.index.searchsorted(start, "right") - 1]
    position = block["start"].to_numpy() + start - block.index.to_numpy()
    about = motifs.iloc[motif].reset_index(drop=True)
    columns = {
        "chrom": block["chrom"].to_numpy(),
        "start": position,
        "end": position + about["consensus"].str.len().to_numpy(int),
        "name": about["name"],
        "score": score.round(4),
        "strand": 1 - 2 * strand,
        "motif": about["motif"],
        "conserved": (state == 2).mean(axis=1).round(4),
        "enriched": about["enriched"],
    }
    for name, column in zip(alignment.species[1:], state.T, strict=True):
        columns[f"in_{name}"] = pd.Categorical.from_codes(column, STATES)
    place = ["chrom", "start", "motif"]
    sites = pd.DataFrame(columns).sort_values([*place, "conserved"])
    return sites.drop_duplicates(place, keep="last", ignore_index=True)
