"""The push tool's list of addresses, checked against stand-ins for Cytoscape on loopback."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

import bioblend

from jobs import PATHWAY, finished, upload
from local_galaxy import DESKTOPS, Galaxy
from processes import HOST, ROOT, free_port, server


@contextmanager
def _double(galaxy: Galaxy) -> Iterator[str]:
    port = free_port()
    url = f"http://{HOST}:{port}/v1"
    command = ROOT / ".venv" / "bin" / "python", ROOT / "tests" / "cyrest_double.py", port
    log = galaxy.folder / f"double-{port}.log"
    with server(*command, log=log, variables={}, ready_url=f"{url}/version"):
        yield url


def _check_refused(galaxy: Galaxy, tool_id: str, cause: str, **inputs: str) -> None:
    """Push a network, which Galaxy or the job must refuse for this cause."""
    api = galaxy.api
    history = api.histories.create_history("Refused push")["id"]
    network = upload(api, history, PATHWAY)
    try:
        job = finished(api, api.tools.run_tool(history, tool_id, {"network": network, **inputs}))
        refusal = job["stderr"] if job["state"] == "error" else ""
    except bioblend.ConnectionError as error:
        refusal = str(error)
    if cause not in refusal:
        sys.exit(f"A push should fail with {cause!r}, but gave: {refusal or 'no error'}")
    print(f"A push was refused: {cause}")


@contextmanager
def listed_double(galaxy: Galaxy, tool_id: str) -> Iterator[str]:
    """Run a stand-in, and list it as the wrapper's tests expect. No other address may work."""
    with _double(galaxy) as url, _double(galaxy) as unlisted:
        _check_refused(galaxy, tool_id, "The admin has not allowed any Cytoscape address")
        [desktops] = (galaxy.folder / "tool-data").rglob(f"{DESKTOPS}.loc")
        desktops.write_text(f"{desktops.read_text()}Test double\t{url}\n")
        galaxy.api.tool_data.reload_data_table(DESKTOPS)
        _check_refused(galaxy, tool_id, "an invalid option", url=unlisted)
        yield url


def check_py4cytoscape_is_named(galaxy: Galaxy, tool_id: str, url: str) -> None:
    _check_refused(galaxy, tool_id, "py4cytoscape is not installed", url=url)
