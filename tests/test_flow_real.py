"""The paper's data on real interactomes. These skip without the data."""

from functools import cache

import pandas as pd
import pytest

from geneloom import flow
from geneloom.flow.optimum import Optimum
from geneloom.flow.solver import Solver
from geneloom.io import layouts
from geneloom.io.tables import read_table

read = cache(read_table)


def case(shared, ppi="irefindex13_ppi.tsv.gz", study="all"):
    data = shared / "data" / "flow"
    return {
        "interactome": read(data / ppi, layouts.EDGES, "interactome"),
        "tf_targets": read(data / "motif_tf_targets.tsv.gz", layouts.EDGES, "tf_targets"),
        "hits": data / f"{study}_hits.tsv",
        "expression": data / f"{study}_expression.tsv",
    }


def expected(shared, name):
    return pd.read_csv(shared / "data" / "flow" / name, sep="\t", keep_default_na=False)


@pytest.mark.parametrize("number", range(14))
def test_objective_of_the_full_programme(shared, number):
    row = expected(shared, "expected_objectives.tsv").iloc[number]
    options = flow.FlowOptions(directed=row.directed == "yes", transit=row.transit == "yes")
    study = flow.prepare(**case(shared, row.ppi, row.hits[:3]), options=options)
    optimum = Optimum(Solver(study.problem), row.gamma)
    assert optimum.certificate.objective == pytest.approx(row.objective, abs=1e-8)
    assert optimum.total_flow == pytest.approx(row.total_flow, abs=1e-8)


@pytest.fixture(scope="module")
def leukaemia(shared):
    return flow.run(**case(shared))


def test_every_flow_of_the_leukaemia_network(shared, leukaemia):
    flows = expected(shared, "expected_flow_all13_gamma17.tsv")
    inner = flows[flows["kind"].isin(["ppi", "tf_gene"])].set_index(["condition", "from", "to"])
    edges = leukaemia.edges.replace({"target": {r" \(mRNA\)$": ""}}, regex=True)
    found = edges.set_index(["condition", "source", "target"])["flow"]
    assert found.to_dict() == pytest.approx(inner["flow"].to_dict(), abs=1e-9)
    assert leukaemia.gamma == 12.17


def test_curve_passes_through_the_full_programmes_optima(shared, leukaemia):
    curve = leukaemia.gamma_curve
    for row in expected(shared, "expected_objectives.tsv").head(4).itertuples():
        step = curve[curve["gamma"] < row.gamma].iloc[-1]
        line = step.objective - (row.gamma - step.gamma) * step.total_flow
        assert line == pytest.approx(row.objective, abs=1e-8)
        assert (step.hits, step.mrnas) == (row.hits_used, row.mrnas_used)


def test_validated_genes_are_specific_and_hubs_do_not_lead(leukaemia):
    ranking = leukaemia.ranking.set_index("gene")
    assert ranking.loc[["WWP1", "LMO2"], "specific"].all()
    assert set(ranking.loc[["WWP1", "LMO2"], "condition"]) == {"in_vivo"}
    assert "HGS" not in ranking.index
    assert (ranking.loc[["TP53", "EP300", "RELA", "ESR1", "APP"], "rank"] > 100).all()
    assert ranking["frequency"].head(20).max() < 0.35


def test_ties_on_real_networks(shared):
    rounded = case(shared) | {"interactome": case(shared)["interactome"].frame.round(1)}
    web = case(shared, "irefweb9_ppi_directed.tsv.gz") | {"directed": True}
    for given, counts in [(rounded, (358, 336)), (web, (229, 227))]:
        nodes = flow.run(**given, gamma=17, randomizations=0).nodes.query("kind != 'mrna'")
        assert (len(nodes), (nodes["tie"] == "required").sum()) == counts
    assert set(nodes.loc[nodes["tie"] == "tied", "gene"]) == {"MEF2A", "MEF2C"}
