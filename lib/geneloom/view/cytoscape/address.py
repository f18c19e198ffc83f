"""Which Cytoscape to contact, and whether that is allowed."""

import re
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

from geneloom.core.errors import InputError, some

DEFAULT_URL = "http://127.0.0.1:1234/v1"

_ADDRESS = re.compile(
    r"(?:(?P<scheme>https?)://)?(?P<host>[\w-]{1,63}(?:\.[\w-]{1,63})*|\[[\da-f:.]+\])"
    r"(?::(?P<port>\d{1,5}))?(?P<path>(?:/[\w~-][\w.~-]*)*)/?",
    re.ASCII | re.IGNORECASE,
)


def base_url(text: str, where: str = "--url") -> str:
    """The one spelling of an address, with its port and CyREST's `/v1`.

    >>> base_url("LocalHost:4321"), base_url("https://desk.example/cy/v1/")
    ('http://localhost:4321/v1', 'https://desk.example:443/cy/v1')
    """
    found = _ADDRESS.fullmatch(text.strip())
    if found and (found["scheme"] or found["port"]):
        scheme = (found["scheme"] or "http").lower()
        port = int(found["port"] or (443 if scheme == "https" else 80))
        url = f"{scheme}://{found['host'].lower()}:{port}{found['path'].removesuffix('/v1')}/v1"
        with suppress(ValueError):
            if urlsplit(url).port:
                return url
    raise InputError(f"{where} is {some([text])}, but must be an address like {DEFAULT_URL}.")


def choose(url: str | None, allowed: Path | None = None) -> str:
    """The address to contact. With an admin's list it must be on it, and there is no default."""
    if allowed is None:
        return base_url(DEFAULT_URL if url is None else url)
    labels = _listed(allowed)
    if not labels:
        raise InputError(
            "The admin has not allowed any Cytoscape address. Ask for yours to be listed, or "
            "download the CX2 file and open it in Cytoscape."
        )
    if url and (chosen := base_url(url)) in labels:
        return chosen
    problem = f"{some([url])} is not an allowed address" if url else "No address was chosen"
    raise InputError(
        f"{problem}. Give --url the address of your own Cytoscape; the admin has listed "
        f"{some(labels.values())}."
    )


def _listed(path: Path) -> dict[str, str]:
    """The label of each address, from lines of label, tab and URL."""
    where = f"The list of allowed addresses {str(path)!r}"
    try:
        lines = path.read_text("utf-8-sig", "replace").splitlines()
    except OSError as error:
        raise InputError(f"{where} cannot be read ({error.strerror}).") from None
    labels = {}
    for number, line in enumerate(map(str.strip, lines), 1):
        if line and not line.startswith("#"):
            if line.count("\t") != 1:
                raise InputError(f"{where}, line {number}: expected a label, a tab and a URL.")
            label, url = line.split("\t")
            labels[base_url(url, f"{where}, line {number}: the URL")] = label
    return labels
