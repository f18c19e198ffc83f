"""`make test-shed`: upload to a local Tool Shed, install into a fresh Galaxy, and test there."""

import shutil
import sys
from pathlib import Path
from typing import Any

import yaml
from bioblend.toolshed import ToolShedInstance

from check_push import check_py4cytoscape_is_named, listed_double
from local_galaxy import WRAPPERS, Galaxy, start_galaxy, write
from local_shed import start_shed
from processes import ROOT, run, scratch_folder
from tool_tests import FLOW, PUSH, check_cache_is_reused, run_tests

REPOSITORY = ROOT / "shed" / "geneloom"
CHANNEL = "conda-forge"


def conda_settings(installer: str, prefix: Path) -> dict[str, Any]:
    """Give Galaxy a conda of its own, so that the user's environments are left alone."""
    channel = "--override-channels", f"--channel={CHANNEL}"
    run(installer, "create", "--yes", "--quiet", "--prefix", prefix, *channel, "conda")
    return {
        "dependency_resolvers": [{"type": "conda"}],
        "conda_prefix": str(prefix),
        "conda_ensure_channels": CHANNEL,
    }


def install(galaxy: Galaxy, shed_url: str, name: str, owner: str) -> dict[str, str]:
    """Install the repository with its conda environments, and return its tools' full ids."""
    repositories = ToolShedInstance(shed_url).repositories
    revision = repositories.get_ordered_installable_revisions(name, owner)[-1]
    galaxy.api.toolshed.install_repository_revision(
        shed_url,
        name,
        owner,
        revision,
        install_resolver_dependencies=True,
        new_tool_panel_section_label=name,
    )
    loaded = (tool["id"] for tool in galaxy.api.tools.get_tools())
    tool_ids = {tool_id.split("/")[-2]: tool_id for tool_id in loaded if "/repos/" in tool_id}
    if missing := set(WRAPPERS) - set(tool_ids):
        sys.exit(f"Galaxy did not load {', '.join(sorted(missing))} from the Tool Shed.")
    for tool_id in tool_ids.values():
        # Without its environment, a job would fall back on Galaxy's own Python.
        if any(
            need["dependency_type"] != "conda" for need in galaxy.api.tools.requirements(tool_id)
        ):
            sys.exit(f"Galaxy could not build the environment of {tool_id} from {CHANNEL}.")
    return tool_ids


def supply_py4cytoscape(galaxy: Galaxy, tool_id: str) -> None:
    """Add it to the tool's conda environment, as docs/galaxy.md tells an administrator to."""
    environment = Path(galaxy.api.tools.requirements(tool_id)[0]["environment_path"])
    run(environment / "bin" / "python", "-m", "pip", "install", "--quiet", "py4cytoscape")


def main() -> None:
    installer = shutil.which("micromamba") or shutil.which("mamba") or shutil.which("conda")
    if not installer:
        sys.exit("make test-shed needs micromamba, mamba or conda on PATH, and found none.")
    about = yaml.safe_load((REPOSITORY / ".shed.yml").read_text())
    # version_bumped would ask the public Tool Shed.
    run("planemo", "shed_lint", "--tools", "--skip=version_bumped", REPOSITORY)
    with (
        scratch_folder() as folder,
        start_shed(folder / "shed", about["owner"], about["categories"]) as (url, key),
    ):
        run("planemo", "shed_create", "--shed_target", f"{url}/", "--shed_key", key, REPOSITORY)
        sheds = f'<tool_sheds><tool_shed name="local" url="{url}/"/></tool_sheds>'
        settings = conda_settings(installer, folder / "conda")
        settings["tool_sheds_config_file"] = write(folder / "local_shed.xml", sheds)
        print("Starting Galaxy and installing from the Tool Shed.", flush=True)
        with start_galaxy(folder / "galaxy", 0, settings, {}) as galaxy:
            tool_ids = install(galaxy, url, about["name"], about["owner"])
            push = tool_ids.pop(PUSH)
            for tool_id in tool_ids.values():
                run_tests(galaxy, tool_id)
            check_cache_is_reused(galaxy, tool_ids[FLOW])
            # Last, because it adds packages to an environment that other tools share.
            with listed_double(galaxy, push) as url:
                check_py4cytoscape_is_named(galaxy, push, url)
                supply_py4cytoscape(galaxy, push)
                run_tests(galaxy, push)


if __name__ == "__main__":
    main()
