"""Conserved sites against a typed promoter, brute force and a planted truth."""

from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from Bio.motifs.jaspar import Motif
from Bio.Seq import reverse_complement

from geneloom.core.errors import InputError
from geneloom.evidence.sites import conserved_sites
from geneloom.io.alignments import read_alignment
from geneloom.io.regions import read_regions

CHIP = Path(__file__).parents[1] / "test-data/chip"
MOTIFS, MAF = CHIP / "motifs.jaspar", CHIP / "promoter.maf"


def fasta(path, rows):
    path.write_text("".join(f">s{n}\n{''.join(row)}\n" for n, row in enumerate(rows)))
    return path


def test_a_site_across_two_blocks(geneloom, tmp_path):
    inputs = "--alignment", MAF, "--motifs", MOTIFS, "--min-conserved", 0
    geneloom("evidence", "conserved-sites", *inputs, "--out", tmp_path)
    sites = pd.read_table(tmp_path / "sites.tsv")
    assert sites[["name", "start", "end", "in_cow", "in_dog", "in_mouse"]].to_numpy().tolist() == [
        ["ALPHA", 1005, 1015, "site", "no site", "site"],
        ["BETA", 1018, 1028, "not aligned", "no site", "no site"],
        ["BETA", 1020, 1030, "not aligned", "no site", "no site"],
    ]
    assert read_regions(tmp_path / "sites.tsv").frame["start"].tolist() == [1005, 1018, 1020]
    plain = conserved_sites(CHIP / "promoter.fa", MOTIFS).sites
    assert plain[["name", "start", "conserved"]].to_numpy().tolist() == [["ALPHA", 5, 0.6667]]


def test_blocks_on_the_minus_strand_and_in_any_order(tmp_path):
    def turned(line):
        if not line.startswith("s "):
            return line
        _, name, start, size, _, total, text = line.split()
        return (
            f"s {name} {9000 - int(start) - int(size)} {size} - {total} {reverse_complement(text)}"
        )

    blocks = "\n".join(map(turned, MAF.read_text().splitlines())).split("\n\n")[:0:-1]
    (tmp_path / "maf").write_text("\n\n".join(blocks))
    found, expected = (conserved_sites(path, MOTIFS).sites for path in (tmp_path / "maf", MAF))
    pd.testing.assert_frame_equal(found, expected)


def test_no_site_spans_bases_that_the_alignment_skips(tmp_path):
    (tmp_path / "maf").write_text(MAF.read_text().replace("2000", "1990"))
    assert (
        conserved_sites(tmp_path / "maf", MOTIFS, min_conserved=0).sites["in_mouse"][0] == "no site"
    )


@pytest.mark.parametrize("seed", range(4))
def test_sites_equal_brute_force(tmp_path, seed):
    random = np.random.default_rng(seed)
    rows = np.tile(random.choice(list("ACGT"), 600), (4, 1))
    rows = np.where(
        random.random(rows.shape) < 0.25, random.choice(list("ACGT--"), rows.shape), rows
    )
    counts = random.dirichlet([0.6] * 4, 7) * 30
    shares = (counts + 0.25) / 31
    weight = (shares * np.log(4 * shares)).sum(axis=1)
    core = max(range(3), key=lambda first: weight[first : first + 5].sum())

    def similarity(word, places):
        picks = (lambda p: shares[p, "ACGT".index(word[p])], lambda p: min(shares[p]))
        own, low = (sum(weight[p] * pick(p) for p in places) for pick in picks)
        return (own - low) / (sum(weight[p] * max(shares[p]) for p in places) - low)

    def hits(row):
        columns = np.flatnonzero(row != "-")
        for start in range(len(columns) - 6):
            word = "".join(row[(span := columns[start : start + 7])])
            for strand, read in ((1, word), (-1, reverse_complement(word))):
                if (
                    similarity(read, range(7)) >= 0.6
                    and similarity(read, range(core, core + 5)) >= 0.65
                ):
                    yield start, strand, span

    others, expected = [list(hits(row)) for row in rows[1:]], {}
    for start, strand, span in hits(rows[0]):
        shared = sum(
            any(s == strand and ((span >= at[0]) & (span <= at[-1])).sum() >= 4 for _, s, at in own)
            for own in others
        )
        expected[start] = max(expected.get(start, 0), round(shared / 3, 4))
    motif = Motif("M", "X", counts=dict(zip("ACGT", counts.T.tolist(), strict=True)))
    limits = {"matrix_similarity": 0.6, "core_similarity": 0.65, "min_conserved": 0}
    sites = conserved_sites(fasta(tmp_path / "a", rows), [motif], **limits).sites
    assert sites.set_index("start")["conserved"].to_dict() == expected != {}


def test_the_control_finds_only_the_motif_under_selection(tmp_path):
    random = np.random.default_rng(0)
    ancestor = random.choice(list("ACGT"), (400, 100))
    ancestor[:20, :10], ancestor[20:40, :10] = list("TGACTCAGCA"), list("CCACGTGGTA")
    mutated = random.random((5, 400, 100)) < 0.2
    mutated[:, :20, :10] = mutated[0] = False
    rows = np.where(mutated, random.choice(list("ACGT"), mutated.shape), ancestor).reshape(5, -1)
    path, limits = fasta(tmp_path / "a", rows), {"min_conserved": 0.75, "matrix_similarity": 0.9}
    one, two = (conserved_sites(path, MOTIFS, **limits, threads=n).motifs for n in (1, 2))
    assert one.loc[one["enriched"], "name"].tolist() == ["ALPHA"]
    pd.testing.assert_frame_equal(one, two)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (">a\nACGT\n>b\nACG\n", "line 3.*Align the sequences"),
        (">a\nACGT\n>a\nACGT\n", "line 3.*one record for each species"),
        (">a\nMEEP\n>b\nMEEP\n", "not DNA"),
        ("##maf\na\ns a.1 0 5 + 9 ACGT\ns b.1 0 4 + 9 ACGT\n", "line 2.*not valid MAF"),
        (">a\nACGT\n", "fewer than two species"),
    ],
)
def test_bad_alignments_are_refused(tmp_path, text, message):
    (tmp_path / "a").write_text(text)
    with pytest.raises(InputError, match=message):
        read_alignment(tmp_path / "a")


def test_a_real_maf_keeps_every_base_of_the_reference(shared):
    path = shared / "data/evidence/maf/mm9_chr10.maf.gz"
    rows = pd.read_csv(path, sep=r"\s+", names=range(7), comment="#", dtype=str)
    own = rows[(rows[0] == "s") & (rows[1] == "mm9.chr10")]
    bases = read_alignment(path).along().bases[0]
    assert "".join("ACGT"[n] for n in bases[bases < 4]) == "".join(own[6]).upper().replace("-", "")
