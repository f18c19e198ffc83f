"""How the four tables become a problem, and what the user is told about it."""

import numpy as np
import pandas as pd
import pytest

from flow_reference import tables
from geneloom import flow
from geneloom.core.errors import InputError
from geneloom.flow import lp, study

PPI = [("HIT", "MID", 0.8), ("MID", "FAC", 0.5), ("LONE", "FAR", 0.9), ("UBC", "HIT", 0.9)]
TF = [("FAC", "RNA", 0.5)]
COST = -np.log(0.8 * 0.5 * 0.5)


def run(ppi=PPI, tf=TF, hits=(("a", "HIT", 2),), expression=(("a", "RNA", -1),), **given):
    return flow.run(**tables(ppi, tf, hits, expression) | {"gamma": 9, "randomizations": 0} | given)


def test_every_input_row_is_accounted_for():
    hits = [("a", "Hit", 3), ("a", "HIT", 1), ("a", "LONE", 1), ("a", "UBC", 1), ("a", "FAR", 0)]
    hits += [("a", "NEW", 1), ("a", "2-Sep", 1), ("b", "MID", 1)]
    result = run(hits=hits, expression=[("A", "RNA", 1), ("A", "OTHER", 1)])
    assert dict(result.inputs[["gene", "status"]].values) == {
        "Hit": "in the network",
        "HIT": "repeated; largest kept",
        "LONE": "not connected",
        "UBC": "excluded",
        "FAR": "value is zero",
        "NEW": "not in the interactome",
        "2-Sep": "not in the interactome",
        "MID": "condition not in both tables",
        "RNA": "in the network",
        "OTHER": "not a factor's target",
    }
    assert result.objective == pytest.approx(0.75 * (COST - np.log(0.75) - 9))
    warnings = "\n".join(result.warnings)
    for said in ("letter case): 'Hit'", "spreadsheet): '2-Sep'", "'NEW'", "both tables): 'b'"):
        assert said in warnings


def test_any_text_is_a_gene_name():
    ppi = [("nan", "NA", 0.8), ("NA", "source", 0.5), ("source", 7157, 0.9)]
    result = run(ppi, [("7157", "a b", 0.5)], [("a", "nan", 1)], [("a", "a b", 1)])
    assert set(result.nodes["id"]) == {"nan", "NA", "source", "7157", "a b"}


def test_a_gene_can_be_both_protein_and_mrna():
    result = run(tf=[("FAC", "MID", 0.5)], expression=[("a", "MID", 1)])
    twins = result.nodes[result.nodes["gene"] == "MID"]
    assert dict(twins[["id", "kind"]].values) == {"MID": "hidden", "MID (mRNA)": "mrna"}
    assert ["FAC", "MID (mRNA)"] in result.edges[["source", "target"]].values.tolist()


def test_an_edge_given_twice_keeps_its_largest_weight():
    result = run([*PPI, ("MID", "HIT", 0.3), ("HIT", "MID", 0.8), ("MID", "MID", 0.9)])
    assert result.objective == pytest.approx(COST - 9)


@pytest.mark.parametrize(("direction", "flows"), [("D", False), ("U", True), (None, True)])
def test_directed_rows_among_undirected_ones(direction, flows):
    ppi = pd.DataFrame({"source": ["HIT", "FAC"], "target": "MID", "direction": ["D", direction]})
    assert (run(interactome=ppi).total_flow > 0) == flows


def test_negative_weights_are_signs():
    assert run(tf=[("FAC", "RNA", -0.5)]).objective == pytest.approx(COST - 9)


def test_only_changes_in_the_direction_asked():
    given = {"tf": [*TF, ("FAC", "UP", 0.5)], "expression": [("a", "RNA", -1), ("a", "UP", 1)]}
    for changes, gene in (("up", "UP"), ("down", "RNA")):
        assert run(**given, changes=changes).nodes.query("kind == 'mrna'")["gene"].tolist() == [
            gene
        ]


def test_exclusions_can_be_changed():
    assert run(exclude_proteins=["mid"]).nodes.empty
    with pytest.raises(InputError, match="no gene can be used"):
        run(exclude_factors="FAC")
    assert "UBC" in run(hits=[("a", "UBC", 1)], exclude_proteins="").nodes["gene"].tolist()


def test_a_table_without_conditions_holds_for_all():
    hits = pd.DataFrame({"gene": ["HIT"]})
    given = tables(PPI, TF, [], [("a", "RNA", 1), ("b", "RNA", 1)]) | {"hits": hits}
    assert flow.run(**given, randomizations=0).figures["conditions"] == ["a", "b"]


def test_without_factors_flow_ends_at_proteins():
    result = run(tf=None, expression=[("a", "FAC", 1)])
    assert dict(result.nodes[["id", "kind"]].values) == {
        "HIT": "hit",
        "MID": "hidden",
        "FAC": "target",
    }
    assert result.objective == pytest.approx(-np.log(0.4) - 9)


@pytest.mark.parametrize(
    ("convert", "scale"),
    [
        (lambda w: round(1000 * w), "auto"),
        (lambda w: -np.log(w), "cost"),
        (lambda w: 7 * w, "relative"),
    ],
)
def test_other_scales_convert(convert, scale):
    ppi = [(a, b, convert(w)) for a, b, w in [*PPI, ("X", "Y", 1.0)]]
    assert run(ppi, interactome_scale=scale).objective == pytest.approx(COST - 9)


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"ppi": [(a, b, 5 * w) for a, b, w in PPI]}, "not probabilities.*--interactome-scale"),
        ({"hits": [("a", "ENSG01", 1)]}, "no gene can be used.*'ENSG01'.*'FAC'"),
        ({"hits": [("x", "HIT", 1)]}, "No condition.*'x'.*'a'"),
        ({"tf": [("ENSG01", "RNA", 1)]}, "no factor is in the interactome.*'ENSG01'"),
        ({"hits": [(f"c{n}", "HIT", 1) for n in range(201)]}, "the limit is 200"),
        ({"gamma": "big"}, "--gamma is 'big', but must be 'auto' or a number from 0 to 1000"),
        ({"gamma": float("nan")}, "--gamma is nan"),
        ({"cap": 1}, "--cap is 1"),
        ({"randomizations": 1.5}, "whole number"),
    ],
)
def test_unusable_input_says_why(given, message):
    with pytest.raises(InputError, match=message):
        run(**given)


def test_size_limits(monkeypatch):
    monkeypatch.setattr(lp, "MAX_VARIABLES", 2)
    with pytest.raises(InputError, match="limit for export"):
        flow.programme(run().study, 9)
    monkeypatch.setattr(study, "MAX_ROWS", 1)
    with pytest.raises(InputError, match="2 rows over all conditions, and the limit is 1"):
        run(hits=[("a", "HIT", 1), ("a", "LONE", 1)])


def test_no_flow_is_a_result_that_says_why():
    low = run(gamma=1, randomizations=3)
    assert (low.objective, len(low.nodes), len(low.edges)) == (0, 0, 0)
    assert f"It starts at {COST:.2f}" in low.warnings[0]
    assert low.inputs["status"].unique().tolist() == ["connected, but no flow"]
    assert "at any gamma" in run(hits=[("a", "LONE", 1)], gamma="auto").warnings[0]


def test_a_stated_scale_is_used():
    ppi = pd.DataFrame([(a, b, -np.log(w), "Cost") for a, b, w in PPI])
    ppi.columns = ["source", "target", "weight", "scale"]
    assert run(interactome=ppi).objective == pytest.approx(COST - 9)
    with pytest.raises(InputError, match="several scales"):
        run(interactome=ppi.assign(scale=["cost", "", "probability", "cost"]))


def test_ratios_give_the_result_of_their_logs(study):
    ratios = study.expression.rename(columns={"log2_fold_change": "FoldChange"})
    ratios["FoldChange"] = 2 ** ratios["FoldChange"]
    options = {"changes": "down", "randomizations": 0}
    expected = flow.run(**study.tables, **options).objective
    found = flow.run(**study.tables | {"expression": ratios}, **options).objective
    assert found == pytest.approx(expected)
    halved = run(expression=[("a", "RNA", 0.5)], changes="down", expression_scale="ratio")
    assert halved.inputs["value"].tolist() == [2, -1]


def test_an_unfiltered_table_of_tests_is_refused(study):
    genes = study.tf_targets["target"].unique()
    table = pd.DataFrame({"gene": genes, "logFC": -1.0, "padj": np.linspace(0, 1, len(genes))})
    with pytest.raises(InputError, match=r"are not significant .padj above"):
        flow.run(**study.tables | {"expression": table})


def test_an_exclusion_that_matches_nothing_is_named():
    assert any("not excluded: 'MDI'" in note for note in run(exclude_proteins="MDI").warnings)
