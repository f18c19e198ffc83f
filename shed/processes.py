"""Programs from Galaxy's environment, run in the foreground or as servers on loopback."""

import os
import signal
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

import requests

ROOT = Path(__file__).resolve().parents[1]
STATE = ROOT / ".galaxy"
HOST = "127.0.0.1"
START_SECONDS, STOP_SECONDS = 600, 15

Word = str | int | Path


def _environment() -> dict[str, str]:
    return os.environ | {
        "PATH": os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]]),
        "PLANEMO_GLOBAL_WORKSPACE": str(STATE / "planemo"),
    }


def run(*command: Word) -> None:
    """Run a program, and end this one if it fails."""
    words = [str(word) for word in command]
    if subprocess.run(words, env=_environment(), stdin=subprocess.DEVNULL).returncode:
        sys.exit(f"Failed: {' '.join(words[:2])}")


def free_port(wanted: int = 0) -> int:
    """The wanted port if it is free, or any free one if none is wanted."""
    try:
        with socket.create_server((HOST, wanted)) as probe:
            return probe.getsockname()[1]
    except (OSError, OverflowError) as error:
        sys.exit(f"Port {wanted} cannot be used: {error}. Choose another with PORT=NUMBER.")


@contextmanager
def no_outbound_calls() -> Iterator[dict[str, str]]:
    """Variables that send all but loopback requests to a port that we hold and never answer on."""
    with socket.socket() as closed:
        closed.bind((HOST, 0))
        proxy = f"http://{HOST}:{closed.getsockname()[1]}"
        variables = {"http_proxy": proxy, "https_proxy": proxy, "no_proxy": f"{HOST},localhost"}
        yield variables | {name.upper(): value for name, value in variables.items()}


@contextmanager
def scratch_folder() -> Iterator[Path]:
    """A folder for a throw-away server. After a failure it is kept, for its logs."""
    folder = Path(tempfile.mkdtemp(prefix="run-", dir=STATE))
    try:
        yield folder
    except BaseException:
        print(f"Logs are kept in {folder}", file=sys.stderr)
        raise
    run("rm", "-rf", folder)


@contextmanager
def server(
    *command: Word, log: Path, variables: Mapping[str, str], ready_url: str = ""
) -> Iterator[subprocess.Popen[bytes]]:
    """Run a server in its log's folder, and stop it with its children however this program ends."""
    for ending in (signal.SIGTERM, signal.SIGHUP):
        signal.signal(ending, signal.default_int_handler)
    with log.open("wb") as output:
        process = subprocess.Popen(
            [str(word) for word in command],
            cwd=log.parent,
            env=_environment() | dict(variables),
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            start_new_session=True,
        )
    try:
        deadline = time.monotonic() + START_SECONDS
        while ready_url and not _answers(ready_url):
            if process.poll() is not None or time.monotonic() > deadline:
                ending = log.read_text(errors="replace")[-3000:]
                sys.exit(f"{ending}\n{command[0]} did not start. Its log is {log}")
            time.sleep(0.5)
        yield process
    finally:
        try:
            process.terminate()
            with suppress(subprocess.TimeoutExpired):
                process.wait(STOP_SECONDS)
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
            process.wait()


def _answers(url: str) -> bool:
    try:
        return requests.get(url, timeout=5).ok
    except requests.RequestException:
        return False
