"""From a table and references to the translated table."""

from dataclasses import dataclass
from typing import Any

import pandas as pd

from geneloom.core.errors import InputError, some
from geneloom.core.memory import in_bulk
from geneloom.evidence.ids import rows
from geneloom.evidence.ids.options import MappingOptions
from geneloom.evidence.ids.references import annotated, homologous, read_annotation, read_homology
from geneloom.evidence.ids.translator import SEVERAL, UNKNOWN, Translator
from geneloom.io.layouts import EDGES
from geneloom.io.matrices import Sheet, SheetSource
from geneloom.io.tables import Source, Table, read_table

#: Rows that a translation may grow to. Large gene families multiply the edges between them.
MAX_ROWS = 20_000_000


@dataclass(frozen=True, repr=False)
class IdMapping:
    """A translated table. `docs/identifiers.md` describes the tables' columns."""

    mapped: pd.DataFrame
    mapping: pd.DataFrame
    """Each name of the input with each of its outputs, or with the reason why it has none."""
    rows: int
    """How many rows the input had."""
    warnings: list[str]
    origins: dict[str, dict[str, str] | None]
    options: MappingOptions

    @property
    def figures(self) -> dict[str, Any]:
        """The numbers that sum the result up."""
        names, found = self.mapping.drop_duplicates("input"), self.mapping.dropna(subset="output")
        same = found["input"].str.upper() == found["output"].str.upper()
        return {
            "names": len(names),
            "resolved": found["input"].nunique(),
            "renamed": found["input"].nunique() - found["input"][same].nunique(),
            "statuses": names["status"].value_counts().sort_index().to_dict(),
            "rows": self.rows,
            "rows_written": len(self.mapped),
        }


def map_ids(
    table: SheetSource,
    homology: SheetSource | None = None,
    source_genes: SheetSource | None = None,
    target_genes: SheetSource | None = None,
    network: Source | None = None,
    **options: Any,
) -> IdMapping:
    """Translate the genes of a table to symbols, within a species or to another. Never guess.

    Parameters
    ----------
    table
        A data frame or a path, with a `gene` column or with `source` and `target`.
    homology
        MGI's homology report or a BioMart export. Without it, the species stays the same.
    source_genes, target_genes
        Each species' symbols with their aliases and identifiers, such as HGNC's complete set.
    network
        An edge table. Genes that it knows under another name get that name.
    **options
        Any of `MappingOptions`.

    Raises
    ------
    InputError
        If a table or an option cannot be used, or no name is known.

    Examples
    --------
    >>> homology = pd.DataFrame({"mouse": ["Trp53"], "human": ["TP53"]})
    >>> map_ids(pd.DataFrame({"gene": ["TRP53", "Xyz"]}), homology).mapped["gene"].tolist()
    ['TP53']
    """
    chosen = MappingOptions(**options)
    given = {"source_genes": source_genes, "target_genes": target_genes}
    sheets = {role: read_annotation(s, role) for role, s in given.items() if s is not None}
    genes = [[annotated(sheets[role])] if role in sheets else [] for role in given]
    if homology is not None:
        sheets["homology"] = read_homology(homology)
    if not sheets:
        raise InputError("There is nothing to translate by. Give --homology or --source-genes.")
    sheet = rows.read_names(table)
    edges = {} if network is None else {"network": read_table(network, EDGES, "network")}
    nodes = [
        n for t in edges.values() for end in ("source", "target") for n in t.frame[end].unique()
    ]
    with in_bulk():
        pairs = None if homology is None else homologous(sheets["homology"], chosen)
        translator = Translator(genes[0], genes[1], pairs, nodes)
        places = rows.locate(sheet, translator.source)
        names = rows.names_of(sheet, places)
        mapping = _mapping(names, translator, chosen)
    if (mapping["status"] == UNKNOWN).all():
        raise InputError(
            f"{sheet.where}: no name is in the references. It has {some(mapping['input'])}; they "
            f"have {some(translator.source.symbol.values())}. Check the species, give "
            "--source-genes, or choose the column with --input-columns gene=HEADER."
        )
    found = mapping.dropna(subset="output")[["input", "output"]]
    outputs = found["input"].value_counts()
    if (size := names.apply(lambda n: n.map(outputs).fillna(0)).prod(axis=1).sum()) > MAX_ROWS:
        raise InputError(
            f"{sheet.where}: it would grow to {size:,.0f} rows, and the limit is {MAX_ROWS:,}. "
            "Use --several drop, or fewer rows."
        )
    mapped = rows.translated(sheet, places, found)
    kept = _rows_by_name(names.loc[mapped.index.unique()])
    mapping["rows_kept"] = kept.reindex(mapping["input"], fill_value=0).to_numpy()
    if edges:
        mapping["in_network"] = mapping["output"].isin(translator.network)
    read: dict[str, Sheet | Table] = {"input": sheet, **sheets, **edges}
    notes = [note for one in read.values() for note in one.notes]
    origins = {role: one.origin for role, one in read.items()}
    return IdMapping(mapped.reset_index(drop=True), mapping, len(names), notes, origins, chosen)


def _rows_by_name(names: pd.DataFrame) -> pd.Series:
    first, last = names.iloc[:, 0], names.iloc[:, -1]
    return pd.concat([first, last[last != first]]).value_counts()


def _mapping(names: pd.DataFrame, translator: Translator, options: MappingOptions) -> pd.DataFrame:
    counts = _rows_by_name(names).sort_index()
    among_symbols = 2 * sum(name.isdecimal() for name in counts.index) < len(counts)
    translated, lines = translator.is_translated(counts.index), []
    for name, count in counts.items():
        status, reason, symbols = translator.translate(name, among_symbols, translated)
        if status == SEVERAL and options.several == "drop":
            reason, symbols = f"{reason}; dropped: {some(symbols)}", ()
        lines += [(name, symbol, status, reason, count) for symbol in symbols or (None,)]
    mapping = pd.DataFrame(lines, columns=["input", "output", "status", "reason", "rows"])
    return mapping.astype({"output": "str"})
