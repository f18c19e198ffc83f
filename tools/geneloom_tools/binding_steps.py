"""`geneloom evidence valleys`, `binding` and `conserved-sites`."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import TYPE_CHECKING, Any

from geneloom.evidence.binding_options import BindingOptions, SiteOptions, ValleyOptions
from geneloom_tools.step import Input, Step

if TYPE_CHECKING:
    from geneloom.reports.folder import Output


def valleys(inputs: Mapping[str, Any], options: ValleyOptions, report: bool) -> "Output":
    from geneloom.evidence.valleys import find_valleys
    from geneloom.reports.evidence.valleys import output

    return output(
        find_valleys(inputs["peaks"], inputs.get("signal", ()), **asdict(options)), report
    )


def binding(inputs: Mapping[str, Any], options: BindingOptions, report: bool) -> "Output":
    from geneloom.evidence.binding import predict_binding
    from geneloom.reports.evidence.binding import output

    return output(predict_binding(**inputs, **asdict(options)), report)


def sites(inputs: Mapping[str, Any], options: SiteOptions, report: bool) -> "Output":
    from geneloom.evidence.sites import conserved_sites
    from geneloom.reports.evidence.sites import output

    return output(conserved_sites(**inputs, **asdict(options)), report)


_REGIONS = "geneloom.io.regions:read_regions"
_BED = "bed,interval,tabular,tabular.gz,tsv,csv,txt,xlsx"
_PLACE = "chrom=2,start=3,end=4"
_MOTIFS = Input(
    "motifs",
    "geneloom.io.motifs:read_motifs",
    "Motifs",
    "JASPAR or MEME format, with the factors' gene names as motif names.",
    formats="txt,fasta",
)

STEPS = (
    Step(
        "evidence valleys",
        "Find the valleys within histone peaks, where factors can bind.",
        (
            Input(
                "peaks",
                _REGIONS,
                "Peaks",
                "BED, narrowPeak, broadPeak or a MACS table. One file for each mark.",
                _PLACE,
                many=True,
                formats=_BED,
            ),
            Input(
                "signal",
                "geneloom.io.signal:read_signal",
                "Signal",
                "bigWig or bedGraph. One file for each mark, in the order of the peaks.",
                required=False,
                many=True,
                formats="bedgraph,bigwig,tabular,tabular.gz",
            ),
        ),
        ValleyOptions,
        ("regions.tsv", "regions.bed", "valleys.tsv", "marks.tsv", "tracks.png", "report.html"),
        valleys,
    ),
    Step(
        "evidence binding",
        "Link factors to genes by their motifs in nearby regions (Garnet).",
        (
            Input(
                "regions",
                _REGIONS,
                "Regions",
                "Valleys or peaks: chromosome, start and end.",
                _PLACE,
                formats=_BED,
            ),
            Input(
                "genome",
                "geneloom.io.sequences:read_genome",
                "Genome",
                "FASTA or 2bit of the regions' assembly, or the regions' own sequences.",
                formats="fasta,fasta.gz,twobit",
            ),
            Input(
                "genes",
                "geneloom.io.genes:read_genes",
                "Gene annotation",
                "GTF, or BED with names and strands.",
                "chrom=3,start=5,end=6,strand=4,gene=13",
                formats=f"gtf,gtf.gz,{_BED}",
            ),
            _MOTIFS,
        ),
        BindingOptions,
        ("edges.tsv", "motifs.tsv", "links.tsv", "control.png", "report.html"),
        binding,
    ),
    Step(
        "evidence conserved-sites",
        "Find the motif sites that are conserved across an alignment.",
        (
            Input(
                "alignment",
                "geneloom.io.alignments:read_alignment",
                "Alignment",
                "MAF or aligned FASTA, for example of promoters.",
                formats="maf,fasta,fasta.gz,txt",
            ),
            _MOTIFS,
        ),
        SiteOptions,
        ("sites.tsv", "motifs.tsv", "control.png", "report.html"),
        sites,
    ),
)
