"""The options of `evidence interactome`."""

from dataclasses import dataclass

from geneloom.core.options import Options, option


@dataclass(frozen=True, kw_only=True)
class InteractomeOptions(Options):
    """Keyword arguments of `geneloom.evidence.interactome`."""

    min_score: float = option(
        0.3, "Lowest score", "Keep the pairs with at least this confidence.", bounds=(0, 1)
    )
    rescore: bool = option(
        False,
        "Compute every MIscore",
        "Score each pair from its evidence in this file, also if the file gives a score.",
    )
    taxon: int = option(
        0,
        "Species",
        "The NCBI taxon of both partners, such as 9606. 0 takes the file's most frequent.",
        bounds=(0, 2**31 - 1),
    )
    genetic: bool = option(
        False,
        "Keep genetic interactions",
        "Also count evidence that two genes interact in a phenotype, not as proteins.",
        advanced=True,
    )
