"""The result folder of `evidence map-ids`."""

from geneloom.core.errors import counted
from geneloom.evidence.ids.mapping import IdMapping
from geneloom.evidence.ids.translator import MAPPED
from geneloom.reports.folder import Output

_SHOWN = 200


def output(result: IdMapping, report: bool = True) -> Output:
    """The files of a result; `output(result).save(folder)` writes them as the command does."""
    files = Output(
        "evidence map-ids", result.options, result.origins, result.warnings, result.figures
    )
    files.headline = verdict(result)
    files.add_tables(mapped=result.mapped, mapping=result.mapping)
    if report:
        from geneloom.view.page import Block, Listing, Page

        mapping = result.mapping
        same = mapping["input"].str.upper() == mapping["output"].str.upper()
        lost = mapping["output"].isna()
        parts = {
            "Left out": mapping[lost],
            "Names that became several genes": mapping[~lost & (mapping["status"] != MAPPED)],
            "Renamed beyond letter case": mapping[~same & (mapping["status"] == MAPPED)],
        }
        sections: dict[str, list[Block]] = {
            title: [
                *[f"The first {_SHOWN}; mapping.tsv has all."] * (len(rows) > _SHOWN),
                Listing(rows.head(_SHOWN).dropna(axis=1, how="all").iloc[:, :5]),
            ]
            for title, rows in parts.items()
            if len(rows)
        }
        files.add_report(Page("Translated gene names", files.headline, sections))
    return files


def verdict(result: IdMapping) -> list[str]:
    figures, mapping = result.figures, result.mapping
    lead = f"{figures['resolved']:,} of {counted(figures['names'], 'name')} translated."
    if len(lost := mapping.loc[mapping["output"].isna(), "status"].value_counts().sort_index()):
        lead += f" Left out: {', '.join(f'{n:,} ({status})' for status, n in lost.items())}."
    lines = [lead, f"Matching by letter case alone would miss or mistake {figures['renamed']:,}."]
    if "in_network" in mapping:
        lines[1] += f" In the network: {mapping['input'][mapping['in_network']].nunique():,}."
    return [*lines, f"{counted(result.rows, 'row')} became {len(result.mapped):,}."]
