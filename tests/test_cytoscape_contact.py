"""Whom a push contacts, what it says when that is not Cytoscape, and what it leaves behind."""

import os
import socket
import subprocess
import sys
from contextlib import contextmanager, suppress
from threading import Event, Thread

import pytest

from cyrest_double import Double
from geneloom.core.errors import InputError
from geneloom.reports.cytoscape import push
from geneloom.view.cytoscape import address, link
from geneloom.view.cytoscape.client import connected
from geneloom.view.cytoscape.link import CytoscapeError, Link

OK = b"HTTP/1.0 200 OK\r\n\r\n"
VERSION = OK + b'{"apiVersion": "v1", "cytoscapeVersion": "3.10.3"}'


@pytest.fixture
def ours():
    with Double() as double:
        yield double


@pytest.fixture(autouse=True)
def theirs(monkeypatch):
    """Another desktop, which also takes the place of the default address."""
    with Double() as double:
        monkeypatch.setattr(address, "DEFAULT_URL", double.url)
        yield double


@pytest.fixture
def table(tmp_path):
    (file := tmp_path / "edges.tsv").write_text("source\ttarget\tcondition\nA\tB\ta\n")
    return file


@pytest.fixture
def refusing():
    with socket.socket() as bound:
        bound.bind(("127.0.0.1", 0))
        yield f"127.0.0.1:{bound.getsockname()[1]}"


@contextmanager
def answering(*replies, trickle=False):
    """A server that gives these replies to its first connections, and is silent afterwards."""
    over = Event()

    def serve():
        for reply in replies:
            with suppress(OSError), server.accept()[0] as line:
                line.sendall(reply)
                while trickle and not over.wait(0.05):
                    line.sendall(b" ")
                line.shutdown(socket.SHUT_WR)
                while line.recv(65536):
                    pass

    with socket.create_server(("127.0.0.1", 0)) as server:
        Thread(target=serve, daemon=True).start()
        yield f"127.0.0.1:{server.getsockname()[1]}"
        over.set()


def python(code, *arguments, folder, decoy):
    """Run in a new process, where every proxy, relay and default leads to `decoy`."""
    names = ("http_proxy", "HTTP_PROXY", "ALL_PROXY", "JUPYTER_BRIDGE_URL", "DEFAULT_BASE_URL")
    env = os.environ | dict.fromkeys(names, decoy.url) | {"no_proxy": "", "NO_PROXY": ""}
    words = [sys.executable, "-c", code, *map(str, arguments)]
    return subprocess.run(words, cwd=folder, env=env, capture_output=True, text=True, check=False)


def test_no_cytoscape_is_told_before_anything_heavy_is_loaded(refusing, theirs, tmp_path):
    code = """if True:
        import atexit, sys
        from geneloom_tools.cli import main
        heavy = {"numpy", "pandas", "requests", "py4cytoscape", "_geneloom_py4cytoscape"}
        atexit.register(lambda: print(sorted(heavy & set(sys.modules))))
        main()"""
    words = "cytoscape", "push", "unread", "--url", refusing
    called = python(code, *words, folder=tmp_path, decoy=theirs)
    assert (called.returncode, called.stdout, theirs.requests) == (1, "[]\n", [])
    assert called.stderr.count("\n") == 1
    assert "Start Cytoscape 3.10" in called.stderr


@pytest.mark.parametrize("replies", [[], [OK]], ids=["silent", "trickling"])
def test_a_socket_that_never_finishes_is_no_cytoscape(table, monkeypatch, replies):
    monkeypatch.setattr(link, "PROBE_SECONDS", 0.3)
    with answering(*replies, trickle=True) as url, pytest.raises(CytoscapeError, match="Start Cy"):
        push(table, url)


@pytest.mark.parametrize(
    "reply", [b"SSH-2.0\r\n", OK + b"<html>", OK + b"\xff[]", b"HTTP/1.0 404 Not Found\r\n\r\n"]
)
def test_another_program_on_the_port(table, reply):
    with answering(reply) as url, pytest.raises(CytoscapeError, match="not as Cytoscape does"):
        push(table, url)


@pytest.mark.parametrize(
    ("replies", "message"),
    [
        ([], "within 0.5 seconds"),
        ([b""], "connection to Cytoscape broke"),
        ([OK + b"<html>"], "not expected"),
        ([OK + b"{}"], "not expected"),
        ([b"HTTP/1.0 500 Oops\r\n\r\n<html>"], "HTTP 500"),
    ],
)
def test_a_failure_after_the_probe(table, replies, message):
    with answering(VERSION, *replies) as url, pytest.raises(CytoscapeError, match=message):
        push(table, url, timeout=30 if replies else 0.5)


def test_versions_are_compared_as_numbers(table, ours):
    ours.release = "3.9.1"
    with pytest.raises(CytoscapeError, match=r"version 3\.9\.1.*Install 3\.10"):
        push(table, ours.url)
    for ours.release in ("3.10.0", "3.11.0-SNAPSHOT", "4.0.0"):
        push(table, ours.url)
    assert len(ours.nets) == 3


@pytest.mark.parametrize("before", [[], [VERSION]], ids=["probe", "network"])
def test_a_redirect_is_not_followed(table, theirs, before):
    redirect = f"HTTP/1.0 307 Elsewhere\r\nLocation: {theirs.url}/version\r\n\r\n".encode()
    with answering(*before, redirect) as url, pytest.raises(CytoscapeError, match="HTTP 307"):
        push(table, url)
    assert not theirs.requests


def test_each_call_goes_to_its_own_address(table, ours, theirs, refusing):
    push(table, title="first")
    so_far = list(theirs.requests)
    with pytest.raises(CytoscapeError, match="No Cytoscape"):
        push(table, refusing)
    push(table, ours.url, title="second", by_condition=True)
    with connected(Link(ours.url, 30)) as p4c, pytest.raises(CytoscapeError, match="not the addr"):
        p4c.cyrest_get("networks", base_url=theirs.url)
    assert theirs.requests == so_far == ["GET /v1/version", "POST /v1/networks"]
    assert [net.title for net in ours.nets.values()] == ["second", "second: a"]


def test_no_proxy_no_relay_and_nothing_left_in_a_read_only_folder(table, ours, theirs, tmp_path):
    (folder := tmp_path / "read-only").mkdir(0o555)
    words = "cytoscape", "push", table, "--url", ours.url, "--by-condition"
    files = "--image", tmp_path / "a.svg", "--session", tmp_path / "a.cys"
    code = "from geneloom_tools.cli import main; main()"
    called = python(code, *words, *files, folder=folder, decoy=theirs)
    assert (called.returncode, called.stderr) == (0, "")
    assert (len(ours.nets), theirs.requests, list(folder.iterdir())) == (2, [], [])


@pytest.mark.parametrize("first", ["import py4cytoscape", "pass"])
def test_a_users_own_py4cytoscape_is_as_ever(table, ours, theirs, tmp_path, first):
    code = f"""if True:
        import os, sys
        {first}
        from geneloom.reports.cytoscape import push
        os.environ["no_proxy"] = "127.0.0.1"
        push(sys.argv[1], sys.argv[2], title="unlogged")
        import py4cytoscape
        py4cytoscape.cytoscape_version_info()"""
    called = python(code, table, ours.url, folder=tmp_path, decoy=theirs)
    assert called.returncode == 0, called.stderr
    assert (len(ours.requests), theirs.requests[-1]) == (2, "GET /v1/version")
    log = (tmp_path / "logs" / "py4cytoscape.log").read_text()
    assert log.count("Calling cytoscape_version_info") == 1
    assert "unlogged" not in log


@pytest.mark.parametrize(
    "text",
    [
        "",
        "desk",
        "ftp://desk:1",
        "desk:0",
        "desk:70000",
        "http://a@desk:1",
        "desk:1/v1?x",
        "a..b:1",
        "[1]:2",
    ],
)
def test_a_malformed_address_is_refused(text):
    with pytest.raises(InputError, match="must be an address like"):
        address.choose(text)


@pytest.mark.parametrize(
    ("listing", "url", "message"),
    [
        ("Desk1\t{ours}", "{theirs}", "not an allowed address.*'Desk1'"),
        ("Desk1\t{ours}", "{ours}/other", "not an allowed address"),
        ("Desk1\t{ours}", "{ours}/../v1", "must be an address"),
        ("Desk1\t{ours}\n#Desk2\t{theirs}", "{theirs}", "not an allowed address"),
        ("Desk2\t{theirs}", None, "No address was chosen"),
        ("Desk2\t{theirs}", "", "No address was chosen"),
        ("# nobody yet\n", "{ours}", "not allowed any"),
        ("Desk1 {ours}", "{ours}", "line 1: expected a label"),
        (None, "{ours}", "cannot be read"),
    ],
)
def test_the_admins_list_is_checked_first(table, ours, theirs, tmp_path, listing, url, message):
    urls, allowed = {"ours": ours.url, "theirs": theirs.url}, tmp_path / "allowed.loc"
    if listing:
        allowed.write_text(listing.format(**urls))
    with pytest.raises(InputError, match=message):
        push(table, url and url.format(**urls), allowed=allowed)
    assert ours.requests == theirs.requests == []


def test_a_user_picks_among_the_allowed(geneloom, table, ours, theirs, tmp_path):
    listing = f"# desks\r\nBo\t{theirs.url}\r\n\r\nDesk1's laptop\t127.0.0.1:{ours.server_port}\r\n"
    (allowed := tmp_path / "allowed.loc").write_text(listing)
    words = "cytoscape", "push", table, "--allowed", allowed
    assert geneloom(*words).exit_code == 1
    assert geneloom(*words, "--url", ours.url).exit_code == 0
    assert (len(ours.nets), theirs.requests) == (1, [])
