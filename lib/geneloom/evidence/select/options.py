"""The options of `evidence select`."""

from dataclasses import dataclass

from geneloom.core.options import option
from geneloom.evidence.screen.options import HitOptions


@dataclass(frozen=True, kw_only=True)
class SelectOptions(HitOptions):
    """Keyword arguments of `geneloom.evidence.select_genes`."""

    conditions: tuple[str, ...] = option(
        (),
        "Condition names",
        "One for each table, or each condition within them, separated by commas. Otherwise "
        "several tables are named after their files.",
    )
    direction: tuple[str, ...] = option(
        ("auto",),
        "Direction",
        "up, down or both: once, or for each condition, separated by commas. auto is down for "
        "MAGeCK's tables and both for others.",
    )
    max_fdr: float = option(
        0.05,
        "Largest adjusted p-value",
        "Applies to tables that have adjusted p-values. With 1, genes without one count too.",
        bounds=(0, 1),
    )
    min_change: float = option(
        0.0, "Smallest change", "The smallest log2 fold change, without its sign.", bounds=(0, 1000)
    )
    rank_by: str = option(
        "change",
        "Rank genes by",
        "The size of the fold change, or the p-value.",
        words=("change", "significance"),
    )
