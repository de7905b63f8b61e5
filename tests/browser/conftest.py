"""One Chromium for all browser tests, and pages that fail their test on any console error."""

import os
import shutil

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import sync_playwright
from support.bridge import PATIENCE_MS

PHONE_HOST = "phone.test"
"""Not localhost, so a phone has only what plain HTTP gives it: no clipboard API, for one."""

FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
    "--no-proxy-server",
    f"--host-resolver-rules=MAP {PHONE_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
DESKTOP = {"viewport": {"width": 1366, "height": 850}}
PHONE = {"viewport": {"width": 390, "height": 844}, "is_mobile": True, "has_touch": True}


@pytest.fixture(scope="package")
def browser():
    """Closed when this folder's tests end: Playwright holds the thread's event loop until then."""
    found = [shutil.which(name) for name in ("chromium", "chromium-browser", "google-chrome")]
    path = next(filter(None, found), None)
    if path is None:
        stop = pytest.fail if os.environ.get("BOGEY_REQUIRE_BROWSER") == "1" else pytest.skip
        stop("no Chromium on PATH; install it, as with `sudo apt-get install chromium`")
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
