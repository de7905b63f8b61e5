"""The manual's nginx block, tried on loopback: `python -m proofs.proxy`.

It needs nginx, openssl and Chromium on PATH. Only the block's names, ports and paths are changed.
"""

import re
import shutil
import socket
import ssl
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx
from playwright.sync_api import sync_playwright

from proofs.wire import fresh_server

# isort: split
from browser.conftest import FLAGS, Visitors
from support.bridge import Bridge, see
from support.served import Served, Stream, eventually, give, ok

MANUAL = Path(__file__).parents[1] / "docs" / "hosting.md"
NGINX_PATIENCE = 60
"""The seconds after which nginx drops a silent stream."""


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


def is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def nginx(folder: Path, port: int, upstream: int) -> Iterator[None]:
    certificate = "req -x509 -newkey rsa:2048 -nodes -days 1 -keyout privkey.pem -out fullchain.pem"
    names = "-subj /CN=127.0.0.1 -addext subjectAltName=IP:127.0.0.1"
    openssl = ["openssl", *certificate.split(), *names.split()]
    subprocess.run(openssl, cwd=folder, check=True, capture_output=True)
    (block,) = re.findall(r"```nginx\n(.*?)```", MANUAL.read_text(), re.DOTALL)
    block = block.replace("listen 443", f"listen 127.0.0.1:{port}").replace(":8640", f":{upstream}")
    block = block.replace("/etc/ssl/example.org", str(folder))
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    scratch = "".join(f"{kind}_temp_path {folder}/{kind};\n" for kind in kinds)
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {folder}/pid; events {{}}\n"
        f"http {{ access_log {folder}/access.log;\n{scratch}{block}}}"
    )
    process = subprocess.Popen(["nginx", "-e", "stderr", "-c", folder / "nginx.conf"])
    try:
        eventually(lambda: is_listening(port))
        yield
    finally:
        process.terminate()
        process.wait()


def play_in_a_browser(game: Served, url: str) -> None:
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=FLAGS)
        visitors = Visitors(chromium)
        address = f"{url}games/{game.id}/lobby#host={game.server.host_key}"
        lobby = visitors.desktop(address, ignore_https_errors=True)
        link = lobby.get_by_role("textbox", name="Link for Blue").input_value()
        assert link.startswith(url)
        blue = Bridge(visitors.desktop(link, ignore_https_errors=True))
        blue.send()
        ok(give(game.red))
        blue.wait_for_turn(2)
        lobby.goto(url.rstrip("/"))
        see(lobby.locator("[data-scenario]").first).to_be_visible()
        assert visitors.complaints() == []


def main() -> None:
    port = free_port()
    url = f"https://127.0.0.1:{port}/bogey/"
    with (
        TemporaryDirectory() as scratch,
        fresh_server("--url", url) as server,
        nginx(folder := Path(scratch), port, server.port),
    ):
        game = Served(server)
        trust = ssl.create_default_context(cafile=folder / "fullchain.pem")
        outsider = httpx.Client(base_url=url, verify=trust, trust_env=False)
        assert ok(outsider.get("health")) == {"status": "ok"}
        assert outsider.get("api/games").status_code == 401
        print("HTTPS under /bogey/ is healthy, and coming through the proxy makes nobody the host.")

        play_in_a_browser(game, url)
        print("In Chromium the lobby's link opens a seat, orders go in, and the turn is pushed.")

        outsider.base_url = f"{url}api/games/{game.id}/"
        outsider.headers["Authorization"] = f"Bearer {game.tokens['Blue']}"
        with Stream(outsider) as stream:
            stream.next()
            time.sleep(NGINX_PATIENCE + 5)
            ok(give(game.red))
            assert stream.next()["waiting"] == ["Blue"]
        print(f"A stream still delivers after {NGINX_PATIENCE + 5} quiet seconds.")

        logged = (folder / "access.log").read_text()
        assert not any(token in logged for token in [server.host_key, *game.tokens.values()])
        print(f"No token is in the {len(logged.splitlines())} lines of nginx's log.")


if __name__ == "__main__":
    main()
