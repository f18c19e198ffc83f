"""Valleys against their definition, a planted signal and real marks."""

import sys
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.ndimage import gaussian_filter1d

from geneloom.core.errors import InputError
from geneloom.evidence.valleys import find_valleys, sweep

CHIP = Path(__file__).parents[1] / "test-data/chip"
PEAKS, SIGNAL = CHIP / "peaks.bed", CHIP / "signal.bedgraph"


def test_a_shallow_dip_is_no_valley():
    assert sweep(np.array([1, 8, 3, 10, 6, 9, 2, 4, 1.0]), 0.5).tolist() == [[2, 3, 2, 1, 3]]


@given(st.lists(st.integers(0, 200), min_size=1, max_size=30, unique=True))
def test_valleys_are_the_minima_with_twice_their_height_on_both_sides(values):
    def rises(bottom, side):
        beyond = next((n for n, value in enumerate(side) if value < bottom), len(side))
        return max(side[:beyond], default=0) > 2 * bottom

    expected = [
        n for n, v in enumerate(values) if rises(v, values[:n][::-1]) and rises(v, values[n + 1 :])
    ]
    assert sweep(np.array(values, float), 0.5)[:, 2].tolist() == expected


def test_planted_valleys_match_scipy_smoothing():
    valleys = find_valleys([PEAKS], [SIGNAL]).valleys
    smooth = gaussian_filter1d(np.repeat([0, 20, 2, 16, 0.0], [200, 220, 160, 220, 200]), 40)
    low = 300 + np.flatnonzero(smooth[300:700] < smooth[580:].max() / 2)
    assert valleys.loc[0, ["start", "end"]].tolist() == [low[0], low[-1] + 1]
    assert (valleys["bottom"] // 1200).tolist() == list(range(24))
    assert valleys["bottom"].mod(1200).between(490, 510).all()


def test_marks_are_united_across_chromosome_spellings():
    second = CHIP / "second_peaks.bed", CHIP / "second_signal.bedgraph"
    result = find_valleys([PEAKS, second[0]], [SIGNAL, second[1]])
    own = result.valleys.head(2)
    assert (len(result.valleys), len(result.regions)) == (25, 24)
    assert result.regions.iloc[0].tolist()[:4] == [
        *("chr1", own["start"].min(), own["end"].max(), "peaks.bed, second_peaks.bed")
    ]
    whole = find_valleys([PEAKS, second[0]], whole_peaks=True).regions
    assert whole.loc[0, ["start", "end"]].tolist() == [200, 900]


def test_row_order_and_bigwig_change_nothing(tmp_path):
    expected, lines = find_valleys([PEAKS], [SIGNAL]).regions, SIGNAL.read_text().splitlines()
    (tmp_path / "turned").write_text("\r\n".join(["# note", *lines[::-1], "", ""]))
    pd.testing.assert_frame_equal(find_valleys([PEAKS], [tmp_path / "turned"]).regions, expected)
    rows = [(c, int(a), int(b), float(v)) for c, a, b, v in map(str.split, lines)]
    writer = pytest.importorskip("pybigtools").open(str(tmp_path / "signal.bw"), "w")
    writer.write({"chr1": 28_500}, iter(rows))
    bigwig = (tmp_path / "signal.bw").rename(tmp_path / "signal.dat")
    pd.testing.assert_frame_equal(find_valleys([PEAKS], [bigwig]).regions, expected)
    bigwig.write_bytes(bigwig.read_bytes()[:400])
    with pytest.raises(InputError, match="damaged"):
        find_valleys([PEAKS], [bigwig])


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"\x26\xfc\x8f\x88", "needs the package pybigtools"),
        (b"chr1\t0\t300\t1\nchr1\t250\t400\t2\n", "line 2.*overlaps"),
        (b"chr1\t0\t300\t1\n\nchr1\t300\t400\tmany\n", "line 3"),
        (b"chr1\t0\t300\t1\nchr1\t300\t400\n", "line 2"),
        (b"chr9\t0\t300\t1\n", "no region is covered"),
        (b"chr1\t0\t5\t1\n", "zero in every peak"),
        (b"fixedStep chrom=chr1 start=1 step=1\n1\n", "Give bigWig, or bedGraph"),
    ],
)
def test_bad_signal_is_refused(tmp_path, monkeypatch, content, message):
    monkeypatch.setitem(sys.modules, "pybigtools", None)
    (tmp_path / "signal").write_bytes(content)
    with pytest.raises(InputError, match=message):
        find_valleys([PEAKS], [tmp_path / "signal"])


def test_no_valley_is_a_result(geneloom, tmp_path):
    inputs = "--peaks", PEAKS, "--signal", SIGNAL, "--depth", 0.01, "--no-report"
    done = geneloom("evidence", "valleys", *inputs, "--out", tmp_path)
    assert "No valley in 24 peaks" in done.output
    assert pd.read_table(tmp_path / "regions.tsv").empty


def test_real_marks(shared):
    stems = [shared / "data/evidence/chip" / n for n in ("h3k27ac_hg19_chr11", "h3k4me3_hg19_chr2")]
    files = ([f"{stem}.{kind}.gz" for stem in stems] for kind in ("narrowPeak", "bedgraph"))
    marks = find_valleys(*files).marks
    assert marks[["valleys", "at_half_smoothing"]].to_numpy().tolist() == [[28, 69], [19, 27]]


def test_signals_must_belong_to_their_peaks(tmp_path):
    """Two marks share half of their peaks, over a noisy background."""
    random, start = np.random.default_rng(0), np.arange(0, 600_000, 100)
    peaks, signals = [], [tmp_path / name for name in ("a", "b", "input")]
    for path, own in zip(signals, (range(100), range(50, 150), ()), strict=True):
        first = np.array(own, int) * 4000 + 1000
        peaks.append(pd.DataFrame({"chrom": "1", "start": first, "end": first + 1000}))
        value = random.poisson(3 + 20 * np.isin(start // 1000 * 1000, first))
        rows = pd.DataFrame({"chrom": "1", "start": start, "end": start + 100, "value": value})
        rows.to_csv(path, sep="\t", header=False, index=False)
    assert find_valleys(peaks[:2], signals[:2]).marks["peaks"].tolist() == [100, 100]
    with pytest.raises(InputError, match="better in the order 'a', 'b'"):
        find_valleys(peaks[:2], signals[1::-1])
    with pytest.raises(InputError, match="input' is higher in only"):
        find_valleys(peaks[:1], signals[2:])
