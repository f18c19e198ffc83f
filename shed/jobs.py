"""Uploads and jobs through Galaxy's API."""

import sys
from pathlib import Path
from typing import Any

from bioblend.galaxy import GalaxyInstance

from processes import ROOT

PATHWAY = ROOT / "test-data" / "network" / "pathway.tsv"


def finished(api: GalaxyInstance, submitted: dict[str, Any]) -> dict[str, Any]:
    """Wait for a job, and return its details."""
    job = api.jobs.wait_for_job(submitted["jobs"][0]["id"], interval=0.2, check=False)
    return api.jobs.show_job(job["id"], full_details=True)


def succeeded(api: GalaxyInstance, submitted: dict[str, Any]) -> dict[str, Any]:
    """Wait for a job that must not fail, and return its outputs by name."""
    job = finished(api, submitted)
    if job["state"] != "ok":
        sys.exit(f"{job['tool_id']} failed: {job['stderr']}")
    return job["outputs"]


def upload(api: GalaxyInstance, history: str, table: Path) -> dict[str, str]:
    """Upload a table, and return it as a tool's input."""
    kind = "tabular.gz" if table.suffix == ".gz" else "tabular"
    outputs = succeeded(api, api.tools.upload_file(str(table), history, file_type=kind))
    return {"src": "hda", "id": outputs["output0"]["id"]}
