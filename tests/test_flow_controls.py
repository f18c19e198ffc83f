"""Random networks, noise and the rankings."""

import networkx as nx
import numpy as np
import pandas as pd
import pytest

from flow_reference import tables
from geneloom import flow
from geneloom.flow.controls import BIN_SIZE, Pool

TABLES = "ranking", "nodes", "edges", "inputs", "gamma_curve", "randomizations"


def test_planted_pathway_leads_and_beats_chance(study, result):
    top = result.ranking.head(6)
    columns = ["condition", "gene", "kind"]
    assert set(map(tuple, top[columns].values)) == set(map(tuple, study.planted[columns].values))
    assert result.figures["objective_p"] == 1 / 101


def test_random_inputs_do_not_beat_chance(study):
    rng, p = np.random.default_rng(0), []
    for _ in range(12):
        hits = study.hits.assign(gene=rng.choice(study.interactome["source"], len(study.hits)))
        mrnas = study.expression.assign(
            gene=rng.choice(study.tf_targets["target"], len(study.hits))
        )
        given = study.tables | {"hits": hits, "expression": mrnas}
        p.append(flow.run(**given, randomizations=19).figures["objective_p"])
    assert 0.25 < np.mean(p) < 0.75


def hub_study(strength):
    """All paths cross HUB. The real hits and mRNAs have edges of the given strength."""
    real = range(4)
    interactome = [(f"P{n}", "HUB", 0.5) for n in range(4, 200)] + [("HUB", "F", 0.9)]
    interactome += [(f"P{n}", "RELAY", strength) for n in real] + [("RELAY", "HUB", 0.99)]
    targets = [("F", f"M{n}", strength if n in real else 0.5) for n in range(200)]
    return tables(interactome, targets, *([("a", f"{x}{n}", 1) for n in real] for x in "PM"))


@pytest.mark.parametrize("strength", [0.5, 0.95])
def test_a_hub_is_exposed_also_when_random_genes_connect_worse(strength):
    ranking = flow.run(**hub_study(strength)).ranking.set_index("gene")
    assert ranking.index[0] == "RELAY"
    assert ranking.loc["HUB", "frequency"] > 0.9
    assert ranking.loc["HUB", "score"] == 0


def test_threads_and_row_order_change_nothing(study):
    shuffled = {name: table.sample(frac=1, random_state=1) for name, table in study.tables.items()}
    options = {"randomizations": 12, "noise_runs": 4}
    one = flow.run(**study.tables, **options, threads=1)
    other = flow.run(**shuffled, **options, threads=3)
    for name in TABLES:
        pd.testing.assert_frame_equal(getattr(one, name), getattr(other, name), check_exact=True)
    assert not flow.run(**study.tables, **options, seed=1).randomizations.equals(one.randomizations)


def test_degree_matched_draws_are_distinct_and_alike():
    rng = np.random.default_rng(0)
    degree = rng.permutation(3000)
    nodes = np.arange(0, 3000, 7)
    drawn = Pool(np.arange(3000), degree).draw(nodes, rng)
    assert len(set(drawn)) == len(nodes)
    assert np.abs(degree[drawn] - degree[nodes]).max() < BIN_SIZE
    assert (drawn == nodes).mean() < 0.05
    uniform = Pool(np.arange(3000), degree * 0).draw(nodes, rng)
    assert abs(np.corrcoef(degree[uniform], degree[nodes])[0, 1]) < 0.15


def test_noise_tells_a_close_call_from_a_clear_one():
    interactome = [("H", "A", 0.6), ("A", "F", 0.6), ("H", "B", 0.6), ("B", "F", 0.599)]
    case = tables(interactome, [("F", "M", 0.9)], [("a", "H", 1)], [("a", "M", 1)])
    ranking = flow.run(**case, gamma=9, randomizations=0, noise_runs=200).ranking.set_index("gene")
    assert ranking.loc["F", "stability"] == 1
    assert 0.4 < ranking.loc["A", "stability"] < 0.62


def test_authority_is_that_of_networkx(result):
    for condition, edges in result.edges.groupby("condition"):
        expected = nx.hits(nx.DiGraph(edges[["source", "target"]].values.tolist()), tol=1e-13)[1]
        found = result.nodes.set_index("id")[f"authority_{condition}"]
        assert found[list(expected)].to_dict() == pytest.approx(expected, abs=1e-7)


def test_aggregate_weights_each_metric_by_its_spread(result):
    group = result.nodes.query("kind == 'hidden' and condition == 'condition_1'")
    metrics = [group[f"{name}_condition_1"] for name in ("flow", "authority")]
    metrics = [m / m.max() for m in metrics if m.any()] + [1 - group["frequency"]]
    expected = sum(m.std(ddof=0) * m for m in metrics) / sum(m.std(ddof=0) for m in metrics)
    assert group["aggregate"].tolist() == pytest.approx(expected.tolist(), abs=1e-7)
    assert group["aggregate_rank"][expected.idxmax()] == 1


def test_networkx_graph_keeps_every_edge_and_attribute(result):
    graph = result.to_networkx()
    assert graph.number_of_edges() == len(result.edges)
    best = result.ranking.iloc[0]
    assert graph.nodes[best["gene"]]["frequency"] == best["frequency"]
    assert graph.in_degree(best["gene"], weight="flow") == pytest.approx(best["flow"])
