"""`make bench-galaxy`: time the leukaemia study of Wilson 2016 as a Galaxy job, cold and warm."""

import io
import json
import sys
import time
import zipfile
from typing import Any

from bioblend.galaxy import GalaxyInstance

from local_galaxy import galaxy_with_checkout
from processes import ROOT, scratch_folder

DATA = ROOT.parent / "shared" / "data" / "flow"
FILES = {
    "interactome": "irefindex13_ppi.tsv.gz",
    "tf_targets": "motif_tf_targets.tsv.gz",
    "hits": "all_hits.tsv",
    "expression": "all_expression.tsv",
}
GAMMA, OBJECTIVE = 12.17, -1.2087486742


def finished(api: GalaxyInstance, submitted: dict[str, Any]) -> dict[str, Any]:
    """Wait for a job, and return its outputs by name."""
    job = api.jobs.wait_for_job(submitted["jobs"][0]["id"], interval=0.2, check=False)
    job = api.jobs.show_job(job["id"], full_details=True)
    if job["state"] != "ok":
        sys.exit(f"{job['tool_id']} failed: {job['stderr']}")
    return job["outputs"]


def upload(api: GalaxyInstance, history: str, name: str) -> dict[str, str]:
    kind = "tabular.gz" if name.endswith(".gz") else "tabular"
    outputs = finished(api, api.tools.upload_file(str(DATA / name), history, file_type=kind))
    return {"src": "hda", "id": outputs["output0"]["id"]}


def main() -> None:
    if not all((DATA / name).exists() for name in FILES.values()):
        print(f"Skipped: this needs {', '.join(FILES.values())} in {DATA}")
        return
    with scratch_folder() as folder, galaxy_with_checkout(folder) as galaxy:
        api = galaxy.api
        history = api.histories.create_history("Leukaemia")["id"]
        inputs = {role: upload(api, history, name) for role, name in FILES.items()}
        print("job\tseconds\tcache files written\tgamma\tobjective")
        for job in ("first", "second", "third"):
            cached, start = galaxy.cached(), time.perf_counter()
            outputs = finished(api, api.tools.run_tool(history, "geneloom_flow_run", inputs))
            seconds, written = time.perf_counter() - start, len(galaxy.cached() - cached)
            result = zipfile.ZipFile(
                io.BytesIO(api.datasets.download_dataset(outputs["result"]["id"]))
            )
            summary = json.loads(result.read("summary.json"))
            gamma, objective = summary["gamma"], summary["objective"]
            print(f"{job}\t{seconds:.1f}\t{written}\t{gamma}\t{objective:.10f}", flush=True)
            if gamma != GAMMA or abs(objective - OBJECTIVE) > 1e-8:
                sys.exit(f"Expected objective {OBJECTIVE} at gamma {GAMMA}.")


if __name__ == "__main__":
    main()
