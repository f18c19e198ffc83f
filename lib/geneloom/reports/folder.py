"""What every step puts into its result folder."""

from collections.abc import Mapping
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pandas as pd

from geneloom.core.options import Options
from geneloom.io.formats import stored
from geneloom.io.results import Writer, write_folder
from geneloom.io.tables import write_table

if TYPE_CHECKING:
    from geneloom.core.network import Network
    from geneloom.view.drawing import Drawing
    from geneloom.view.page import Block, Page

#: Each input's file name and checksum, if it came from a file.
Origins = Mapping[str, Mapping[str, str] | None]


class Output:
    """The files of a result, collected and then saved in one go."""

    def __init__(
        self,
        step: str,
        options: Options,
        inputs: Origins,
        warnings: list[str],
        figures: Mapping[str, Any],
    ) -> None:
        self.parameters = {key: value for key, value in asdict(options).items() if key != "threads"}
        self.warnings = warnings
        self.summary = {
            "step": step,
            **figures,
            "parameters": self.parameters,
            "inputs": dict(inputs),
            "warnings": warnings,
        }
        self.files: dict[str, Writer] = {}
        self.headline: list[str] = []
        """What to tell the user at once."""

    def add_tables(self, **tables: pd.DataFrame) -> None:
        self.files |= {f"{name}.tsv": partial(write_table, table) for name, table in tables.items()}

    def add_bytes(self, name: str, data: bytes) -> bytes:
        self.files[name] = lambda path: path.write_bytes(data)
        return data

    def add_network(self, network: "Network") -> None:
        """Add `nodes.tsv` and `edges.tsv`, and to the summary what reading them back needs."""
        tables, self.summary["network"] = stored.write(network)
        self.add_tables(**tables)

    def add_drawing(self, drawing: "Drawing") -> "Block":
        """Add `network.cx2` and the pictures, and return the network's block for the report."""
        from geneloom.view.files import views

        files, block = views(drawing)
        for name, data in files.items():
            self.add_bytes(name, data)
        return block

    def add_report(self, page: "Page") -> None:
        from geneloom.view.page import to_html

        html = to_html(page, self.warnings, self.parameters)
        self.add_bytes("report.html", html.encode(errors="replace"))

    def save(self, folder: str | Path) -> None:
        """Write the result folder, whole or not at all."""
        write_folder(Path(folder), self.files, self.summary)
