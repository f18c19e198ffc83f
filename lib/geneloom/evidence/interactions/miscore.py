"""MIscore (Villaveces et al. 2015): the confidence in a pair, from its evidence."""

import numpy as np
import pandas as pd

from geneloom.core.arrays import Floats
from geneloom.core.ontology import Ontology

UNKNOWN = 0.05
#: The value of each term, which its descendants inherit. Under several, the first one counts.
METHODS = {
    "MI:0090": 0.66,  # protein complementation
    "MI:0013": 1.0,  # biophysical
    "MI:0401": 1.0,  # biochemical
    "MI:0428": 0.33,  # imaging
    "MI:0254": 0.1,  # genetic interference
    "MI:0255": 0.1,  # post-transcriptional interference
}
TYPES = {"MI:0407": 1.0, "MI:0208": 0.1}  # direct, genetic
#: Physical association, association and colocalisation, which pass nothing on.
OWN_TYPES = {"MI:0915": 0.66, "MI:0914": 0.33, "MI:0403": 0.33}
GENETIC = ("MI:0254", "MI:0208")
#: The sums of the best value of each group of methods, and of types.
_ALL_METHODS, _ALL_TYPES = 3.19, 1.43
_MOST_PUBLICATIONS = 7


def roots_of(terms: pd.Index, ontology: Ontology | None) -> dict[str, str]:
    """For each term, the scored term that it is or, given the ontology, that it descends from."""
    roots = [*METHODS, *TYPES]
    found = {term: term for term in terms if term in roots or term in OWN_TYPES}
    if ontology:
        above = ontology.ancestors(("is_a",))
        for term, row in zip(terms, ontology.ids.get_indexer(terms), strict=True):
            ancestors = ontology.ids[above[[row]].indices] if row >= 0 else ()
            found.setdefault(term, next((root for root in roots if root in ancestors), ""))
    return found


def miscore(evidence: pd.DataFrame, roots: dict[str, str]) -> pd.DataFrame:
    """`weight` and `publications` by `pair`. Equal publication, method and type count once."""
    distinct = evidence.drop_duplicates(["pair", "publication", "method", "type"])

    def score(column: str, values: dict[str, float], most: float) -> Floats:
        terms = distinct[column].cat
        each = np.array([values.get(roots.get(term, ""), UNKNOWN) for term in terms.categories])
        total = pd.Series(each[terms.codes]).groupby(distinct["pair"].to_numpy()).sum().to_numpy()
        return np.log1p(total) / np.log1p(total + most)

    cited = distinct["publication"].where(distinct["publication"] != "")
    publications = cited.groupby(distinct["pair"]).nunique()
    weight = (
        np.minimum(np.log1p(publications) / np.log1p(_MOST_PUBLICATIONS), 1)
        + score("method", METHODS, _ALL_METHODS)
        + score("type", TYPES | OWN_TYPES, _ALL_TYPES)
    ) / 3
    return pd.DataFrame({"weight": weight.round(9), "publications": publications})
