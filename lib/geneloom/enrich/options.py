"""The options of `enrich list` and `enrich ranked`."""

from dataclasses import dataclass

from geneloom.core.options import Options, option


@dataclass(frozen=True, kw_only=True)
class EnrichOptions(Options):
    """What both steps accept."""

    fdr: float = option(
        0.05, "False discovery rate", "A term is significant up to this q.", bounds=(0, 1)
    )
    min_size: int = option(
        2,
        "Smallest term",
        "Test terms with at least this many background genes.",
        bounds=(1, 10**6),
    )
    max_size: int = option(
        2000,
        "Largest term",
        "Test terms with at most this many background genes.",
        bounds=(1, 10**6),
    )
    namespaces: tuple[str, ...] = option(
        (),
        "Parts of the ontology",
        "Names such as biological_process, separated by commas. Without any, all are tested.",
    )
    universe: str = option(
        "auto",
        "Background genes that count",
        "all, or only those that have a term (annotated). auto takes annotated with an ontology, "
        "and all with gene sets, which often cover few genes.",
        words=("auto", "annotated", "all"),
        advanced=True,
    )
    relations: tuple[str, ...] = option(
        ("is_a", "part_of"),
        "Relations that pass genes upwards",
        "Names, separated by commas. Bioconductor adds regulates, positively_regulates and "
        "negatively_regulates.",
        advanced=True,
    )
    exclude_evidence: tuple[str, ...] = option(
        ("ND",),
        "Evidence codes to leave out",
        "Codes, separated by commas. ND says that nothing is known; IEA is unreviewed.",
        advanced=True,
    )
    max_p: float = option(
        1.0,
        "Largest p to list",
        "Shortens the table of terms. The q-values stay the same.",
        bounds=(0, 1),
        advanced=True,
    )


@dataclass(frozen=True, kw_only=True)
class ListOptions(EnrichOptions):
    """Keyword arguments of `geneloom.enrich.of_lists`."""

    nodes: str = option(
        "proteins",
        "Genes of a flow network to test",
        "All its proteins, or only the predicted ones, without your hits.",
        words=("proteins", "predicted"),
    )
    correct_for: str = option(
        "all",
        "Terms that count as tests",
        "all, or only those with a gene of the list (found), as in BiNGO, which gives q-values "
        "that are too small.",
        words=("all", "found"),
        advanced=True,
    )


@dataclass(frozen=True, kw_only=True)
class RankedOptions(EnrichOptions):
    """Keyword arguments of `geneloom.enrich.of_ranking`."""

    order: str = option(
        "auto",
        "Which genes come first",
        "Those with the largest, the smallest or the largest absolute value. auto takes the "
        "smallest if the column is named like a p-value or a rank, and else the largest.",
        words=("auto", "largest", "smallest", "absolute"),
    )
