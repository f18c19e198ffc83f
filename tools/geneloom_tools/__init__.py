"""The `geneloom` command: one small entry point for each step."""
