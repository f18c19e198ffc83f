"""`geneloom evidence interactome`."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import TYPE_CHECKING, Any

from geneloom.evidence.interactions.options import InteractomeOptions
from geneloom_tools.step import Input, Step

if TYPE_CHECKING:
    from geneloom.reports.folder import Output


def run(inputs: Mapping[str, Any], options: InteractomeOptions, report: bool) -> "Output":
    from geneloom.evidence.interactions.build import interactome
    from geneloom.reports.evidence.interactome import output

    return output(interactome(**inputs, **asdict(options)), report)


STEPS = (
    Step(
        "evidence interactome",
        "Turn PSI-MITAB, iRefIndex, BioGRID or STRING files into a scored edge table.",
        (
            Input(
                "input",
                "",
                "Interaction database",
                "PSI-MITAB (IntAct, BioGRID, iRefIndex), a BioGRID tab2 or tab3 file, or STRING's "
                "protein.links, as downloaded.",
                formats="tabular,tabular.gz,tsv,txt",
            ),
            Input(
                "mi_ontology",
                "",
                "PSI-MI ontology",
                "psi-mi.obo, needed to score MITAB rows that have no MIscore.",
                required=False,
                formats="obo,txt",
            ),
            Input(
                "names",
                "geneloom.evidence.interactions.build:NAMES",
                "Gene names",
                "Identifier and name in each row, such as STRING's protein.info.",
                "id=1,name=2",
                required=False,
            ),
        ),
        InteractomeOptions,
        ("edges.tsv", "nodes.tsv", "report.html"),
        run,
    ),
)
