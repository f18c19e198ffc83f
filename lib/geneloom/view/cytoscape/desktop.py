"""What the bridge asks of Cytoscape, in py4cytoscape's calls."""

import base64
import time
import uuid
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import Any

from geneloom.view.cytoscape.document import Document, conditions_in
from geneloom.view.cytoscape.link import CytoscapeError, Refused

ZOOM_PERCENT = 300
#: A new view gets its renderer a moment after the import has answered.
EXPORT_PAUSES = (0.25, 0.75, 2.0)


@dataclass(frozen=True)
class Sandbox:
    """A folder on Cytoscape's computer, from which files can be fetched."""

    name: str
    path: str


@dataclass(frozen=True)
class Desktop:
    """The Cytoscape at `url`. Networks are named by SUID, never by a user's title."""

    p4c: Any
    url: str

    def add(self, document: Document, title: str) -> int:
        """Import network, attributes, style and layout, in one request."""
        parameters = {"format": "cx2", "title": title, "collection": title}
        answer = self.p4c.cyrest_post("networks", parameters, document.aspects, base_url=self.url)
        return int(answer["networkSUID"])

    def split(self, network: int, title: str) -> dict[str, int]:
        """Make a subnetwork of each condition's edges. It inherits the style and the places."""
        table = self.p4c.get_table_columns(
            "edge", ["condition"], network=network, base_url=self.url
        )
        edges = defaultdict(list)
        for suid, cell in table["condition"].dropna().items():
            for condition in conditions_in(cell):
                edges[condition].append(suid)
        return {
            condition: self.p4c.create_subnetwork(
                edges=edges[condition],
                exclude_edges=True,
                subnetwork_name=f"{title}: {condition}",
                network=network,
                base_url=self.url,
            )
            for condition in sorted(edges)
        }

    @contextmanager
    def sandbox(self) -> Iterator[Sandbox]:
        """A new sandbox, so that no file of the user's is touched and no dialog opens."""
        name = f"geneloom-{uuid.uuid4().hex}"
        try:
            made = self._command("filetransfer/setSandbox", sandboxName=name, copySamples="false")
        except Refused as error:
            raise CytoscapeError(
                f"{error} --image and --session need its FileTransfer app: see Apps > App Store."
            ) from None
        try:
            yield Sandbox(name, made["sandboxPath"])
        finally:
            with suppress(CytoscapeError):
                self._command("filetransfer/removeSandbox", sandboxName=name)

    def image(self, network: int, kind: str, sandbox: Sandbox) -> bytes:
        """The whole network as Cytoscape draws it: png, svg or pdf."""
        views = self.p4c.cyrest_get(f"networks/{network}/views", base_url=self.url)
        view, name = f"SUID:{views[0]}", f"network.{kind}"

        def export() -> bytes:
            self._command("view/fit content", view=view)
            file = f"{sandbox.path}/{name}"
            self._command(f"view/export {kind}", view=view, outputFile=file, Zoom=str(ZOOM_PERCENT))
            return self._fetch(name, sandbox)

        for pause in EXPORT_PAUSES:
            with suppress(Refused):
                return export()
            time.sleep(pause)
        return export()

    def session(self, sandbox: Sandbox) -> bytes:
        """Everything that is open in Cytoscape, as a .cys file."""
        self._command("session/save as", file=f"{sandbox.path}/session.cys")
        return self._fetch("session.cys", sandbox)

    def _fetch(self, name: str, sandbox: Sandbox) -> bytes:
        sent = self._command("filetransfer/fromSandbox", sandboxName=sandbox.name, fileName=name)
        return base64.b64decode(sent["fileBase64"], validate=True)

    def _command(self, name: str, **arguments: str) -> Any:
        """Arguments go as JSON: `commands_post` would drop their quotes and split at ` word=`."""
        return self.p4c.cyrest_post(f"commands/{name}", body=arguments, base_url=self.url)["data"]
