"""Genes to test: lists, rankings and backgrounds, from a table or from a network's result."""

import zipfile
import zlib
from collections.abc import Collection
from dataclasses import dataclass, replace
from os import PathLike
from pathlib import Path
from typing import TypeAlias

import numpy as np
import pandas as pd

from geneloom.core.errors import InputError, counted
from geneloom.core.options import flag
from geneloom.io import cells
from geneloom.io.columns import Column, Layout, key
from geneloom.io.formats import stored
from geneloom.io.formats.reading import Reading
from geneloom.io.grid import WORKBOOKS, read_bytes
from geneloom.io.layouts import EDGES, SCORES
from geneloom.io.networks import read_network
from geneloom.io.tables import Source, Table, read_table


def _numbers_or_missing(column: pd.Series, where: str) -> pd.Series:
    known = ~cells.labels(column, where).fillna("").isin(cells.MISSING)
    return cells.numbers(column[known], where).reindex(column.index)


def _labels_or_missing(column: pd.Series, where: str) -> pd.Series:
    known = ~cells.labels(column, where).fillna("").isin(["", "na", "n/a", "nan", "#n/a"])
    return cells.names(column[known], where).reindex(column.index)


_GENE, _VALUE, _CONDITION, _SIGNIFICANCE = SCORES.columns
_SOURCE, _TARGET = EDGES.columns[:2]
_LIST = Column("list", f"module cluster condition {_CONDITION.aliases}", _labels_or_missing, False)
_LISTS = Layout(
    (_GENE, _LIST, _SIGNIFICANCE),
    plain=(("gene",), ("gene", ""), ("list", "gene", ""), ("gene", *[""] * 5, "significance")),
    groups="list",
    keep_further=True,
)
#: Galaxy's DESeq2 writes no header. The value is the Wald statistic.
_DESEQ2 = ("gene", "", "", "", "value", "", "")
_STRENGTHS = f"score stat statistic t z {_VALUE.aliases} neg_score rank p p_value pval"
_RANKING = Layout(
    (
        _GENE,
        Column("value", f"{_STRENGTHS} {_SIGNIFICANCE.aliases}", _numbers_or_missing, False),
        _LIST,
    ),
    plain=(("gene", "value"), ("gene",), ("list", "gene", "value"), _DESEQ2),
    groups="list",
    keep_further=True,
)
_BACKGROUND = Layout(
    (
        Column("gene", " ".join(k for k in _GENE.keys + _SOURCE.keys if k != "target")),
        Column("partner", " ".join(k for k in _TARGET.keys if k != "gene"), required=False),
    ),
    plain=(("gene",), ("gene", ""), ("gene", "", ""), ("gene", *[""] * 6)),
    keep_further=True,
)
#: How `evidence screen` and `evidence select` head their fold changes.
_CHANGE = "log2_fold_change"
_EXTRAS = {
    "universe": {"gene": "string", "given_in": "string", "predicted_in": "string"},
    "ranking": {"gene": "string", "score": "double"},
    "randomizations": {"run": "long"},
}


@dataclass(frozen=True)
class Genes(Table):
    """Rows of `gene`, and perhaps `list`, `value`, or a network's `kind`."""

    of_network: bool = False
    """They were picked from a network, so the genome is no fair background."""
    universe: pd.Index | None = None
    """The genes that could have been in that network."""
    random: pd.DataFrame | None = None
    """The `gene` and `run` (from 0) of its random networks, and whether it was `predicted`."""
    runs: int = 0
    picked: bool = False
    """They are the hits of an experiment, whose other genes are the background."""
    order: str = ""
    """The `--order` that the table itself implies, or `unclear`."""


GeneSource: TypeAlias = Source | Collection[str]


def read_lists(source: GeneSource, role: str = "genes", columns: str = "") -> Genes:
    """One list of genes, a table of several, or the genes of a network's result."""
    genes = _read(source, _LISTS, role, columns)
    frame, others = genes.frame, {key(header) for header, _ in genes.further.values()}
    tested = frame.get("significance", pd.Series()).dropna()
    if len(tested) > 1000 and (tested > 0.25).mean() > 0.5 and not genes.picked:
        raise InputError(
            f"{genes.where}: most of its {len(frame):,} rows are not significant, but every row "
            "counts as selected. Select genes first, or use `enrich ranked`."
        )
    if not genes.headers and "list" not in frame and len(genes.further) == 1 and not columns:
        return _two_columns(genes, role)
    if "kind" not in others or others.isdisjoint({"id", "frequency"}):
        return genes
    kind = next(column for header, column in genes.further.values() if key(header) == "kind")
    frame = frame.drop(columns=[] if columns else "list", errors="ignore")
    return replace(genes, frame=_rows(frame, kind.loc[frame.index] != "mrna"), of_network=True)


def _rows(frame: pd.DataFrame, kept: pd.Series) -> pd.DataFrame:
    return frame[kept].assign(gene=lambda rows: rows["gene"].cat.remove_unused_categories())


def _two_columns(genes: Genes, role: str) -> Genes:
    """Without a header, the column whose labels repeat names the lists."""
    [(_, second)] = genes.further.values()
    second = cells.names(second.replace("", "-"), genes.where)
    label, gene = sorted((second, genes.frame["gene"]), key=pd.Series.nunique)
    is_score = label.cat.categories.str.fullmatch(r"-?\d*[.,]\d+(?:[eE].*)?").any()
    if is_score or 2 * label.nunique() > len(label):
        frame, read = genes.frame, "only the first column was read"
    else:
        frame = pd.DataFrame({"gene": gene, "list": label})
        read = f"column {1 + (label is second)} was taken to name the lists"
    note = f"{genes.where}: {read}. Choose otherwise with {flag(f'{role}_columns')}."
    return replace(genes, frame=frame, notes=(*genes.notes, note))


def read_ranking(source: GeneSource, role: str = "genes", columns: str = "") -> Genes:
    """Genes with a value or in order, or the ranked genes of a network's result."""
    genes = _read(source, _RANKING, role, columns)
    names = genes.frame["gene"]
    if "value" in genes.frame or "value=none" in columns.replace(" ", ""):
        return genes
    if genes.of_network:
        raise InputError(f"{genes.where}: this result has no ranking.tsv. Use `enrich list`.")
    alphabetical = genes.origin and len(names) > 20 and names.is_monotonic_increasing
    if genes.further or alphabetical:
        raise InputError(
            f"{genes.where}: cannot tell what to rank by. Give {flag(f'{role}_columns')} "
            "value=HEADER, or value=none if the rows are in order, best first."
        )
    return genes


def read_background(source: GeneSource, role: str = "background", columns: str = "") -> Genes:
    """The genes of any table, both ends of an edge table, or the universe of a result."""
    genes = _read(source, _BACKGROUND, role, columns)
    if not genes.headers and not columns and genes.further:
        _, second = genes.further[min(genes.further)]
        if not second.head(20).astype(str).map(cells.is_number).any():
            raise InputError(
                f"{genes.where}: cannot tell which column holds the genes. Give "
                f"{flag(f'{role}_columns')} gene=NUMBER, or gene=1,partner=2 for an edge table."
            )
    ends = [genes.frame[name].astype(str) for name in ("gene", "partner") if name in genes.frame]
    names = pd.concat(ends) if genes.universe is None else genes.universe
    return replace(genes, frame=pd.DataFrame({"gene": pd.Categorical(names)}))


def _read(source: GeneSource, layout: Layout, role: str, columns: str) -> Genes:
    if isinstance(source, Genes):
        return source
    data = None
    if isinstance(source, str | PathLike):
        path, where = Path(source), f"The {role} {str(source)!r}"
        if (path / "hits.tsv").exists() or (path / "selected.tsv").exists():
            raise InputError(
                f"{where}: give one of the folder's tables. `enrich list` takes the hits, with all "
                "scored genes (a screen's genes.tsv) as --background; `enrich ranked` takes all."
            )
        data = None if path.is_dir() else read_bytes(path, where)
        if result := _result(path, data, layout, role):
            return result
    elif not isinstance(source, Table | pd.DataFrame):
        source = pd.DataFrame({"gene": list(source)})
    genes = Genes(**vars(read_table(source, layout, role, columns, data)))
    if not columns and layout is not _BACKGROUND:
        _refuse_misreading(genes, role)
    genes = _as_evidence(genes)
    if "list" not in genes.frame or not (lost := genes.frame["list"].isna()).any():
        return genes
    note = f"{genes.where}: no list is named in {counted(lost.sum(), 'row')}"
    if lost.all():
        raise InputError(f"{note}. Fill them in, or give {flag(f'{role}_columns')} list=none.")
    frame = _rows(genes.frame, ~lost)
    return replace(genes, frame=frame, notes=(*genes.notes, f"{note}, which were left out."))


def _refuse_misreading(genes: Genes, role: str) -> None:
    option, others = flag(f"{role}_columns"), {key(h) for h, _ in genes.further.values()}
    if "source" in others and key(genes.headers.get("gene")) == "target":
        raise InputError(
            f"{genes.where}: this is an edge table. Give the network's result folder or zip, or "
            f"{option} gene=target,list=source for a list for each source."
        )
    if not genes.headers and len(genes.further) == len(_DESEQ2) - 2:
        error, p = (pd.to_numeric(genes.further[at][1], errors="coerce") for at in (3, 5))
        if not (error.min() >= 0 and 0 <= p.min() <= p.max() <= 1):
            raise InputError(
                f"{genes.where}: seven columns without a header, but not DESeq2's. Name the "
                f"columns, or give their numbers, as in {option} gene=1."
            )


def _as_evidence(genes: Genes) -> Genes:
    """Tell the hits of `evidence screen` and `evidence select`, and a screen's direction."""
    found = {header: genes.frame[name] for name, header in genes.headers.items()}
    found |= dict(genes.further.values())
    if _CHANGE not in found:
        return genes
    if "guides" not in found:  # a whole table has changes near zero, and some are not significant
        size = pd.to_numeric(found[_CHANGE], errors="coerce").abs()
        fdr = pd.to_numeric(found.get("fdr", pd.Series()), errors="coerce")
        picked = size.min() > size.median() / 10 or fdr.max() <= 0.1
        return replace(genes, picked=True, order="absolute") if picked else genes
    if "score" in found:
        return replace(genes, picked=True)
    if genes.headers.get("value") != _CHANGE:
        return genes
    for name in (name for name in (_CHANGE, "wald") if name in found):  # it is strongest first
        value = pd.to_numeric(found[name], errors="coerce").dropna()
        for order, rising in ("smallest", value), ("largest", -value):
            if not (rising.diff() < -1e-8).any():
                frame, headers = genes.frame.assign(value=value), genes.headers | {"value": name}
                return replace(genes, frame=frame, headers=headers, order=order)
    return replace(genes, order="unclear")


def _result(path: Path, data: bytes | None, layout: Layout, role: str) -> Genes | None:
    """The genes of a result folder or of its zip; None for any other file."""
    reading, names = Reading(f"The {role} {str(path)!r}"), [f"{name}.tsv" for name in _EXTRAS]
    if data is not None and not data.startswith(WORKBOOKS[0]):
        return None
    try:
        if data is None:
            files: dict[str, bytes] | None = stored.from_folder(path, reading, names)
        else:
            files = stored.from_zip(data, reading, names)
        if files is None:
            return None
        file = read_network(path, role)
        extras = {
            name: stored.table(files[f"{name}.tsv"], types)
            for name, types in _EXTRAS.items()
            if f"{name}.tsv" in files
        }
        frame = file.network.nodes.query("kind != 'mrna'")[["gene", "kind"]]
        if layout is _RANKING and "ranking" in extras:
            frame = extras["ranking"][["gene", "score"]].rename(columns={"score": "value"})
        frame = frame.assign(gene=cells.names(frame["gene"], file.where))
        genes = Genes(frame, file.where, file.notes, file.origin, of_network=True)
        return _with_universe(genes, extras) if "universe" in extras else genes
    except InputError:
        raise
    except (
        zipfile.BadZipFile,
        zlib.error,
        EOFError,
        RuntimeError,
        LookupError,
        ValueError,
    ) as error:
        raise reading.error(f"the result is damaged ({error}). Copy it again.") from None


def _with_universe(genes: Genes, extras: dict[str, pd.DataFrame]) -> Genes:
    table = extras["universe"].set_index("gene")
    genes = replace(genes, universe=table.index)
    if not (runs := len(extras.get("randomizations", ()))):
        return genes
    given, predicted = (
        table[column].str.split().explode().dropna().astype(int).reset_index(name="run")
        for column in ("given_in", "predicted_in")
    )
    random = pd.concat([given.assign(predicted=False), predicted.assign(predicted=True)])
    if not np.isin(random["run"], np.arange(1, runs + 1)).all():
        raise ValueError("universe.tsv names a run that randomizations.tsv lacks")
    return replace(genes, random=random.assign(run=random["run"] - 1), runs=runs)
