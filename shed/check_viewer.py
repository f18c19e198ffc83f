"""A report as a user sees it inside Galaxy, with and without the HTML allowlist."""

import re
import runpy
from collections.abc import Iterator
from contextlib import contextmanager

import requests
from playwright.sync_api import Page, expect

from jobs import PATHWAY, succeeded, upload
from local_galaxy import ADMIN, Galaxy
from processes import ROOT, STATE

BROWSER = runpy.run_path(str(ROOT / "tests" / "browser.py"))
MARKUP = "<img src=x onerror=document.title=1>"
WAIT_MS = 60_000


@contextmanager
def logged_in(galaxy: Galaxy) -> Iterator[Page]:
    """A page that can reach nothing but this Galaxy. Routing also turns its cache off."""
    with BROWSER["chromium"]() as browser:
        page = browser.new_page(viewport={"width": 1500, "height": 1200})
        page.set_default_timeout(WAIT_MS)
        expect.set_options(timeout=WAIT_MS)
        page.context.route(lambda url: not url.startswith(f"{galaxy.url}/"), lambda r: r.abort())
        page.goto(f"{galaxy.url}/login/start")
        page.fill("[name=login]:is(input)", ADMIN)
        page.fill("[name=password]", galaxy.password)
        page.press("[name=password]", "Enter")
        page.wait_for_url(lambda url: "/login" not in url)
        yield page


def check_viewer(galaxy: Galaxy, tool_id: str) -> None:
    """Run `network view`, which is on the allowlist at first, and look at its datasets."""
    if not BROWSER["CHROMIUM"]:
        print("Skipped the viewer inside Galaxy: Chromium is not installed.")
        return
    api = galaxy.api
    history = api.histories.create_history("Viewer")["id"]
    inputs = {"network": upload(api, history, PATHWAY)}
    outputs = succeeded(api, api.tools.run_tool(history, tool_id, inputs))
    with logged_in(galaxy) as page:
        frame = page.frame_locator("iframe[name=frame]")

        def show(name: str) -> None:
            page.goto(f"{galaxy.url}/datasets/{outputs[name]['id']}/preview")

        show("report")
        expect(frame.locator("#viewer[data-ready]")).to_be_visible()
        frame.locator("#search").fill(MARKUP)
        frame.locator("#search").press("Enter")
        expect(frame.locator("#details h3")).to_have_text(MARKUP)
        expect(frame.locator("#viewer img")).to_have_count(0)
        page.screenshot(path=STATE / "viewer.png")

        requests.delete(
            f"{galaxy.url}/api/sanitize_allow",
            params={"tool_id": tool_id},
            headers={"x-api-key": galaxy.key},
        ).raise_for_status()
        show("report")
        comment = re.compile(r"^<!DOCTYPE html>\s*<!--\s*This is a geneloom report")
        expect(frame.locator("pre")).to_have_text(comment)
        show("picture")
        expect(page.locator("#center img")).not_to_have_js_property("naturalWidth", 0)
        for table in ("nodes", "edges"):
            show(table)
            expect(page.locator("#center").get_by_text(MARKUP).first).to_be_visible()
    print("The viewer works inside Galaxy. Off the allowlist, the picture and tables still show.")
