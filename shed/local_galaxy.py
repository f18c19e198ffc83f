"""A real Galaxy on loopback, with all of its state in one folder."""

import json
import os
import secrets
import shlex
import subprocess
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from xml.etree import ElementTree
from xml.sax.saxutils import quoteattr

from bioblend.galaxy import GalaxyInstance

from processes import HOST, ROOT, free_port, no_outbound_calls, server

ADMIN = "admin@example.org"
#: The data table of the Cytoscape desktops that jobs may reach.
DESKTOPS = "geneloom_cytoscape"
WRAPPERS = {
    root.attrib["id"]: path
    for path in sorted((ROOT / "wrappers").glob("*.xml"))
    if (root := ElementTree.parse(path).getroot()).tag == "tool"
}


@dataclass(frozen=True)
class Galaxy:
    """A running Galaxy. `password` and `key` are those of `ADMIN`."""

    url: str
    password: str
    key: str
    folder: Path
    process: subprocess.Popen[bytes]

    @property
    def api(self) -> GalaxyInstance:
        return GalaxyInstance(self.url, self.key)

    @property
    def home(self) -> Path:
        """The home folder that jobs share."""
        return self.folder / "home"

    def cached(self) -> set[tuple[Path, int]]:
        """The compiled kernels and font lists that jobs have saved, and when."""
        files = (self.home / ".cache" / "geneloom").rglob("*.*")
        return {(path, path.stat().st_mtime_ns) for path in files if path.is_file()}


def write(path: Path, text: str) -> str:
    """Write a configuration file, and return its path for the setting that names it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text + "\n", encoding="utf-8")
    return str(path)


def _secret(path: Path) -> str:
    if not path.exists():
        write(path, secrets.token_hex(12))
    return path.read_text().strip()


def _toolbox(folder: Path, name: str, tools: Iterable[str | Path]) -> str:
    files = "".join(f"<tool file={quoteattr(str(tool))}/>" for tool in tools)
    section = f'<section id="{name}" name="{name}">{files}</section>'
    return write(folder / f"{name}.xml", f"<toolbox>{section}</toolbox>")


def _upload_toolbox(folder: Path) -> str:
    return _toolbox(folder, "Upload", ["data_source/upload.xml"])


def _settings(folder: Path) -> dict[str, Any]:
    slots = {"runner": "local", "local_slots": os.cpu_count()}
    return {
        "data_dir": str(folder / "data"),
        "managed_config_dir": str(folder / "config"),
        "shared_home_dir": str(folder / "home"),
        "tool_dependency_dir": str(folder / "dependencies"),
        "tool_data_path": str(folder / "tool-data"),
        "admin_users": ADMIN,
        "bootstrap_admin_api_key": secrets.token_hex(16),
        "id_secret": _secret(folder / "id_secret"),
        "tool_config_file": _upload_toolbox(folder),
        # Galaxy's own defaults for these reach for the internet.
        "tool_data_table_config_path": write(folder / "tables.xml", "<tables/>"),
        "tool_sheds_config_file": write(folder / "sheds.xml", "<tool_sheds/>"),
        "tool_training_recommendations": False,
        "conda_auto_init": False,
        "involucro_auto_init": False,
        "enable_mulled_containers": False,
        "container_resolvers": [{"type": "explicit"}],
        # Without Celery, each upload and each job imports all of Galaxy again.
        "enable_celery_tasks": True,
        "metadata_strategy": "directory_celery",
        "job_handler_monitor_sleep": 0.2,
        "job_runner_monitor_sleep": 0.2,
        "job_config": {
            "runners": {"local": {"load": "galaxy.jobs.runners.local:LocalJobRunner"}},
            "execution": {"default": "local", "environments": {"local": slots}},
        },
    }


@contextmanager
def start_galaxy(
    folder: Path, port: int, settings: Mapping[str, Any], variables: Mapping[str, str]
) -> Iterator[Galaxy]:
    """Run a Galaxy that has only the upload tool, unless `settings` say otherwise."""
    address = f"{HOST}:{free_port(port)}"
    url, settings = f"http://{address}", _settings(folder) | dict(settings)
    config = write(folder / "galaxy.yml", json.dumps({"galaxy": settings}, indent=2))
    (folder / "home").mkdir(exist_ok=True)
    # With XDG_CACHE_HOME empty, jobs keep their cache in the shared home, as on most servers.
    variables = {**variables, "GALAXY_CONFIG_FILE": config, "XDG_CACHE_HOME": ""}
    web = "galaxy-web", "-c", config, "-b", address
    queues = "celery,galaxy.internal,galaxy.external"
    worker = "celery", "--app=galaxy.celery", "worker", "--pool=threads", f"--queues={queues}"
    with (
        server(
            *web, log=folder / "galaxy.log", variables=variables, ready_url=f"{url}/api/version"
        ) as process,
        server(*worker, "--concurrency=2", log=folder / "celery.log", variables=variables),
    ):
        users = GalaxyInstance(url, settings["bootstrap_admin_api_key"]).users
        password = _secret(folder / "password")
        if not users.get_users(f_email=ADMIN):
            users.create_local_user("admin", ADMIN, password)
        key = GalaxyInstance(url, email=ADMIN, password=password).key
        yield Galaxy(url, password, key, folder, process)


@contextmanager
def galaxy_with_checkout(folder: Path, port: int = 0) -> Iterator[Galaxy]:
    """Run a Galaxy that loads wrappers/, runs its jobs in .venv and makes no outbound calls."""
    folder.mkdir(mode=0o700, exist_ok=True)
    python = folder / "dependencies" / "python"
    write(python / "venv" / "env.sh", f"export PATH={shlex.quote(str(ROOT / '.venv/bin'))}:$PATH")
    if not (python / "default").is_symlink():
        (python / "default").symlink_to("venv")
    settings = {
        "tool_config_file": [
            _upload_toolbox(folder),
            _toolbox(folder, "geneloom", WRAPPERS.values()),
        ],
        "dependency_resolvers": [{"type": "galaxy_packages", "versionless": True}],
        "sanitize_allowlist_file": write(folder / "allowlist.txt", "\n".join(WRAPPERS)),
        "watch_tools": True,
        "tool_data_table_config_path": str(ROOT / "wrappers" / "tool_data_table_conf.xml.sample"),
    }
    desktops = folder / "tool-data" / f"{DESKTOPS}.loc"
    if not desktops.exists():
        write(desktops, (ROOT / "wrappers" / "tool-data" / f"{desktops.name}.sample").read_text())
    with (
        no_outbound_calls() as variables,
        start_galaxy(folder, port, settings, variables) as galaxy,
    ):
        yield galaxy
