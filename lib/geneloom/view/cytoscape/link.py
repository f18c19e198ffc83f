"""HTTP with one address only: no proxy, no redirect, no retry, and a deadline for each request."""

import json
import re
import socket
from concurrent.futures import Future
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from threading import Thread
from urllib.parse import urlsplit

from geneloom.core.errors import GeneloomError

PROBE_SECONDS = 2.0
OLDEST = (3, 10)
_HEADERS = {"Content-Type": "application/json", "Accept": "application/json"}


class CytoscapeError(GeneloomError):
    """Cytoscape is not there, or did not do what was asked."""


class Refused(CytoscapeError):
    """Cytoscape answered a request with an error."""


@dataclass(frozen=True)
class Link:
    """The way to the CyREST at `url`, which may take `timeout` seconds over a request."""

    url: str
    timeout: float

    def probe(self) -> None:
        """Raise within `PROBE_SECONDS`, unless a Cytoscape that reads CX2 answers."""
        try:
            hasty = replace(self, timeout=PROBE_SECONDS)
            status, text = hasty._exchange("GET", "/version", most=10_000)
        except OSError as error:
            raise CytoscapeError(
                f"No Cytoscape answers at {self.url} ({_cause(error)}). Start Cytoscape 3.10 or "
                "later (free from cytoscape.org), wait until its window is ready, and try again. "
                "If it runs on another port or computer, give that address with --url."
            ) from None
        except HTTPException:
            status, text = 0, ""
        version = re.search(r'"cytoscapeVersion"\s*:\s*"((\d{1,4})\.(\d{1,4})[\w.-]*)', text)
        if status != 200 or not version:
            raise CytoscapeError(
                f"Something answers at {self.url}, but not as Cytoscape does "
                f"({f'HTTP {status}' if status else 'not HTTP'}). If Cytoscape is starting, wait; "
                "otherwise give --url the port that is 'rest.port' in its Edit > Preferences > "
                "Properties."
            )
        if (int(version[2]), int(version[3])) < OLDEST:
            raise CytoscapeError(
                f"The Cytoscape at {self.url} is version {version[1]}, which cannot read CX2. "
                "Install 3.10 or later from cytoscape.org."
            )

    def request(self, method: str, path: str, body: bytes | None = None) -> str:
        """The answer to a request for a path below `url`."""
        try:
            status, text = self._exchange(method, path, body)
        except TimeoutError:
            raise CytoscapeError(
                f"Cytoscape did not answer within {self.timeout:g} seconds. See whether it is "
                "still working or shows a dialog, and raise --timeout if it needs longer."
            ) from None
        except (OSError, HTTPException) as error:
            raise CytoscapeError(
                f"The connection to Cytoscape broke ({_cause(error)}). See whether it still runs."
            ) from None
        complaint = "" if 200 <= status < 300 else f"HTTP {status}"
        with suppress(ValueError, LookupError, TypeError):
            complaint = str(json.loads(text)["errors"][0]["message"])
        if complaint:
            raise Refused(f"Cytoscape refused {path.partition('?')[0]}: {complaint[:300]!r}.")
        return text

    def _exchange(
        self, method: str, path: str, body: bytes | None = None, most: int | None = None
    ) -> tuple[int, str]:
        """Status and text. A socket's timeout misses name lookups and trickles, hence a thread."""
        parts = urlsplit(self.url)
        kind = HTTPSConnection if parts.scheme == "https" else HTTPConnection
        connection = kind(parts.netloc, timeout=self.timeout)
        answer: Future[tuple[int, str]] = Future()

        def ask() -> None:
            try:
                with closing(connection):
                    connection.request(method, parts.path + path, body, _HEADERS)
                    reply = connection.getresponse()
                    answer.set_result((reply.status, reply.read(most).decode(errors="replace")))
            except Exception as error:
                answer.set_exception(error)

        Thread(target=ask, daemon=True).start()
        try:
            return answer.result(self.timeout)
        finally:
            if not answer.done() and (line := connection.sock):
                with suppress(OSError):
                    line.shutdown(socket.SHUT_RDWR)


def _cause(error: Exception) -> str:
    if isinstance(error, TimeoutError):
        return "no reply"
    return getattr(error, "strerror", None) or "cut off"
