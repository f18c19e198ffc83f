"""The options of `evidence screen`."""

from dataclasses import dataclass

from geneloom.core.options import Options, option


@dataclass(frozen=True, kw_only=True)
class HitOptions(Options):
    """What every step that picks hits shares."""

    top: float = option(
        0.01,
        "Share of the genes to take",
        "At most this share of the scored genes is taken in each direction, and at least one "
        "gene. With 1, only the thresholds decide.",
        bounds=(0, 1),
    )
    control_genes: tuple[str, ...] = option(
        (),
        "Further control labels",
        "Gene labels that must never be taken, separated by commas; * stands for any text. The "
        "usual ones, such as LacZ, EGFP and non-targeting, are known.",
        advanced=True,
    )


@dataclass(frozen=True, kw_only=True)
class ScreenOptions(HitOptions):
    """Keyword arguments of `geneloom.evidence.score_screen`."""

    control: tuple[str, ...] = option(
        (), "Control samples", "Headers of the input or untreated samples, separated by commas."
    )
    treated: tuple[str, ...] = option(
        (), "Treated samples", "Headers of the end point or treated samples, separated by commas."
    )
    direction: str = option(
        "depleted",
        "Hits are",
        "Take the genes whose guides are lost, those whose guides gain, or both.",
        words=("depleted", "enriched", "both"),
    )
    max_fdr: float = option(
        1.0,
        "Largest false discovery rate",
        "Take only genes that the control supports at this rate.",
        bounds=(0, 1),
    )
    condition: str = option(
        "", "Condition", "A name for the hits' condition. Without one they hold for any."
    )
    statistics: str = option(
        "plain",
        "Statistics",
        "plain is the ratio of the mean normalised counts. deseq2 takes each guide's fold change "
        "and p-value from PyDESeq2, which needs replicates and is far slower.",
        words=("plain", "deseq2"),
    )
    rank_by: str = option(
        "change",
        "Rank genes by",
        "The fold change, or its significance (the Wald statistic, which needs deseq2).",
        words=("change", "significance"),
        advanced=True,
    )
    combine: str = option(
        "mean",
        "From guides to a gene",
        "The mean or the median of a gene's guides, or its strongest guide.",
        words=("mean", "median", "best"),
        advanced=True,
    )
    min_count: float = option(
        0.0,
        "Fewest reads in the control",
        "Leave out guides with a lower mean normalised count in the control samples.",
        bounds=(0, 10**9),
        advanced=True,
    )
    randomizations: int = option(
        100,
        "Randomisations",
        "How many times to shuffle the screen, as the control.",
        bounds=(0, 10_000),
        advanced=True,
    )
