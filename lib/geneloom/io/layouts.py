"""The tables that steps share: edges, and genes with a value in each condition."""

from geneloom.io import cells
from geneloom.io.columns import Column, Layout

#: Headers of a source that also say that it regulates its target.
REGULATORS = (
    "tf regulator factor transcription_factor regulatory_gene regulator_gene tf_name tf_symbol "
    "tf_gene mirna microrna mirna_id"
)
_SOURCES = (
    f"from bait {REGULATORS} source_gene source_node from_node ligand protein_a protein1 gene_a "
    "gene1 node1 node_a interactor_a interactor1 official_symbol_interactor_a tail"
)
_TARGETS = (
    "to prey target_gene target_symbol regulated_gene target_node to_node receptor protein_b "
    "protein2 gene_b gene2 node2 node_b interactor_b interactor2 official_symbol_interactor_b head "
    "gene mrna"
)
_WEIGHTS = "combined_score miscore score probability importance mor confidence"
_GENES = "symbol gene_symbol gene_name hgnc_symbol genes name gene_id id node_id protein hit target"
_CHANGES = "log2_fold_change log_fold_change log2fc logfc avg_log2fc lfc fold_change fc"
_CONDITIONS = (
    "conditions commodity contrast comparison treatment group experiment screen context cell_line "
    "cell_type tissue genotype timepoint time_point sample"
)
_ADJUSTED = "padj adj_p_val p_val_adj fdr q_value qval"

EDGES = Layout(
    (
        Column("source", _SOURCES, sole=True),
        Column("target", _TARGETS, sole=True),
        Column("weight", _WEIGHTS, cells.numbers, required=False),
        Column("directed", "direction is_directed", cells.switches, required=False),
        Column("scale", convert=cells.labels, required=False),
    ),
    plain=(
        ("source", "target", "weight"),
        ("source", "target"),
        ("source", "target", "weight", "directed"),
    ),
)


def _gene_values(aliases: str) -> Layout:
    return Layout(
        (
            Column("gene", _GENES),
            Column("value", aliases, cells.numbers, required=False),
            Column("condition", _CONDITIONS, required=False),
            Column("significance", _ADJUSTED, cells.numbers_if_any, required=False),
        ),
        plain=(("condition", "gene", "value"), ("gene", "value"), ("gene",)),
        groups="condition",
    )


SCORES = _gene_values(f"score prize weight {_CHANGES}")
CHANGES = _gene_values(f"{_CHANGES} score weight")

#: An edge table of the network tools, which keep every column and tell its type themselves.
NETWORK = Layout(
    (
        *EDGES.columns[:2],
        *(
            Column(name, convert=lambda column, _: column, required=False)
            for name in ("weight", "sign", "condition", "scale")
        ),
        Column("directed", convert=cells.switches, required=False),
    ),
    plain=tuple(("source", "target", *[""] * further) for further in range(3)),
    keep_further=True,
)
NODES = Layout(
    (Column("id", f"node_id node shared_name gene {_GENES}"),),
    plain=tuple(("id", *[""] * further) for further in range(3)),
    keep_further=True,
)
