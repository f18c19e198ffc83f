"""What a flow result and its control amount to, in a few sentences."""

from geneloom.core.errors import counted
from geneloom.flow.samnet import FlowResult

#: Below this many random networks, p cannot reach 0.05.
_ENOUGH_RUNS = 19


def verdict(result: FlowResult) -> list[str]:
    if result.nodes.empty:
        return result.warnings[:1]
    figures, runs = result.figures, len(result.randomizations)
    size = (
        f"At gamma {result.gamma:g}, {counted(figures['hits_used'], 'hit')} and "
        f"{counted(figures['mrnas_used'], 'responsive gene')} are joined through "
        f"{counted(figures['predicted'], 'predicted protein')}."
    )
    if idle := (result.ranking["flow"] < 1e-8).sum():
        size += f" ({idle:,} of these get no flow, but could stand in at the same cost.)"
    if not runs:
        return ["The control did not run, so hubs that any input would find lead the list.", size]
    first = ", ".join(result.ranking.loc[result.ranking["specific"], "gene"].head(5))
    lead = f"Test first: {first}." if first else "No prediction is specific to your genes."
    p = f"(p = {figures['objective_p']:.2g}, {counted(runs, 'random network')})"
    if runs < _ENOUGH_RUNS:
        control = f"Too few random networks to tell whether your genes connect better than any {p}."
    elif figures["objective_p"] <= 0.05:
        control = f"Your hits and responsive genes connect better than random genes do {p}."
    else:
        control = (
            f"Your hits and responsive genes do not connect clearly better than random ones {p}. "
            "Take the predictions as partners of your genes, not as evidence of a shared pathway."
        )
    specific = (
        f"Specific, that is, in under half of the random networks: {figures['specific']:,}. "
        f"Random genes give {figures['specific_random_mean']:.0f} such on average."
    )
    return [lead, control, f"{size} {specific}"]
