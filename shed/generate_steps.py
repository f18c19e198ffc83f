"""Write wrappers/steps.xml: each step's form and command line, from the step's own description."""

import re
from collections.abc import Iterable
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from geneloom.core.options import Option, Options, flag
from geneloom.view.cytoscape.options import PushOptions
from geneloom_tools.cli import STEPS
from geneloom_tools.step import COLUMNS_HELP, Input, Step

TARGET = Path(__file__).resolve().parents[1] / "wrappers" / "steps.xml"
NOTICE = "<!-- Made from geneloom_tools.cli.STEPS by `make wrappers`. Do not edit. -->"
SECTIONS = {"advanced": "Advanced options", "columns": "Columns of the input tables"}
NUMBER = r"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?"

#: A form field: its section ("" for none), its name and what it accepts.
Field = tuple[str, str, Option]


def slug(step: Step) -> str:
    """The step's name as it is spelled in file names, macros and tool ids."""
    return re.sub(r"\W", "_", step.name)


def _dataset(item: Input) -> str:
    """The input's name in Galaxy, where it must differ from those of the shared outputs."""
    return f"{item.name}_table" if item.name in ("nodes", "edges") else item.name


def _options(options: type[Options]) -> list[Field]:
    """The administrator sets `threads`, and a job has no files to overwrite."""
    return [
        ("advanced" if spec.advanced else "", name, spec)
        for name, spec in options.specs()
        if name not in ("threads", "overwrite")
    ]


def _columns(name: str, label: str, example: str) -> Field:
    return "columns", name, Option("", label, COLUMNS_HELP.format(example=example))


def _fields(step: Step) -> list[Field]:
    columns = [_columns(f"{i.name}_columns", i.label, i.example) for i in step.inputs if i.example]
    return sorted(_options(step.options) + columns, key=lambda field: field[0])


def _param(name: str, spec: Option) -> Element:
    def param(kind: str, **details: str) -> Element:
        texts = {"label": spec.label, "help": spec.help}
        return Element("param", {"argument": flag(name), "type": kind, **details, **texts})

    default = spec.default
    if isinstance(default, bool):
        return param("boolean", truevalue=flag(name), falsevalue="", checked=str(default).lower())
    if spec.bounds and not spec.words:
        low, high = (f"{bound:.12g}" for bound in spec.bounds)
        kind = "integer" if isinstance(default, int) else "float"
        return param(kind, value=str(default), min=low, max=high)
    if spec.words and not spec.bounds:
        select = param("select")
        for word in spec.words:
            chosen = {"selected": "true"} if word == default else {}
            SubElement(select, "option", value=word, **chosen).text = word
        return select
    value = ",".join(default) if isinstance(default, tuple) else str(default)
    text = param("text", value=value, optional="false" if spec.words else "true")
    SubElement(text, "expand", macro="verbatim")
    if spec.words:
        rule = SubElement(text, "validator", type="regex", message=f"Enter {spec.accepts}.")
        rule.text = rf"(?i)\s*({'|'.join(map(re.escape, spec.words))}|{NUMBER})\s*$"
    return text


def _form(step: Step) -> Element:
    form = Element("xml", name=f"{slug(step)}_inputs")
    for item in step.inputs:
        table = {} if _dataset(item) == item.name else {"name": _dataset(item)}
        table |= {"argument": flag(item.name), "type": "data", "format": item.formats}
        table |= {"multiple": "true"} if item.many else {}
        table["optional"] = str(not item.required).lower()
        SubElement(form, "param", table, label=item.label, help=item.help)
    return _with_fields(form, _fields(step))


def _with_fields(form: Element, fields: list[Field]) -> Element:
    parents = {"": form}
    for section, name, spec in fields:
        if section not in parents:
            parents[section] = SubElement(
                form, "section", name=section, title=SECTIONS[section], expanded="false"
            )
        parents[section].append(_param(name, spec))
    return form


def _argument(section: str, name: str, spec: Option) -> str:
    value = f"${section}.{name}" if section else f"${name}"
    return value if isinstance(spec.default, bool) else f"{flag(name)} $quote(str({value}))"


def _command(step: Step) -> Element:
    given = {
        flag(i.name)[2:]: f"list(${_dataset(i)} or [])" if i.many else f"[${_dataset(i)}]"
        for i in step.inputs
    }
    tables = ", ".join(f"('{role}', {datasets})" for role, datasets in given.items())
    lines = [
        f"#set $tables = [{tables}]",
        "@PREPARE@",
        f"@GENELOOM@ {step.name}",
        *(f"    {_argument(*field)}" for field in _fields(step)),
        "    @FINISH@",
    ]
    return _token(f"{slug(step)}_command", lines)


def _token(name: str, lines: Iterable[str]) -> Element:
    token = Element("token", name=f"@{name.upper()}@")
    token.text = "".join(f"\n        {line}" for line in lines) + "\n    "
    return token


def _push_options() -> list[Element]:
    """The plain options of `cytoscape push`, which is no step. Its wrapper adds the others."""
    name = "cytoscape_push_options"
    fields = [
        ("", "title", Option("", "Name in Cytoscape", "By default, the network's own name.")),
        *_options(PushOptions),
        _columns("columns", "Network", "source=1,target=2"),
    ]
    arguments = (_argument(*field) for field in fields)
    return [_token(name, arguments), _with_fields(Element("xml", name=name), fields)]


def render(steps: Iterable[Step]) -> str:
    """The text of the macro file."""
    macros = Element("macros")
    macros.extend(part(step) for step in steps for part in (_command, _form))
    macros.extend(_push_options())
    ElementTree.indent(macros, "    ")
    return f"{NOTICE}\n{ElementTree.tostring(macros, encoding='unicode')}\n"


if __name__ == "__main__":
    TARGET.write_text(render(STEPS), encoding="utf-8")
