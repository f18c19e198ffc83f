"""The result folder of `flow run`."""

from geneloom.flow.samnet import FlowResult
from geneloom.reports.flow.text import verdict
from geneloom.reports.folder import Output


def output(result: FlowResult, report: bool = True) -> Output:
    """The files of a result; `output(result).save(folder)` writes them as the command does."""
    files = Output(
        "flow run", result.options, result.study.origins, result.warnings, result.figures
    )
    files.headline = verdict(result)
    files.add_network(result.network)
    files.add_tables(
        ranking=result.ranking,
        inputs=result.inputs,
        gamma_curve=result.gamma_curve,
        randomizations=result.randomizations,
        universe=result.universe,
    )
    if report:
        from geneloom.reports.flow.report import add_report

        add_report(result, files)
    return files
