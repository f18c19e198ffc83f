"""`evidence screen` against planted truths, plain loops and R's DESeq2."""

import json
import sys
from itertools import permutations
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from geneloom.core.errors import GeneloomError, InputError
from geneloom.evidence.screen.counts import read_counts
from geneloom.evidence.screen.picking import is_control
from geneloom.evidence.screen.scoring import score_screen

COUNTS = Path(__file__).parents[1] / "test-data" / "screen" / "counts.tsv"
SMALL = {"control": "T0_A,T0_B", "treated": "T18_A,T18_B"}
SAMPLES = {"control": "a,b,c", "treated": "x,y,z"}


def simulated(seed, effects=(), genes=300, guides=4):
    """The first genes have the log2 `effects`."""
    rng = np.random.default_rng(seed)
    change = np.repeat(np.r_[effects, np.zeros(genes - len(effects))], guides)
    table = pd.DataFrame({"gene": np.repeat([f"G{n}" for n in range(genes)], guides)})
    base = rng.lognormal(6, 0.5, len(table))
    for name in "abcxyz":
        mean = base * 2 ** (change * (name in "xyz")) * rng.gamma(20, 0.05, len(table))
        table[name] = rng.poisson(mean * rng.uniform(0.5, 2))
    return table


def test_hap1_matches_r_and_finds_the_essential_genes(shared):
    data = shared / "data" / "evidence" / "screen"
    treated = "HAP1_T18A,HAP1_T18B,HAP1_T18C"
    result = score_screen(data / "hap1_counts.tsv.gz", control="HAP1_T0", treated=treated)
    factors = [1.70920694, 0.86716356, 0.85792104, 0.79866099]
    assert result.samples["size_factor"].tolist() == pytest.approx(factors, abs=1e-8)
    essential, other = (
        result.genes["gene"].isin(pd.read_csv(data / name, sep="\t")["GENE"])
        for name in ("essential_CEGv2.txt.gz", "nonessential_NEGv1.txt.gz")
    )
    right = essential[essential | other].to_numpy()
    assert (right.cumsum() / np.arange(1, len(right) + 1))[right].mean() >= 0.993
    assert (len(result.hits), result.figures["control_guides"]) == (180, 96 + 24 + 22)


def test_no_real_gene_is_taken_for_a_control(shared):
    for name in ("hgnc_complete_set.txt.gz", "mouse_symbols_synonyms.tsv.gz"):
        table = pd.read_csv(shared / "data/evidence/ids" / name, sep="\t", usecols=["symbol"])
        symbols = table["symbol"].dropna().drop_duplicates()
        assert set(symbols[is_control(symbols, (), [])]) <= {"AAVS1"}  # the safe harbour locus


@pytest.mark.parametrize(
    "label", ["EGFP", "NonTargetingControlGuideForHuman_0001", "sgNTC3", "safe_harbor", "mine 1"]
)
def test_controls_never_become_hits(label):
    table = simulated(0, [-8, -3]).replace({"gene": {"G0": label}})
    result = score_screen(table, **SAMPLES, control_genes="Mine*")
    assert result.hits["gene"][0] == "G1"
    assert label not in set(result.genes["gene"])


def test_ctrl_is_a_gene_unless_it_has_many_guides():
    table = simulated(0, [-5] * 5)
    table.loc[:3, "gene"] = "CTRL"
    assert "CTRL" in set(score_screen(table, **SAMPLES).genes["gene"])
    table.loc[:19, "gene"] = "CTRL"
    assert "CTRL" not in set(score_screen(table, **SAMPLES).genes["gene"])


@settings(max_examples=15)
@given(st.integers(0, 999), st.sampled_from(["mean", "median", "best"]))
def test_scores_equal_a_plain_loop_in_any_row_order(seed, combine):
    table = simulated(seed, [-2], genes=12, guides=3)
    options = {**SAMPLES, "combine": combine, "randomizations": 5}
    counts = table.set_index("gene")
    ratios = counts.div(counts.astype(float).prod(axis=1) ** (1 / 6), axis=0)
    scaled = counts / np.exp(np.log(ratios).median())
    change = np.log2((scaled[[*"xyz"]].mean(axis=1) + 0.5) / (scaled[[*"abc"]].mean(axis=1) + 0.5))
    genes = score_screen(table, **options, threads=1).genes
    rule = {"mean": np.mean, "median": np.median, "best": min}[combine]
    assert genes["log2_fold_change"].tolist() == pytest.approx(
        [rule(change[g]) for g in genes.gene]
    )
    assert genes["log2_fold_change"].is_monotonic_increasing
    mixed = table.sample(frac=1, random_state=seed)
    pd.testing.assert_frame_equal(score_screen(mixed, **options, threads=2).genes, genes)


def test_false_discovery_rate_equals_enumeration():
    table = simulated(1, [-3], genes=3, guides=2)
    result = score_screen(table, **SAMPLES, randomizations=3000, threads=1)
    sums = np.array([*map(sum, permutations(result.guides["log2_fold_change"], 2))])
    real = 2 * result.genes["log2_fold_change"]
    rates = [3 * (sums <= value + 1e-9).mean() / rank for rank, value in enumerate(real, 1)]
    assert result.genes["fdr"].tolist() == pytest.approx(
        [min(rates[n:]) for n in range(3)], abs=0.03
    )


@pytest.mark.parametrize(("guides", "shuffled"), [(4, "guides"), (1, "samples")])
def test_control_believes_planted_genes_and_not_noise(guides, shuffled):
    options = {**SAMPLES, "threads": 1}
    result = score_screen(simulated(0, [-3] * 10, 1000, guides), **options)
    assert set(result.hits["gene"]) == {f"G{n}" for n in range(10)}
    assert (result.shuffles.shuffled, result.figures["hits_supported"]) == (shuffled, 10)
    assert result.shuffles.p < 0.05
    noise = [score_screen(simulated(seed, guides=guides), **options) for seed in range(20)]
    assert sum(run.shuffles.p <= 0.05 for run in noise) <= 3
    assert sum(run.figures["hits_supported"] > 0 for run in noise) <= 5


def test_directions_and_threshold():
    def hits(**options):
        return score_screen(COUNTS, **SMALL, **options).hits["gene"].tolist()

    assert hits() == ["G17", "G120"]
    assert hits(direction="enriched", top=0) == ["G64"]
    assert hits(direction="both", top=1, max_fdr=0.05) == ["G17", "G120", "G64"]


def test_every_guide_has_a_zero_somewhere():
    table = simulated(0, [-6])
    for row, name in enumerate("abcxyz"):
        table.loc[row::6, name] = 0
    result = score_screen(table, **SAMPLES)
    shares = result.samples["size_factor"] / table[[*"abcxyz"]].sum().to_numpy()
    assert shares.tolist() == pytest.approx([shares[0]] * 6)
    assert result.hits["gene"][0] == "G0"
    assert "total counts" in result.warnings[0]


@pytest.mark.parametrize(
    ("header", "samples"),
    [("probe;locus;0;18", None), ("sgRNA;gene;0;18", ("0", "18")), ("x;y;A;B", "ab"), ("", "34")],
)
def test_headers(tmp_path, header, samples):
    path = tmp_path / "counts.dat"
    path.write_text(f"{header}\ns1;NA;90.0;90\ns2;7157;80;2\ns3;MYC;70;70\ns4;FOS;70;70\n")
    if samples is None:
        with pytest.raises(InputError, match="no sample is called '0'"):
            score_screen(path, control="0", treated="18")
    else:
        result = score_screen(path, control=samples[0], treated=samples[1])
        assert result.genes["gene"].tolist() == ["7157", "FOS", "MYC", "NA"]


@pytest.mark.parametrize(
    ("change", "options", "message"),
    [
        ({}, {"control": ""}, "Name the samples"),
        ({}, {"control": "T0"}, "no sample is called 'T0'.*'a', 'b'"),
        ({}, {"control": "a,X"}, "named twice"),
        ({}, {"rank_by": "significance"}, "--statistics deseq2"),
        ({}, {"min_count": 1e8}, "no guide is left"),
        ({"a": -1}, {}, "line 1: .* not a count"),
        ({"a": "NA"}, {}, "line 1: the column 'a' value 'NA'"),
        ({"a": 8.25}, {}, "not logs"),
        ({"a": [1.018, 950] * 10}, {}, "line 1: the point in '1.018' seems to mark thousands"),
        ({"a": 0}, {}, "'a' has no reads"),
    ],
)
def test_bad_input(change, options, message):
    with pytest.raises(InputError, match=message):
        score_screen(simulated(0, genes=5).assign(**change), **SAMPLES | options)


def test_guides_without_genes_are_refused():
    with pytest.raises(InputError, match="which is the gene column"):
        score_screen(simulated(0).rename(columns={"gene": "sgRNA"}), **SAMPLES)


def test_missing_pydeseq2_is_explained(monkeypatch):
    monkeypatch.setitem(sys.modules, "pydeseq2.dds", None)
    with pytest.raises(GeneloomError, match=r"pip install pydeseq2"):
        score_screen(COUNTS, **SMALL, statistics="deseq2")


def test_deseq2_agrees_with_r(shared):
    pytest.importorskip("pydeseq2")
    data = shared / "data" / "evidence" / "screen"
    counts = pd.read_csv(data / "hap1_counts.tsv.gz", sep="\t")[::70]
    samples = {"control": counts.columns[2:3], "treated": counts.columns[3:], "threads": 1}
    result = score_screen(counts, **samples, statistics="deseq2", rank_by="significance")
    theirs = pd.read_csv(data / "hap1_deseq2_guides.tsv.gz", sep="\t")
    both = result.guides.astype({"guide": str}).merge(theirs, on="guide")
    assert both["log2_fold_change"].corr(both["log2FoldChange"]) > 0.999
    assert both["p"].rank().corr(both["pvalue"].rank()) > 0.98
    assert result.genes["wald"].is_monotonic_increasing


def test_command_feeds_flow_run(geneloom, study, tmp_path):
    wanted = sorted(set(study.tables["hits"]["gene"]))
    table = simulated(0, [-4] * len(wanted), genes=100 * len(wanted))
    table["gene"] = (
        table["gene"].map({f"G{n}": g for n, g in enumerate(wanted)}).fillna("x" + table.gene)
    )
    words = []
    for name, frame in {**study.tables, "hits": table}.items():
        frame.to_csv(tmp_path / name, index=False)
        words += [] if name == "hits" else ["--" + name.replace("_", "-"), tmp_path / name]
    samples = "--control", "a,b,c", "--treated", "x,y,z"
    done = geneloom(
        "evidence", "screen", "--counts", tmp_path / "hits", *samples, "--out", tmp_path / "s"
    )
    assert "are stronger than genes made of shuffled guides" in done.stdout
    assert wanted[0] in (tmp_path / "s" / "report.html").read_text()
    words += ["--hits", tmp_path / "s" / "hits.tsv", "--randomizations", 0, "--no-report"]
    assert geneloom("flow", "run", *words, "--out", tmp_path / "f").exit_code == 0
    assert json.loads((tmp_path / "f" / "summary.json").read_text())["hits_used"] == len(wanted)


@pytest.mark.parametrize(
    ("guides", "spread", "depth", "noise"),
    [(4, 2, 1, 0.01), (1, 0, 0.1, 0.01), (1, 0, 1, 0.5)],
    ids=["rare genes", "shallow end point", "noisy end point"],
)
def test_uneven_noise_is_no_finding(guides, spread, depth, noise):
    findings = 0
    for rng in map(np.random.default_rng, range(20)):
        table = pd.DataFrame({"gene": np.repeat([f"G{n}" for n in range(2000)], guides)})
        base = rng.lognormal(np.repeat(rng.normal(5, spread, 2000), guides), 1)
        for name in "abcxyz":
            scale, dispersion = (depth, noise) if name in "xyz" else (1, 0.01)
            table[name] = rng.poisson(rng.gamma(1 / dispersion, base * scale * dispersion))
        findings += score_screen(table, **SAMPLES, randomizations=19).shuffles.p <= 0.05
    assert findings <= 3


def test_numbered_genes_without_a_header_are_not_taken_for_a_sample(tmp_path):
    (path := tmp_path / "counts").write_text("g1\t7157\t90\t5\ng2\t12\t90\t90\ng3\t13\t80\t80\n")
    with pytest.raises(InputError, match="guide=1,gene=2"):
        score_screen(path, control="3", treated="4")
    sheet = read_counts(path, columns="guide=1,gene=2")
    assert score_screen(sheet, control="3", treated="4").hits["gene"].tolist() == ["7157"]


def test_more_control_labels_and_a_mistyped_one():
    labels = ["sgNT1", "shRen.713", "shLuc1", "Negative_1", "0Safe", "__no_feature", "*", "Ren1"]
    notes = []
    assert is_control(pd.Series(labels), ("Olf*",), notes).tolist() == [True] * 7 + [False]
    assert notes == ["No gene is called 'Olf*'. Check --control-genes."]
