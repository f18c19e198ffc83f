"""The studies that the flow benchmarks use."""

from pathlib import Path

import numpy as np
import pandas as pd

from geneloom import flow
from geneloom.flow.wiring import Wiring
from measure import SHARED

DATA = SHARED / "data" / "flow"
LEUKAEMIA = {
    "interactome": DATA / "irefindex13_ppi.tsv.gz",
    "tf_targets": DATA / "motif_tf_targets.tsv.gz",
    "hits": DATA / "all_hits.tsv",
    "expression": DATA / "all_expression.tsv",
}


def saved(tables: dict[str, pd.DataFrame], folder: Path) -> dict[str, Path]:
    folder.mkdir()
    for name, table in tables.items():
        table.to_csv(folder / f"{name}.tsv", sep="\t", index=False)
    return {name: folder / f"{name}.tsv" for name in tables}


def million_interactions() -> dict[str, pd.DataFrame]:
    """Simulated: 1,000 hits and 2,000 mRNAs over 8 conditions."""
    sizes = {"proteins": 20_000, "interactions": 10**6, "factors": 800, "targets_per_factor": 400}
    return flow.simulate(**sizes, conditions=8, hits=125, mrnas=250).tables


def in_every_condition(table: pd.DataFrame, rng: np.random.Generator) -> pd.DataFrame:
    rows = table[["gene"]].merge(table[["condition"]].drop_duplicates(), how="cross")
    return rows.assign(value=rng.uniform(1, 4, len(rows)))


def random_genes(
    wiring: Wiring, hits: int, mrnas: int, rng: np.random.Generator, bias: float = 0
) -> dict[str, pd.DataFrame]:
    """Hits are drawn in proportion to degree ** bias. Real hits tend to be well studied."""
    chance = wiring.degree[: wiring.graph.proteins] ** float(bias)
    genes = {
        "hits": rng.choice(wiring.proteins.index, hits, replace=False, p=chance / chance.sum()),
        "expression": rng.choice(wiring.targets.index[wiring.is_target], mrnas, replace=False),
    }
    return {
        name: pd.DataFrame({"gene": drawn, "value": rng.uniform(4, 10, len(drawn))})
        for name, drawn in genes.items()
    }
