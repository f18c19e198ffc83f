"""The tests of all lists as one table."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from geneloom.core.arrays import Floats, Ints
from geneloom.core.statistics import benjamini_hochberg
from geneloom.enrich.options import EnrichOptions
from geneloom.enrich.study import Study

JOINER = "; "


@dataclass(frozen=True, repr=False)
class Enrichment:
    """`docs/enrichment.md` describes the tables' columns."""

    terms: pd.DataFrame
    """For each list, the terms that have one of its genes, best first."""
    lists: pd.DataFrame
    inputs: pd.DataFrame
    """What became of each gene."""
    background: str
    """Where the background is from: `given`, `network`, `ranking` or `annotated`."""
    random_networks: int | None
    """How many the terms were tested against. None unless the genes are a network's."""
    warnings: list[str]
    origins: dict[str, dict[str, str] | None]
    options: EnrichOptions

    @property
    def figures(self) -> dict[str, Any]:
        """The numbers that sum the result up."""
        return {
            "lists": len(self.lists),
            "background": self.background,
            "background_size": int(self.lists["background_size"].max()),
            "terms_tested": int(self.lists["terms_tested"].max()),
            "significant": int(self.lists["significant"].sum()),
            "significant_without_control": int((self.terms["q"] <= self.options.fdr).sum()),
            "random_networks": self.random_networks,
        }

    def __repr__(self) -> str:
        return f"<Enrichment: {len(self.lists)} lists, {self.figures['significant']} significant>"


@dataclass(frozen=True)
class Tests:
    """One list's tests. Each array follows `terms`, which are numbers in the study."""

    terms: Ints
    log_p: Floats
    size: Ints
    drawn: Ints
    found: Ints
    members: list[str]
    """Term after term, the names of its genes. Those found begin at its `start`."""
    start: Ints
    further: dict[str, Floats]
    genes: int
    total: int
    count: int
    """How many tests the correction allows for."""

    def rows(self, options: EnrichOptions) -> dict[str, Any]:
        shown = np.flatnonzero((self.found > 0) & (np.exp(self.log_p) <= options.max_p))
        p, q = np.exp(self.log_p), np.ones(len(self.terms))
        q[self.found > 0] = benjamini_hochberg(p[self.found > 0], self.count)
        significant = np.maximum(q, self.further.get("q_random", 0)) <= options.fdr
        control = [self.further[name] for name in ("p_random", "q_random") if name in self.further]
        at = shown[np.lexsort([key[shown] for key in (self.log_p, *control, ~significant)])]
        found, start, members = self.found[at], self.start[at], self.members
        spans = map(slice, start.tolist(), (start + found).tolist())
        return {
            "term": self.terms[at],
            "p": p[at],
            "q": q[at],
            "enrichment": found / self.drawn[at] / (self.size[at] / max(self.total, 1)),
            "significant": significant[at],
            "overlap": found,
            "list_size": self.drawn[at],
            "term_size": self.size[at],
            "background_size": np.full(len(at), self.total),
            "log10_p": self.log_p[at] / np.log(10) + 0.0,
            **{name: column[at] for name, column in self.further.items()},
            "genes": np.array(list(map(JOINER.join, map(members.__getitem__, spans))), object),
        }


def collect(
    study: Study, tests: Iterable[tuple[str, Tests]], runs: int | None, options: EnrichOptions
) -> Enrichment:
    parts, lists = [], []
    for name, test in tests:
        parts.append(rows := test.rows(options))
        lists.append((name, test.genes, test.total, test.count, rows["significant"].sum()))
    summary = pd.DataFrame(
        lists, columns=["list", "genes", "background_size", "terms_tested", "significant"]
    )
    columns = {name: np.concatenate([part[name] for part in parts]) for name in parts[0]}
    about = study.terms.take(columns.pop("term"))
    terms = pd.DataFrame(
        {
            "list": summary["list"].array.repeat([len(part["p"]) for part in parts]),
            "term": about["term"].array,
            "name": about["name"].array,
            **columns,
            "genes": pd.array(columns["genes"], "str"),
        },
        copy=False,
    )
    terms.insert(terms.shape[1] - 1, "namespace", about["namespace"].array)
    inputs = study.inputs[["list", "gene", "status"]].drop_duplicates()
    notes = list(study.notes)
    if not summary["terms_tested"].any() and len(inputs):
        notes.append(
            f"No term has {options.min_size:,} to {options.max_size:,} genes of the background, so "
            "none was tested. See --min-size and --max-size."
        )
    inputs = inputs.sort_values(["list", "gene"], ignore_index=True)
    return Enrichment(terms, summary, inputs, study.background, runs, notes, study.origins, options)
