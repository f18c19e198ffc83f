"""`flow run` beside HiGHS, OR-Tools and the plain oracle. Takes about a quarter of an hour."""

import sys
import tempfile
from dataclasses import replace
from pathlib import Path

import numpy as np

import flow_cases as cases
from flow_peers import highs_interior_point, ortools_min_cost_flow
from geneloom import flow
from geneloom.core.options import flag
from geneloom.flow.lp import arc_table
from geneloom.flow.optimum import Optimum
from geneloom.flow.solver import Solver
from measure import GENELOOM, SHARED, apart, command, show, timed


def one_solve(files: dict[str, Path], gamma: float, repeats: int, highs: bool = False) -> None:
    """From the indexed model to the optimum, on one thread. Ours includes ties and certificate."""
    problem = flow.prepare(**files, options=flow.FlowOptions()).problem
    Optimum(Solver(problem), 1)  # loads the compiled kernels
    ours, optimum = timed(lambda: Optimum(Solver(replace(problem)), gamma), repeats)
    objective, arcs = optimum.certificate.objective, arc_table(problem, gamma)
    show(f"one solve at gamma {gamma}", ours, note=f"objective {objective:.10f}")
    peers = {"OR-Tools min-cost flow": (ortools_min_cost_flow, arcs, repeats)}
    if highs:
        peers["HiGHS interior point"] = highs_interior_point, arcs
    for name, call in peers.items():
        seconds, theirs = apart(*call)
        assert abs(theirs - objective) < 1e-7, (name, theirs)
        show(f"  {name}", seconds, ours, f"objective {theirs:.10f}")


def whole(label: str, files: dict[str, Path], out: Path, *extra: str, repeats: int = 1) -> float:
    inputs = [word for name, path in files.items() for word in (flag(name), path)]
    seconds, memory = command(
        *GENELOOM, "flow", "run", *inputs, "--out", out, *extra, repeats=repeats
    )
    show(label, seconds, note=f"{memory:.2f} GB")
    return seconds


def small(folder: Path) -> None:
    print("Small (simulated): 15,000 interactions, 36 hits, 36 mRNAs, 2 conditions")
    files = cases.saved(flow.simulate(seed=1).tables, folder / "small")
    one_solve(files, 12, 9)
    show("flow.run() with defaults", timed(lambda: flow.run(**files), 3)[0])
    whole("command with --no-report", files, folder / "out", "--no-report", repeats=3)
    whole("command with defaults", files, folder / "out", repeats=3)


def leukaemia(folder: Path) -> None:
    print("Leukaemia: 141,947 interactions, 140 hits, 92 mRNAs, 2 conditions")
    files = cases.LEUKAEMIA
    one_solve(files, 17, 15, highs=True)
    show("flow.run() with defaults", timed(lambda: flow.run(**files), 3)[0])
    ours = whole("command with defaults", files, folder / "out", repeats=5)
    seconds, memory = command(sys.executable, SHARED / "methods" / "oracle_lp.py", *files.values())
    show("  one run of oracle_lp.py", seconds, ours, f"{memory:.2f} GB")
    print("The same networks with 1,000 random hits and 2,000 random mRNAs in 1 condition")
    wiring = flow.prepare(**files, options=flow.FlowOptions()).wiring
    genes = cases.random_genes(wiring, 1000, 2000, np.random.default_rng(1))
    one_solve(files | cases.saved(genes, folder / "many"), 20, 5)


def large(folder: Path) -> None:
    tables, rng = cases.million_interactions(), np.random.default_rng(1)
    print("Large (simulated): 1,000,000 interactions, 1,000 hits, 2,000 mRNAs over 8 conditions")
    files = cases.saved(tables, folder / "large")
    one_solve(files, 20, 1)
    whole("command with --randomizations 0", files, folder / "out", "--randomizations=0")
    whole("command with defaults", files, folder / "out")
    print("The same with every hit and mRNA in all 8 conditions")
    genes = {name: cases.in_every_condition(tables[name], rng) for name in ("hits", "expression")}
    files |= cases.saved(genes, folder / "dense")
    one_solve(files, 22, 1)
    whole("command with --randomizations 0", files, folder / "out", "--randomizations=0")
    whole("command with defaults", files, folder / "out")


if __name__ == "__main__":
    for part in (small, leukaemia, large):
        if part is leukaemia and not cases.DATA.is_dir():
            print("Leukaemia: skipped, as the real data are not beside the checkout")
        elif part.__name__ in (sys.argv[1:] or [part.__name__]):
            with tempfile.TemporaryDirectory() as scratch:
                part(Path(scratch))
