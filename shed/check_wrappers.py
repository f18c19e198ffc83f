"""`make test-galaxy`: lint the wrappers and workflows, and test them on a throw-away Galaxy."""

import sys
from collections.abc import Iterable
from contextlib import nullcontext
from pathlib import Path

from check_push import listed_double
from check_viewer import check_viewer
from local_galaxy import WRAPPERS, Galaxy, galaxy_with_checkout
from processes import ROOT, STATE, run, scratch_folder
from tool_tests import FLOW, PUSH, VIEW, check_cache_is_reused

WORKFLOWS = sorted((ROOT / "shed" / "workflows").glob("*/*.gxwf.yml"))


def run_planemo_tests(galaxy: Galaxy, report: str, paths: Iterable[Path]) -> None:
    run(
        *("planemo", "test", "--engine=external_galaxy", "--no_shed_install"),
        *("--galaxy_url", galaxy.url),
        *("--galaxy_admin_key", galaxy.key, "--galaxy_user_key", galaxy.key),
        *("--test_output", STATE / f"{report}.html"),
        *("--test_output_json", STATE / f"{report}.json"),
        *paths,
    )


def main(names: list[str]) -> None:
    """Check the wrappers and workflows with these names, or all of them."""
    known = [path.stem for path in WRAPPERS.values()] + [path.parent.name for path in WORKFLOWS]
    if unknown := sorted(set(names) - set(known)):
        sys.exit(f"There is no {', '.join(unknown)} to test. TOOLS takes: {' '.join(known)}")
    names = names or known
    chosen = {tool_id: path for tool_id, path in WRAPPERS.items() if path.stem in names}
    workflows = [path for path in WORKFLOWS if path.parent.name in names]
    if chosen:
        # The linter does not follow the links to lib/ and tools/. test-shed lints the real files.
        run("planemo", "lint", "--skip=RequiredFilesExist", *chosen.values())
    for path in workflows:
        run("planemo", "workflow_lint", "--iwc", path.parent)
    with (
        scratch_folder() as folder,
        galaxy_with_checkout(folder) as galaxy,
        listed_double(galaxy, PUSH) if PUSH in chosen else nullcontext(),
    ):
        # planemo crashes if one call has both tools and workflows.
        if chosen:
            run_planemo_tests(galaxy, "tests", chosen.values())
        if workflows:
            run_planemo_tests(galaxy, "workflow-tests", workflows)
        if FLOW in chosen:
            check_cache_is_reused(galaxy, FLOW)
        if VIEW in chosen:
            check_viewer(galaxy, VIEW)


if __name__ == "__main__":
    main(sys.argv[1:])
