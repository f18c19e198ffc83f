"""The tables of other steps and tools, unedited, as the genes of an enrichment."""

from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from geneloom import enrich, evidence
from geneloom.core.errors import InputError
from geneloom.io.gene_lists import read_lists, read_ranking
from geneloom.io.tables import write_table

GENES = [f"GENE{n}" for n in range(2000)]
SETS = pd.DataFrame({"gene": GENES, "term": ["lost"] * 20 + ["gained"] * 20 + ["rest"] * 1960})


@pytest.fixture
def saved(tmp_path):
    def save(frame, name):
        write_table(frame, path := tmp_path / name)
        return path

    return save


def screen(direction="depleted"):
    means = np.repeat([[500, 10], [500, 5000], [500, 500]], [40, 40, 3920], axis=0)
    counts = pd.DataFrame(np.random.default_rng(0).poisson(means), columns=["T0", "T1"])
    counts.insert(0, "gene", np.repeat(GENES, 2))
    options = {"control": "T0", "treated": "T1", "randomizations": 0}
    return evidence.score_screen(counts, direction=direction, **options)


def found(result):
    return set(result.terms.query("significant and term != 'rest'")["term"])


@pytest.mark.parametrize(
    ("direction", "terms"),
    [("depleted", {"lost"}), ("enriched", {"gained"}), ("both", {"lost", "gained"})],
)
def test_a_screen_and_a_selection_keep_their_direction_and_background(saved, direction, terms):
    result = screen(direction)
    genes = saved(result.genes, "genes.dat")
    order = "absolute" if direction == "both" else "auto"
    assert found(enrich.of_ranking(genes, SETS, order=order)) == terms
    way = {"depleted": "down", "enriched": "up"}.get(direction, "both")
    for hits in result.hits, evidence.select_genes({"a": genes}, direction=way).selected:
        for test in enrich.of_lists, enrich.of_ranking:
            assert found(test(saved(hits, "hits.dat"), SETS, background=genes)) == terms
            with pytest.raises(InputError, match="only an experiment's hits"):
                test(saved(hits, "hits.dat"), SETS)


def test_a_screen_sorted_otherwise_needs_an_order():
    genes = screen().genes.sort_values("log2_fold_change", key=abs, ascending=False)
    with pytest.raises(InputError, match="--order smallest for the depleted"):
        enrich.of_ranking(genes, SETS)
    assert found(enrich.of_ranking(genes, SETS, order="smallest")) == {"lost"}


def test_a_whole_table_is_no_list():
    with pytest.raises(InputError, match="2,000 of the 2,000"):
        enrich.of_lists(screen().genes, SETS)


def test_galaxys_deseq2_table_is_ranked_by_its_statistic(tmp_path):
    path = Path(__file__).parents[1] / "test-data" / "screen" / "deseq2.tabular"
    table = pd.read_csv(path, sep="\t", header=None)
    assert read_ranking(path).frame["value"].tolist() == pytest.approx(table[4], nan_ok=True)
    (other := tmp_path / "counts.dat").write_text("A\t1\t2\t3\t4\t5\t6\nB\t2\t3\t4\t5\t6\t7\n")
    with pytest.raises(InputError, match="not DESeq2's"):
        read_ranking(other)


def test_mouse_names_need_a_mouse_background_with_human_terms():
    mouse = [gene.capitalize() for gene in GENES]
    for background in None, GENES:
        with pytest.raises(InputError, match="map-ids"):
            enrich.of_lists(mouse[:20], SETS, background=background)
    result = enrich.of_lists(mouse[:20], SETS, background=mouse)
    assert found(result) == {"lost"}
    assert "letter case" in result.warnings[0]


def test_a_networks_tables_are_read_as_its_folder_is():
    nodes = {"id": [*"ABC"], "gene": [*"ABC"], "kind": ["hit", "hidden", "mrna"]}
    frame = read_lists(pd.DataFrame(nodes | {"condition": [*"xyx"]})).frame
    assert frame.to_dict("list") == {"gene": ["A", "B"]}
    with pytest.raises(InputError, match="edge table"):
        read_ranking(pd.DataFrame({"source": [*"AB"], "target": [*"BC"], "weight": [1, 2]}))


def test_essential_processes_lead_a_real_screen(shared):
    data = shared / "data" / "evidence"
    result = evidence.score_screen(
        data / "screen/hap1_counts.tsv.gz",
        control="HAP1_T0",
        treated="HAP1_T18A,HAP1_T18B,HAP1_T18C",
        randomizations=0,
    )
    go = data / "go/go_2022-07-01.obo.gz", data / "go/human_go.tsv.gz"
    terms = enrich.of_ranking(result.genes, None, *go, max_size=300).terms
    assert terms["name"][0] == "ribosome biogenesis"
