"""The result folders of the `enrich` steps."""
