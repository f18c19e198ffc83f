"""`geneloom cytoscape push`. It writes no result folder, so it is not a `Step`."""

from pathlib import Path
from typing import Any

import click

from geneloom.core.errors import counted
from geneloom.view.cytoscape.address import DEFAULT_URL
from geneloom.view.cytoscape.options import PushOptions
from geneloom_tools.step import COLUMNS_HELP, as_command, parameter

_PATH = click.Path(path_type=Path, readable=False)
_FILES = {
    "--image": "Save Cytoscape's picture of the network here: .png, .svg or .pdf.",
    "--session": "Save the session here (.cys), with everything that is open in Cytoscape.",
    "--allowed": "An admin's list of label, tab and URL. --url must then be given and listed.",
}


@click.command(
    params=[
        click.Argument(["result"], type=_PATH),
        click.Option(
            ["--url"], metavar="URL", help=f"Cytoscape's address.  [default: {DEFAULT_URL}]"
        ),
        click.Option(["--title"], default="", help="The network's name in Cytoscape."),
        *(click.Option([name], type=_PATH, metavar="FILE", help=h) for name, h in _FILES.items()),
        *(parameter(name, spec) for name, spec in PushOptions.specs()),
        click.Option(
            ["--columns"], default="", help=COLUMNS_HELP.format(example="source=1,target=2")
        ),
    ]
)
def push(result: Path, **values: Any) -> None:
    """Send a network, with its style and layout, to a running Cytoscape.

    RESULT is a result folder or its zip, a CX2 file, or any edge table.
    """
    with as_command():
        from geneloom.reports import cytoscape

        pushed = cytoscape.push(result, **values)
        for warning in pushed.warnings:
            click.echo(f"Warning: {warning}", err=True)
        parts = [counted(pushed.nodes, "node"), counted(pushed.edges, "edge")]
        if pushed.subnetworks:
            parts.append(counted(len(pushed.subnetworks), "subnetwork"))
        click.echo(f"{pushed.title!r} is in the Cytoscape at {pushed.url}: {', '.join(parts)}.")
        for name in ("image", "session"):
            if values[name]:
                click.echo(f"{name.capitalize()}: {click.format_filename(values[name])}")
