"""A screen from counts to a result."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from geneloom.core.arrays import Floats
from geneloom.core.errors import InputError, counted, some
from geneloom.evidence.screen.counts import chosen_counts, fold_changes, read_counts, size_factors
from geneloom.evidence.screen.deseq2 import deseq2
from geneloom.evidence.screen.options import ScreenOptions
from geneloom.evidence.screen.picking import is_control, strongest
from geneloom.evidence.screen.shuffles import Shuffles, shuffle
from geneloom.io.matrices import SheetSource

#: The false discovery rate up to which a hit counts as supported by the control.
SUPPORTED = 0.1
_SIGNS = {"depleted": -1, "enriched": 1, "both": 0}


@dataclass(frozen=True, repr=False)
class ScreenResult:
    """A scored screen with its control. `docs/screens.md` describes the tables' columns."""

    hits: pd.DataFrame
    genes: pd.DataFrame
    guides: pd.DataFrame
    samples: pd.DataFrame
    normalised: pd.DataFrame
    """The counts over their size factors, with the rows of `guides`."""
    shuffles: Shuffles | None
    warnings: list[str]
    origins: dict[str, dict[str, str] | None]
    options: ScreenOptions

    @property
    def figures(self) -> dict[str, Any]:
        """The numbers that sum the result up. Those of the control are None if it did not run."""
        control = self.shuffles
        return {
            "guides": len(self.guides),
            "control_guides": int((self.guides["status"] == "control").sum()),
            "genes": len(self.genes),
            "hits": len(self.hits),
            "hits_supported": control and int((self.hits["fdr"] <= SUPPORTED).sum()),
            "shuffled": control and control.shuffled,
            "shuffle_p": control and control.p,
            "size_factors": self.samples.set_index("sample")["size_factor"].to_dict(),
        }


def score_screen(counts: SheetSource, **options: Any) -> ScreenResult:
    """Score the genes of a pooled shRNA or CRISPR screen, and take the strongest as hits.

    Parameters
    ----------
    counts
        A data frame or a path: `guide`, `gene`, and a column of read counts for each sample.
    **options
        Any of `ScreenOptions`. `control` and `treated` name the samples, and are required.

    Raises
    ------
    InputError
        If the table or an option cannot be used.

    Examples
    --------
    >>> counts = pd.DataFrame({"gene": [*"ABC"], "T0": [90, 80, 70], "T18": [90, 2, 70]})
    >>> score_screen(counts, control="T0", treated="T18").hits["gene"].tolist()
    ['B']
    """
    chosen = ScreenOptions(**options)
    if chosen.rank_by == "significance" and chosen.statistics != "deseq2":
        raise InputError("--rank-by significance needs p-values. Add --statistics deseq2.")
    if chosen.max_fdr < 1 and not chosen.randomizations:
        raise InputError("--max-fdr needs the control. Raise --randomizations above 0.")
    sheet = read_counts(counts)
    notes, controls = list(sheet.notes), len(chosen.control)
    guides, reads = chosen_counts(sheet, chosen)
    if (reads % 1).any(axis=None):
        notes.append(f"{sheet.where}: not all counts are whole. Raw reads are best.")
    factors = size_factors(reads.to_numpy(), notes)
    normalised = reads / factors
    guides["control_mean"] = normalised.iloc[:, :controls].mean(axis=1)
    guides["treated_mean"] = normalised.iloc[:, controls:].mean(axis=1)
    guides["log2_fold_change"] = fold_changes(normalised.to_numpy(), controls)
    if chosen.statistics == "deseq2":
        guides = guides.assign(**deseq2(reads, chosen, notes))
    guides["status"] = _status(guides, chosen, notes)
    used = guides["status"] == "used"
    if not used.any():
        raise InputError(f"{sheet.where}: no guide is left. Check --min-count and the gene column.")
    genes, shuffles = _genes(guides[used], chosen), None
    if chosen.randomizations:
        shuffles = shuffle(normalised[used].to_numpy(), factors, genes["guides"].to_numpy(), chosen)
        genes["fdr"] = shuffles.fdr
    genes = _ranked(genes, chosen)
    return ScreenResult(
        hits=_hits(genes, chosen),
        genes=genes,
        guides=guides,
        samples=_samples(reads, factors, controls),
        normalised=normalised,
        shuffles=shuffles,
        warnings=notes,
        origins={"counts": sheet.origin},
        options=chosen,
    )


def _status(guides: pd.DataFrame, options: ScreenOptions, notes: list[str]) -> pd.Series:
    reasons = {
        "control": is_control(guides["gene"], options.control_genes, notes),
        "no reads": guides["control_mean"] + guides["treated_mean"] == 0,
        "below --min-count": guides["control_mean"] < options.min_count,
    }
    status = pd.Series(np.select(list(reasons.values()), list(reasons), "used"))
    for reason in list(reasons)[1:]:
        if len(left := guides["guide"][status == reason]):
            notes.append(f"{counted(len(left), 'guide')} left out ({reason}): {some(left)}.")
    return status


def _genes(guides: pd.DataFrame, options: ScreenOptions) -> pd.DataFrame:
    """One row for each gene, in the order of `guides`."""
    values = guides.filter(["log2_fold_change", "wald"])
    groups = values.groupby(guides["gene"])
    if options.combine == "best":
        best = _strength(guides, options).groupby(guides["gene"]).idxmax()
        genes = values.loc[best].set_axis(best.index)
    else:
        genes = groups.agg(options.combine)
    return genes.assign(guides=groups.size()).reset_index().astype({"gene": str})


def _strength(table: pd.DataFrame, options: ScreenOptions) -> pd.Series:
    values = table["wald" if options.rank_by == "significance" else "log2_fold_change"].round(10)
    return values * _SIGNS[options.direction] if options.direction != "both" else values.abs()


def _ranked(genes: pd.DataFrame, options: ScreenOptions) -> pd.DataFrame:
    order = np.argsort(-_strength(genes, options).to_numpy(), kind="stable")
    return genes.iloc[order].reset_index(drop=True)


def _hits(genes: pd.DataFrame, options: ScreenOptions) -> pd.DataFrame:
    fits = genes["log2_fold_change"] * _SIGNS[options.direction] >= 0
    hits = strongest(
        genes[fits & (genes.get("fdr", 0) <= options.max_fdr)], options.top, len(genes)
    ).reset_index(drop=True)
    hits.insert(1, "score", hits["log2_fold_change"].abs())
    if options.condition:
        hits.insert(0, "condition", options.condition)
    return hits


def _samples(reads: pd.DataFrame, factors: Floats, controls: int) -> pd.DataFrame:
    rising, size = np.sort(reads.to_numpy(), axis=0), len(reads)
    return pd.DataFrame(
        {
            "sample": reads.columns,
            "group": np.where(np.arange(reads.shape[1]) < controls, "control", "treated"),
            "reads": rising.sum(axis=0).round().astype(int),
            "size_factor": factors,
            "zero_share": (rising == 0).mean(axis=0),
            "gini": (2 * np.arange(size) + 1 - size) @ rising / (size * rising.sum(axis=0)),
        }
    )
