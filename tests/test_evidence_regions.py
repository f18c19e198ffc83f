"""Regions, genes and genomes as people save them."""

import gzip
import struct
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from Bio.Seq import reverse_complement

from geneloom.core.errors import InputError
from geneloom.io import sequences
from geneloom.io.genes import read_genes
from geneloom.io.regions import read_regions
from geneloom.io.sequences import encode, read_genome

CHIP = Path(__file__).parents[1] / "test-data/chip"
DNA = "".join(np.random.default_rng(0).choice(list("ACGT"), 200))
SPANS = [(0, 7), (5, 130), (59, 60), (190, 200)]
WRAPPED = "".join(DNA[at : at + 60] + "\n" for at in range(0, 200, 60))
FASTA = f">chr2\nTTTT\n>chr1 a note\n{WRAPPED}"


@pytest.fixture
def saved(tmp_path):
    def save(content, name="file.dat"):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return tmp_path / name

    return save


def regions(spans=SPANS, chrom="1"):
    return read_regions(pd.DataFrame(spans, columns=["start", "end"]).assign(chrom=chrom))


def two_bit():
    codes = np.array(["TCAG".index(base) for base in DNA]).reshape(-1, 4) @ [64, 16, 4, 1]
    head = struct.pack("<4IB4sI4I", 0x1A412743, 0, 1, 0, 4, b"chr1", 25, len(DNA), 0, 0, 0)
    return head + bytes(codes.tolist())


@pytest.mark.parametrize(
    "text",
    [
        "chr2\t30\t40\nchr1\t10\t20\nchr1\t10\t20\n",
        'browser hide all\ntrack name="my peaks"\nchr1 10 20 . 0 .\r\nchr2 30 40 . 0 .\r\n',
        "#chrom\tchromStart\tchromEnd\nchr1\t10\t20\nchr2\t3e+01\t40\n",
        "# MACS\n\nchr\tstart\tend\tlength\tpileup\nchr1\t11\t20\t10\t15\nchr2\t31\t40\t10\t35\n",
        '"","seqnames","start","end","width"\n"1","chr1",11,20,10\n"2","chr2",31,40,10\n',
    ],
)
def test_regions_in_any_dress(saved, text):
    assert read_regions(saved(text)).frame.to_numpy().tolist() == [
        ["chr1", 10, 20],
        ["chr2", 30, 40],
    ]


@pytest.mark.parametrize("row", ["chr1\t30\t20", "chr1\t-5\t20", "chr1\t1.5\t20", "chr1\t7"])
def test_bad_region_names_its_line(saved, row):
    with pytest.raises(InputError, match="line 3"):
        read_regions(saved(f"chr1\t1\t2\nchr1\t3\t4\n{row}\n"))


def test_macs_table_equals_its_narrowpeak(shared):
    files = ("gaf_dm6_peaks.xls.gz", "gaf_dm6.narrowPeak.gz")
    table, peaks = (read_regions(shared / "data/evidence/chip" / name).frame for name in files)
    assert table.to_numpy().tolist() == peaks.to_numpy().tolist()


def test_start_sites_on_both_strands(saved):
    exons = [(101, 150, "-", "a"), (181, 200, "-", "a"), (101, 170, "-", "b")]
    line = 'c\tx\texon\t{}\t{}\t.\t{}\t.\tgene_id "E"; transcript_id "{}"; gene_symbol "NA";\n'
    gtf = read_genes(saved("#!build\n" + "".join(line.format(*exon) for exon in exons)))
    bed = read_genes(saved("c\t100\t200\tNA\t0\t-\nc\t100\t170\tNA\t0\t-\nc\t1\t9\tX\t0\t.\n"))
    for table in (gtf, bed):
        assert table.frame.to_numpy().tolist() == [["c", 199, -1, "NA"], ["c", 169, -1, "NA"]]
    assert "1 row without a name or a strand" in bed.notes[0]
    with pytest.raises(InputError, match="GFF3"):
        read_genes(saved("c\tx\tgene\t1\t9\t.\t+\t.\tID=gene:E;Name=X\n"))


@pytest.mark.parametrize(
    "content",
    [
        FASTA,
        FASTA.lower().replace("\n", "\r\n"),
        gzip.compress(FASTA.encode()),
        two_bit(),
        "".join(f">chr1:{a}-{b}\n{DNA[a:b]}\n" for a, b in SPANS),
        "".join(f">chr1:{a + 1}-{b}\n{DNA[a:b]}\n" for a, b in SPANS),
        "".join(f">hg19_chr1_{a}_{b}_- x\n{reverse_complement(DNA[a:b])}\n" for a, b in SPANS),
    ],
    ids=["fasta", "windows", "gzip", "2bit", "bedtools", "samtools", "galaxy"],
)
def test_every_kind_of_genome_gives_the_same_bases(saved, content, monkeypatch):
    monkeypatch.setattr(sequences, "_BLOCK", 9)
    expected = encode("".join(DNA[a:b] + "N" for a, b in SPANS).encode())
    assert read_genome(saved(content)).fetch(regions()).bases.tolist() == expected.tolist()


def test_an_index_is_used_only_if_it_fits(saved, monkeypatch):
    genome, expected = read_genome(saved(FASTA)), encode(DNA[5:130].encode() + b"N").tolist()
    saved("chr2\t4\t6\t4\t5\nchr1\t200\t22\t50\t51\n", "file.dat.fai")
    assert genome.fetch(regions([(5, 130)])).bases.tolist() == expected
    saved("chr2\t4\t6\t4\t5\nchr1\t200\t24\t60\t61\n", "file.dat.fai")
    monkeypatch.delattr(sequences, "_streamed")
    assert genome.fetch(regions([(5, 130)])).bases.tolist() == expected


def test_a_wrong_genome_is_refused(saved):
    with pytest.raises(InputError, match="beyond the 200 bases"):
        read_genome(saved(FASTA)).fetch(regions([(0, 9), (300, 400)]))
    with pytest.raises(InputError, match=r"no region is covered.*'X'.*'chr2', 'chr1'"):
        read_genome(saved(FASTA)).fetch(regions(chrom="X"))
    with pytest.raises(InputError, match="damaged"):
        read_genome(saved(two_bit()[:-20])).fetch(regions())
    with pytest.raises(InputError, match="neither 2bit nor FASTA"):
        read_genome(CHIP / "peaks.bed")


def test_a_total_is_no_region(saved):
    with pytest.raises(InputError, match="line 3: 'Total' is no chromosome"):
        read_regions(saved("chr1\t1\t2\nchr1\t3\t4\nTotal\t4\t6\n"))


def test_a_description_is_no_gene_name(saved):
    line = "c\tx\tgene\t1\t9\t.\t+\t.\t"
    gtf = saved(line + 'gene_id "E"; description "a gene family"; gene "A";\n')
    assert read_genes(gtf).frame["gene"].tolist() == ["A"]
    with pytest.raises(InputError, match="GFF3"):
        read_genes(saved(line + "ID=E;Name=A;description=predicted gene 5\n"))


def test_genes_from_biomart(saved):
    header = "Gene name,Chromosome/scaffold name,Gene start (bp),Gene end (bp),Strand\n"
    genes = read_genes(saved(header + "A,1,100,200,-1\n"))
    assert genes.frame.to_numpy().tolist() == [["1", 199, -1, "A"]]
