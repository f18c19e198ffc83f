"""How many edges networks share, and how many they would share by their degrees alone."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Any

import numpy as np
import pandas as pd

from geneloom.core.arrays import Ints
from geneloom.core.errors import InputError, counted, some
from geneloom.core.network import JOINER, Network
from geneloom.core.parallel import seeded_map
from geneloom.core.statistics import empirical_p
from geneloom.io.networks import NetworkFile, NetworkSource, read_network, stem
from geneloom.network.options import CompareOptions
from geneloom.network.shuffle import LOW, SHIFT, shuffled

MAX_NETWORKS = 30
MAX_SWAPS = 10**11


@dataclass(frozen=True, repr=False)
class Comparison:
    """Networks' overlap with its control. `docs/network.md` describes the tables' columns."""

    pairs: pd.DataFrame
    """One row for each two networks."""
    network: Network
    """All edges and genes, each with the networks that hold it."""
    randomizations: pd.DataFrame
    """The edges that each pair shares in each shuffle."""
    names: list[str]
    directed: bool
    warnings: list[str]
    options: CompareOptions


def compare(sources: Sequence[NetworkSource], **settings: Any) -> Comparison:
    """Compare two or more networks. The keywords are those of `CompareOptions`.

    An edge is a pair of different genes, however many rows join them. The control holds each real
    network against shuffles of the other. p is the share of shuffles, counting the real network,
    with at least the real overlap, and the larger of the two is given.

    Examples
    --------
    >>> one = pd.DataFrame({"source": [*"AB"], "target": [*"BC"]})
    >>> other = pd.DataFrame({"source": [*"BC"], "target": [*"AD"]})
    >>> compare([one, other], randomizations=0).pairs["shared_edges"].tolist()
    [1]
    """
    options = CompareOptions(**settings)
    if isinstance(sources, str) or not 2 <= len(sources) <= MAX_NETWORKS:
        raise InputError(f"Give 2 to {MAX_NETWORKS} networks, each with its own --network.")
    files = [read_network(source).as_listed() for source in sources]
    files = [file.as_directed() if options.directed else file for file in files]
    networks, names = [file.network for file in files], _names(files, options)
    warnings = [note for file in files for note in file.notes]
    directed = _is_directed(files, names, options, warnings)
    genes, numbers = _numbered(networks, options, warnings)
    edges = [
        _simple(network, own, directed, name, warnings)
        for network, own, name in zip(networks, numbers, names, strict=True)
    ]
    if options.randomizations * options.swaps * sum(map(len, edges)) > MAX_SWAPS:
        raise InputError(
            f"The control would take more than the limit of {MAX_SWAPS:.0e} swaps. Lower "
            "--randomizations, or cut the networks with `network extract`."
        )
    nodes = [_distinct(own) for own in numbers]

    def control(rng: np.random.Generator) -> Ints:
        others = [shuffled(own, directed, options.swaps, rng) for own in edges]
        both = combinations(zip(edges, others, strict=True), 2)
        return np.array(
            [(_common(a, like_b), _common(like_a, b)) for (a, like_a), (b, like_b) in both]
        )

    pairs = pd.DataFrame(combinations(names, 2), columns=["first", "second"])
    runs = list(seeded_map(control, options.randomizations, "Shuffling", options))
    shared = _shared(edges)
    random = _harder(shared, np.array(runs, int).reshape(len(runs), len(pairs), 2))
    runs_table = pairs.iloc[np.tile(pairs.index, len(runs))].reset_index(drop=True)
    runs_table.insert(0, "run", np.repeat(np.arange(len(runs)) + 1, len(pairs)))
    runs_table["shared_edges"] = random.ravel()
    pairs = pairs.assign(
        **_overlap(edges, "edges"), **_chance(shared, random), **_overlap(nodes, "nodes")
    )
    warnings += [
        f"{pair.first!r} and {pair.second!r} have no gene in common. Check that they use the same "
        "kind of identifier."
        for pair in pairs[pairs["shared_nodes"] == 0].itertuples()
    ]
    merged = _merged(genes, nodes, edges, names, directed)
    return Comparison(pairs, merged, runs_table, names, directed, warnings, options)


def _names(files: list[NetworkFile], options: CompareOptions) -> list[str]:
    """The names given, or else the files', the networks' own or numbers, whichever differ."""
    if options.names:
        if not len(files) == len(options.names) == len(set(options.names)):
            raise InputError(
                f"--names gives {some(options.names)}, but must give {len(files)} different "
                "names, one for each network."
            )
        return list(options.names)
    choices = (
        [stem(file.origin["file"]) if file.origin else file.network.name for file in files],
        [file.network.name for file in files],
        [f"network {number + 1}" for number in range(len(files))],
    )
    return next(names for names in choices if len(set(names)) == len(files))


def _is_directed(
    files: list[NetworkFile], names: list[str], options: CompareOptions, warnings: list[str]
) -> bool:
    if options.direction != "auto":
        return options.direction == "use"
    unmarked = {n: f for n, f in zip(names, files, strict=True) if not f.network.directed.all()}
    separate = [
        name for name, file in unmarked.items() if file.ordered and _has_sides(file.network)
    ]
    marked = any(file.network.directed.any() for file in files)
    if len(separate) < len(unmarked):
        if marked or separate:
            warnings.append(
                "Only some edges are directed or seem so, so direction was ignored. With "
                "--direction use, every edge runs from its source to its target."
            )
        return False
    if separate:
        warnings.append(
            f"In {some(separate)}, sources and targets are largely separate genes, so direction "
            "was used. If it means nothing, give --direction ignore."
        )
    return marked or bool(separate)


def _has_sides(network: Network) -> bool:
    """Whether far fewer nodes are both source and target than if each edge were turned by chance.

    Pairs written in alphabetical order reach two thirds of that number or more.
    """
    if not network.as_directed().directed.all():
        return False
    source, target = network.ends
    pairs = _distinct((source << SHIFT | target)[source != target])
    out, into = (
        np.bincount(end, minlength=len(network.nodes)) for end in (pairs >> SHIFT, pairs & LOW)
    )
    by_chance = (1 - 0.5 ** np.maximum(out + into - 1, 0)).sum()
    return bool(by_chance >= 10 and np.count_nonzero(out * into) < 0.4 * by_chance)


def _numbered(
    networks: list[Network], options: CompareOptions, warnings: list[str]
) -> tuple[pd.Index, list[Ints]]:
    """All genes in order, and for each network its nodes' places among them."""
    names = pd.concat([network.nodes["gene"] for network in networks])
    numbers, genes = pd.factorize(names.str.upper() if options.ignore_case else names, sort=True)
    parts = np.split(numbers, np.cumsum([len(network.nodes) for network in networks[:-1]]))
    within = [genes[_distinct(own)].str.upper().duplicated().sum() for own in parts]
    if (alike := genes.str.upper().duplicated()).sum() > sum(within):
        warnings.append(
            f"Names such as {some(genes[alike], 3)} occur in another letter case too, and count as "
            "different genes. --ignore-case joins them."
        )
    return genes, parts


def _distinct(values: Ints) -> Ints:
    """As `np.unique`, which hashes and is much slower on these numbers."""
    ordered = np.sort(values)
    return ordered[np.diff(ordered, prepend=-1) != 0]


def _simple(network: Network, genes: Ints, directed: bool, name: str, warnings: list[str]) -> Ints:
    ends = genes[np.array(network.ends)].astype(np.int64)
    source, target = ends if directed else (ends.min(axis=0), ends.max(axis=0))
    if loops := int((source == target).sum()):
        warnings.append(f"{name!r}: {counted(loops, 'edge')} from a gene to itself left out.")
    if weightless := int(network.edges["weight"].eq(0).sum()):
        warnings.append(
            f"{name!r}: {counted(weightless, 'edge')} of weight 0 counted too. If such rows mean "
            "no edge, remove them with `network extract --threshold`."
        )
    return _distinct((source << SHIFT | target)[source != target])


def _common(one: Ints, other: Ints) -> int:
    """The overlap of two sorted sets. A stable sort merges two sorted runs in one pass."""
    both = np.sort(np.concatenate([one, other]), kind="stable")
    return int(np.count_nonzero(both[1:] == both[:-1]))


def _shared(sets: list[Ints]) -> Ints:
    return np.array([_common(*pair) for pair in combinations(sets, 2)])


def _harder(shared: Ints, random: Ints) -> Ints:
    """Of each pair's two controls, the one with the larger p, or else the larger expectation.

    Shuffling both networks at once would find overlap where only one of them has any structure.
    """
    reached, totals = (random >= shared[:, None]).sum(axis=0), random.sum(axis=0)
    return random[:, np.arange(len(shared)), np.lexsort((totals, reached))[:, -1]]


def _overlap(sets: list[Ints], of: str) -> dict[str, Any]:
    first, second = np.array(list(combinations(map(len, sets), 2))).T
    shared = _shared(sets)
    return {
        f"first_{of}": first,
        f"second_{of}": second,
        f"shared_{of}": shared,
        f"jaccard_{of}": shared / np.maximum(first + second - shared, 1),
    }


def _chance(shared: Ints, random: Ints) -> dict[str, Any]:
    runs = pd.DataFrame(random, dtype=float)
    expected = runs.mean()
    return {
        "expected": expected,
        "expected_sd": runs.std(),
        "fold": shared / expected.where(expected > 0),
        "p": empirical_p(random >= shared) if len(random) else np.nan,
    }


def _holders(sets: list[Ints], names: list[str]) -> tuple[Ints, pd.DataFrame]:
    """The union of the sets, and for each member how many and which networks hold it."""
    union = _distinct(np.concatenate(sets))
    held = np.zeros((len(union), len(sets)), bool)
    for number, own in enumerate(sets):
        held[np.searchsorted(union, own), number] = True
    codes, patterns = pd.factorize(held @ (1 << np.arange(len(sets))))
    words = [JOINER.join(n for bit, n in enumerate(names) if each >> bit & 1) for each in patterns]
    table = pd.DataFrame(held, columns=[f"in_{name}" for name in names])
    table.insert(0, "networks", pd.array(words, "str")[codes])
    table.insert(0, "count", held.sum(axis=1))
    return union, table


def _merged(
    genes: pd.Index, nodes: list[Ints], edges: list[Ints], names: list[str], directed: bool
) -> Network:
    union, holders = _holders(edges, names)
    links = pd.DataFrame(
        {
            "source": genes[union >> SHIFT],
            "target": genes[union & LOW],
            "weight": holders.pop("count").astype(float),
            "directed": directed,
            "scale": "networks",
        }
    ).join(holders)
    return Network(
        pd.DataFrame({"id": genes, "gene": genes, "kind": "gene"}).join(_holders(nodes, names)[1]),
        links.sort_values("weight", ascending=False, kind="stable", ignore_index=True),
        " + ".join(names),
    )
