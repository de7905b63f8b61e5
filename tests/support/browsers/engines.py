"""Starting each browser, with a proxy on loopback as its only network.

Each starter takes an `ExitStack` that will close what it opens, and gives a Selenium driver.
"""

import json
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.common.options import ArgOptions
from support.browsers.marionette import Marionette
from support.browsers.waiting import PATIENCE, wait_until

QUIET = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}

CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome")
CHROMIUM_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
    "--host-resolver-rules=MAP phone.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]

FIREFOX_PREFERENCES = {
    "marionette.port": 0,
    "network.proxy.type": 1,
    "network.proxy.http": "127.0.0.1",
    "network.proxy.ssl": "127.0.0.1",
    "network.proxy.allow_hijacking_localhost": True,
    "network.proxy.allow_bypass": False,
    "network.proxy.failover_direct": False,
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.region.network.url": "",
    "browser.safebrowsing.downloads.enabled": False,
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "dom.security.https_first": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "toolkit.telemetry.enabled": False,
    "ui.prefersReducedMotion": 1,
}

WEBKIT_ZOOM = 1.25
"""WebKit's window is at least 447 pixels wide, so it is zoomed to fit a phone's 390."""


class NotInstalled(Exception):
    """A browser or its driver is missing."""


def program(package, *names):
    """The path of the first of these programs that is installed."""
    for name in names:
        if path := shutil.which(name):
            return path
    raise NotInstalled(f"no {names[0]} on PATH; install it, as with `apt-get install {package}`")


def _spawn(stack, command, **options):
    process = stack.enter_context(subprocess.Popen(command, **QUIET | options))
    stack.callback(process.terminate)
    return process


def _scratch(stack):
    return Path(stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))


def _impatient(options):
    """`Device` does the waiting. A script that a page's unloading cuts short is never answered."""
    options.page_load_strategy = "none"
    options.timeouts = {"script": 10_000}
    return options


def _webkit(stack, proxy_port):
    driver = program("webkit2gtk-driver", "WebKitWebDriver")
    screen = [program("xvfb", "Xvfb"), "-displayfd", "1", "-screen", "0", "2000x1400x24"]
    display = _spawn(stack, [*screen, "-nolisten", "tcp"], stdout=subprocess.PIPE)
    home = _scratch(stack)
    settings = home / ".config/gtk-3.0/settings.ini"
    settings.parent.mkdir(parents=True)
    settings.write_text("[Settings]\ngtk-enable-animations=false\n")
    environment = {
        "PATH": os.environ["PATH"],
        "HOME": str(home),
        "LANG": "C.UTF-8",
        "DISPLAY": f":{int(display.stdout.readline())}",
        "GDK_DPI_SCALE": str(WEBKIT_ZOOM),
        "NO_AT_BRIDGE": "1",
        "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
    }
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")))
    options.add_argument("--automation")
    proxy = f"127.0.0.1:{proxy_port}"
    options.set_capability("proxy", {"proxyType": "manual", "httpProxy": proxy, "sslProxy": proxy})
    service = webdriver.WebKitGTKService(driver, env=environment)
    browser = stack.enter_context(webdriver.WebKitGTK(options=_impatient(options), service=service))
    browser.command_executor.client_config.timeout = PATIENCE
    return browser


def _firefox(stack, proxy_port):
    firefox = program("firefox-esr", "firefox-esr", "firefox")
    profile = _scratch(stack)
    ports = {"network.proxy.http_port": proxy_port, "network.proxy.ssl_port": proxy_port}
    (profile / "user.js").write_text(
        "".join(
            f'user_pref("{name}", {json.dumps(value)});\n'
            for name, value in (FIREFOX_PREFERENCES | ports).items()
        )
    )
    command = [firefox, "--headless", "--marionette", "--no-remote", "--profile", profile]
    _spawn(stack, command, env=os.environ | {"HOME": str(profile)})
    port_file = profile / "MarionetteActivePort"
    port = int(wait_until(lambda: port_file.exists() and port_file.read_text(), "Firefox starts"))
    return stack.enter_context(webdriver.Remote(Marionette(port), options=_impatient(ArgOptions())))


def _chromium(stack, proxy_port):
    options = webdriver.ChromeOptions()
    options.binary_location = program("chromium", *CHROMIUM_NAMES)
    proxy = [f"--proxy-server=127.0.0.1:{proxy_port}", "--proxy-bypass-list=<-loopback>"]
    own = [
        "--headless",
        "--no-sandbox",
        "--disable-dev-shm-usage",
        "--force-prefers-reduced-motion",
    ]
    for flag in CHROMIUM_FLAGS + proxy + own:
        options.add_argument(flag)
    service = webdriver.ChromeService(program("chromium-driver", "chromedriver"))
    return stack.enter_context(webdriver.Chrome(options=_impatient(options), service=service))


ENGINES = {"webkit": _webkit, "firefox": _firefox, "chromium": _chromium}
