"""These tests drive the built site in Chromium. Run packaging/web/build first."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import sync_playwright

from tools.browser import DESKTOP, PHONE, Tab, chromium, serving


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield chromium(playwright)


@pytest.fixture
def server():
    with serving() as server:
        yield server


class Device:
    """One browser profile. Whatever it does, the page may ask nothing of another host."""

    def __init__(self, browser, server, *, by_touch, script="", **options):
        self.by_touch, self.server = by_touch, server
        self.context = browser.new_context(**(PHONE if by_touch else DESKTOP) | options)
        self.context.add_init_script(script)
        self.requests, self.errors = [], []
        self.context.on("request", lambda request: self.requests.append(request.url))
        self.context.on("weberror", lambda error: self.errors.append(error.error))

    def tab(self):
        return Tab(self.context, by_touch=self.by_touch)

    def open(self, link=""):
        tab = self.tab().open(self.server.address + link)
        tab.run("app.cabinet.random.seed(0)")  # Each run of a test meets the same heaps and mazes.
        return tab


@pytest.fixture
def device(browser, server):
    devices = []

    def device(by_touch=False, **options):
        devices.append(Device(browser, server, by_touch=by_touch, **options))
        return devices[-1]

    yield device
    for each in devices:
        each.context.close()
        hosts = {urlsplit(url.removeprefix("blob:")).netloc for url in each.requests}
        assert hosts <= {urlsplit(server.address).netloc, ""}  # The sandbox's blobs have none.
        assert each.errors == [] or server.failing
