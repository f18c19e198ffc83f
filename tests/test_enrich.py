"""The tests' numbers against counting, SciPy, peers and the paper."""

from fractions import Fraction
from functools import cache
from itertools import combinations
from math import comb, log10

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats

from geneloom import enrich
from geneloom.enrich.hypergeometric import log_factorials, log_tails
from geneloom.enrich.membership import membership
from geneloom.io.gene_sets import read_annotations
from geneloom.io.obo import read_ontology

POOL = np.array([f"G{n:05}" for n in range(21_000)], object)


def table(sets, label="term"):
    return pd.Series(sets, name="gene").explode().rename_axis(label).reset_index()


@cache
def tail(total, size, drawn, found):
    ways = (comb(size, k) * comb(total - size, drawn - k) for k in range(found, drawn + 1))
    return Fraction(sum(ways), comb(total, drawn))


@pytest.fixture(scope="module")
def random_sets():
    rng = np.random.default_rng(0)
    weight = np.linspace(2, 1, 600) / 900
    sizes = rng.integers(2, 300, 60)
    return {f"T{n}": list(rng.choice(POOL[:600], s, False, weight)) for n, s in enumerate(sizes)}


@given(st.data(), st.integers(1, 120))
def test_tails_equal_exact_fractions(data, total):
    size, drawn = (data.draw(st.integers(0, total)) for _ in "ab")
    found = np.arange(min(size, drawn) + 1)
    logs = log_tails(log_factorials(total), np.full(len(found), size), drawn, found)
    exact = [float(tail(total, size, drawn, int(k))) for k in found]
    np.testing.assert_allclose(np.exp(logs), exact, rtol=1e-10)


def test_lists_agree_with_scipy_and_count_terms_without_overlap(random_sets):
    lists = {"10": POOL[:40], "9": POOL[300:310]}
    result = enrich.of_lists(table(lists, "module"), table(random_sets), background=POOL[:700])
    assert result.lists["list"].tolist() == ["9", "10"]
    for name, genes in lists.items():
        both = pd.Series({term: sorted({*own} & {*genes}) for term, own in random_sets.items()})
        sizes = list(map(len, random_sets.values()))
        p = pd.Series(stats.hypergeom.sf(both.map(len) - 1, 700, sizes, len(genes)), both.index)
        q = pd.Series(stats.false_discovery_control(p), both.index)
        ours = result.terms[result.terms["list"] == name].set_index("term")
        assert ours["genes"].str.split("; ").to_dict() == both[both.map(len) > 0].to_dict()
        np.testing.assert_allclose(ours[["p", "q"]].T, [p[ours.index], q[ours.index]], rtol=1e-9)
        assert ours["p"].is_monotonic_increasing


def test_bingo_corrects_only_for_terms_that_were_found():
    sets = table({"a": POOL[:5], "b": POOL[5:10], "c": POOL[10:20]})
    every, found = (enrich.of_lists(POOL[:3], sets, correct_for=c).terms for c in ("all", "found"))
    assert (every["q"][0], found["q"][0]) == pytest.approx((30 / 1140, 10 / 1140))


def test_all_rows_of_wilsons_table_5(shared):
    rows = pd.read_csv(shared / "data/evidence/go/wilson2016_table5.tsv.gz", sep="\t")
    assert len(rows) == 15
    for row in rows.itertuples():
        term = table({row.term: POOL[row.n - row.b :][: row.B]})
        ours = enrich.of_lists(POOL[: row.n], term, background=POOL[: row.N]).terms.iloc[0]
        assert float(f"{ours['p']:.2e}") == row.p_published
        assert round(ours["enrichment"], 2) == row.enrichment_published


def test_propagation_gives_bioconductors_sizes(shared):
    go = shared / "data/evidence/go"
    regulates = [f"{how}regulates" for how in ("", "positively_", "negatively_")]
    options = enrich.ListOptions(relations=["is_a", "part_of", *regulates], exclude_evidence=())
    direct = read_annotations(go / "human_go.tsv.gz", columns="gene=entrez_id")
    ontology = read_ontology(go / "go_2022-07-01.obo.gz").ontology
    members = membership(direct, ontology, pd.Index([]), options, [])
    sizes = pd.Series(members.matrix.sum(axis=0), members.terms["term"])
    theirs = pd.read_csv(go / "human_bp_sizes_all_relations.tsv.gz", sep="\t", index_col=0)
    assert sizes[theirs.index].tolist() == theirs["n_entrez_genes"].tolist()


@settings(max_examples=60)
@given(
    st.data(), st.lists(st.integers(0, 9), min_size=2, max_size=12).filter(lambda v: len({*v}) > 1)
)
def test_ranked_p_equals_a_count_of_all_orders_with_ties(data, values):
    values, total = sorted(values, reverse=True), len(values)
    own = data.draw(st.sets(st.integers(0, total - 1), min_size=1))
    cuts = [n for n in range(1, total + 1) if n == total or values[n] != values[n - 1]]

    def statistic(ranks):
        return min(tail(total, len(ranks), n, sum(rank < n for rank in ranks)) for n in cuts)

    best = statistic(own)
    p = np.mean([statistic(ranks) <= best for ranks in combinations(range(total), len(own))])
    ranking = pd.DataFrame({"gene": POOL[:total][::-1], "score": values})
    term = table({"T": ranking["gene"][list(own)].tolist()})
    ours = enrich.of_ranking(ranking, term, min_size=1, threads=1).terms
    if best == 1:
        assert ours.empty
    else:
        assert ours.loc[0, ["mhg", "p"]].tolist() == pytest.approx([best, p], rel=1e-9)
        assert tail(total, len(own), *map(int, ours.loc[0, ["list_size", "overlap"]])) == best


def test_ranked_agrees_with_xlmhglite(random_sets):
    peer = pytest.importorskip("xlmhglite").get_xlmhg_test_result
    for row in enrich.of_ranking(POOL[:600], table(random_sets)).terms.itertuples():
        theirs = peer(600, np.sort(POOL.searchsorted(random_sets[row.term])).astype(np.uint16))
        assert (row.p, row.mhg) == pytest.approx((theirs.pval, theirs.stat), rel=1e-8)


def test_a_p_too_small_for_a_float_keeps_its_log():
    term = table({"T": POOL[:500]})
    exact = pytest.approx(-log10(comb(5000, 500)))
    assert enrich.of_ranking(POOL[:5000], term).terms["log10_p"][0] == exact
    assert enrich.of_lists(POOL[:500], term, background=POOL[:5000]).terms["log10_p"][0] == exact


def test_threads_and_row_order_change_nothing(random_sets):
    sets = pd.concat(
        [table(random_sets).assign(term=lambda t, n=n: t["term"] + n) for n in "abcdefghij"]
    )
    ranking = pd.DataFrame({"gene": POOL[:600], "score": -(np.arange(600) // 25)})
    first = enrich.of_ranking(ranking, sets, threads=1)
    second = enrich.of_ranking(ranking[::-1], sets.sample(frac=1, random_state=0), threads=3)
    pd.testing.assert_frame_equal(first.terms, second.terms)


def test_each_condition_is_ranked_among_its_own_genes():
    rows = table({"a": POOL[:10], "b": POOL[:6]}, "condition").assign(score=-np.arange(16))
    terms = enrich.of_ranking(rows, table({"T": POOL[:2]})).terms
    assert terms["p"].tolist() == pytest.approx([1 / 45, 1 / 15])


def test_background_genes_without_a_rank_tie_for_last_place():
    terms = enrich.of_ranking(POOL[:2], table({"T": POOL[:3]}), background=POOL[:10]).terms
    assert terms.loc[0, ["p", "list_size"]].tolist() == pytest.approx([3 / 45, 2])
