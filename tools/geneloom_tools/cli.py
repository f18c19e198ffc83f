"""The `geneloom` command. Steps import their libraries only when they run."""

import click

from geneloom import __version__
from geneloom_tools import (
    binding_steps,
    cytoscape_push,
    enrich_steps,
    flow_run,
    interactome_step,
    network_steps,
    screen_steps,
)
from geneloom_tools.demo import demo

STEPS = (
    *screen_steps.STEPS,
    *binding_steps.STEPS,
    *interactome_step.STEPS,
    flow_run.STEP,
    *enrich_steps.STEPS,
    *network_steps.STEPS,
)
GROUPS = {
    "evidence": "From raw screen, ChIP-seq and interaction files to tables of genes and edges.",
    "enrich": "Gene set enrichment of lists, rankings and networks.",
    "flow": "Flow networks between screen hits and expression changes.",
    "network": "View, convert, cut and compare any network.",
}


@click.group(context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(__version__, prog_name="geneloom")
def main() -> None:
    """From screens and expression data to a network, the genes worth testing, and a control."""


main.add_command(demo)
for group, summary in GROUPS.items():
    commands = [step.command() for step in STEPS if step.name.split()[0] == group]
    main.add_command(click.Group(group, commands, help=summary))
main.add_command(
    click.Group("cytoscape", [cytoscape_push.push], help="Work with Cytoscape desktop.")
)
