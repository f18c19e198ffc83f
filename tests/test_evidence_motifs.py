"""The scanner, the cutoffs, the shuffle and the motif readers."""

import itertools
from collections import Counter
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from geneloom.core.errors import InputError
from geneloom.evidence.motifs.affinity import Model, affinity
from geneloom.evidence.motifs.scanner import Scanner, strands
from geneloom.evidence.motifs.scores import composition, cutoffs, frequencies, rescaled
from geneloom.evidence.motifs.shuffle import shuffled
from geneloom.io.motifs import factors, read_motifs
from geneloom.io.sequences import encode

CHIP = Path(__file__).parents[1] / "test-data/chip"
ROWS = "A [ 9 0 ]\nC [ 0 9 ]\nG [ 0 0 ]\nT [ 0 0 ]\n"


def window_scores(bases, weights):
    padded = np.c_[weights, np.full(len(weights), -np.inf)]
    columns = np.arange(len(weights))
    starts = range(len(bases) - len(weights) + 1)
    return np.array([padded[columns, bases[s + columns]].sum() for s in starts])


@settings(max_examples=150)
@given(st.integers(1, 100), st.integers(0, 400), st.floats(0.3, 1), st.integers(0, 999))
def test_sites_equal_brute_force(width, size, quantile, seed):
    random = np.random.default_rng(seed)
    bases = random.choice(5, size, p=[0.3, 0.2, 0.2, 0.295, 0.005]).astype(np.uint8)
    weights = random.normal(size=(width, 4)) * random.exponential(size=(width, 1))
    scores = window_scores(bases, weights)
    least = np.quantile(scores.clip(-999), quantile, method="lower") if len(scores) else 0
    starts, found = Scanner(bases).sites(weights, least)
    assert sorted(starts) == np.flatnonzero(scores >= least - 1e-10).tolist()
    assert found == pytest.approx(scores[starts])


def test_jaspar_hits_equal_those_of_moods():
    scan, jaspar = pytest.importorskip("MOODS.scan"), pytest.importorskip("pyjaspar")
    release = jaspar.jaspardb(release="JASPAR2024")
    motifs = read_motifs(
        m for n in ("CTCF", "REST", "FOXA1") for m in release.fetch_motifs_by_name(n)
    )
    dna = "".join(np.random.default_rng(0).choice(list("ACGTN"), 50_000, p=[0.249] * 4 + [0.004]))
    matrices = [w for m in motifs.motifs for w in strands(np.log2(4 * frequencies(m)))]
    theirs = scan.scan_dna(dna, [w.T.tolist() for w in matrices], [0.25] * 4, [0] * len(matrices))
    scanner = Scanner(encode(dna.encode()))
    ours = [sorted(scanner.sites(weights, 0)[0]) for weights in matrices]
    assert ours == [sorted(hit.pos for hit in hits) for hits in theirs]
    assert sum(map(len, ours)) > 500


def test_cutoffs_equal_enumeration():
    weights, background = rescaled(np.random.default_rng(0).normal(size=(7, 4))), composition(0.4)
    words = np.array(list(itertools.product(range(4), repeat=7)))
    scores, chances = weights[np.arange(7), words].sum(axis=1), background[words].prod(axis=1)
    for chance, least in zip((1e-2, 1e-3), cutoffs(weights, background, 1e-2, 1e-3), strict=True):
        assert (
            chances[scores >= least + 5e-4].sum() <= chance < chances[scores >= least - 5e-4].sum()
        )
    assert cutoffs(weights, background, 1e-9) == [1]


def test_affinity_equals_the_formula_on_the_better_strand():
    random = np.random.default_rng(0)
    weights = rescaled(random.normal(size=(6, 4)))
    regions = [np.append(random.integers(0, 4, n), 4).astype(np.uint8) for n in (300, 5, 80)]
    expected = []
    for bases in regions:
        best = np.maximum(*(window_scores(bases, strand) for strand in strands(weights)))
        total = (10 ** ((best[best >= 0.6] - 0.6) / 0.3)).sum()
        expected.append(total / (20 + total))
    bounds = np.cumsum([0, *map(len, regions)])
    found = affinity(np.concatenate(regions), bounds, [Model(weights, 0.6, 0.9)])
    assert found[:, 0] == pytest.approx(expected)


@given(st.text("ACGTN", max_size=60), st.integers(0, 99))
def test_shuffle_keeps_every_dinucleotide(dna, seed):
    bases = encode(dna.encode())
    result = shuffled(bases, np.random.default_rng(seed))
    assert Counter(itertools.pairwise(result)) == Counter(itertools.pairwise(bases))


def test_shuffle_is_uniform():
    bases, random = encode(b"ACAGCATCA"), np.random.default_rng(0)
    pairs = sorted(itertools.pairwise(bases.tolist()))
    orders = {(0, *middle, 0) for middle in itertools.permutations(bases[1:-1].tolist())}
    possible = {order for order in orders if sorted(itertools.pairwise(order)) == pairs}
    seen = Counter(tuple(shuffled(bases, random).tolist()) for _ in range(600 * len(possible)))
    assert set(seen) == possible
    assert all(510 < count < 690 for count in seen.values())


def test_meme_and_jaspar_give_the_same_motifs():
    jaspar, meme = (read_motifs(CHIP / f"motifs.{kind}").motifs for kind in ("jaspar", "meme"))
    assert [factors(motif) for motif in meme] == [["ALPHA"], ["BETA"], ["GAMMA", "DELTA"]]
    for one, other in zip(jaspar, meme, strict=True):
        assert frequencies(one) == pytest.approx(frequencies(other))


def test_odd_names_and_frequencies(tmp_path):
    text = f">a/b AP-1/Jun\n{ROWS}\n>c Ahr::Arnt(var.2)\n1 0\n0 1\n0 0\n0 0\n"
    (tmp_path / "m").write_bytes(text.replace("\n", "\r\n").encode("utf-16"))
    first, second = read_motifs(tmp_path / "m").motifs
    assert (factors(first), factors(second)) == (["AP-1/Jun"], ["Ahr", "Arnt"])
    assert frequencies(second)[0, 0] == pytest.approx(20.25 / 21)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (f">a\n{ROWS}>b\nA [ 1 2 ]\n", "line 6: '>b' is not followed by four rows"),
        (">a\n1 2\n1\n1 2\n1 2\n", "equal length"),
        (">a\n1 -2\n1 1\n1 2\n1 2\n", "not log odds"),
        (f">a X\n{ROWS}>a Y\n{ROWS}", "two motifs have the id 'a'"),
        ("MOTIF a\nletter-probability matrix: w= 2\n1 0 0 0\n", "line 1.*w rows"),
        ("gene\tscore\n", "0 motifs"),
    ],
)
def test_bad_motifs_are_refused(tmp_path, text, message):
    (tmp_path / "m").write_text(text)
    with pytest.raises(InputError, match=message):
        read_motifs(tmp_path / "m")
