"""`python -m geneloom_tools`, for a Galaxy job, where the package is not installed."""

from geneloom_tools.cli import main

main(prog_name="geneloom")
