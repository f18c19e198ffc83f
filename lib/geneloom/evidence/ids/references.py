"""Gene annotations and homology tables, as frames with a column for each kind of name."""

import pandas as pd

from geneloom.core.errors import InputError, some
from geneloom.evidence.ids.options import TAXA, MappingOptions
from geneloom.io.columns import Column, Layout, key
from geneloom.io.matrices import Sheet, SheetSource, read_sheet

_SYMBOL = Column("symbol", "approved_symbol marker_symbol gene_symbol hgnc_symbol gene_name gene")
_FURTHER = {
    "entrez": "entrez_id entrezgene_id entrez_gene_id ncbi_gene_id "
    "ncbi_gene_formerly_entrezgene_id geneid",
    "ensembl": "ensembl_gene_id ensembl_id gene_stable_id",
    "uniprot": "uniprot_ids uniprot_id swiss_prot_ids uniprotkb_swiss_prot_id",
    "hgnc": "hgnc_id",
    "mgi": "mouse_mgi_id mgi_accession_id mgi_id",
    "xrefs": "dbxrefs",
    "previous": "prev_symbol previous_symbols",
    "alias": "alias_symbol alias_symbols aliases synonyms synonym gene_synonym "
    "marker_synonyms_pipe_separated",
    "status": "",
}
_NAMES = (_SYMBOL, *(Column(name, usual, required=False) for name, usual in _FURTHER.items()))
ANNOTATION = Layout(_NAMES, plain=(("symbol", "alias"),))
_GROUPS = Layout(
    (Column("group", "db_class_key homologene_id"), Column("taxon", "ncbi_taxon_id"), *_NAMES),
    plain=(("group", "taxon", "symbol"),),
)
_SIDES = {"symbol": ("gene_name", "symbol", "gene"), "ensembl": ("gene_stable_id",)}
_PAIRS = Layout(
    (Column("symbol", " ".join(f"{s}_{end}" for s in TAXA for end in ("", *_SIDES["symbol"]))),),
    plain=(("symbol",),),
)


def read_annotation(source: SheetSource, role: str, columns: str = "") -> Sheet:
    """Read one species' genes: HGNC's, NCBI's, MGI's or BioMart's table, or one like them."""
    return read_sheet(source, role, columns, ANNOTATION)


def read_homology(source: SheetSource, role: str = "homology", columns: str = "") -> Sheet:
    """Read MGI's homology report, a BioMart export, or pairs under their species' names."""
    return read_sheet(source, role, columns, _GROUPS, _PAIRS)


def annotated(sheet: Sheet) -> pd.DataFrame:
    """The genes that are not withdrawn."""
    places = sheet.stated()
    if "symbol" not in places:
        raise sheet.unclear("cannot tell which is the symbol column")
    genes = pd.DataFrame({name: sheet.text(place) for name, place in places.items()})
    for name in {"entrez", "taxon"} & places.keys():  # pandas saves numbers beside gaps as 7157.0
        genes[name] = genes[name].str.removesuffix(".0")
    if "status" in genes:
        genes = genes[~genes.pop("status").str.contains("(?i)withdrawn|^w$")]
    return genes[genes["symbol"] != ""]


def homologous(sheet: Sheet, options: MappingOptions) -> tuple[pd.DataFrame, pd.DataFrame]:
    """The genes of the source and of the target species. Homologues share a `group`."""
    species = options.source_species, options.target_species
    if species[0] == species[1]:
        raise InputError("The two species are the same. Change one, or leave out --homology.")
    if sheet.finder.layout is _GROUPS:
        genes = annotated(sheet)
        sides = [genes[genes["taxon"] == TAXA[name]].drop(columns="taxon") for name in species]
    else:
        keys = [key(title) for title in sheet.titles]
        named = [any(title.startswith(name) for title in keys) for name in species]
        prefixes = [name if found else "" for name, found in zip(species, named, strict=True)]
        sides = [_side(sheet, prefix) if any(named) else pd.DataFrame() for prefix in prefixes]
    if sides[0].empty or sides[1].empty:
        raise InputError(
            f"{sheet.where}: no {species[0]} and {species[1]} genes were found under "
            f"{some(sheet.titles, 8)}. Give MGI's report, a BioMart export with gene names, or "
            f"two columns called {some(species)}; or change --source-species and --target-species."
        )
    return sides[0], sides[1]


def _side(sheet: Sheet, species: str) -> pd.DataFrame:
    """One species' columns. BioMart leaves the name off those of the species it was asked about."""
    places = {key(title): place for place, title in enumerate(sheet.titles)}
    side = pd.DataFrame({"group": sheet.body.index, "symbol": ""}, sheet.body.index)
    for name, ends in _SIDES.items():
        titles = [key(species + end) for end in ends] + [species] * bool(
            species and name == "symbol"
        )
        if found := [places[title] for title in titles if title in places]:
            side[name] = sheet.text(found[0])
    return side[side["symbol"] != ""]
