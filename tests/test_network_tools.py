"""`extract`, `compare` and its shuffle, and the four steps as a user calls them."""

import json
from collections import Counter
from itertools import combinations, permutations
from pathlib import Path

import networkx as nx
import numpy as np
import pandas as pd
import pytest
from scipy.stats import chisquare

from geneloom.core.errors import InputError
from geneloom.io.networks import read_network
from geneloom.network import compare, extract
from geneloom.network.shuffle import LOW, SHIFT, shuffled
from geneloom_tools.network_steps import CONVERTED, STEPS

FLOW = Path(__file__).with_name("stored") / "flow-1"
EDGES = pd.DataFrame(
    [
        ("A", "B", 0.9, "x", 0.5),
        ("A", "B", 0.9, "y", 0.5),
        ("C", "B", 0.5, "x", 0.01),
        ("C", "D", 0.5, "y", 0.2),
        ("D", "E", 0.1, "x", None),
        ("A", "C", 0.2, "y", 0.3),
    ],
    columns=["source", "target", "weight", "condition", "q"],
)


def links(network):
    return " ".join(network.edges["source"] + network.edges["target"])


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ({"top": 2}, "AB AB"),
        ({"top": 3}, "AB AB CB CD"),
        ({"top": 3, "by": "weight,q"}, "AB AB CD"),
        ({"top": 99}, "AB AB CB CD AC DE"),
        ({"threshold": 0.5}, "AB AB CB CD"),
        ({"threshold": 0.2, "by": "Q", "ascending": True}, "CB CD"),
        ({"genes": "b"}, "AB AB CB AC"),
        ({"genes": "E", "radius": 2}, "CD DE"),
        ({"genes": "A,C", "radius": 0}, "AC"),
        ({"condition": "x", "genes": "A", "radius": 9}, "AB CB"),
        ({"condition": "y", "threshold": 0.2, "genes": "C", "top": 1}, "CD"),
    ],
)
def test_extract_keeps_the_right_edges_in_any_row_order(settings, expected):
    part = extract(EDGES, **settings).network
    assert links(part) == expected
    assert list(part.nodes["id"]) == sorted(set(expected) - {" "})
    assert extract(EDGES[::-1], **settings).network.edges.equals(part.edges)


@pytest.mark.parametrize(
    ("settings", "warning"),
    [
        ({"top": 1}, "2 edges were kept in place of 1"),
        ({"genes": "A,Gone"}, "1 gene not in the network: 'Gone'"),
        ({"condition": "x,z"}, "1 condition not in the network: 'z'"),
        ({"condition": "x", "threshold": 2, "top": 1}, "a weight of at least 2 leaves no edge"),
        ({}, "Nothing was cut"),
    ],
)
def test_extract_says_what_was_unexpected(settings, warning):
    assert warning in extract(EDGES, **settings).warnings[0]


@pytest.mark.parametrize(
    ("edges", "settings", "message"),
    [
        (EDGES, {"genes": "Gone"}, "no gene 'Gone'"),
        (EDGES, {"condition": "z"}, "no condition 'z'.*'x', 'y'"),
        (EDGES[["source", "target"]], {"condition": "z"}, "names no conditions"),
        (EDGES, {"by": "condition"}, "'weight', 'q'"),
    ],
)
def test_extract_names_what_it_does_not_know(edges, settings, message):
    with pytest.raises(InputError, match=message):
        extract(edges, **settings)


def test_a_gene_stands_for_all_its_nodes():
    assert list(extract(FLOW, genes="NA", radius=0).network.nodes["id"]) == ["NA", "NA (mRNA)"]


def test_the_top_of_a_flow_network_has_the_most_flow():
    edges = EDGES.assign(flow=range(6))
    assert links(extract(edges, top=2).network) == "AC DE"
    assert links(extract(edges, top=2, by="weight").network) == "AB AB"
    assert links(extract(edges, threshold=0.5, top=1).network) == "CD"


def test_a_condition_is_found_in_a_list():
    edges = table("AB BC CD", condition=[["x", "y"], ["y"], []])
    assert links(extract(edges, condition="x").network) == "AB"


def test_a_condition_of_a_flow_result_has_its_own_node_values(geneloom, tmp_path):
    tables = {
        "interactome": "source target weight/H X 0.9/I X 0.9/J Y 0.9/X F 0.9/K Y 0.9/Y G 0.9",
        "tf-targets": "tf gene weight/F M 0.9/G M 0.9/F P 0.9/G Q 0.9",
        "hits": "condition gene score/a H 1/b K 1/b J 2/a I 3",
        "expression": "condition gene logfc/a M -2/a P -1/b M 5/b Q 4/b P 4",
    }
    given = ["--gamma", 20, "--randomizations", 0, "--no-report", "--out", tmp_path / "out"]
    for name, text in tables.items():
        (tmp_path / name).write_text(text.replace("/", "\n"))
        given += [f"--{name}", tmp_path / name]
    assert geneloom("flow", "run", *given).exit_code == 0
    whole, part = (
        extract(tmp_path / "out", condition=kept).network.nodes.set_index("id")
        for kept in ("a,b", "a")
    )
    assert (whole.loc["P", "condition"], whole.loc["P", "change"]) == ("a", -1)
    assert (whole.loc["M", "change"], part.loc["M", "change"]) == (5, -2)
    assert part.loc["I", "hit_score"] == whole.loc["I", "hit_score_a"] == 3
    assert (whole.loc["M", "condition"], set(part["condition"])) == ("a; b", {"a"})
    assert part.loc["M", "flow"] == whole.loc["M", "flow_a"] < whole.loc["M", "flow"]
    assert not [name for name in part if name.endswith("_b")]


def packed(pairs):
    return np.sort([source << SHIFT | target for source, target in pairs])


def degrees(edges, directed):
    ends = [(edges >> SHIFT).tolist(), (edges & LOW).tolist()]
    return [*map(Counter, ends)] if directed else Counter(ends[0] + ends[1])


@pytest.mark.parametrize("directed", [False, True])
def test_a_shuffle_keeps_the_degrees_and_stays_simple(directed):
    graph = (
        nx.gnp_random_graph(40, 0.3, 1, True) if directed else nx.barabasi_albert_graph(300, 4, 1)
    )
    edges = packed(graph.edges if directed else map(sorted, graph.edges))
    found = shuffled(edges, directed, 50, np.random.default_rng(0))
    assert degrees(found, directed) == degrees(edges, directed)
    assert (np.diff(found) > 0).all()
    assert (np.not_equal if directed else np.less)(found >> SHIFT, found & LOW).all()
    assert np.isin(found, edges).mean() < 0.45


@pytest.mark.parametrize(
    ("directed", "pairs"),
    [
        (False, [(0, 1), (0, 2), (0, 3), (1, 2), (3, 4), (4, 5)]),
        (True, [(0, 1), (1, 2), (2, 0)]),
        (True, [(0, 1), (1, 2), (2, 0), (0, 3), (3, 1), (2, 3)]),
    ],
)
def test_every_graph_with_these_degrees_is_equally_likely(directed, pairs):
    edges, rng = packed(pairs), np.random.default_rng(0)
    possible = (permutations if directed else combinations)(range(np.max(pairs) + 1), 2)
    graphs = map(packed, combinations(possible, len(pairs)))
    alike = {tuple(g) for g in graphs if degrees(g, directed) == degrees(edges, directed)}
    seen = Counter(tuple(shuffled(edges, directed, 5, rng)) for _ in range(6000))
    assert set(seen) == alike
    assert len(alike) > 1
    assert chisquare(list(seen.values())).pvalue > 0.001


def with_hubs(rng, directed=False):
    """Independent edges among genes of which the same few are hubs.

    The odds of an edge are a product, so graphs with the same degrees are equally likely.
    """
    odds = np.outer(*[10 / np.arange(3, 83)] * 2)
    joined = (rng.random(odds.shape) < odds / (1 + odds)) & ~np.eye(80, dtype=bool)
    ends = np.argwhere(joined if directed else np.triu(joined))
    return pd.DataFrame(ends, columns=["source", "target"]).assign(directed=directed)


@pytest.mark.parametrize("directed", [False, True])
def test_shared_hubs_alone_give_no_small_p(directed):
    rng, settings = np.random.default_rng(1), {"randomizations": 39, "threads": 1}
    results = [
        compare([with_hubs(rng, directed) for _ in "ab"], seed=seed, **settings).pairs
        for seed in range(100)
    ]
    pairs = pd.concat(results)
    assert (pairs["p"] <= 0.05).mean() <= 0.1
    assert 0.42 < pairs["p"].mean() < 0.62
    assert pairs["fold"].mean() == pytest.approx(1, abs=0.02)


def test_a_network_is_not_like_its_own_shuffle():
    """Its hubs join each other more than their degrees demand, so it is close to any shuffle."""
    hubs = [(a, 100 + b) for a in range(15) for b in range(15)]
    edges, found = packed(hubs + [(200 + n, 600 + n) for n in range(300)]), []
    for seed in range(20):
        other = shuffled(edges, True, 200, np.random.default_rng(seed))
        tables = [pd.DataFrame({"tf": e >> SHIFT, "target": e & LOW}) for e in (edges, other)]
        found.append(compare(tables, seed=seed, randomizations=39, threads=1).pairs["p"][0])
    assert np.less_equal(found, 0.05).sum() <= 3


@pytest.mark.parametrize(
    ("headers", "directed", "warning"),
    [
        (["regulator", "target"], True, ""),
        (["source", "target"], True, "largely separate"),
        (["protein_a", "protein_b"], False, ""),
    ],
)
def test_tables_of_factors_and_targets_are_compared_with_direction(headers, directed, warning):
    rng = np.random.default_rng(0)
    ends = rng.integers([0, 200], [200, 500], (2, 2000, 2))
    result = compare([pd.DataFrame(own, columns=headers) for own in ends], threads=1)
    assert (result.directed, result.pairs["p"][0] > 0.05) == (directed, directed)
    assert warning in result.warnings[0] if warning else not result.warnings


def test_pairs_in_alphabetical_order_have_no_direction():
    ends = np.sort(np.random.default_rng(0).integers(500, size=(600, 2)))
    edges = pd.DataFrame(ends, columns=["source", "target"])
    assert not compare([edges, edges], randomizations=0).directed


def test_planted_overlap_is_found_in_any_row_order_on_any_threads():
    rng = np.random.default_rng(2)
    first, third = with_hubs(rng), with_hubs(rng)
    tables = [first, pd.concat([with_hubs(rng), first[::4]]), third]
    result = compare(tables, threads=1)
    assert result.pairs["p"][0] == 1 / 101
    assert result.pairs["p"][1] > 0.05
    again = compare([table[::-1] for table in tables], threads=2)
    assert again.pairs.equals(result.pairs)
    assert again.network.edges.equals(result.network.edges)
    assert not compare(tables, seed=1).pairs.equals(result.pairs)


def table(text, **columns):
    return pd.DataFrame(map(list, text.split()), columns=["source", "target"]).assign(**columns)


def test_compare_counts_pairs_of_genes():
    result = compare([table("AB BA AB BC CC"), table("BA CD DE")], names="x,y", randomizations=0)
    pair = result.pairs.iloc[0]
    assert list(pair[["first_edges", "second_edges", "shared_edges"]]) == [2, 3, 1]
    assert list(pair[["jaccard_edges", "shared_nodes", "jaccard_nodes"]]) == [0.25, 3, 0.6]
    assert np.isnan(pair["p"])
    assert links(result.network) == "AB BC CD DE"
    assert list(result.network.edges["networks"]) == ["x; y", "x", "y", "y"]
    assert list(result.network.edges["in_x"]) == [True, True, False, False]
    assert result.warnings == ["'x': 1 edge from a gene to itself left out."]


@pytest.mark.parametrize(
    ("other", "settings", "shared", "warning"),
    [
        (table("BA BC", directed=True), {}, 1, ""),
        (table("BA BC", directed=True), {"direction": "ignore"}, 2, ""),
        (table("BA BC", directed=[True, False]), {}, 2, "direction was ignored"),
        (table("BA BC"), {"direction": "use"}, 1, ""),
        (table("BA BC"), {"directed": True}, 1, ""),
        (table("ab", directed=True), {}, 0, "--ignore-case"),
        (table("ab", directed=True), {"ignore_case": True}, 1, ""),
        (table("AB", directed=True, weight=0), {}, 1, "1 edge of weight 0"),
        (table("XY", directed=True), {}, 0, "no gene in common"),
    ],
)
def test_compare_handles_direction_and_spelling(other, settings, shared, warning):
    result = compare([table("AB BC", directed=True), other], randomizations=2, **settings)
    assert result.pairs["shared_edges"][0] == shared
    assert warning in result.warnings[0] if warning else not result.warnings


@pytest.mark.parametrize(
    ("count", "settings", "message"),
    [
        (1, {}, "Give 2 to 30"),
        (2, {"names": "a,a"}, "2 different names"),
        (6, {"randomizations": 100_000, "swaps": 1000}, "limit"),
    ],
)
def test_compare_refuses(count, settings, message):
    with pytest.raises(InputError, match=message):
        compare([with_hubs(np.random.default_rng(0))] * count, **settings)


@pytest.mark.parametrize(
    "step", [s for s in STEPS if "convert" not in s.name], ids=lambda s: s.name
)
@pytest.mark.parametrize("empty", [False, True])
def test_a_step_writes_its_files_and_they_are_read_again(geneloom, tmp_path, step, empty):
    source, out = FLOW, tmp_path / "out"
    if empty:
        source = tmp_path / "empty"
        cut = geneloom("network", "extract", "--network", FLOW, "--threshold", 2, "--out", source)
        assert cut.stdout.startswith("The result is empty: a weight of at least 2")
    inputs = ["--network", source] * (1 + step.inputs[0].many)
    assert geneloom(*step.name.split(), *inputs, "--out", out).exit_code == 0
    assert {path.name for path in out.iterdir()} == {"summary.json", *step.files}
    for name in ("", "network.cx2"):
        assert len(read_network(out / name).network.edges) == (0 if empty else 4)


@pytest.mark.parametrize("to", CONVERTED)
def test_convert_writes_each_format(geneloom, tmp_path, to):
    (tmp_path / "more").write_text("gene,note\nNA,mine\n")
    given = "--network", FLOW, "--nodes", tmp_path / "more", "--out", tmp_path / "out"
    called = geneloom("network", "convert", *given, "--to", to)
    found = read_network(tmp_path / "out" / next(iter(CONVERTED[to]), "")).network
    assert len(found.edges) == 4
    if to in ("sif", "spras"):
        assert "'flow'" in called.stderr
    else:
        assert (found.nodes["note"].count(), called.stderr) == (2, "")


def test_compare_leads_with_the_control_and_takes_columns_for_each(geneloom, tmp_path):
    edges = with_hubs(np.random.default_rng(0))[["source", "target"]]
    edges.to_csv(tmp_path / "<a>.csv", index=False)
    edges.set_axis(["p", "q"], axis=1).to_csv(tmp_path / "b.csv")
    given = "--network", tmp_path / "<a>.csv", "--network", tmp_path / "b.csv"
    columns = "--network-columns", "", "--network-columns", "source=p,target=q"
    called = geneloom("network", "compare", *given, *columns, "--out", tmp_path / "out")
    assert called.stdout.startswith("The two networks share more edges than their degrees explain")
    [pair] = json.loads((tmp_path / "out" / "summary.json").read_text())["pairs"]
    assert (pair["first"], pair["jaccard_edges"], pair["p"]) == ("<a>", 1, 1 / 101)
    assert "<a>" not in (tmp_path / "out" / "report.html").read_text()


@pytest.mark.parametrize("step", [["view"], ["convert", "--to", "tables"], ["extract"]])
@pytest.mark.parametrize("directed", [[], ["--directed"]])
def test_tables_do_not_depend_on_row_order(geneloom, tmp_path, step, directed):
    edges = table("AB BA CD CD DA", note=[*"xxyzx"])
    for name, rows in (("a", edges), ("b", edges[::-1])):
        rows.to_csv(tmp_path / "in.csv", index=False)
        given = "--network", tmp_path / "in.csv", "--no-report", "--out", tmp_path / name
        geneloom("network", *step, *directed, *given)
    assert (tmp_path / "a/edges.tsv").read_text() == (tmp_path / "b/edges.tsv").read_text()
    found = read_network(tmp_path / "a").network
    assert list(found.directed) == ([True] * 5 if directed else [False] * 4)


@pytest.mark.parametrize("to", CONVERTED)
def test_our_empty_files_are_empty_networks(geneloom, tmp_path, to):
    (tmp_path / "in").write_text("source\ttarget\n")
    out = tmp_path / "out"
    geneloom("network", "convert", "--network", tmp_path / "in", "--to", to, "--out", out)
    given = ["--network", out / next(iter(CONVERTED[to]), "edges.tsv"), "--no-report"]
    given += [part for path in out.glob("*nodes.tsv") for part in ("--nodes", path)]
    called = geneloom("network", "view", *given, "--out", tmp_path / "view")
    assert "0 nodes and 0 edges" in called.stdout


def test_a_result_is_not_replaced_by_its_own_part(geneloom, tmp_path):
    geneloom("network", "view", "--network", FLOW, "--out", tmp_path, "--no-report")
    called = geneloom("network", "extract", "--network", tmp_path, "--top", 1, "--out", tmp_path)
    assert "will not replace" in called.stderr
    assert len(read_network(tmp_path).network.edges) == 4


def test_a_second_network_is_not_dropped_in_silence(geneloom, tmp_path):
    called = geneloom("network", "view", *["--network", FLOW] * 2, "--out", tmp_path)
    assert "--network is given 2 times" in called.stderr
