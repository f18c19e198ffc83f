"""What the report of `flow run` says."""

from functools import partial

import pandas as pd

from geneloom.core.network import JOINER
from geneloom.flow.samnet import FlowResult
from geneloom.reports.flow import figures
from geneloom.reports.folder import Output
from geneloom.reports.network.styles import drawing_of
from geneloom.view.figures import png
from geneloom.view.page import Block, Listing, Page, Picture

Blocks = list[Block]
_SHOWN = 20
_HEADINGS = {
    "rank": "#",
    "gene": "Gene",
    "kind": "Kind",
    "condition": "Condition",
    "frequency": "In random networks",
    "stability": "Under noise",
    "flow": "Flow",
    "score": "Score",
    "tie": "Optima",
    "degree": "Partners",
    "hits": "Next to hits",
}


def add_report(result: FlowResult, files: Output) -> None:
    """Add the pictures, the CX2 file and the page."""
    network = files.add_drawing(drawing_of(result.network))
    sections: dict[str, Blocks] = {}
    if len(result.ranking):
        sections["Genes to test"] = _genes(result.ranking)
    if len(result.nodes):
        sections["Network"] = [network]
    if len(result.nodes) and len(result.randomizations):
        sections["Control"] = _control(result)
    if len(result.gamma_curve):
        curve = png(partial(figures.draw_curve, result.gamma_curve, result.gamma))
        caption = "The exact optimum at every gamma, the reward for a unit of flow."
        sections["Gamma"] = [Picture(files.add_bytes("gamma_curve.png", curve), caption)]
    if len(result.nodes):
        sections["Ranking as in Wilson 2016"] = _aggregate(result.nodes, result.study.conditions)
    sections["What became of your genes"] = _inputs(result)
    sections["Proof of optimality"] = [
        f"The flow costs {result.objective:.10f}, and prices checked against every edge show "
        f"that none can cost less than {result.certificate.bound:.10f}."
    ]
    files.add_report(Page("Hidden genes of the screen", files.headline, sections))


def _listing(ranking: pd.DataFrame, fold: str = "") -> Listing:
    table = ranking[list(_HEADINGS)].dropna(axis=1, how="all").rename(columns=_HEADINGS)
    return Listing(table, (_HEADINGS["frequency"], _HEADINGS["stability"]), fold)


def _genes(ranking: pd.DataFrame) -> Blocks:
    common = ranking["specific"].eq(False).fillna(False)
    blocks: Blocks = [
        "These proteins are not among your hits, but connect them. The score is the flow, less "
        "for a gene that random inputs find too, and 0 once half of them do. A required gene is in "
        "every optimal network; a tied one has an equally good stand-in. ranking.tsv has all."
    ]
    if not common.all():
        blocks.append(_listing(ranking[~common].head(_SHOWN)))
    if common.any():
        fold = f"Found in half or more of the random networks ({common.sum():,}), by flow"
        blocks.append(_listing(ranking[common].nlargest(_SHOWN, "flow"), fold))
    return blocks


def _control(result: FlowResult) -> Blocks:
    runs = result.randomizations
    alike = "with about as many partners" if result.options.sampling == "degree" else "of any kind"
    text = f"Your scores were moved to random genes {alike}, and the network was built again."
    if raised := (runs["gamma"] > result.gamma).sum():
        text += (
            f" For {raised:,} of the {len(runs):,}, gamma was raised to get a network of like size."
        )
    picture = png(partial(figures.draw_control, runs, result.objective, result.ranking))
    caption = "Left: the whole network against chance. Right: each prediction, specific in pink."
    return [text, Picture(picture, caption)]


def _aggregate(nodes: pd.DataFrame, conditions: list[str]) -> Blocks:
    proteins = nodes.dropna(subset="aggregate").sort_values(["aggregate_rank", "gene"])
    group = proteins["condition"].where(proteins["condition"].isin(conditions), "several")
    best = proteins.groupby([proteins["kind"], group])["gene"].agg(
        lambda genes: JOINER.join(genes[:8])
    )
    with_authority = (proteins.filter(regex="^authority_") > 0).any(axis=1).sum()
    return [
        "The paper's aggregate of flow, authority and specificity, ranked apart for each kind and "
        "condition (aggregate and aggregate_rank in nodes.tsv). It can put a hub first. Authority "
        f"says little in such a sparse network: {with_authority:,} of {len(proteins):,} proteins "
        "have any.",
        Listing(best.rename_axis(["Kind", "Condition"]).reset_index(name="Best first")),
    ]


def _inputs(result: FlowResult) -> Blocks:
    def listed(genes: pd.Series) -> str:
        names = sorted(set(genes))
        return JOINER.join(names[:60]) + (" and more" if len(names) > 60 else "")

    table = result.inputs.groupby(["table", "status"])["gene"].agg(Rows="size", Genes=listed)
    table.loc[table.index.get_level_values("status") == "in the network", "Genes"] = ""
    mode = []
    if not result.study.wiring.has_factors:
        mode = ["No factor targets were given, so flow ends at the responsive genes' own proteins."]
    table = table.sort_index(ascending=[False, True]).rename_axis(["Table", "Status"]).reset_index()
    return [*mode, "inputs.tsv has a line for every row of your two gene tables.", Listing(table)]
