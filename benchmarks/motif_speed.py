"""Motif scanning beside memelite, lightmotif and MOODS, and `evidence binding` at full size."""

import gzip
import tempfile
from importlib.util import find_spec
from pathlib import Path

import numba
import numpy as np

from geneloom.evidence.motifs.scanner import Scanner, strands
from geneloom.evidence.motifs.scores import composition, cutoffs, frequencies, rescaled
from geneloom.io.motifs import read_motifs
from geneloom.io.sequences import encode
from measure import GENELOOM, SHARED, command, show, timed

MOUSE = SHARED / "data/evidence/chip/mm9_4Mb.fa.gz"
CHANCE = 1e-4
REGIONS, WIDTH, GENES, CHROMOSOMES = 100_000, 400, 20_000, 20


def random_dna(size, seed):
    codes = np.random.default_rng(seed).integers(0, 4, size, np.uint8)
    return codes.tobytes().translate(b"ACGT" * 64)


def ours(dna, matrices):
    scanner = Scanner(encode(dna.encode()))
    return [scanner.sites(weights, least)[0] for weights, least in matrices]


def lightmotif(dna, matrices):
    import lightmotif

    striped = lightmotif.stripe(dna)
    found = []
    for weights, least in matrices:
        matrix = lightmotif.ScoringMatrix(dict(zip("ACGT", weights.T.tolist(), strict=True)))
        found.append([hit.position for hit in lightmotif.scan(matrix, striped, threshold=least)])
    return found


def moods(dna, matrices):
    import MOODS.scan

    scanner = MOODS.scan.Scanner(7)
    weights, least = zip(*((w.T.tolist(), t) for w, t in matrices), strict=True)
    scanner.set_motifs(weights, [0.25] * 4, least)
    return scanner.scan(dna)


def compare(found, theirs):
    odd = sum(len(np.setxor1d(a, b)) for a, b in zip(found, theirs, strict=True))
    if odd > sum(map(len, found)) / 10_000:
        raise SystemExit(f"{odd:,} hits differ.")
    return f"{odd:,} hits differ" if odd else "the same hits"


def scanning(motifs):
    if MOUSE.exists():
        dna = "".join(gzip.decompress(MOUSE.read_bytes()).decode().split()[1:]).upper()
        dna = dna.replace("N", "")
    else:
        print("The mouse sequence is missing, so random sequence is scanned.")
        dna = random_dna(4_000_000, 0).decode()
    shares, even = [frequencies(motif) for motif in motifs], composition(0.5)

    def thresholds():
        matrices = []
        for weights in (np.log2(4 * share) for share in shares):
            low, high = weights.min(axis=1).sum(), weights.max(axis=1).sum()
            least = low + (high - low) * cutoffs(rescaled(weights), even, CHANCE)[0] - 1e-4
            matrices += [(strand, float(least)) for strand in strands(weights)]
        return matrices

    print(f"{len(motifs)} motifs, both strands, {len(dna):,} bases, p < {CHANCE:g}, one thread")
    preparing, matrices = timed(thresholds, 3)
    ours(dna[:1000], matrices)
    seconds, found = timed(lambda: ours(dna, matrices), 3)
    show("geneloom, with its index", seconds, note=f"{sum(map(len, found)):,} hits")
    for name, scan, positions in (
        ("lightmotif", lightmotif, list),
        ("MOODS", moods, lambda hits: [hit.pos for hit in hits]),
    ):
        if not find_spec(name):
            print(f"  {name} is not installed")
            continue
        theirs, hits = timed(lambda scan=scan: scan(dna, matrices), 2)
        show(name, theirs, seconds, compare(found, map(positions, hits)))
    if not find_spec("memelite"):
        print("  memelite is not installed")
        return
    from memelite import fimo

    numba.set_num_threads(1)
    named = {motif.matrix_id: share.T.copy() for motif, share in zip(motifs, shares, strict=True)}
    one_hot = (encode(dna.encode()) == np.arange(4)[:, None]).astype(np.int8)[None]
    fimo(named, one_hot[..., :100_000], threshold=CHANCE)
    theirs, hits = timed(lambda: fimo(named, one_hot, threshold=CHANCE), 2)
    show("geneloom, with its index and thresholds", seconds + preparing)
    note = f"{sum(map(len, hits)):,} hits, at thresholds of its own"
    show("memelite, with its thresholds", theirs, seconds + preparing, note)


def full_size(motifs, folder):
    """Every region is near a gene, so that all are scanned."""
    spacing, random = 20_000, np.random.default_rng(0)
    each = GENES // CHROMOSOMES
    with (folder / "genome").open("wb") as file:
        for number in range(CHROMOSOMES):
            file.write(b">chr%d\n%b\n" % (number, random_dna((each + 1) * spacing, number)))
    starts = [(f"chr{gene // each}", (gene % each + 1) * spacing - 5000) for gene in range(GENES)]
    rows = (f"{chrom}\t{at}\t{at + 900}\tG{n}\t0\t+\n" for n, (chrom, at) in enumerate(starts))
    (folder / "genes").write_text("".join(rows))
    shifts = np.arange(REGIONS // GENES) * 700 - 2000 + random.integers(0, 200, (GENES, 1))
    rows = (
        f"{chrom}\t{at + shift}\t{at + shift + WIDTH}\n"
        for (chrom, at), own in zip(starts, shifts, strict=True)
        for shift in own
    )
    (folder / "regions").write_text("".join(rows))
    (folder / "motifs").write_text("".join(format(motif, "jaspar") for motif in motifs))
    inputs = [f"--{name}={folder / name}" for name in ("regions", "genome", "genes", "motifs")]
    print(f"{REGIONS:,} regions of {WIDTH} bases, {GENES:,} genes, a random genome of 400 Mb")
    seconds, memory = command(*GENELOOM, "evidence", "binding", *inputs, "--out", folder / "out")
    with (folder / "out/edges.tsv").open("rb") as file:
        note = f"{memory:.2f} GB, {sum(1 for _ in file) - 1:,} edges"
    show("geneloom evidence binding, with control and report", seconds, note=note)


def main():
    if not find_spec("pyjaspar"):
        print("pyjaspar is not installed, so there are no motifs to scan for.")
        return
    from pyjaspar import jaspardb

    release = jaspardb(release="JASPAR2024")
    motifs = read_motifs(release.fetch_motifs(collection="CORE", tax_group=["vertebrates"])).motifs
    scanning(motifs)
    with tempfile.TemporaryDirectory() as folder:
        full_size(motifs, Path(folder))


if __name__ == "__main__":
    main()
