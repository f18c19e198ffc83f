"""`geneloom evidence screen`, `select` and `map-ids`."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import TYPE_CHECKING, Any

from geneloom.evidence.ids.options import MappingOptions
from geneloom.evidence.screen.options import ScreenOptions
from geneloom.evidence.select.options import SelectOptions
from geneloom_tools.step import Input, Step

if TYPE_CHECKING:
    from geneloom.reports.folder import Output


def screen(tables: Mapping[str, Any], options: ScreenOptions, report: bool) -> "Output":
    from geneloom.evidence.screen.scoring import score_screen
    from geneloom.reports.evidence.screen import output

    return output(score_screen(**tables, **asdict(options)), report)


def select(tables: Mapping[str, Any], options: SelectOptions, report: bool) -> "Output":
    from geneloom.evidence.select.selection import select_genes
    from geneloom.reports.evidence.select import output

    return output(select_genes(**tables, **asdict(options)), report)


def map_ids(tables: Mapping[str, Any], options: MappingOptions, report: bool) -> "Output":
    from geneloom.evidence.ids.mapping import map_ids
    from geneloom.reports.evidence.ids import output

    references = {role: table for role, table in tables.items() if role != "input"}
    return output(map_ids(tables["input"], **references, **asdict(options)), report)


STEPS = (
    Step(
        "evidence screen",
        "Score the genes of a pooled shRNA or CRISPR screen from its read counts.",
        (
            Input(
                "counts",
                "geneloom.evidence.screen.counts:read_counts",
                "Read counts",
                "Guide, gene and a column of raw counts for each sample.",
                "guide=1,gene=Symbol",
            ),
        ),
        ScreenOptions,
        (
            *("hits.tsv", "genes.tsv", "guides.tsv", "samples.tsv"),
            *("hits.png", "quality.png", "report.html"),
        ),
        screen,
    ),
    Step(
        "evidence select",
        "Take the strongest genes from DESeq2, limma, edgeR or MAGeCK results.",
        (
            Input(
                "results",
                "geneloom.evidence.select.contrasts:read_results",
                "Result tables",
                "A table of all genes with their log fold changes, for each condition.",
                "gene=EntrezID,value=3,p=6,fdr=7",
                many=True,
            ),
        ),
        SelectOptions,
        ("selected.tsv", "conditions.tsv", "selected.png", "report.html"),
        select,
    ),
    Step(
        "evidence map-ids",
        "Translate the genes of a table to symbols of the same or another species.",
        (
            Input(
                "input",
                "geneloom.evidence.ids.rows:read_names",
                "Table to translate",
                "Genes or edges. Its other columns are kept.",
                "gene=2, or source=1,target=2",
            ),
            Input(
                "homology",
                "geneloom.evidence.ids.references:read_homology",
                "Homology",
                "MGI's homology report or a BioMart export. Without it the species stays the same.",
                required=False,
            ),
            *(
                Input(
                    f"{side}_genes",
                    "geneloom.evidence.ids.references:read_annotation",
                    f"Genes of the {side} species",
                    f"Symbols of {whose} with their aliases and identifiers, from HGNC, NCBI, MGI "
                    "or BioMart.",
                    "symbol=2,alias=5,entrez=1",
                    required=False,
                )
                for side, whose in (("source", "your species"), ("target", "the other species"))
            ),
            Input(
                "network",
                "geneloom.io.layouts:EDGES",
                "Network whose spelling to use",
                "An edge table. Genes that it knows under another name get that name.",
                "source=1,target=2",
                required=False,
            ),
        ),
        MappingOptions,
        ("mapped.tsv", "mapping.tsv", "report.html"),
        map_ids,
    ),
)
