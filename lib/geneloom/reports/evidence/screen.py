"""The result folder of `evidence screen`."""

from functools import partial

from geneloom.core.errors import counted, some
from geneloom.evidence.screen.scoring import SUPPORTED, ScreenResult
from geneloom.reports.folder import Output

_SHUFFLED = {
    "guides": "genes made of shuffled guides",
    "samples": "the same guides with shuffled samples",
}


def output(result: ScreenResult, report: bool = True) -> Output:
    """The files of a result; `output(result).save(folder)` writes them as the command does."""
    files = Output(
        "evidence screen", result.options, result.origins, result.warnings, result.figures
    )
    files.headline = verdict(result)
    files.add_tables(
        hits=result.hits, genes=result.genes, guides=result.guides, samples=result.samples
    )
    if report:
        _add_report(result, files)
    return files


def verdict(result: ScreenResult) -> list[str]:
    hits, shuffles, options = result.hits, result.shuffles, result.options
    lead = (
        f"{counted(len(hits), 'hit')} among {counted(len(result.genes), 'gene')}, "
        f"led by {', '.join(hits['gene'].head(5))}."
    )
    if hits.empty:
        return ["No hits: no gene changes in the chosen --direction within --max-fdr."]
    if shuffles is None:
        return [lead, "The control did not run, and even pure noise has strongest genes."]
    p = f"(p = {shuffles.p:.2g}, {counted(options.randomizations, 'shuffle')})"
    if 1 / (options.randomizations + 1) > 0.05:
        return [lead, f"Too few shuffles to tell whether to believe the hits {p}."]
    finding = "are stronger than" if shuffles.p <= 0.05 else "are not clearly stronger than"
    control = (
        f"The leading genes {finding} {_SHUFFLED[shuffles.shuffled]} {p}. Hits with a false "
        f"discovery rate of at most {SUPPORTED:.0%}: {result.figures['hits_supported']:,} of "
        f"{len(hits):,}."
    )
    if shuffles.shuffled == "samples":
        control += " With one guide for a gene, an off-target effect looks like a hit."
    return [lead, control + " Do not rely on these hits." * (shuffles.p > 0.05)]


def _add_report(result: ScreenResult, files: Output) -> None:
    from geneloom.reports.evidence import screen_figures as figures
    from geneloom.view.figures import png
    from geneloom.view.page import Block, Listing, Page, Picture

    effects = files.add_bytes("hits.png", png(partial(figures.draw_hits, result)))
    quality = files.add_bytes("quality.png", png(partial(figures.draw_quality, result)))
    labels = result.guides.loc[result.guides["status"] == "control", "gene"]
    headings = {"log2_fold_change": "log2 fold change", "fdr": "FDR", "gene": "Gene"}
    hits = result.hits.head(25).drop(columns="score").rename(columns=headings)
    sections: dict[str, list[Block]] = {
        "Hits": [
            Picture(
                effects,
                "Left: every guide. Right: the genes against the control. Strength is the summed "
                "log2 fold change of a gene's guides over the root of their number.",
            ),
            f"{counted(len(labels), 'control guide')}, which cannot be hits: "
            f"{some(labels.unique(), 10)}. Name others with --control-genes.",
            Listing(hits.rename(columns={"guides": "Guides"})),
        ],
        "Samples": [
            Picture(
                quality,
                "Left: a good control sample has one narrow peak, and few guides without reads. "
                "Right: replicates should resemble each other more than the other group.",
            ),
            Listing(result.samples.rename(columns=lambda n: n.replace("_", " ").capitalize())),
        ],
    }
    files.add_report(Page("Hits of the screen", files.headline, sections))
