"""The options of `evidence valleys`, `binding` and `conserved-sites`."""

from dataclasses import dataclass

from geneloom.core.options import Options, option


@dataclass(frozen=True, kw_only=True)
class ValleyOptions(Options):
    """Keyword arguments of `geneloom.evidence.find_valleys`."""

    smoothing: int = option(
        40,
        "Smoothing",
        "The standard deviation of the Gaussian, in bases. Less gives more valleys.",
        bounds=(0, 1000),
    )
    depth: float = option(
        0.5,
        "Depth",
        "A valley lies below this share of the lower summit beside it.",
        bounds=(0.01, 0.99),
    )
    min_width: int = option(
        100, "Least width", "Narrower valleys are widened, within their peak.", bounds=(1, 10_000)
    )
    whole_peaks: bool = option(
        False,
        "Keep whole peaks",
        "Unite the peaks themselves, as suits open chromatin or a factor's ChIP. Needs no signal.",
    )


@dataclass(frozen=True, kw_only=True)
class MotifOptions(Options):
    factors: tuple[str, ...] = option(
        (), "Factors", "Use only the motifs with these names or ids, separated by commas."
    )


@dataclass(frozen=True, kw_only=True)
class BindingOptions(MotifOptions):
    """Keyword arguments of `geneloom.evidence.predict_binding`."""

    upstream: int = option(
        2000,
        "Bases upstream",
        "How far before a gene's start the middle of a region may lie.",
        bounds=(0, 1_000_000),
    )
    downstream: int = option(
        2000,
        "Bases downstream",
        "How far after a gene's start the middle of a region may lie.",
        bounds=(0, 1_000_000),
    )
    min_affinity: float = option(
        0.3,
        "Least affinity",
        "An edge needs more than this. One strong site gives 0.33.",
        bounds=(0, 0.98),
    )
    only_enriched: bool = option(
        False, "Only enriched motifs", "Make edges only from motifs that beat shuffled sequence."
    )
    gc: float | str = option(
        "auto",
        "Background GC share",
        "The share of G and C that motifs are scored against. auto takes that of the regions.",
        bounds=(0.05, 0.95),
        words=("auto",),
        advanced=True,
    )


@dataclass(frozen=True, kw_only=True)
class SiteOptions(MotifOptions):
    """Keyword arguments of `geneloom.evidence.conserved_sites`."""

    reference: str = option(
        "", "Reference species", "The species whose sites are listed; by default the first."
    )
    min_conserved: float = option(
        0.5,
        "Least conserved share",
        "The share of the other species that must have the site. 0 lists every site.",
        bounds=(0, 1),
    )
    matrix_similarity: float = option(
        0.85, "Matrix similarity", "The least score of a site, from 0 to 1.", bounds=(0.5, 1)
    )
    core_similarity: float = option(
        0.95,
        "Core similarity",
        "The least score of the motif's five most telling neighbouring positions.",
        bounds=(0, 1),
    )
    shuffles: int = option(
        20,
        "Shuffled motifs",
        "How many shuffles of each motif's positions to search for, as the control.",
        bounds=(5, 1000),
        advanced=True,
    )
