"""An ontology: terms, and the links from each term to broader ones."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field

import numpy as np
import pandas as pd
from scipy import sparse

from geneloom.core.arrays import Ints


@dataclass(frozen=True, repr=False)
class Ontology:
    """The live terms. `names` and `namespaces` are in the order of `ids`."""

    ids: pd.Index
    names: pd.Index
    namespaces: pd.Index
    links: pd.DataFrame
    """`term` and `parent`, as places in `ids`, and their `relation`."""
    aliases: dict[str, str] = field(default_factory=dict)
    """The live id for each alternative or replaced one."""

    def find(self, ids: Iterable[str]) -> Ints:
        """Each id's place in `ids`, through `aliases`; -1 if it is unknown or obsolete."""
        return self.ids.get_indexer(pd.Index([self.aliases.get(id, id) for id in ids], dtype=str))

    def ancestors(self, relations: Collection[str] = ("is_a", "part_of")) -> sparse.csr_array:
        """Term by ancestor, along `relations`. Each term is among its own ancestors."""
        links, count = self.links[self.links["relation"].isin(relations)], len(self.ids)
        ends = links["term"].to_numpy(), links["parent"].to_numpy()
        step = sparse.csr_array((np.ones(len(links), bool), ends), shape=(count, count))
        reached = sparse.eye_array(count, dtype=bool, format="csr")
        front = reached
        while (front := (front @ step) > reached).nnz:
            reached = reached + front
        reached.sort_indices()
        return reached

    def __repr__(self) -> str:
        return f"<Ontology: {len(self.ids):,} terms>"
