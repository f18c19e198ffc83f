"""`geneloom demo`."""

from pathlib import Path

import click

from geneloom import flow
from geneloom_tools import flow_run
from geneloom_tools.step import as_command, finish


@click.command()
@click.option(
    "--out", type=click.Path(path_type=Path), default="demo", show_default=True, metavar="DIR"
)
def demo(out: Path) -> None:
    """Run `flow run` on a simulated study with a planted pathway."""
    with as_command():
        study = flow.simulate()
        output = flow_run.run(study.tables, flow_run.RunOptions(), report=True)
        tables = study.tables | {"planted": study.planted}
        output.add_tables(**{f"simulated_{name}": table for name, table in tables.items()})
        output.headline.insert(0, f"Simulated study. Planted: {', '.join(study.planted['gene'])}.")
        finish(output, out)
