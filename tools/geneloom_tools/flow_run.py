"""`geneloom flow run`."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING

from geneloom import flow
from geneloom.core.options import option
from geneloom.flow.options import FlowOptions
from geneloom_tools.step import Input, Step

if TYPE_CHECKING:
    from geneloom.io.tables import Source
    from geneloom.reports.folder import Output


@dataclass(frozen=True, kw_only=True)
class RunOptions(FlowOptions):
    export: str = option(
        "none",
        "Export the full linear programme",
        "Also write the programme for another solver, with a table of its variables.",
        words=("none", "lp", "mps"),
        advanced=True,
    )


def run(tables: Mapping[str, "Source"], options: RunOptions, report: bool) -> "Output":
    from geneloom.reports.flow import output

    sources = tables["interactome"], tables["hits"], tables["expression"], tables.get("tf_targets")
    study = flow.prepare(*sources, options)
    if options.export == "none":
        return output(flow.solve(study, options), report)

    from geneloom.flow.lp import check_size

    check_size(study)
    result = flow.solve(study, options)
    files, programme = output(result, report), flow.programme(study, result.gamma)
    write = programme.lp.writeLP if options.export == "lp" else programme.lp.writeMPS
    files.files[f"programme.{options.export}"] = write
    files.add_tables(programme_variables=programme.variables)
    return files


STEP = Step(
    "flow run",
    "Find the hidden genes that connect screen hits to expression changes (SAMNet).",
    (
        Input(
            "interactome",
            "geneloom.io.layouts:EDGES",
            "Protein interactions",
            "Two proteins in each row and, optionally, a confidence from 0 to 1.",
            "source=1,target=2,weight=5",
        ),
        Input(
            "tf_targets",
            "geneloom.io.layouts:EDGES",
            "Transcription factor targets",
            "Factor, target gene and, optionally, a confidence. Without this table, flow ends at "
            "the responsive genes' own proteins, as in ResponseNet.",
            "source=1,target=2,weight=5",
            required=False,
        ),
        Input(
            "hits",
            "geneloom.io.layouts:SCORES",
            "Screen hits",
            "Condition, gene and score, where larger is stronger. Only the gene is needed.",
            "gene=Symbol,value=3",
        ),
        Input(
            "expression",
            "geneloom.io.layouts:CHANGES",
            "Responsive genes",
            "Condition, gene and log fold change of the selected genes. Only the gene is needed.",
            "gene=1,value=3",
        ),
    ),
    RunOptions,
    (
        *("ranking.tsv", "nodes.tsv", "edges.tsv", "inputs.tsv", "randomizations.tsv"),
        *(
            "universe.tsv",
            "gamma_curve.tsv",
            "gamma_curve.png",
            "network.png",
            "network.svg",
            "network.cx2",
            "report.html",
        ),
    ),
    run,
)
