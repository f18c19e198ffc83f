"""From one name to the symbols that it stands for, with the reason."""

import re
from collections.abc import Iterable
from typing import NamedTuple

import pandas as pd

from geneloom.core.errors import some
from geneloom.evidence.ids.catalogue import ALIAS, Catalogue, Match
from geneloom.evidence.ids.dates import former_symbols

_EXPONENT = re.compile(r"\d([.,]\d+)?E\+\d+", re.IGNORECASE)
#: The days from 2000 to 2049, as a spreadsheet counts them.
_DAYS = range(36526, 54789)
MAPPED, SEVERAL, AMBIGUOUS = "mapped", "several genes", "ambiguous"
NO_HOMOLOGUE, UNKNOWN = "no homologue", "unknown"


class Answer(NamedTuple):
    status: str
    reason: str
    symbols: tuple[str, ...] = ()


class Translator:
    """Finds a name in its own species, then its homologues, then the network's spelling."""

    def __init__(
        self,
        source_genes: list[pd.DataFrame],
        target_genes: list[pd.DataFrame],
        homology: tuple[pd.DataFrame, pd.DataFrame] | None,
        network: Iterable[str],
    ) -> None:
        self._homologues: dict[str, set[str]] | None = None
        if homology is None:
            self.source = self._target = Catalogue(target_genes + source_genes)
        else:
            self.source = Catalogue([homology[0], *source_genes])
            self._target = Catalogue([*target_genes, homology[1]])
            members: dict[object, set[str]] = {}
            for group, gene in zip(homology[1]["group"], self._target.genes[-1], strict=True):
                members.setdefault(group, set()).add(gene)
            self._homologues = {}
            for group, gene in zip(homology[0]["group"], self.source.genes[0], strict=True):
                self._homologues.setdefault(gene, set()).update(members.get(group, ()))
        self.network = set(network)
        self._spelling = self._spellings()

    def _spellings(self) -> dict[str, str]:
        """For each gene, the network's surest name for it, if that is a single one."""
        names: dict[str, list[tuple[int, str]]] = {}
        for name in self.network:
            if len((match := self._target.find(name)).genes) == 1:
                names.setdefault(min(match.genes), []).append((match.rank, name))
        ranked = {gene: sorted(found) for gene, found in names.items()}
        return {gene: n[0][1] for gene, n in ranked.items() if len(n) == 1 or n[0][0] < n[1][0]}

    def is_translated(self, names: Iterable[str]) -> bool:
        """Whether more names are symbols of the target species alone than of the source alone."""
        return (
            sum(
                (self._target.find(name).how == "symbol")
                - self.source.find(name).how.startswith("symbol")
                for name in names
            )
            > 0
        )

    def translate(self, name: str, among_symbols: bool, translated: bool) -> Answer:
        """The table's other names may be no numbers (`among_symbols`), or `translated` already."""
        if translated and (kept := self._unknown(name)).symbols:
            return kept
        if among_symbols and len(name) == 5 and name.isdecimal() and int(name) in _DAYS:
            return Answer(AMBIGUOUS, "an Entrez id, or a date that a spreadsheet made a number")
        if "///" not in name:
            return self._one(name)
        parts = [text for part in name.split("///") if (text := part.strip(" /"))]
        answers = {p: self._one(p, last=p != parts[0] and name.endswith(p)) for p in parts}
        symbols = tuple(sorted({s for answer in answers.values() for s in answer.symbols}))
        reason = "; ".join(f"{part}: {answer.reason}" for part, answer in answers.items())
        statuses = {answer.status for answer in answers.values()}
        failure = next((s for s in (NO_HOMOLOGUE, AMBIGUOUS) if s in statuses), UNKNOWN)
        return _found(symbols, reason) if symbols else Answer(failure, reason or "no name")

    def _one(self, name: str, last: bool = False) -> Answer:
        match = self.source.find(name)
        if last and match.how == ALIAS:
            return Answer(AMBIGUOUS, "only an alias, and a probe's last name is often cut short")
        if not match.genes and (former := former_symbols(name)):
            match = self._date(former)
            if {"MARC1", "MARC2"} & set(former) and len(match.genes) < 2:
                return Answer(AMBIGUOUS, f"a spreadsheet's date for any of {some(former)}")
        if not match.genes:
            return self._unknown(name)
        symbols = self.source.symbols(match.genes)
        if len(symbols) > 1:
            return Answer(AMBIGUOUS, f"{match.how} of {some(symbols)}")
        reason = match.how if symbols[0] == name else f"{match.how} of {symbols[0]}"
        genes = set(match.genes)
        if self._homologues is not None:
            genes = {other for gene in genes for other in self._homologues.get(gene, ())}
            if not genes:
                return Answer(NO_HOMOLOGUE, f"{reason}, which has no homologue in the table")
            reason += ", by homology"
        spelled = {self._spelling.get(gene, self._target.symbol[gene]) for gene in genes}
        if sorted(spelled) != (own := self._target.symbols(genes)):
            reason += f", as the network spells {', '.join(own)}"
        return _found(tuple(sorted(spelled)), reason)

    def _date(self, former: list[str]) -> Match:
        genes = frozenset(gene for name in former for gene in self.source.find(name).genes)
        return Match(genes, f"a spreadsheet's date for {' or '.join(former)}, a name")

    def _unknown(self, name: str) -> Answer:
        match = self._target.find(name)
        if match.how == "symbol" and len(match.genes) == 1:
            spelled = self._spelling.get(min(match.genes), name)
            return Answer(MAPPED, "already a symbol of the target species", (spelled,))
        if self._homologues is None and name in self.network:
            return Answer(MAPPED, "in no reference, but a name in the network", (name,))
        if _EXPONENT.fullmatch(name):
            return Answer(UNKNOWN, "a clone name that a spreadsheet made a number; digits are lost")
        return Answer(UNKNOWN, "in no reference")


def _found(symbols: tuple[str, ...], reason: str) -> Answer:
    return Answer(MAPPED if len(symbols) == 1 else SEVERAL, reason, symbols)
