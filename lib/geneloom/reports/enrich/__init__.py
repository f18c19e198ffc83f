"""The result folder of `enrich list` and `enrich ranked`."""

from geneloom.enrich.options import RankedOptions
from geneloom.enrich.result import Enrichment
from geneloom.reports.enrich.text import verdict
from geneloom.reports.folder import Output


def output(result: Enrichment, report: bool = True) -> Output:
    """The files of a result; `output(result).save(folder)` writes them as the command does."""
    step = "enrich ranked" if isinstance(result.options, RankedOptions) else "enrich list"
    files = Output(step, result.options, result.origins, result.warnings, result.figures)
    files.headline = verdict(result)
    files.add_tables(terms=result.terms, lists=result.lists, inputs=result.inputs)
    if report:
        from geneloom.reports.enrich.report import add_report

        add_report(result, files)
    return files
