"""Layout beside networkx, and the time until the viewer is interactive in headless Chromium."""

import sys
import tempfile
from pathlib import Path
from statistics import median

import networkx as nx
import numpy as np
import pandas as pd

from geneloom.view.forces import force_directed
from measure import GENELOOM, command, show, timed

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from browser import chromium


def layout(graph: nx.Graph) -> None:
    ends, boxes = np.array(graph.edges).T, np.tile([10.0, 45.0], (len(graph), 1))
    ours = timed(lambda: force_directed(*ends, boxes), 3)[0]
    show("force-directed layout", ours)
    show("  networkx spring_layout", timed(lambda: nx.spring_layout(graph, seed=0))[0], ours)


def viewer(graph: nx.Graph, directed: bool, folder: Path) -> None:
    edges = pd.DataFrame([(f"G{a}", f"G{b}") for a, b in graph.edges], columns=["source", "target"])
    edges = edges.assign(weight=np.random.default_rng(0).random(len(edges)), directed=directed)
    edges.to_csv(folder / "edges.tsv", sep="\t", index=False)
    view = ["network", "view", "--network", folder / "edges.tsv", "--out", folder / "out"]
    kind = "directed" if directed else "undirected"
    show(f"network view, {kind}", command(*GENELOOM, *view, repeats=3)[0])
    opened, focused = [], []
    with chromium() as browser:
        for _ in range(5):
            page = browser.new_page(viewport={"width": 1280, "height": 1000})
            page.goto((folder / "out" / "report.html").as_uri())
            opened.append(int(page.wait_for_selector("[data-ready]").get_attribute("data-ready")))
            focused.append(page.evaluate(FOCUS))
            page.close()
    show("  from opening the report to the drawn network", median(opened) / 1000)
    show("  from a search to its neighbourhood", median(focused) / 1000)


FOCUS = """async () => {
  const start = performance.now();
  $("radius").value = 1;
  find("G100");
  await cy.promiseOn("render");
  return performance.now() - start;
}"""

if __name__ == "__main__":
    for nodes, links in ((200, 2), (2000, 2), (2000, 5)):
        graph = nx.powerlaw_cluster_graph(nodes, links, 0.3, seed=1)
        print(f"Simulated: {nodes:,} nodes, {graph.number_of_edges():,} edges")
        layout(graph)
        for directed in (False, True):
            with tempfile.TemporaryDirectory() as scratch:
                viewer(graph, directed, Path(scratch))
