"""Write test-data/: one simulated study, with the same planted pathway in every file.

The hits bind relays, the relays bind HIDDEN, and HIDDEN binds two factors, whose motifs lie in
the promoter valleys of the responsive genes. Neither the screen nor the expression shows HIDDEN.
Other pathways have the same shape and scores, so the interactions alone do not give it away.
"""

from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy as np
from numpy.random import Generator
from scipy.stats import false_discovery_control, norm

FOLDER = Path(__file__).parent / "test-data"
HITS = [f"HIT{number}" for number in range(1, 7)]
RELAYS = [f"RELAY{number}" for number in range(1, 4)]
FACTORS = [f"TF{number}" for number in range(1, 61)]
TARGETS = [f"TARGET{number:03}" for number in range(1, 121)]
ACTIVE, RESPONSIVE = FACTORS[:2], TARGETS[0::60] + TARGETS[1::60]
#: Thirty pathways of ten proteins, one for each pair of factors. The planted one comes first.
PROTEINS = [*HITS, *RELAYS, "HIDDEN", *(f"G{number:03}" for number in range(1, 291))]
GENES = [*PROTEINS, *FACTORS, *TARGETS]
#: Each target has a stretch of the chromosome, with a peak whose valley holds one factor's site.
STRETCH, PEAK, BIN, SITE = 600, 500, 25, 12

Rows = Iterator[Iterable[object]]


def write(name: str, rows: Rows, separator: str = "\t") -> None:
    lines = (separator.join(map(str, row)) + "\n" for row in rows)
    (FOLDER / name).write_text("".join(lines), encoding="utf-8")


def counts(rng: Generator) -> Rows:
    yield "sgRNA", "Gene", "start_A", "start_B", "end_A", "end_B"
    for gene in GENES:
        left = 0.1 if gene in HITS else 1
        for guide in (1, 2, 3):
            means = rng.uniform(300, 800) * np.array([1, 1.2, left, 0.8 * left])
            yield f"{gene}_{guide}", gene, *rng.poisson(means * rng.lognormal(0, 0.1, 4))


def expression(rng: Generator) -> Rows:
    """The columns of Galaxy's DESeq2 tool, which writes no header."""
    error = 0.25
    changes = rng.normal(0, error, len(GENES))
    changes += [3 * (gene in RESPONSIVE[:2]) - 3 * (gene in RESPONSIVE[2:]) for gene in GENES]
    p = 2 * norm.sf(abs(changes) / error)
    means = rng.uniform(100, 2000, len(GENES))
    columns = means, changes, [error] * len(GENES), changes / error, p, false_discovery_control(p)
    for gene, *values in zip(GENES, *columns, strict=True):
        yield gene, *(f"{value:.4g}" for value in values)


def bases(rng: Generator, length: int) -> str:
    return "".join(rng.choice(list("ACGT"), length))


def motifs(sites: list[str]) -> Rows:
    for number, (factor, site) in enumerate(zip(FACTORS, sites, strict=True), 1):
        yield f">M{number}", factor
        for base in "ACGT":
            yield base, "[", *(37 if letter == base else 1 for letter in site), "]"


def genome(rng: Generator, sites: list[str]) -> Rows:
    yield [">chr1"]
    before = (PEAK - SITE) // 2
    for number in range(len(TARGETS)):
        site = sites[number % len(sites)]
        yield [bases(rng, before) + site + bases(rng, STRETCH - before - SITE)]


def signal(starts: range) -> Rows:
    for start in starts:
        for offset in range(0, PEAK, BIN):
            from_summit = abs(offset + BIN / 2 - PEAK / 2) - 140
            height = round(2 + 60 * np.exp(-((from_summit / 60) ** 2)))
            yield "chr1", start + offset, start + offset + BIN, height


def pathways() -> Iterator[tuple[str, str]]:
    for members, factors in zip(
        np.reshape(PROTEINS, (-1, 10)), np.reshape(FACTORS, (-1, 2)), strict=True
    ):
        leaves, relays, centre = members[:6], members[6:9], members[9]
        yield from zip(leaves, [*relays, *relays], strict=True)
        yield from ((partner, centre) for partner in [*relays, *factors])


def links(rng: Generator) -> Rows:
    """STRING's layout: each pair in both directions, with a score up to 1000."""
    pairs = rng.integers(len(GENES), size=(900, 2))
    scores = {(min(pair), max(pair)): rng.integers(300, 800) for pair in pairs if len({*pair}) > 1}
    scores |= {tuple(sorted(map(GENES.index, pair))): 950 for pair in pathways()}
    yield "protein1", "protein2", "combined_score"
    for (first, second), score in sorted(scores.items()):
        yield f"9606.P{first}", f"9606.P{second}", score
        yield f"9606.P{second}", f"9606.P{first}", score


def names() -> Rows:
    yield "#string_protein_id", "preferred_name"
    for number, gene in enumerate(GENES):
        yield f"9606.P{number}", gene


def gene_sets(rng: Generator) -> Rows:
    yield "PLANTED", "the planted pathway", *RELAYS, "HIDDEN", *ACTIVE
    for number in range(1, 21):
        yield f"RANDOM{number}", "random genes", *rng.choice(GENES, 10, replace=False)


def main() -> None:
    rng = np.random.default_rng(0)
    sites = [bases(rng, SITE) for _ in FACTORS]
    starts = range(0, STRETCH * len(TARGETS), STRETCH)
    genes = zip(starts, TARGETS, strict=True)
    FOLDER.mkdir(exist_ok=True)
    write("counts.tsv", counts(rng))
    write("deseq2.tabular", expression(rng))
    write("peaks.bed", (("chr1", start, start + PEAK) for start in starts))
    write("signal.bedgraph", signal(starts))
    write("genome.fa", genome(rng, sites))
    write("genes.bed", (("chr1", at + 350, at + STRETCH, gene, 0, "+") for at, gene in genes))
    write("motifs.jaspar", motifs(sites), " ")
    write("links.txt", links(rng), " ")
    write("info.tsv", names())
    write("sets.gmt", gene_sets(rng))


if __name__ == "__main__":
    main()
