"""Whether a motif does better than its control."""

import numpy as np
import pandas as pd
from Bio.motifs import Motif
from scipy import stats

from geneloom.core.arrays import Floats
from geneloom.io.motifs import Motifs

MAX_Q = 0.05


def judged(
    motifs: Motifs, figures: pd.DataFrame, enrichment: Floats, p: Floats, least: float
) -> pd.DataFrame:
    """A row for each motif, in their order: names, figures, and the verdict `enriched`."""
    names = pd.DataFrame(
        [(motif.matrix_id, motif.name, _consensus(motif)) for motif in motifs.motifs],
        columns=["motif", "name", "consensus"],
    )
    q = stats.false_discovery_control(np.clip(p, 0, 1))
    enriched = (q <= MAX_Q) & (enrichment >= least)
    return names.join(figures).assign(enrichment=enrichment, p=p, q=q, enriched=enriched)


def best_first(table: pd.DataFrame) -> pd.DataFrame:
    order = ["enriched", "p", "enrichment"]
    return table.sort_values(order, ascending=[False, True, False], ignore_index=True)


def _consensus(motif: Motif) -> str:
    return str(motif.counts.normalize(1e-9).degenerate_consensus)
