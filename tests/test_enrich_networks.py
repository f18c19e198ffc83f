"""A flow result brings its own background and control."""

import json
import shutil
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from geneloom import enrich, flow
from geneloom.core.errors import InputError
from geneloom.io.gene_lists import read_lists
from geneloom.reports.enrich import output as enrichment_files
from geneloom.reports.flow import output


@pytest.fixture(scope="module")
def folder(result, tmp_path_factory):
    output(result, report=False).save(path := tmp_path_factory.mktemp("flow"))
    return path


@pytest.fixture(scope="module")
def sets(study):
    by_degree = study.interactome[["source", "target"]].stack().value_counts().index
    rng = np.random.default_rng(0)
    genes = {f"random {n}": rng.choice(by_degree[:600], 40, replace=False) for n in range(50)}
    genes |= {"hubs": by_degree[:25], "planted": study.planted["gene"].tolist()}
    genes["elsewhere"] = [f"X{n}" for n in range(1000)]
    return pd.Series(genes, name="gene").explode().rename_axis("term").reset_index()


def test_the_stored_random_networks_give_the_frequencies(result, folder):
    random, nodes = read_lists(folder).random, result.nodes.query("kind != 'mrna'")
    shares = random["gene"].value_counts().reindex(nodes["gene"], fill_value=0) / 100
    assert shares.tolist() == nodes["frequency"].tolist()
    predicted = random.groupby("run")["predicted"].sum()
    assert predicted.tolist() == result.randomizations["predicted"].tolist()


@pytest.mark.parametrize("method", [enrich.of_lists, enrich.of_ranking])
def test_hubs_pass_the_background_but_only_the_planted_term_the_control(
    study, folder, sets, method
):
    terms = method(folder, sets).terms.set_index("term")
    assert terms.index[terms["significant"]].tolist() == ["planted"]
    assert terms.loc["hubs", "q"] < 1e-4 < 0.05 < terms.loc["hubs", "q_random"]
    proteins = study.interactome[["source", "target"]].stack()
    assert proteins.nunique() <= terms["background_size"].max() <= 3000


def test_the_control_is_exact_when_each_random_network_takes_the_real_ones_place(folder, sets):
    genes = read_lists(folder)
    random, passed = genes.random.query("run < 20"), 0
    for run, own in random.groupby("run"):
        others = random.query("run != @run").assign(
            run=lambda t, run=run: t["run"] - (t["run"] > run)
        )
        frame = pd.DataFrame({"gene": pd.Categorical(own["gene"])})
        terms = enrich.of_lists(replace(genes, frame=frame, random=others, runs=19), sets).terms
        passed += (terms["q_random"] <= 0.05).any()
    assert passed == 1


def test_the_command_takes_the_zip(geneloom, result, folder, sets, tmp_path):
    sets.to_csv(tmp_path / "sets.dat", index=False)
    shutil.move(shutil.make_archive(tmp_path / "flow", "zip", folder), tmp_path / "flow.dat")
    inputs = "--genes", tmp_path / "flow.dat", "--gene-sets", tmp_path / "sets.dat"
    run = geneloom("enrich", "list", *inputs, "--nodes", "predicted", "--out", tmp_path / "out")
    assert "First: planted." in run.stdout
    summary = json.loads((tmp_path / "out/summary.json").read_text())
    assert (summary["background"], summary["random_networks"]) == ("network", 100)
    assert pd.read_csv(tmp_path / "out/lists.tsv", sep="\t")["genes"][0] == len(result.ranking)
    assert "Not confirmed by the control" in (tmp_path / "out/report.html").read_text()


@pytest.mark.parametrize("name", ["nodes.tsv", "ranking.tsv", ""])
def test_network_genes_are_never_tested_against_the_genome(study, folder, sets, tmp_path, name):
    shutil.copytree(folder, tmp_path / "flow", ignore=shutil.ignore_patterns("universe.tsv"))
    with pytest.raises(InputError, match="from a network"):
        enrich.of_lists(tmp_path / "flow" / name, sets)
    found = enrich.of_lists(tmp_path / "flow" / name, sets, background=study.interactome)
    proteins = study.interactome[["source", "target"]].stack()
    assert found.figures["background_size"] == proteins.nunique()


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({"gamma": 0}, "no genes"),
        ({"randomizations": 0}, "No random networks"),
        ({"randomizations": 5}, "cannot confirm"),
    ],
)
@pytest.mark.parametrize("method", [enrich.of_lists, enrich.of_ranking])
def test_the_verdict_says_what_is_lacking(study, sets, tmp_path, options, said, method):
    output(flow.run(**study.tables, **{"randomizations": 2} | options), False).save(tmp_path)
    assert said in " ".join(enrichment_files(method(tmp_path, sets), "gamma" in options).headline)


def test_a_damaged_universe_is_one_message(folder, sets, tmp_path):
    shutil.copytree(folder, tmp_path / "flow")
    (tmp_path / "flow/universe.tsv").write_text("gene\tgiven_in\nA\t1\n")
    with pytest.raises(InputError, match="damaged"):
        enrich.of_lists(tmp_path / "flow", sets)


def test_a_stored_result_of_format_1_brings_its_background_and_control():
    sets = pd.DataFrame({"gene": ["007", "NA", "=TF", "other"], "term": "T"})
    result = enrich.of_lists(Path(__file__).with_name("stored") / "flow-1", sets)
    assert (result.random_networks, result.terms["genes"][0]) == (3, "007; =TF; NA")
    assert result.terms.loc[0, ["background_size", "p_random"]].tolist() == [3, 1]
