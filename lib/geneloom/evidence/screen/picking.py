"""Which labels are not genes, and which genes are the strongest."""

import math
import re

import pandas as pd

from geneloom.core.arrays import Mask

_CONTROL = re.compile(
    r"(sg|sh)?[\W_]?(lacz|luc|luciferase|renilla|[et]?gfp|[ey]?[ry]fp|mcherry|ntc?|scr|aavs1|rosa26"
    r"|safe|neg|empty)([\W_].*|\d{3,})?|(sg|sh)?(ntc|egfp|lacz|ctrl|neg)[\W_]?\d+|(sg|sh)ctrl"
    r"|(sg|sh)[\W_]?(nt|luc|gfp|scr)\d+|(sh)?ren[\W_]?713|(negative|random|inactive)([\W_].*|\d*)"
    r"|0safe.*|0none.*|ctrl[\W_].+|__.+|\*"
    r"|.*(control|non[\W_]?target|no[\W_]?target|scrambl|safe[\W_]?(harbo|target)|intergenic).*"
    r"|(no[\W_]site|no[\W_]current|one[\W_]non[\W_]gene|chr10promiscuous|chr10rand"
    r"|(neg|pos)[\W_]?ctrl).*",
    re.IGNORECASE,
)
#: Labels of controls that are also genes (CTRL is a protease; scr and Scr are fly genes).
_ALSO_GENES = {"ctrl", "scr", "na", "nan", "none", "nt", "-"}


def is_control(genes: pd.Series, further: tuple[str, ...], notes: list[str]) -> Mask:
    """Which rows are controls. A label that is also a gene needs thrice the usual number of rows.

    >>> labels = pd.Series(["LacZ", "LUC7L", "CTRL", "Non-Targeting_7", "x1"])
    >>> is_control(labels, ("X*",), []).tolist()
    [True, False, False, True, True]
    """
    sizes = genes.value_counts()
    sizes = sizes[sizes > 0]
    many = 3 * sizes.median()
    patterns = {name: re.escape(name).replace(r"\*", ".*") for name in further}
    named = re.compile("|".join(patterns.values()), re.IGNORECASE)
    labels = [
        label
        for label, size in zip(sizes.index.tolist(), sizes.tolist(), strict=True)
        if named.fullmatch(label)
        or (size >= many if label.lower() in _ALSO_GENES else _CONTROL.fullmatch(label))
    ]
    for name, pattern in patterns.items():
        if not any(re.fullmatch(pattern, label, re.IGNORECASE) for label in labels):
            notes.append(f"No gene is called {name!r}. Check --control-genes.")
    return genes.isin(labels).to_numpy()


def strongest(ranked: pd.DataFrame, share: float, scored: int) -> pd.DataFrame:
    """The first rows with each sign of `log2_fold_change`: a share of the scored genes, or one."""
    most = max(1, math.floor(share * scored + 1e-9))
    changed = ranked[ranked["log2_fold_change"] != 0]
    return changed.groupby(changed["log2_fold_change"] > 0).head(most)
