"""Factor-to-gene edges from motif sites in regions near genes (Garnet; Tuncbag et al. 2016)."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from os import PathLike
from typing import Any

import numpy as np
import pandas as pd
from scipy import stats

from geneloom.core.arrays import Floats, Ints, Mask
from geneloom.core.errors import InputError
from geneloom.core.names import Names
from geneloom.evidence.binding_options import BindingOptions
from geneloom.evidence.motifs.affinity import Model, affinities
from geneloom.evidence.motifs.control import best_first, judged
from geneloom.evidence.motifs.scores import composition
from geneloom.io.genes import read_genes
from geneloom.io.motifs import Motifs, MotifSource, factors, read_motifs
from geneloom.io.regions import by_chromosome, note_absent, read_regions, require_within
from geneloom.io.sequences import UNKNOWN, Excerpts, Genome, read_genome
from geneloom.io.tables import Source, Table

CEILING = 0.99
#: Repeats give any real DNA more sites than its shuffle, so a slight excess says little.
MIN_ENRICHMENT = 2
MAX_BASES, MAX_LINKS, MAX_PAIRS = 500_000_000, 10_000_000, 100_000_000


@dataclass(frozen=True, repr=False)
class BindingResult:
    edges: pd.DataFrame
    """From factor to gene, with the motif that gave the weight and whether it is `enriched`."""
    motifs: pd.DataFrame
    """Each motif's share of the regions, beside its share of the same regions shuffled."""
    links: pd.DataFrame
    """Each region with each gene near it. `distance` is negative upstream."""
    figures: dict[str, Any]
    options: BindingOptions
    origins: dict[str, dict[str, str] | None]
    warnings: list[str]


def predict_binding(
    regions: Source,
    genome: Genome | str | PathLike[str],
    genes: Source,
    motifs: MotifSource,
    **settings: Any,
) -> BindingResult:
    """Link each factor to the genes that have a region with its motif near their start.

    Parameters
    ----------
    regions
        Peaks or valleys, with `chrom`, `start` and `end`.
    genome
        FASTA or 2bit.
    genes
        GTF, or BED with names and strands.
    motifs
        A JASPAR or MEME file, or motifs from Biopython or pyjaspar.
    settings
        The fields of `BindingOptions`.
    """
    options = BindingOptions(**settings)
    places, starts, sequence = read_regions(regions), read_genes(genes), read_genome(genome)
    chosen = read_motifs(motifs).named(options.factors)
    notes = [*places.notes, *starts.notes]
    origins = {"regions": places.origin, "genes": starts.origin, "motifs": chosen.origin}
    links = _links(places, starts, options, notes)
    rows, links["region"] = np.unique(links["region"], return_inverse=True)
    near = replace(places, frame=places.frame.iloc[rows])
    gene, targets = pd.factorize(links["gene"], sort=True)
    _check_size(near, len(targets), chosen)
    excerpts = sequence.fetch(near)
    require_within(places, "start", excerpts.sizes)
    require_within(starts, "site", excerpts.sizes)
    notes, origins["genome"] = notes + excerpts.notes, excerpts.origin
    gc = _gc(excerpts, sequence.where, notes) if len(rows) else 0.5
    gc = gc if isinstance(options.gc, str) else options.gc
    models = [Model.of(motif, composition(gc)) for motif in chosen.motifs]
    blocks = affinities(excerpts, models, options)
    best, passed = _collect(blocks, links["region"].to_numpy(), gene, len(models), options)
    table = _control(chosen, passed, int(excerpts.found.sum()))
    table["genes"] = (best > options.min_affinity).sum(axis=1)
    if options.only_enriched:
        best[~table["enriched"].to_numpy()] = 0
    spelling = Names(pd.Index(starts.frame["gene"].astype(str).unique()))
    edges = _edges(best, _factors(chosen, spelling), targets, table, options.min_affinity)
    links = links[excerpts.found[links["region"]]].reset_index(drop=True)
    links = near.frame.iloc[links.pop("region")].reset_index(drop=True).join(links)
    figures = {
        "regions": len(places.frame),
        "regions_scanned": int(excerpts.found.sum()),
        "gc": gc,
        "motifs": len(table),
        "motifs_enriched": int(table["enriched"].sum()),
        "factors": edges["source"].nunique(),
        "genes": edges["target"].nunique(),
        "edges": len(edges),
        "edges_enriched": int(edges["enriched"].sum()),
        "pass_rate": float(table["share"].mean()),
        "pass_rate_shuffled": float(table["share_shuffled"].mean()),
    }
    return BindingResult(edges, best_first(table), links, figures, options, origins, notes)


def _links(regions: Table, genes: Table, options: BindingOptions, notes: list[str]) -> pd.DataFrame:
    """Each region's row number with each gene near it, and the distance to the nearest start."""
    middle = ((regions.frame["start"] + regions.frame["end"]) // 2).to_numpy()
    site, strand = genes.frame["site"].to_numpy(), genes.frame["strand"].to_numpy()
    low = site - np.where(strand > 0, options.upstream, options.downstream)
    high = low + options.upstream + options.downstream
    genes_on, present = by_chromosome(genes.frame), np.zeros(len(middle), bool)
    pairs, total = [], 0
    for key, rows in by_chromosome(regions.frame).items():
        if (own := genes_on.get(key)) is not None:
            present[rows] = True
            rows = rows[np.argsort(middle[rows])]
            first = middle[rows].searchsorted(low[own])
            count = middle[rows].searchsorted(high[own], "right") - first
            if (total := total + count.sum()) > MAX_LINKS:
                raise InputError(
                    f"{regions.where}: over {MAX_LINKS:,} links to gene starts. Lower --upstream "
                    "and --downstream."
                )
            ranks = np.arange(count.sum()) + np.repeat(first - np.cumsum(count) + count, count)
            pairs.append((rows[ranks], np.repeat(own, count)))
    notes += note_absent(regions, present, list(genes.frame["chrom"].unique()), genes.where)
    region, start = map(np.concatenate, zip(*pairs, strict=True))
    distance = (middle[region] - site[start]) * strand[start]
    gene = genes.frame["gene"].astype(str).to_numpy()[start]
    links = pd.DataFrame({"region": region, "gene": gene, "distance": distance})
    nearest = links.iloc[np.lexsort((distance, abs(distance)))].drop_duplicates(["region", "gene"])
    return nearest.sort_values(["region", "gene"], ignore_index=True)


def _check_size(regions: Table, genes: int, motifs: Motifs) -> None:
    if (regions.frame["end"] - regions.frame["start"]).sum() > MAX_BASES:
        raise InputError(
            f"{regions.where}: over {MAX_BASES:,} bases near genes. Give peaks or valleys."
        )
    if genes * len(motifs.motifs) > MAX_PAIRS:
        raise InputError(
            f"{motifs.where}: {len(motifs.motifs):,} motifs times {genes:,} genes is over the "
            f"limit of {MAX_PAIRS:,}. Choose some with --factors."
        )


def _gc(excerpts: Excerpts, where: str, notes: list[str]) -> float:
    a, c, g, t = (int(np.count_nonzero(excerpts.bases == base)) for base in range(UNKNOWN))
    if 2 * (a + c + g + t) < (np.diff(excerpts.bounds) - 1)[excerpts.found].sum():
        notes.append(f"{where}: most bases of the regions are not A, C, G or T. Is it hard-masked?")
    return min(max(round((c + g + 1) / (a + c + g + t + 2), 4), 0.05), 0.95)


def _collect(
    blocks: Iterable[tuple[int, Floats, Floats]],
    region: Ints,
    gene: Ints,
    motifs: int,
    options: BindingOptions,
) -> tuple[Floats, Ints]:
    """Each motif's best affinity for each gene; its regions that pass: real, shuffled, and both."""
    best = np.zeros((gene.max(initial=-1) + 1, motifs))
    passed = np.zeros((3, motifs), np.int64)
    for first, real, shuffled in blocks:
        for link in range(*region.searchsorted((first, first + len(real)))):
            np.maximum(best[gene[link]], real[region[link] - first], out=best[gene[link]])
        ours, chance = real > options.min_affinity, shuffled > options.min_affinity
        passed += [ours.sum(axis=0), chance.sum(axis=0), (ours & chance).sum(axis=0)]
    return best.T, passed


def _control(motifs: Motifs, passed: Ints, regions: int) -> pd.DataFrame:
    """A sign test: the regions that pass only as they are, against those only when shuffled."""
    real, shuffled, both = passed
    p = stats.binom.sf(real - both - 1, real + shuffled - 2 * both, 0.5)
    shares = {"share": real / max(regions, 1), "share_shuffled": shuffled / max(regions, 1)}
    return judged(
        motifs,
        pd.DataFrame({"regions": real, **shares}),
        (real + 1) / (shuffled + 1),
        p,
        MIN_ENRICHMENT,
    )


def _factors(motifs: Motifs, genes: Names) -> dict[str, list[int]]:
    """Each factor's motifs. JASPAR's `Arnt` and `ARNT` are one, spelled as in the annotation."""
    named = sorted((name, n) for n, motif in enumerate(motifs.motifs) for name in factors(motif))
    spelled: dict[str, str] = {}
    found: dict[str, list[int]] = {}
    for (name, number), place in zip(named, genes.find(n for n, _ in named), strict=True):
        own = genes.index[place] if place >= 0 else spelled.setdefault(name.casefold(), name)
        found.setdefault(own, []).append(number)
    return dict(sorted(found.items()))


def _edges(
    best: Floats, owners: dict[str, list[int]], genes: pd.Index, motifs: pd.DataFrame, least: float
) -> pd.DataFrame:
    parts = []
    for factor, numbers in enumerate(owners.values()):
        own = np.array(numbers, np.int16)
        weight = best[own].max(axis=0)
        target = np.flatnonzero(weight > least).astype(np.int32)
        motif = own[best[own][:, target].argmax(axis=0)]
        capped = weight[target].clip(1e-4, CEILING).round(4)
        parts.append((np.full(len(target), factor, np.int16), target, capped, motif))
    source, target, weight, motif = map(np.concatenate, zip(*parts, strict=True))
    enriched: Mask = motifs["enriched"].to_numpy()[motif]
    labels = pd.Categorical.from_codes
    columns = {
        "source": labels(source, list(owners)),
        "target": labels(target, genes),
        "weight": weight,
        "directed": np.ones(len(weight), bool),
        "scale": labels(np.zeros(len(weight), np.int8), ["probability"]),
        "motif": labels(motif, motifs["motif"]),
        "enriched": enriched,
    }
    return pd.DataFrame(columns, copy=False)
