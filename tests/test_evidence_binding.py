"""Factor-to-gene edges: a planted truth, the control, and the chain from peaks to a network."""

from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from geneloom.core.errors import InputError
from geneloom.evidence.binding import predict_binding
from geneloom.evidence.motifs import affinity

CHIP = Path(__file__).parents[1] / "test-data/chip"
FILES = {
    "regions": CHIP / "peaks.bed",
    "genome": CHIP / "genome.fa",
    "genes": CHIP / "genes.bed",
    "motifs": CHIP / "motifs.jaspar",
}
NEAR = {"upstream": 500, "downstream": 500}
PLANTED = {(("ALPHA", "BETA")[n % 2], f"T{n + 1:02}") for n in range(24)}


def pairs(edges):
    return set(zip(edges["source"], edges["target"], strict=True))


def test_peaks_become_a_flow_network_without_editing(geneloom, tmp_path):
    def run(*words, **options):
        flags = [f"--{name.replace('_', '-')}={value}" for name, value in options.items()]
        done = geneloom(*words, *flags, "--out", tmp_path / words[1])
        assert done.exit_code == 0, done.output
        return tmp_path / words[1]

    valleys = run("evidence", "valleys", peaks=FILES["regions"], signal=CHIP / "signal.bedgraph")
    binding = run("evidence", "binding", **FILES | NEAR | {"regions": valleys / "regions.tsv"})
    edges = pd.read_table(binding / "edges.tsv")
    assert pairs(edges[edges["weight"] > 0.6]) == PLANTED
    assert "Enriched over shuffled sequence: 2 of 3" in (binding / "report.html").read_text()
    texts = {"interactome": "KRAS\tRELAY\t0.9\nRELAY\tALPHA\t0.9\n", "hits": "KRAS\n"}
    for name, text in (texts | {"expression": "T01\nT03\n"}).items():
        (tmp_path / name).write_text(text)
    tables = {name: tmp_path / name for name in (*texts, "expression")}
    flow = run("flow", "run", "--no-report", tf_targets=binding / "edges.tsv", **tables)
    assert ("ALPHA", "T01") in pairs(pd.read_table(flow / "edges.tsv"))


def test_links_equal_brute_force():
    random = np.random.default_rng(0)
    start, at = random.integers(0, 28_000, 60), random.integers(0, 28_000, 40)
    regions = pd.DataFrame({"chrom": "1", "start": start, "end": start + 51})
    genes = pd.DataFrame({"chrom": "chr1", "start": at, "end": at + 300})
    genes = genes.assign(gene=[f"g{n % 30}" for n in range(40)], strand=["+", "-"] * 20)
    expected = {}
    for first in start:
        for _, low, high, gene, strand in genes.itertuples(index=False):
            distance = first + 25 - low if strand == "+" else high - 1 - first - 25
            if -900 <= distance <= 100:
                expected[first, gene] = min(expected.get((first, gene), 999), distance, key=abs)
    tables = FILES | {"regions": regions, "genes": genes}
    links = predict_binding(**tables, upstream=900, downstream=100).links
    assert links.set_index(["start", "gene"])["distance"].to_dict() == expected


def test_blocks_threads_order_and_formats_change_nothing(monkeypatch):
    whole = predict_binding(**FILES, **NEAR)
    monkeypatch.setattr(affinity, "_BLOCK_BASES", 2000)
    one = predict_binding(**FILES, **NEAR, threads=1)
    turned = pd.read_table(FILES["regions"], header=None)[::-1]
    others = {"regions": turned, "genes": CHIP / "genes.gtf", "motifs": CHIP / "motifs.meme"}
    two = predict_binding(**FILES | others, **NEAR, threads=2)
    pd.testing.assert_frame_equal(one.motifs, two.motifs)
    for result in (one, two):
        pd.testing.assert_frame_equal(result.edges, whole.edges)


def test_the_control_tells_planted_motifs_from_chance():
    start = np.arange(24) * 1200 + 400
    files = FILES | {"regions": pd.DataFrame({"chrom": "1", "start": start, "end": start + 200})}
    result = predict_binding(**files, **NEAR)
    enriched = result.motifs.set_index("name")["enriched"].to_dict()
    assert enriched == {"ALPHA": True, "BETA": True, "GAMMA::DELTA": False}
    edges = predict_binding(**FILES, **NEAR).edges
    dimer = [edges.loc[edges["source"] == name, "target"] for name in ("GAMMA", "DELTA")]
    assert dimer[0].tolist() == dimer[1].tolist() != []
    kept = predict_binding(**files, **NEAR, only_enriched=True).edges
    assert PLANTED <= pairs(kept) == pairs(result.edges[result.edges["enriched"]])


def test_no_region_near_a_gene_is_a_result(geneloom, tmp_path):
    flags = [f"--{name}={path}" for name, path in FILES.items()]
    done = geneloom(
        "evidence", "binding", *flags, "--upstream=0", "--downstream=0", "--out", tmp_path
    )
    assert "No edges: none of the 24 regions" in done.output
    assert pd.read_table(tmp_path / "edges.tsv").empty


def test_factors_are_chosen_by_name():
    assert predict_binding(**FILES, factors="delta, M1").motifs["motif"].tolist() == ["M1", "M3"]
    with pytest.raises(InputError, match="no motif for 'MYC'"):
        predict_binding(**FILES, factors="MYC")


def test_foxa1_peaks_hold_the_foxa1_motif(shared):
    release = pytest.importorskip("pyjaspar").jaspardb(release="JASPAR2024")
    motifs = [release.fetch_motif_by_id(key) for key in ("MA0148.5", "MA0139.2")]
    names = "a549_foxa1_hg19.bed.gz", "a549_foxa1_hg19.fa.gz", "hg19_genes.bed.gz"
    files = [shared / "data/evidence/chip" / name for name in names]
    table = predict_binding(*files, motifs, upstream=50_000).motifs
    assert table["enriched"].tolist() == [True, False]
    assert table.loc[0, "name"] == "FOXA1"
    assert table.loc[0, "enrichment"] > 3


@pytest.mark.parametrize("role", ["regions", "genes"])
def test_another_assembly_shows_also_far_from_any_link(tmp_path, role):
    (tmp_path / role).write_text(FILES[role].read_text() + "chr1\t90000\t90100\tX\t0\t+\n")
    with pytest.raises(InputError, match=f"{role}.*line 25.*beyond the"):
        predict_binding(**FILES | {role: tmp_path / role})
