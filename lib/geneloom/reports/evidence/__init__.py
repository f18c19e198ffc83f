"""The result folders of the `evidence` steps."""
