"""The solver against the full programme, on small seeded cases with ties."""

import runpy
from dataclasses import replace
from types import SimpleNamespace

import clarabel
import numpy as np
import pandas as pd
import pulp
import pytest

from flow_reference import Reference, random_case, tables
from geneloom import flow
from geneloom.core.errors import GeneloomError
from geneloom.flow import curve
from geneloom.flow.certificate import certify
from geneloom.flow.optimum import Optimum
from geneloom.flow.solver import Solver


def solved(seed, gamma=9.0, factors=True):
    case, switches = random_case(seed, factors)
    return flow.run(**case, **switches, gamma=gamma, randomizations=0), Reference(
        **case, **switches
    )


@pytest.mark.parametrize("factors", [True, False])
@pytest.mark.parametrize("seed", range(30))
def test_flow_is_the_optimum_with_the_least_sum_of_squares(seed, factors):
    gamma = [5.5, 7.0, 12.0][seed // 10]
    result, reference = solved(seed, gamma, factors)
    x = reference.vector(result)
    assert result.objective == pytest.approx(reference.objective(gamma), abs=1e-8)
    assert x @ (reference.cost - gamma * reference.from_source) == pytest.approx(result.objective)
    assert np.abs(reference.balance @ x).max() < 1e-9
    assert (reference.sharing @ x <= reference.bounds + 1e-9).all()
    # x is the optimum nearest to zero if no other optimum lies behind it.
    assert reference.among_optima(gamma)(x) == pytest.approx(x @ x, abs=1e-6)


def test_required_and_tied_proteins_match_brute_force():
    tied = 0
    for seed in range(36):
        result, reference = solved(seed, factors=seed < 27)
        least, expected = reference.among_optima(9.0), {}
        for protein in {b for _, _, b in reference.variables if b[-1] not in "*>"}:
            inflow = reference.select(lambda k, a, b, protein=protein: b == protein)
            if least(-inflow) < -1e-5:
                expected[protein] = "required" if least(inflow) > 1e-5 else "tied"
        proteins = result.nodes[result.nodes["kind"] != "mrna"]
        assert dict(zip(proteins["gene"], proteins["tie"], strict=True)) == expected, seed
        tied += "tied" in expected.values()
    assert tied >= 5


@pytest.mark.parametrize("seed", range(15))
def test_gamma_curve_is_exact_between_its_rows(seed):
    result, reference = solved(seed)
    rows = result.gamma_curve
    assert reference.objective(rows["gamma"][0]) == pytest.approx(0, abs=1e-8)
    ends = [*rows["gamma"][1:], 500]
    for row, end in zip(rows.itertuples(), ends, strict=True):
        middle = (row.gamma + end) / 2
        for gamma in (row.gamma, middle, end):
            line = row.objective - (gamma - row.gamma) * row.total_flow
            assert line == pytest.approx(reference.objective(gamma), abs=1e-8)
        least = reference.among_optima(middle)
        hits = {b for _, a, b in reference.variables if a == "<"}
        used = [
            least(-reference.select(lambda k, *arc, h=h: arc == ("<", h))) < -1e-5 for h in hits
        ]
        assert row.hits == sum(used)


@pytest.mark.parametrize("seed", range(12))
def test_automatic_gamma_is_the_first_hundredth_with_every_hit(seed):
    auto = solved(seed, "auto")[0]
    assert auto.figures["hits_used"] == solved(seed, 1000)[0].figures["hits_used"]
    assert auto.figures["hits_used"] > solved(seed, auto.gamma - 0.0101)[0].figures["hits_used"]


def test_objective_matches_the_outside_oracle(shared):
    oracle = runpy.run_path(str(shared / "methods" / "oracle_lp.py"))
    for seed in range(100, 190):
        case, switches = random_case(seed)
        rows = [list(table.itertuples(index=False)) for table in case.values()]
        gamma = 4 + seed % 7
        expected, _ = oracle["solve"](
            oracle["matrices"](*oracle["build_model"](*rows, **switches)), gamma
        )
        study = flow.prepare(**case, options=flow.FlowOptions(**switches))
        found = Optimum(Solver(study.problem), gamma).certificate.objective
        assert found == pytest.approx(expected, abs=1e-8), seed


@pytest.mark.parametrize("seed", [1, 2, 4, 5, 7, 8])
def test_other_names_give_the_same_answer(seed):
    case, switches = random_case(seed)
    forth = {f"P{n}": f"Z{99 - n}" for n in range(14)}
    back = {new: old for old, new in forth.items()}
    renamed = {name: table[::-1].replace(forth) for name, table in case.items()}
    one, other = (flow.run(**given, **switches, randomizations=0) for given in (case, renamed))
    columns = ["gene", "kind", "condition", "tie", "flow", "aggregate"]
    nodes = [r.nodes[columns].replace(back).sort_values(["gene", "kind"]) for r in (one, other)]
    pd.testing.assert_frame_equal(*(n.reset_index(drop=True) for n in nodes), atol=1e-7)
    pd.testing.assert_frame_equal(one.gamma_curve, other.gamma_curve)


def test_equal_routes_share_the_flow():
    interactome = [("H", "A", 0.5), ("A", "F", 0.6), ("H", "B", 0.3), ("B", "F", 0.99)]
    interactome += [("H", "C", 0.4), ("C", "F", 0.75)]
    case = tables(interactome, [("F", "M", 0.9)], [("a", "H", 1)], [("a", "M", 1)])
    nodes = flow.run(**case, randomizations=0).nodes.set_index("id")
    assert nodes["flow"].to_dict() == pytest.approx({"A": 0.5, "C": 0.5, "F": 1, "H": 1, "M": 1})
    assert set(nodes.index[nodes["tie"] == "tied"]) == {"A", "C"}


@pytest.mark.parametrize("factors", [True, False])
@pytest.mark.parametrize("seed", range(4))
def test_pulp_programme_has_the_same_optimum(seed, factors):
    result, reference = solved(seed, factors=factors)
    programme = flow.programme(result.study, 9.0)
    programme.lp.solve(pulp.PULP_CBC_CMD(msg=False))
    assert programme.lp.objective.value() == pytest.approx(reference.objective(9.0), abs=1e-6)
    values = [
        programme.lp.variablesDict()[name].value() for name in programme.variables["variable"]
    ]
    assert programme.variables["cost"] @ values == pytest.approx(result.objective, abs=1e-6)


def test_certificate_refuses_anything_but_an_optimum(result):
    problem, solver = result.study.problem, Solver(result.study.problem)
    best = Optimum(solver, 12).unique_flow()
    to_sink = [routes.to_sink for routes in solver.routes]
    assert certify(problem, 12, best, solver.prices, to_sink).objective < 0

    def scaled(by):
        return replace(
            best, entries=best.entries * by, exits=best.exits * by, amount=best.amount * by
        )

    leaking = best.amount.copy()
    leaking[0] += 1e-6
    shortcut = [cost.copy() for cost in to_sink]
    shortcut[0][result.study.wiring.proteins.find(result.ranking["gene"])] += 2**42
    wrong = [
        (scaled(0.999), solver.prices, to_sink),
        (scaled(1.001), solver.prices, to_sink),
        (replace(best, amount=leaking), solver.prices, to_sink),
        (best, (solver.prices[0][::-1], solver.prices[1]), to_sink),
        (best, solver.prices, shortcut),
    ]
    for claim in wrong:
        with pytest.raises(GeneloomError, match="not proven optimal"):
            certify(problem, 12, *claim)


def test_extreme_weights_and_scores_are_solved():
    interactome = [("H", "A", 1e-300), ("A", "F", 1.0), ("G", "F", 0.5), ("K", "F", 0.5)]
    hits = [("a", "H", 1e300), ("a", "G", 1e300), ("a", "K", 1e-300)]
    result = flow.run(
        **tables(interactome, [("F", "M", 0.9)], hits, [("a", "M", 1)]), randomizations=2
    )
    assert result.total_flow == pytest.approx(1)
    assert result.gamma == pytest.approx(-np.log(0.5 * 1e-300 * 0.99 * 0.9), abs=0.011)


def test_thousands_of_routes_that_all_tie():
    factors = [f"F{n}" for n in range(2000)]
    edges = [("H", name, 0.5) for name in factors], [(name, "M", 0.5) for name in factors]
    result = flow.run(**tables(*edges, [("a", "H", 1)], [("a", "M", 1)]), randomizations=0)
    assert result.ranking["flow"].tolist() == pytest.approx([1 / 2000] * 2000)
    assert result.gamma_curve["gamma"].tolist() == pytest.approx([np.log(4)])
    assert (
        flow.solve(result.study, flow.FlowOptions(gamma=np.log(4), randomizations=0)).objective == 0
    )


def test_coarse_curve_lies_on_the_exact_one(result, monkeypatch):
    monkeypatch.setattr(curve, "MOST_EXACT", 0)
    coarse = curve.gamma_curve(result.study.problem)
    assert coarse["gamma"].tolist() == sorted(set(np.ceil(result.gamma_curve["gamma"] * 128) / 128))
    exact = pd.merge_asof(coarse[["gamma"]], result.gamma_curve.assign(at=lambda c: c["gamma"]))
    exact["objective"] -= (exact["gamma"] - exact.pop("at")) * exact["total_flow"]
    pd.testing.assert_frame_equal(coarse, exact, atol=1e-9)


@pytest.mark.parametrize("seed", range(2, 20, 3))
def test_a_rough_tie_break_is_mended(seed, monkeypatch):
    exact, reference = solved(seed)
    real = clarabel.DefaultSolver

    def rough(*programme):
        x = np.array(real(*programme).solve().x)
        x *= np.random.default_rng(0).normal(1, 1e-6, len(x))
        return SimpleNamespace(solve=lambda: SimpleNamespace(x=x))

    monkeypatch.setattr(clarabel, "DefaultSolver", rough)
    x = reference.vector(solved(seed)[0])
    assert np.abs(reference.balance @ x).max() < 1e-11
    assert x == pytest.approx(reference.vector(exact), abs=1e-5)
