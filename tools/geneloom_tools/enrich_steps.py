"""`geneloom enrich list` and `geneloom enrich ranked`."""

from collections.abc import Mapping
from dataclasses import asdict
from functools import partial
from typing import TYPE_CHECKING, Any

from geneloom import enrich
from geneloom.enrich.options import EnrichOptions, ListOptions, RankedOptions
from geneloom_tools.step import Input, Step

if TYPE_CHECKING:
    from geneloom.reports.folder import Output

_FILES = "terms.tsv", "lists.tsv", "inputs.tsv", "terms.png", "report.html"
_TABLE_OR_RESULT = f"{Input.formats},zip"
_TERMS = (
    Input(
        "gene_sets",
        "geneloom.io.gene_sets:read_gene_sets",
        "Gene sets",
        "A GMT file, or a table of gene and term. Give this, or an ontology with annotations.",
        "gene=2,term=1",
        required=False,
    ),
    Input(
        "ontology",
        "geneloom.io.obo:read_ontology",
        "Ontology",
        "An OBO file, such as go-basic.obo.",
        required=False,
        formats="obo,txt",
    ),
    Input(
        "annotations",
        "geneloom.io.gene_sets:read_annotations",
        "Annotations",
        "A GAF file, or a table of gene and term, for the ontology.",
        "gene=2,term=3",
        required=False,
    ),
)


def _background(help: str) -> Input:
    reader = "geneloom.io.gene_lists:read_background"
    return Input(
        "background", reader, "Background", help, "gene=1", False, formats=_TABLE_OR_RESULT
    )


def run(method: str, inputs: Mapping[str, Any], options: EnrichOptions, report: bool) -> "Output":
    from geneloom.reports.enrich import output

    return output(getattr(enrich, method)(**inputs, **asdict(options)), report)


STEPS = (
    Step(
        "enrich list",
        "Find the terms that are enriched in gene lists or in a network (hypergeometric test).",
        (
            Input(
                "genes",
                "geneloom.io.gene_lists:read_lists",
                "Genes",
                "A list of genes, a table with the module or condition of each, or a network's "
                "result folder or zip.",
                "gene=Symbol,list=Cluster",
                formats=_TABLE_OR_RESULT,
            ),
            *_TERMS,
            _background(
                "The genes that could have been in a list: any table of genes, or an edge table. "
                "Without it, a flow network's universe, or else all genes that have a term."
            ),
        ),
        ListOptions,
        _FILES,
        partial(run, "of_lists"),
    ),
    Step(
        "enrich ranked",
        "Find the terms at the top of a ranking (minimum hypergeometric test, exact p-value).",
        (
            Input(
                "genes",
                "geneloom.io.gene_lists:read_ranking",
                "Ranked genes",
                "All measured genes with a value each, or in order with the best first; or the "
                "result folder or zip of a flow network.",
                "gene=1,value=3",
                formats=_TABLE_OR_RESULT,
            ),
            *_TERMS,
            _background(
                "The genes that count; those without a rank tie for last place. Without it, the "
                "ranked genes, or a flow network's universe."
            ),
        ),
        RankedOptions,
        _FILES,
        partial(run, "of_ranking"),
    ),
)
