"""Looking names up: as spelled, or else in another letter case if that leaves only one."""

from collections.abc import Iterable

import numpy as np
import pandas as pd

from geneloom.core.arrays import Ints, Mask


class Names:
    """Distinct names in a fixed order.

    >>> Names(pd.Index(["Dl", "TP53", "dl"])).find(["Tp53", "dl", "DL", "MYC"]).tolist()
    [1, 2, -1, -1]
    """

    def __init__(self, index: pd.Index) -> None:
        self.index = index
        self._names: list[str] = index.tolist()
        self._exact = dict(zip(self._names, range(len(index)), strict=True))
        self._folded: dict[str, int] = {}
        for place, name in enumerate(map(str.casefold, self._names)):
            self._folded[name] = -1 if name in self._folded else place

    def find(self, names: Iterable[str]) -> Ints:
        """Each name's place, or -1."""
        exact, folded = self._exact, self._folded
        listed = names.tolist() if isinstance(names, pd.Index) else names
        places = [exact[n] if n in exact else folded.get(n.casefold(), -1) for n in listed]
        return np.array(places, np.int64)

    def of(self, column: pd.Series) -> Ints:
        """The same for a categorical column."""
        return self.find(column.cat.categories)[column.cat.codes.to_numpy()]

    def among(self, names: Iterable[str]) -> Mask:
        """Which of our names are among those given."""
        return np.isin(np.arange(len(self.index)), self.find(names))
