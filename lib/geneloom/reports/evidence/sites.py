"""The result folder of `evidence conserved-sites`."""

from geneloom.core.errors import counted, some
from geneloom.evidence.sites import MIN_ENRICHMENT, SiteResult
from geneloom.reports.folder import Output

_SHOWN, _SPECIES = 25, 12


def output(result: SiteResult, report: bool = True) -> Output:
    """The files of a result; `output(result).save(folder)` writes them as the command does."""
    motifs = result.motifs
    expected = motifs["sites"] * motifs["share_shuffled"]
    judged = expected[motifs["sites"] > 0].notna().any()
    figures = {
        "species": result.species,
        "sites": int(motifs["sites"].sum()),
        "conserved": len(result.sites),
        "expected_by_chance": float(expected.sum()) if judged else None,
        "motifs_enriched": int(motifs["enriched"].sum()),
    }
    files = Output(
        "evidence conserved-sites", result.options, result.origins, result.warnings, figures
    )
    best = some(motifs.loc[motifs["enriched"], "name"].unique(), 3)
    files.headline = [
        f"{figures['conserved']:,} of {counted(int(motifs['sites'].sum()), 'site')} in "
        f"{result.species[0]} are conserved in at least {result.options.min_conserved:.0%} of the "
        f"{len(result.species) - 1:,} other species."
        + (f" At the rate of shuffled motifs, {expected.sum():,.1f} would be." if judged else ""),
        f"Conserved more often than their shuffles: {best}."
        if figures["motifs_enriched"]
        else "No motif is conserved more often than its shuffles; a few sites cannot show that.",
    ]
    files.add_tables(sites=result.sites, motifs=motifs)
    if report:
        _add_report(result, files)
    return files


def _add_report(result: SiteResult, files: Output) -> None:
    from geneloom.reports.evidence.binding_control import control
    from geneloom.view.page import Block, Listing, Page

    sections: dict[str, list[Block]] = {}
    if len(result.sites):
        best = result.sites.nlargest(_SHOWN, ["enriched", "conserved", "score"])
        others = [f"in_{name}" for name in result.species[1:]]
        table = best[["name", "chrom", "start", "strand", "score", "conserved"]]
        table = table.rename(columns=str.capitalize)
        table["Also in"] = [
            some([name[3:] for name in row.index[row == "site"]], _SPECIES).replace("'", "")
            for _, row in best[others].iterrows()
        ]
        text = (
            "sites.tsv has all, and tells a species without the site from one that is not aligned."
        )
        sections["Best conserved sites"] = [text, Listing(table, ("Conserved",))]
    text = (
        "Any short word is conserved where the alignment is. So each motif's positions were "
        f"shuffled {result.options.shuffles:,} times, and the search was repeated."
    )
    measure = "Share of sites that are conserved"
    blocks = control(result.motifs, files, measure, "shuffled motifs", MIN_ENRICHMENT)
    sections["Control"] = [text, *blocks]
    files.add_report(Page("Conserved motif sites", files.headline, sections))
