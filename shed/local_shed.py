"""A real Tool Shed on loopback, with the account and categories that our repository needs."""

import json
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import requests

from local_galaxy import ADMIN, write
from processes import HOST, free_port, no_outbound_calls, server


@contextmanager
def start_shed(folder: Path, owner: str, categories: list[str]) -> Iterator[tuple[str, str]]:
    """Run an empty Tool Shed, and give its address and the owner's API key."""
    port, admin_key, password = free_port(), secrets.token_hex(16), secrets.token_hex(16)
    url = f"http://{HOST}:{port}"
    places = "file_path", "new_file_path", "hgweb_config_dir", "whoosh_index_dir", "model_cache_dir"
    for name in places:
        (folder / name).mkdir(parents=True)
    settings = {name: str(folder / name) for name in places} | {
        "database_connection": f"sqlite:///{folder}/shed.sqlite?isolation_level=IMMEDIATE",
        "tool_shed_url": url,
        "admin_users": ADMIN,
        "bootstrap_admin_api_key": admin_key,
        "id_secret": secrets.token_hex(16),
    }
    config = write(folder / "shed.yml", json.dumps({"tool_shed": settings}, indent=2))

    def create(kind: str, **fields: str) -> None:
        headers = {"x-api-key": admin_key}
        requests.post(f"{url}/api/{kind}", json=fields, headers=headers).raise_for_status()

    with (
        no_outbound_calls() as variables,
        server(
            *("uvicorn", "--factory", "tool_shed.webapp.fast_factory:factory"),
            *("--host", HOST, "--port", port),
            log=folder / "shed.log",
            variables=variables | {"TOOL_SHED_CONFIG_FILE": config},
            ready_url=f"{url}/api/categories",
        ),
    ):
        create("users", username=owner, email=ADMIN, password=password)
        for name in categories:
            create("categories", name=name, description=name)
        login = requests.get(f"{url}/api/authenticate/baseauth", auth=(ADMIN, password))
        login.raise_for_status()
        yield url, login.json()["api_key"]
