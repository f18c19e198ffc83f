"""py4cytoscape, as a private copy that keeps no log and talks through a `Link`.

Imported plainly, it creates `./logs`, turns to a public relay when Cytoscape is silent, waits
without limit, and empties its sandbox on a Cytoscape that it takes for remote. Its settings are
global, so changing them would also change them for a user who imports it. The copy is the
installed code under another module name, with its logger and its transport exchanged.
"""

import json
import logging
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from importlib.util import find_spec, module_from_spec, spec_from_file_location
from threading import Lock
from types import ModuleType
from typing import Any
from urllib.parse import quote, urlencode

from geneloom.core.errors import InputError
from geneloom.view.cytoscape.link import CytoscapeError, Link

_COPY = "_geneloom_py4cytoscape"
_SILENCED = ("log_http_request", "log_http_result", "narrate", "set_summary_logger", "show_error")
_link: ContextVar[Link] = ContextVar("link")
_loading = Lock()


@contextmanager
def connected(link: Link) -> Iterator[Any]:
    """py4cytoscape, whose calls must all be given `base_url=link.url`."""
    with _loading:
        copy = _load()
    token = _link.set(link)
    try:
        yield copy
    except InputError:
        raise
    except (copy.CyError, ValueError, LookupError, TypeError) as error:
        raise CytoscapeError(
            f"Cytoscape gave an answer that was not expected ({repr(error)[:200]})."
        ) from error
    finally:
        _link.reset(token)


@cache
def _load() -> ModuleType:
    installed = find_spec("py4cytoscape")
    spec = installed and spec_from_file_location(_COPY, installed.origin)
    if not spec or not spec.loader:
        raise CytoscapeError("py4cytoscape is not installed. Run: pip install py4cytoscape")
    logger = ModuleType(f"{_COPY}.py4cytoscape_logger")
    vars(logger).update(
        dict.fromkeys(_SILENCED, lambda *_, **__: None),
        cy_log=lambda function: function,
        detail_logger=logging.getLogger(__name__),
    )
    copy = module_from_spec(spec)
    sys.modules.update({_COPY: copy, logger.__name__: logger})
    spec.loader.exec_module(copy)
    copy.commands._do_request = _request
    return copy


def _request(method: str, url: str, **details: Any) -> Any:
    """Stands in for the function through which py4cytoscape sends everything."""
    link = _link.get()
    if not url.startswith(f"{link.url}/"):
        raise CytoscapeError(f"py4cytoscape asked for {url}, which is not the address given.")
    path = url.removeprefix(link.url)
    if details.get("params"):
        path += "?" + urlencode(details["params"], errors="replace", quote_via=quote)
    text = link.request(method, path, _encoded(details.get("json")))
    return _load().py4cytoscape_notebook.SpoofResponse(url, 200, "OK", text)


def _encoded(body: Any) -> bytes | None:
    if body is None:
        return None
    try:
        return json.dumps(body, allow_nan=False, separators=(",", ":")).encode()
    except (ValueError, TypeError) as error:
        raise InputError(
            f"The network holds a value that CX2 cannot carry, such as NaN or infinity ({error}). "
            "Leave that value out."
        ) from None
