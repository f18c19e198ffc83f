"""`make bench-galaxy`: time the leukaemia study of Wilson 2016 as a Galaxy job, cold and warm."""

import io
import json
import sys
import time
import zipfile

from jobs import succeeded, upload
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


def main() -> None:
    if not all((DATA / name).exists() for name in FILES.values()):
        print(f"Skipped: this needs {', '.join(FILES.values())} in {DATA}")
        return
    with scratch_folder() as folder, galaxy_with_checkout(folder) as galaxy:
        api = galaxy.api
        history = api.histories.create_history("Leukaemia")["id"]
        inputs = {role: upload(api, history, DATA / name) for role, name in FILES.items()}
        print("job\tseconds\tcache files written\tgamma\tobjective")
        for job in ("first", "second", "third"):
            cached, start = galaxy.cached(), time.perf_counter()
            outputs = succeeded(api, api.tools.run_tool(history, "geneloom_flow_run", inputs))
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
