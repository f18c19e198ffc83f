"""The options of `evidence map-ids`."""

from dataclasses import dataclass

from geneloom.core.options import Options, option

#: The species of MGI's homology reports, with their NCBI taxon.
TAXA = {"mouse": "10090", "human": "9606", "rat": "10116", "zebrafish": "7955"}


@dataclass(frozen=True, kw_only=True)
class MappingOptions(Options):
    """Keyword arguments of `geneloom.evidence.map_ids`."""

    source_species: str = option(
        "mouse", "Species of your table", "Used only with a homology table.", words=tuple(TAXA)
    )
    target_species: str = option(
        "human", "Species to translate to", "Used only with a homology table.", words=tuple(TAXA)
    )
    several: str = option(
        "keep",
        "Names that stand for several genes",
        "For a gene with several homologues, or a probe of several genes: keep a row for each, "
        "or drop the name. An ambiguous name is always dropped.",
        words=("keep", "drop"),
    )
