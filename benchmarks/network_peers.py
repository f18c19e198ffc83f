"""The work of `network compare` and `network convert`, done with other libraries.

Each function is also a command: `network_peers.py FUNCTION ARGUMENT...`.
"""

import sys


def _frame(path):
    import pandas as pd

    return pd.read_csv(path, sep="\t")


def _graph(path):
    import networkx as nx

    return nx.from_pandas_edgelist(_frame(path), edge_attr=True)


def compare_networkx(first, second, runs, swaps):
    import networkx as nx

    graphs, shared = [_graph(first), _graph(second)], []
    for run in range(int(runs)):
        copies = [nx.Graph(graph.edges) for graph in graphs]
        for copy in copies:
            nx.double_edge_swap(copy, int(swaps) * copy.size(), 10**12, seed=run)
        shared.append(sum(copies[1].has_edge(*edge) for edge in copies[0].edges))
    return sum(shared) / len(shared)


def compare_igraph(first, second, runs, swaps):
    import igraph
    import pandas as pd

    frames = [_frame(path)[["source", "target"]].to_numpy() for path in (first, second)]
    genes = pd.Index(pd.unique(pd.concat(map(pd.DataFrame, frames)).to_numpy().ravel()))
    ends = (genes.get_indexer(frame.ravel()).reshape(-1, 2) for frame in frames)
    graphs, shared = [igraph.Graph(len(genes), pairs) for pairs in ends], []
    for _ in range(int(runs)):
        copies = [graph.copy() for graph in graphs]
        for copy in copies:
            copy.rewire(int(swaps) * copy.ecount())
        shared.append(igraph.intersection(copies, byname=False).ecount())
    return sum(shared) / len(shared)


def write_networkx(table, path):
    import networkx as nx

    nx.write_graphml(_graph(table), path)


def read_networkx(path):
    import networkx as nx

    return nx.read_graphml(path)


def write_igraph(table, path):
    import igraph

    igraph.Graph.DataFrame(_frame(table), directed=False, use_vids=False).write_graphml(str(path))


def read_igraph(path):
    import igraph

    return igraph.Graph.Read_GraphML(str(path))


def write_ndex2(table, path):
    from ndex2.cx2 import CX2Network

    frame, cx2 = _frame(table), CX2Network()
    names = {name: n for n, name in enumerate({*frame["source"], *frame["target"]})}
    for name, number in names.items():
        cx2.add_node(number, {"name": name})
    for number, row in enumerate(frame.to_dict("records")):
        cx2.add_edge(number, names[row.pop("source")], names[row.pop("target")], row)
    cx2.write_as_raw_cx2(str(path))


def read_ndex2(path):
    from ndex2.cx2 import RawCX2NetworkFactory

    return RawCX2NetworkFactory().get_cx2network(str(path))


if __name__ == "__main__":
    globals()[sys.argv[1]](*sys.argv[2:])
