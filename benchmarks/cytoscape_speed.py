"""`cytoscape push` beside py4cytoscape's data-frame route, both against the tests' double.

The figures hold the clients' work and the double's checks, but none of Cytoscape's work: the peer's
layouts, which Cytoscape would compute, cost it nothing here, and nor do its many round trips.
"""

import os
import sys
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from geneloom.core.network import PLACE, Network
from geneloom.reports.cytoscape import push
from geneloom.reports.network.styles import drawing_of
from measure import GENELOOM, apart, command, show, timed

sys.path.append(str(Path(__file__).resolve().parents[1] / "tests"))
from cyrest_double import Double

REPEATS = 5


class TimedDouble(Double):
    busy = 0.0

    def answer(self, *request: Any) -> Any:
        seconds, reply = timed(partial(super().answer, *request))
        self.busy += seconds
        return reply


def simulated(nodes: int, edges: int) -> Network:
    """A network with hubs, signs, two conditions and three kinds of node."""
    random, ids = np.random.default_rng(0), np.array([f"G{n}" for n in range(nodes)])
    links = {
        "source": ids[(nodes * random.random(edges) ** 2).astype(int)],
        "target": ids[np.arange(edges) % nodes],
        "weight": random.random(edges),
        "sign": random.choice([-1, 1], edges),
        "directed": True,
        "condition": random.choice(["treated", "control"], edges),
    }
    kinds = random.choice(["gene", "regulator", "hit"], nodes)
    genes = {"id": ids, "gene": ids, "kind": kinds, "score": random.normal(size=nodes)}
    return Network(pd.DataFrame(genes), pd.DataFrame(links))


def data_frame_route(network: Network, one_by_one: bool, repeats: int) -> float:
    """The peer's time for the same attributes, like mappings and a layout, at DEFAULT_BASE_URL."""
    import py4cytoscape as p4c

    rules = [
        ("NODE_LABEL", "gene", "p"),
        ("NODE_SHAPE", "kind", "d", ["regulator"], ["DIAMOND"]),
        ("NODE_FILL_COLOR", "kind", "d", ["gene", "hit"], ["#A9C7E4", "#D9A400"]),
        ("NODE_SIZE", "score", "c", [-3, 3], [12, 32]),
        ("EDGE_WIDTH", "weight", "c", [0, 1], [0.6, 3.5]),
        ("EDGE_STROKE_UNSELECTED_PAINT", "condition", "d", ["treated"], ["#1B9E77"]),
        ("EDGE_TARGET_ARROW_SHAPE", "sign", "d", [-1, 1], ["T", "DELTA"]),
    ]

    def route() -> None:
        suid = p4c.create_network_from_data_frames(network.nodes, network.edges.copy())
        mappings = [p4c.map_visual_property(*rule, network=suid) for rule in rules]
        style = p4c.create_visual_style("peer", mappings=[] if one_by_one else mappings)["title"]
        for mapping in mappings if one_by_one else ():
            p4c.update_style_mapping(style, mapping)
        p4c.set_visual_style(style, suid)
        p4c.layout_network("force-directed", suid)

    return timed(route, repeats)[0]


def in_process(double: TimedDouble, network: Network) -> None:
    def counting(repeats: int, measure: Callable[[], Any]) -> tuple[float, str]:
        double.requests.clear()
        double.busy = 0.0
        seconds = measure()
        assert len(double.nets.popitem()[1].edges.rows) == len(network.edges)
        double.nets.clear()
        requests, busy = len(double.requests) // repeats, double.busy / repeats
        return seconds, f"{requests} requests, {busy:.3f} s in the double"

    def ours(label: str, source: Network) -> float:
        seconds, note = counting(
            REPEATS, lambda: timed(lambda: push(source, double.url), REPEATS)[0]
        )
        show(label, seconds, note=note)
        return seconds

    def peer(label: str, one_by_one: bool, pause: int, repeats: int) -> None:
        os.environ["PY4CYTOSCAPE_MODEL_PROPAGATION_SECS"] = str(pause)
        call = data_frame_route, network, one_by_one, repeats
        seconds, note = counting(repeats, lambda: apart(*call))
        show(label, seconds, sent, f"{seconds / whole:.1f}x ours with layout; {note}")

    push(network, double.url)  # loads py4cytoscape and the compiled kernels
    placed = network.nodes.join(drawing_of(network, whole=True).network.nodes[PLACE])
    whole = ours("push, computing the layout", network)
    sent = ours("push, layout given", Network(placed, network.edges))
    peer("  data frames, a call per mapping, default sleeps", True, 2, 1)
    peer("  data frames, a call per mapping, no sleeps", True, 0, REPEATS)
    peer("  data frames, one style call (which never sleeps)", False, 2, REPEATS)


def main() -> None:
    with TimedDouble() as double, tempfile.TemporaryDirectory() as folder:
        os.environ.update(
            DEFAULT_BASE_URL=double.url,
            JUPYTER_BRIDGE_URL=double.url,
            PY4CYTOSCAPE_DETAIL_LOGGER_DIR=folder,
            no_proxy="127.0.0.1",
        )
        print("2,000 nodes and 5,000 edges, in process")
        in_process(double, simulated(2_000, 5_000))
        print("The whole command, from an edge table")
        for size in ((20, 50), (2_000, 5_000), (20_000, 175_000)):
            simulated(*size).edges.to_csv(table := Path(folder, "edges.tsv"), sep="\t", index=False)
            double.requests.clear()
            seconds, memory = command(*GENELOOM, "cytoscape", "push", table, "--url", double.url)
            note = f"{len(double.requests)} requests, {memory:.2f} GB"
            show("{:,} nodes, {:,} edges".format(*size), seconds, note=note)


if __name__ == "__main__":
    main()
