"""`evidence screen` beside MAGeCK on the HAP1 screen, and the quality of both. Takes a minute."""

import gzip
import os
import shutil
import sys
import tempfile
from pathlib import Path

import numpy as np
import pandas as pd

from geneloom.evidence.screen.scoring import score_screen
from measure import GENELOOM, SHARED, command, show, timed

DATA = SHARED / "data" / "evidence" / "screen"
CONTROL, TREATED = "HAP1_T0", "HAP1_T18A,HAP1_T18B,HAP1_T18C"


def quality(ranked: pd.Series) -> str:
    """Average precision for known essential against non-essential genes."""
    essential, other = (
        ranked.isin(pd.read_csv(DATA / name, sep="\t")["GENE"])
        for name in ("essential_CEGv2.txt.gz", "nonessential_NEGv1.txt.gz")
    )
    right = essential[essential | other].to_numpy()
    precision = (right.cumsum() / np.arange(1, len(right) + 1))[right].mean()
    return f"average precision {precision:.4f}, {essential[:180].sum()} essentials in the top 180"


def compare(folder: Path) -> None:
    counts = folder / "counts.tsv"
    counts.write_bytes(gzip.decompress((DATA / "hap1_counts.tsv.gz").read_bytes()))
    print("HAP1 screen, 71,090 guides, one thread")
    options = {"control": CONTROL, "treated": TREATED, "threads": 1}
    seconds, result = timed(lambda: score_screen(counts, **options), 3)
    show("in process, with reading and 100 shuffles", seconds)
    words = [word for name, value in options.items() for word in (f"--{name}", value)]
    ours, memory = command(
        *GENELOOM,
        "evidence",
        "screen",
        "--counts",
        counts,
        *words,
        "--out",
        folder / "r",
        repeats=3,
    )
    note = f"{memory:.2f} GB; {quality(result.genes['gene'])}"
    show("whole command, with control and report", ours, note=note)
    os.environ["PATH"] += os.pathsep + str(Path(sys.executable).parent)  # MAGeCK calls RRA by name
    if not shutil.which("mageck2"):
        print("  MAGeCK is skipped: pip install mageck2")
        return
    words = ["-k", counts, "-c", CONTROL, "-t", TREATED, "-n", folder / "mageck"]
    seconds, memory = command("mageck2", "test", *words)
    theirs = pd.read_csv(folder / "mageck.gene_summary.txt", sep="\t")
    show("  mageck2 test", seconds, ours, f"{memory:.2f} GB; {quality(theirs['id'])}")
    both = result.genes.merge(theirs, left_on="gene", right_on="id")
    agreement = both["log2_fold_change"].corr(both["neg|lfc"])
    print(f"  The genes' fold changes correlate at {agreement:.3f}")
    assert agreement > 0.9


if __name__ == "__main__":
    if DATA.is_dir():
        with tempfile.TemporaryDirectory() as temporary:
            compare(Path(temporary))
    else:
        print("The screen benchmark is skipped: the real data are not beside the checkout.")
