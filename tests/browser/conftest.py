"""Browsers for the tests. A page's console error fails its test.

`visitors` opens pages in one Chromium through Playwright, which is quick. `devices` opens them in
WebKit, Firefox and Chromium in turn, with the back/forward cache on.
"""

import os
from contextlib import ExitStack, contextmanager

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import sync_playwright
from support.bridge import PATIENCE_MS
from support.browsers import ENGINES, Device, NotInstalled
from support.browsers.engines import CHROMIUM_FLAGS, CHROMIUM_NAMES, program
from support.serving import serving

PHONE_HOST = "phone.test"
"""Not localhost, so a phone has only what plain HTTP gives it: no clipboard API, for one."""

FLAGS = [*CHROMIUM_FLAGS, "--no-proxy-server"]
DESKTOP = {"viewport": {"width": 1366, "height": 850}}
PHONE = {"viewport": {"width": 390, "height": 844}, "is_mobile": True, "has_touch": True}


@pytest.fixture
def server(tmp_path):
    with serving(tmp_path) as server:
        yield server


@contextmanager
def _installed():
    """A missing browser skips its tests, except in CI."""
    try:
        yield
    except NotInstalled as missing:
        stop = pytest.fail if os.environ.get("BOGEY_REQUIRE_BROWSER") == "1" else pytest.skip
        stop(str(missing))


@pytest.fixture(scope="package")
def browser():
    """Closed when this folder's tests end: Playwright holds the thread's event loop until then.

    The headless shell opens a page in half the time that the whole browser takes.
    """
    with _installed():
        path = program("chromium-headless-shell", "chromium-headless-shell", *CHROMIUM_NAMES)
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=path, args=FLAGS)
        yield chromium
        chromium.close()


class Visitors:
    """Opens pages, each in a context of its own, and gathers what they complain of."""

    def __init__(self, browser):
        self.browser = browser
        self.contexts = []
        self.errors = []
        self.expected = []

    def desktop(self, url="", **options):
        return self._open(url, DESKTOP | options)

    def phone(self, url="", **options):
        return self._open(url.replace("127.0.0.1", PHONE_HOST, 1), PHONE | options)

    def expect_errors(self, *parts):
        """Let console errors that hold one of these, such as "422", pass."""
        self.expected += parts

    def complaints(self):
        return [text for text in self.errors if not any(part in text for part in self.expected)]

    def _open(self, url, options):
        context = self.browser.new_context(**{"reduced_motion": "reduce"} | options)
        context.set_default_timeout(PATIENCE_MS)
        context.on("console", self._hear)
        context.on("weberror", lambda error: self.errors.append(str(error.error)))
        self.contexts.append(context)
        page = context.new_page()
        if url:
            page.goto(url)
        return page

    def _hear(self, message):
        if message.type == "error":
            self.errors.append(f"{message.text} ({message.location['url']})")


@pytest.fixture
def visitors(browser):
    visitors = Visitors(browser)
    yield visitors
    complaints = visitors.complaints()
    for context in visitors.contexts:
        context.close()
    assert complaints == []


@pytest.fixture(scope="package")
def idle_devices():
    """By engine. Browsers are slow to start, so each serves many tests."""
    idle = {engine: [] for engine in ENGINES}
    yield idle
    with ExitStack() as stack:
        for devices in idle.values():
            for device in devices:
                stack.push(device)


@pytest.fixture(params=ENGINES)
def engine(request):
    """For fewer than all three: `@pytest.mark.parametrize("engine", ["webkit"])`."""
    return request.param


@pytest.fixture
def devices(engine, idle_devices):
    """Call it for each person's `Device`: a phone, unless `phone=False`."""
    lent = []

    def lend(url="", phone=True):
        idle = idle_devices[engine]
        with _installed():
            device = idle.pop() if idle else Device(engine)
        lent.append(device)
        device.become(phone)
        return device.open(url) if url else device

    yield lend
    errors = [error for device in lent for error in device.errors]
    idle_devices[engine] += lent
    for device in lent:
        device.start_afresh()
    assert errors == []


@pytest.fixture
def axe():
    """Call it with a page: fails on anything that axe-core rates serious or critical."""

    def check(page):
        violations = Axe().run(page).response["violations"]
        serious = [
            f"{found['id']}: {node['html'][:200]}: {node['failureSummary']}"
            for found in violations
            if found["impact"] in ("serious", "critical")
            for node in found["nodes"]
        ]
        assert not serious, "\n".join(serious)

    return check
