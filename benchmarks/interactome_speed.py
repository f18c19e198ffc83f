"""`evidence interactome` on a simulated STRING file of 12 million rows, beside plain pandas."""

import sys
import tempfile
from pathlib import Path

import numpy as np
import pandas as pd

from measure import GENELOOM, command, show

PANDAS = """
import sys, numpy as np, pandas as pd
links = pd.read_csv(sys.argv[1], sep=" ").query("combined_score >= 300")
names = pd.read_csv(sys.argv[2], sep="\\t", index_col=0)["preferred_name"]
ends = np.sort([links[end].map(names).to_numpy(str) for end in ("protein1", "protein2")], axis=0)
edges = (links["combined_score"] / 1000).groupby([*ends]).max()
edges.to_csv(sys.argv[3], sep="\\t")
"""


def simulate(links: Path, info: Path, proteins: int = 20_000, partners: int = 600) -> None:
    rng = np.random.default_rng(0)
    ids = [f"9606.ENSP{number:011}" for number in range(proteins)]
    names = {"#string_protein_id": ids, "preferred_name": [f"G{n}" for n in range(proteins)]}
    pd.DataFrame(names).to_csv(info, sep="\t", index=False)
    with links.open("w") as file:
        file.write("protein1 protein2 combined_score\n")
        for number, first in enumerate(ids):
            others = (number + rng.integers(1, proteins, partners)) % proteins
            scores = (150 + rng.exponential(120, partners)).clip(max=999).astype(int)
            rows = zip(others.tolist(), scores.tolist(), strict=True)
            file.writelines(f"{first} {ids[other]} {score}\n" for other, score in rows)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        links, info, out, plain = (
            Path(scratch, name) for name in ("links", "info", "out", "plain")
        )
        simulate(links, info)
        print("Simulated STRING links: 12,000,000 rows, 20,000 proteins")
        step = ["evidence", "interactome", "--input", links, "--names", info, "--out", out]
        ours, memory = command(*GENELOOM, *step)
        show("command with defaults", ours, note=f"{memory:.2f} GB")
        seconds, memory = command(sys.executable, "-c", PANDAS, links, info, plain)
        show("  the same table with plain pandas", seconds, ours, f"{memory:.2f} GB")
        tables = (pd.read_csv(path, sep="\t").values[:, :3] for path in (out / "edges.tsv", plain))
        assert np.array_equal(*tables)
        seconds, memory = command(*GENELOOM, *step, "--min-score", 0)
        show("command that keeps every row", seconds, note=f"{memory:.2f} GB")
