"""One species' genes under all their names."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import pandas as pd

_IDENTIFIERS = {
    "entrez": "Entrez id",
    "ensembl": "Ensembl id",
    "uniprot": "UniProt accession",
    "hgnc": "HGNC id",
    "mgi": "MGI id",
    "xrefs": "cross-reference",
}
ALIAS = "alias"
_OTHERS = {**_IDENTIFIERS, "previous": "previous symbol", "alias": ALIAS}
_LISTED = re.compile(r"\s*[|,]\s*")
_SUFFIX = re.compile(
    r"(ens[a-z]*g\d+|\d+(?=\.0$))\.\d+|([a-z]\d[a-z\d]{3}\d(?:[a-z][a-z\d]{2}\d)?)-\d+"
)
_DATABASE = re.compile(r"^(ensembl:|hgnc:(?=hgnc)|mgi:(?=mgi))")
_NOTHING = {"", "-", "na", "nan", "null"}


class Match(NamedTuple):
    """The genes that a name fits best: none, one, or several if it is ambiguous."""

    genes: frozenset[str] = frozenset()
    how: str = ""
    rank: int = 0
    """Lower is surer."""


class Catalogue:
    """Tables of different ages are joined by Entrez id, or else by symbol. The first names a gene.

    `genes` has, for each table, the key of each row's gene.
    """

    def __init__(self, tables: Sequence[pd.DataFrame]) -> None:
        self.genes = _keys(tables)
        self.symbol: dict[str, str] = {}
        self._tiers: list[tuple[str, bool, dict[str, set[str]]]] = []
        for table, genes in zip(tables, self.genes, strict=True):
            pairs = sorted(set(zip(table["symbol"].tolist(), genes, strict=True)), reverse=True)
            self.symbol = {gene: symbol for symbol, gene in pairs} | self.symbol
            self._add("symbol", True, iter(pairs))
        for _, _, exact in list(self._tiers):
            folded = ((name.casefold(), gene) for name, genes in exact.items() for gene in genes)
            self._add("symbol in another letter case", False, folded)
        for column, how in _OTHERS.items():
            self._add(how, False, self._listed(tables, column))

    def _listed(self, tables: Sequence[pd.DataFrame], column: str) -> Iterator[tuple[str, str]]:
        for table, genes in zip(tables, self.genes, strict=True):
            if column in table:
                for cell, gene in zip(table[column].tolist(), genes, strict=True):
                    for name in _LISTED.split(cell.casefold()):
                        if name not in _NOTHING:
                            yield _DATABASE.sub("", name) if column == "xrefs" else name, gene

    def _add(self, how: str, exact: bool, pairs: Iterator[tuple[str, str]]) -> None:
        index: dict[str, set[str]] = {}
        for name, gene in pairs:
            index.setdefault(name, set()).add(gene)
        self._tiers.append((how, exact, index))

    def find(self, name: str) -> Match:
        """The surest kind of name decides, also if it is ambiguous and a later kind is not."""
        folded = name.casefold()
        bare = _SUFFIX.fullmatch(folded)
        for rank, (how, exact, index) in enumerate(self._tiers):
            spelling = bare[1] or bare[2] if bare and how in _IDENTIFIERS.values() else folded
            if genes := index.get(name if exact else spelling):
                return Match(frozenset(genes), how, rank)
        return Match()

    def symbols(self, genes: frozenset[str] | set[str]) -> list[str]:
        return sorted({self.symbol[gene] for gene in genes})


def _keys(tables: Sequence[pd.DataFrame]) -> list[list[str]]:
    rows = [
        list(zip(t["symbol"].tolist(), list(t.get("entrez", [""] * len(t))), strict=True))
        for t in tables
    ]
    known: dict[str, str] = {}
    for table in rows:
        numbered = sorted((row for row in table if row[1].isdecimal()), reverse=True)
        known = dict(numbered) | known
    return [
        [entrez if entrez.isdecimal() else known.get(symbol, f"={symbol}") for symbol, entrez in t]
        for t in rows
    ]
