"""`network compare` and `network convert` beside networkx, igraph and ndex2, on one thread.

The arguments are the numbers of edges to try. Without any it takes about ten minutes.
"""

import sys
import tempfile
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd

import network_peers as peers
from geneloom import network
from geneloom.io.conversion import write_network
from geneloom.io.networks import read_network
from measure import GENELOOM, command, show, timed

SWAPS = network.CompareOptions().swaps
PEER = [sys.executable, peers.__file__]
#: Beyond this many swaps in all, networkx is timed on one shuffle and its time is scaled.
NETWORKX_SWAPS = 10**6


def saved(edges: int, seed: int, path: Path) -> Path:
    """A simple graph with hubs, on 20,000 genes at most, with three further columns."""
    rng, genes = np.random.default_rng(seed), min(edges // 5, 20_000)
    share = np.arange(10, genes + 10) ** -0.6
    ends = np.sort(rng.choice(genes, (2 * edges, 2), p=share / share.sum()))
    table = pd.DataFrame(ends[ends[:, 0] != ends[:, 1]], columns=["source", "target"])
    table = "G" + table.drop_duplicates().head(edges).astype(str)
    table.assign(
        weight=rng.random(edges).round(6),
        papers=rng.integers(1, 50, edges),
        method=rng.choice(["two hybrid", "pull down"], edges),
    ).to_csv(path, sep="\t", index=False)
    return path


def whole(label: str, *words: object, ours: float | None = None) -> float:
    seconds, memory = command(*words)
    show(label, seconds, ours, f"{memory:.2f} GB")
    return seconds


def compare(files: list[Path], edges: int, out: Path) -> None:
    runs = 100 if edges <= 10_000 else 10 if edges <= 100_000 else 3
    network.compare(files, randomizations=1)  # loads the compiled kernels
    ours, result = timed(lambda: network.compare(files, randomizations=runs, threads=1))
    show(f"compare, {runs} shuffles", ours, note=f"expects {result.pairs['expected'][0]:.1f}")
    seconds, expected = timed(lambda: peers.compare_igraph(*files, runs, SWAPS))
    show("  igraph rewire", seconds, ours, f"expects {expected:.1f}")
    if edges <= 100_000:
        few = min(runs, max(1, NETWORKX_SWAPS // (2 * SWAPS * edges)))
        seconds, expected = timed(lambda: peers.compare_networkx(*files, few, SWAPS))
        label = f"  networkx double_edge_swap, scaled from {few}"
        show(label, seconds * runs / few, ours, f"expects {expected:.1f}")
    given = [word for path in files for word in ("--network", path)]
    settings = "--randomizations", runs, "--threads", 1, "--no-report", "--out", out
    ours = whole("compare as a command", *GENELOOM, "network", "compare", *given, *settings)
    whole("  igraph", *PEER, "compare_igraph", *files, runs, SWAPS, ours=ours)


def convert(table: Path, to: str, libraries: list[str], folder: Path, repeats: int) -> None:
    path, other = folder / f"ours.{to}", folder / f"theirs.{to}"
    ours = timed(lambda: write_network(read_network(table).network, path, to), repeats)[0]
    show(f"table to {to}", ours)
    for name in libraries:
        write = partial(getattr(peers, f"write_{name}"), table, other)
        show(f"  {name}", timed(write, repeats)[0], ours)
    ours = timed(lambda: read_network(path), repeats)[0]
    show(f"read {to}", ours)
    for name in libraries:
        show(f"  {name}", timed(partial(getattr(peers, f"read_{name}"), path), repeats)[0], ours)
    if libraries:
        settings = "--network", table, "--to", to, "--no-report", "--out", folder / "out"
        ours = whole(f"table to {to} as a command", *GENELOOM, "network", "convert", *settings)
    for name in libraries:
        whole(f"  {name}", *PEER, f"write_{name}", table, other, ours=ours)


def main(sizes: list[int]) -> None:
    formats = {"graphml": ["networkx", "igraph"], "cx2": ["ndex2"], "cyjs": [], "xgmml": []}
    for edges in sizes:
        print(f"{edges:,} edges")
        with tempfile.TemporaryDirectory() as temporary:
            folder = Path(temporary)
            files = [saved(edges, seed, folder / f"{seed}.tsv") for seed in (1, 2)]
            compare(files, edges, folder / "out")
            for to, libraries in formats.items():
                convert(files[0], to, libraries, folder, 3 if edges <= 10_000 else 1)


if __name__ == "__main__":
    main([int(size) for size in sys.argv[1:]] or [2_000, 100_000, 1_000_000])
