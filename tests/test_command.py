"""`geneloom` as a user calls it."""

import hashlib
import json
import os
import subprocess
import sys

import pandas as pd
import pulp
import pytest

from geneloom_tools.flow_run import STEP


@pytest.fixture
def arguments(tmp_path):
    files = {
        "interactome": "a,b,weight\nH,<b>X</b>,0.8\n<b>X</b>,=F(),0.5\nH,$_^$,0.1\n",
        "tf-targets": "=F()\t$\\bad{$\t0.5\n",
        "hits": "gene\tcondition\nH\t<i>\nGone\t<i>\n",
        "expression": "$\\bad{$\n",
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    given = [part for name in files for part in (f"--{name}", tmp_path / name)]
    return ["flow", "run", *given, "--out", tmp_path / "out", "--randomizations", 5]


def summary(folder):
    return json.loads((folder / "summary.json").read_text())


def test_a_run_writes_the_whole_folder(geneloom, arguments, tmp_path):
    called, out = geneloom(*arguments, "--gamma", 5), tmp_path / "out"
    assert called.exit_code == 0
    assert "'Gone'" in called.stderr
    assert {path.name for path in out.iterdir()} == {"summary.json", *STEP.files}
    found = summary(out)
    assert found["objective"] == pytest.approx(1.6094379124 - 5)
    assert (found["format_version"], found["parameters"]["gamma"]) == (1, 5)
    checksum = hashlib.sha256((tmp_path / "hits").read_bytes()).hexdigest()
    assert found["inputs"]["hits"] == {"file": "hits", "sha256": checksum}


def test_names_stay_text(geneloom, arguments, tmp_path):
    geneloom(*arguments)
    page = (tmp_path / "out" / "report.html").read_text()
    assert "&lt;b&gt;X&lt;/b&gt;" in page
    assert "<b>X" not in page
    assert "\t'=F()\t" in (tmp_path / "out" / "ranking.tsv").read_text()


def test_no_report_leaves_only_tables(geneloom, arguments, tmp_path):
    geneloom(*arguments)
    geneloom(*arguments, "--no-report")
    assert {path.suffix for path in (tmp_path / "out").iterdir()} == {".tsv", ".json"}


def test_an_empty_network_is_a_result(geneloom, arguments, tmp_path):
    called = geneloom(*arguments, "--gamma", 1)
    assert called.exit_code == 0
    assert "It starts at 1.61" in (tmp_path / "out" / "report.html").read_text()
    edges = pd.read_csv(tmp_path / "out" / "edges.tsv", sep="\t")
    assert (len(edges), list(edges)[:3]) == (0, ["source", "target", "weight"])


@pytest.mark.parametrize(
    ("extra", "message"),
    [
        (["--hits", "other"], "--hits is given 2 times"),
        (["--out", "x" * 300], "Could not write"),
        (["--cap", "x"], "--cap is 'x'"),
    ],
)
def test_bad_input_gives_one_message_and_no_folder(geneloom, arguments, tmp_path, extra, message):
    called = geneloom(*arguments, *extra)
    assert called.exit_code == 1
    assert message in called.stderr
    assert called.stderr.count("\n") == 1
    assert not (tmp_path / "out").exists()


def test_export_is_the_same_programme(geneloom, arguments, tmp_path):
    out = tmp_path / "out"
    geneloom(*arguments, "--gamma", 5, "--no-report", "--export", "mps")
    lp = pulp.LpProblem.fromMPS(str(out / "programme.mps"))[1]
    lp.solve(pulp.PULP_CBC_CMD(msg=False))
    assert lp.objective.value() == pytest.approx(summary(out)["objective"])
    geneloom(*arguments, "--gamma", 5, "--no-report", "--export", "lp")
    assert "- 5 x0" in (out / "programme.lp").read_text()


def test_demo_inputs_reproduce_the_demo(geneloom, tmp_path):
    assert geneloom("demo", "--out", tmp_path).exit_code == 0
    names = [item.name for item in STEP.inputs]
    given = [f"--{name.replace('_', '-')}={tmp_path}/simulated_{name}.tsv" for name in names]
    geneloom("flow", "run", *given, "--out", tmp_path / "again", "--no-report")
    assert (tmp_path / "again" / "ranking.tsv").read_text() == (
        tmp_path / "ranking.tsv"
    ).read_text()


def python(code, **environment):
    command = [sys.executable, "-c", code]
    return subprocess.check_output(command, env=os.environ | environment, text=True).strip()


def test_help_imports_nothing_heavy():
    assert python("import sys, geneloom_tools.cli; print('numpy' in sys.modules)") == "False"


def test_kernels_are_cached_where_home_cannot_be_written(tmp_path):
    (tmp_path / "home").touch()
    code = (
        "import numpy as np; from geneloom.flow.paths import _follow as f;"
        "f(*np.array([[0], [-1], [0]])); print(len(f.stats.cache_hits), f.stats.cache_path)"
    )
    places = {"HOME": str(tmp_path / "home"), "TMPDIR": str(tmp_path)}
    runs = [python(code, **places, XDG_CACHE_HOME="", NUMBA_CACHE_DIR="").split() for _ in "12"]
    assert [hits for hits, _ in runs] == ["0", "1"]
    folder = tmp_path / f"geneloom-cache-{os.getuid()}"
    assert runs[1][1].startswith(str(folder))
    folder.chmod(0o777)
    assert python(code, **places, XDG_CACHE_HOME="", NUMBA_CACHE_DIR="").split()[0] == "0"
