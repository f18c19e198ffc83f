"""The Galaxy wrappers agree with the steps that they wrap. No Galaxy is needed."""

import re
import runpy
import tomllib
from pathlib import Path
from xml.etree import ElementTree

import pytest
from packaging.requirements import Requirement

import geneloom
from geneloom_tools.cli import STEPS
from geneloom_tools.cytoscape_push import push
from geneloom_tools.network_steps import CONVERTED

ROOT = Path(__file__).parents[1]
GENERATOR = runpy.run_path(str(ROOT / "shed" / "generate_steps.py"))
XML = {path.stem: ElementTree.parse(path).getroot() for path in ROOT.glob("wrappers/*.xml")}
TOOLS = {name: root for name, root in XML.items() if root.tag == "tool"}
slug = GENERATOR["slug"]
each_step = pytest.mark.parametrize("step", STEPS, ids=slug)


def token(name):
    return next(found.text for root in XML.values() for found in root.findall(f"*[@name='{name}']"))


def with_macros(element):
    """The element and the shared macros that it expands, at any depth."""
    yield element
    for call in element.iter("expand"):
        for macro in XML["macros"].findall(f"xml[@name='{call.get('macro')}']"):
            yield from with_macros(macro)


def test_generated_macros_are_current():
    committed = GENERATOR["TARGET"].read_text(encoding="utf-8")
    assert committed == GENERATOR["render"](STEPS), "A step has changed. Run `make wrappers`."


def test_steps_and_wrappers_pair_up():
    assert set(TOOLS) == {slug(step) for step in STEPS} | {"cytoscape_push"}


def test_tool_version_is_the_library_version():
    assert token("@TOOL_VERSION@") == geneloom.__version__
    assert {tool.get("version") for tool in TOOLS.values()} == {
        "@TOOL_VERSION@+galaxy@VERSION_SUFFIX@"
    }


@each_step
def test_wrapper_takes_its_form_and_command_from_the_step(step):
    name = slug(step)
    tool = TOOLS[name]
    assert tool.get("id") == f"geneloom_{name}"
    assert [part.get("macro") for part in tool.find("inputs")] == [f"{name}_inputs"]
    assert tool.find("expand[@macro='command']").get("line") == f"@{name.upper()}_COMMAND@"


@each_step
def test_form_offers_every_option_that_galaxy_does_not_set(step):
    form = XML["steps"].find(f"xml[@name='{slug(step)}_inputs']")
    offered = {param.get("argument") for param in form.iter("param")}
    accepted = {param.opts[0] for param in step.command().params}
    assert offered == accepted - {"--out", "--threads", "--no-report"}


@each_step
def test_datasets_are_files_that_the_step_writes(step):
    outputs = TOOLS[slug(step)].find("outputs")
    text = "".join(ElementTree.tostring(part, "unicode") for part in with_macros(outputs))
    exposed = set(re.findall(r'(?:file="|from_work_dir="result/)([\w.]+)"', text))
    assert "report.html" in exposed
    chosen = {call.get("file") for call in outputs.iterfind(".//expand[@to]")}
    assert exposed - chosen <= set(step.files)


def test_convert_has_a_dataset_for_each_file_of_each_format():
    calls = TOOLS["network_convert"].iterfind("outputs//expand[@to]")
    written = CONVERTED | {"tables": ("nodes.tsv", "edges.tsv")}
    assert {(call.get("to"), call.get("file")) for call in calls} == {
        (to, file) for to, files in written.items() for file in files
    }


def test_push_offers_neither_the_session_nor_the_list_of_addresses():
    generated = XML["steps"].find("xml[@name='cytoscape_push_options']")
    params = [*TOOLS["cytoscape_push"].find("inputs").iter("param"), *generated.iter("param")]
    withheld = {param.opts[0] for param in push.params} - {p.get("argument") for p in params}
    assert withheld == {"result", "--session", "--allowed", "--overwrite"}


def test_push_takes_the_datatypes_of_any_network():
    viewed = XML["steps"].find("xml[@name='network_view_inputs']/param")
    assert TOOLS["cytoscape_push"].find("inputs/param").get("format") == viewed.get("format")


def test_conda_pins_are_within_the_ranges_of_pyproject():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    needs = map(Requirement, [f"python{project['requires-python']}", *project["dependencies"]])
    ranges = {need.name: need.specifier for need in needs}
    pins = {
        (pin.text.removesuffix("-base"), pin.get("version"))
        for root in XML.values()
        for pin in root.iter("requirement")
    }
    imported_by_no_step, not_on_conda = {"networkx"}, {"py4cytoscape"}
    assert {name for name, _ in pins} == set(ranges) - imported_by_no_step - not_on_conda
    assert [(name, version) for name, version in pins if version not in ranges[name]] == []
