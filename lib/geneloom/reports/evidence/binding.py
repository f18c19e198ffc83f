"""The result folder of `evidence binding`."""

from geneloom.core.errors import counted, some
from geneloom.evidence.binding import MIN_ENRICHMENT, BindingResult
from geneloom.reports.folder import Output


def output(result: BindingResult, report: bool = True) -> Output:
    """The files of a result; `output(result).save(folder)` writes them as the command does."""
    files = Output(
        "evidence binding", result.options, result.origins, result.warnings, result.figures
    )
    files.headline = _verdict(result)
    files.add_tables(edges=result.edges, motifs=result.motifs, links=result.links)
    if report:
        from geneloom.reports.evidence.binding_control import control
        from geneloom.view.page import Page

        text = (
            "Each region was shuffled, keeping its pairs of neighbouring bases, and scanned again. "
            "A motif that passes as often there gives edges that its length and the regions' "
            "composition explain."
        )
        measure = "Share of regions that pass"
        blocks = control(result.motifs, files, measure, "shuffled sequence", MIN_ENRICHMENT)
        sections = {"Which motifs to believe": [text, *blocks]}
        files.add_report(Page("Factors and their target genes", files.headline, sections))
    return files


def _verdict(result: BindingResult) -> list[str]:
    n, motifs = result.figures, result.motifs
    if not n["regions_scanned"]:
        return [
            f"No edges: none of the {counted(n['regions'], 'region')} is near a gene's start. "
            "Check the assembly, or raise --upstream and --downstream."
        ]
    found = (
        f"{counted(n['edges'], 'edge')} from {counted(n['factors'], 'factor')} to "
        f"{counted(n['genes'], 'gene')}, through the {n['regions_scanned']:,} of "
        f"{counted(n['regions'], 'region')} that are near a gene's start."
    )
    rates = (
        f"On average a motif passes in {n['pass_rate']:.0%} of these regions, and in "
        f"{n['pass_rate_shuffled']:.0%} once they are shuffled."
    )
    if not n["motifs_enriched"]:
        return [found, f"No motif beats shuffled sequence, so take edges as possible only. {rates}"]
    best = some(motifs.loc[motifs["enriched"], "name"].unique(), 3)
    return [
        found,
        f"Enriched over shuffled sequence: {n['motifs_enriched']:,} of "
        f"{counted(n['motifs'], 'motif')} ({best}), with {counted(n['edges_enriched'], 'edge')}. "
        + rates,
    ]
