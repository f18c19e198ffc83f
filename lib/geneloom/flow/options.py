"""The options of `flow run`."""

from dataclasses import dataclass

from geneloom.core.options import Options, option

MAX_GAMMA = 1000
SCALES = ("auto", "probability", "permille", "relative", "cost")
SCALE_HELP = (
    "What the weights measure: a probability, a score up to 1000 as in STRING (permille), any "
    "strength, to be divided by the largest (relative), or a cost. auto recognises the first two."
)


@dataclass(frozen=True, kw_only=True)
class FlowOptions(Options):
    """Keyword arguments of `geneloom.flow.run`."""

    gamma: float | str = option(
        "auto",
        "Gamma",
        "The reward for each unit of flow; a larger one gives a larger network. auto takes the "
        "smallest that brings in every hit that can be connected.",
        bounds=(0, MAX_GAMMA),
        words=("auto",),
    )
    randomizations: int = option(
        100,
        "Randomisations",
        "How many networks to build from random genes, as the control.",
        bounds=(0, 10_000),
    )
    directed: bool = option(
        False,
        "Interactions are directed",
        "Flow runs only from the first protein of a row to the second. A row's own value in a "
        "'directed' column comes first.",
    )
    transit: bool = option(
        False, "Paths may pass through hits", "Let flow from one hit run through another."
    )
    changes: str = option(
        "both",
        "Expression changes to use",
        "Use all responsive genes, or only those with a positive or a negative change.",
        words=("both", "up", "down"),
    )
    expression_scale: str = option(
        "auto",
        "Scale of the expression changes",
        "Log fold changes, or ratios, where 0.5 is a halving. auto takes ratios only for many "
        "positive values on both sides of 1 and none near it.",
        words=("auto", "log", "ratio"),
        advanced=True,
    )
    sampling: str = option(
        "degree",
        "How random genes are drawn",
        "Replace each input gene by one with about as many partners (degree), or by any (uniform).",
        words=("degree", "uniform"),
        advanced=True,
    )
    noise_runs: int = option(
        0,
        "Runs with noisy weights",
        "How many networks to build from disturbed interaction weights, for a stability column.",
        bounds=(0, 10_000),
        advanced=True,
    )
    noise: float = option(
        0.05,
        "Weight noise",
        "Standard deviation of the noise in those runs, as a share of each weight.",
        bounds=(0, 1),
        advanced=True,
    )
    exclude_proteins: tuple[str, ...] = option(
        ("UBC",),
        "Proteins to leave out",
        "Names, separated by commas. Ubiquitin binds nearly everything and would carry most paths.",
        advanced=True,
    )
    exclude_factors: tuple[str, ...] = option(
        ("EP300",),
        "Factors whose targets are ignored",
        "Names, separated by commas. They stay in the interactome as proteins.",
        advanced=True,
    )
    cap: float = option(
        0.99,
        "Largest weight",
        "Higher weights count as this one, so that no interaction is free.",
        bounds=(0.01, 0.9999),
        advanced=True,
    )
    interactome_scale: str = option(
        "auto", "Scale of the interactome's weights", SCALE_HELP, words=SCALES, advanced=True
    )
    tf_targets_scale: str = option(
        "auto", "Scale of the factor targets' weights", SCALE_HELP, words=SCALES, advanced=True
    )
