"""A tool's tests, run on a Galaxy that has the tool."""

import sys

from local_galaxy import Galaxy
from processes import run

#: The tools that have checks beyond their own tests: of the cache, the viewer and the addresses.
FLOW, VIEW, PUSH = "geneloom_flow_run", "geneloom_network_view", "geneloom_cytoscape_push"


def run_tests(galaxy: Galaxy, tool_id: str, *options: str) -> None:
    """Without --with-reference-data, tests that use a data table would be skipped."""
    run(
        *("galaxy-tool-test", "--galaxy-url", galaxy.url, "--tool-id", tool_id, *options),
        *("--key", galaxy.key, "--admin-key", galaxy.key, "--with-reference-data"),
        *("--output-json", galaxy.folder / "tests.json"),
    )


def check_cache_is_reused(galaxy: Galaxy, tool_id: str) -> None:
    """Repeat the tool's first test, which must find its kernels and font list in the cache."""
    before = galaxy.cached()
    if not before:
        sys.exit(f"Jobs cached nothing in {galaxy.home}, so each one compiles again.")
    run_tests(galaxy, tool_id, "--test-index=0")
    if written := sorted(path.name for path, _ in galaxy.cached() - before):
        sys.exit(f"A repeated job of {tool_id} compiled again: {', '.join(written)}")
    print(f"A repeated job of {tool_id} rewrote none of the {len(before)} cached files.")
