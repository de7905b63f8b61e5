"""Everything that Blue can be given, asked for as a player would: of the app and of the commands.

The app is called in this process and has no scheduler, so no notice leaves the outbox.
"""

import asyncio
import shutil
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import httpx
from click.testing import CliRunner
from support.routes import filled, routes_of

from bogey.cli.main import bogey
from bogey.cli.serve import STUDIES
from bogey.formats.orders.writer import write_orders
from bogey.planner.editor import stamp
from bogey.store.services.game_services import GameServices
from bogey.web.app import create_app
from bogey.web.status import status_for

NOW = 1_800_000_000.0
DAY = 86_400
GAME = "twin"


class Post:
    """What reaches Blue unasked, at a turn a day: its notices, and each event of its stream."""

    def __init__(self, game):
        self.services = GameServices(game)
        self.services.clock.allow(DAY, NOW)
        self.seat = game.seats.all("Blue")[0]
        self.services.notices.start(self.seat, "never sent")
        self.events = {}
        self.collect()

    def collect(self, now=NOW):
        """Call it after each change, as the server's open game does."""
        game = self.services.game
        self.services.keep_moving(now)
        if (revision := game.revision("Blue")) not in self.events:
            news = status_for(self.services, "Blue", game.seats.get(self.seat.id))
            self.events[revision] = news.model_dump_json()

    def received(self):
        """All so far, and then the warning of a near deadline."""
        self.collect(NOW + DAY - 1)
        outbox, notices = self.services.outbox, []
        while delivery := outbox.due(NOW).get(self.seat.id):
            notice = delivery.notice
            notices.append((notice.title, notice.body, notice.report, notice.map))
            outbox.record(delivery, True, NOW)
        return {"notices": notices, "stream": list(self.events.values())}


class Office:
    """A data folder that holds one game at a time, with the app that serves it."""

    def __init__(self, folder):
        self.app = create_app(folder, STUDIES)
        self.path = folder / f"{GAME}.bogey"
        self.out = folder / "out"
        self.reads = [
            filled(path, GAME)
            for method, path in routes_of(self.app)
            if method == "GET" and path.startswith("/api/games/") and not path.endswith("/events")
        ]

    def outputs(self, game, orders):
        """By name. `orders` are those that Blue tries out and then sends, if it is asked."""
        view = game.view("Blue")
        text = write_orders(orders, view) if view.decision else ""
        game.backup(self.path)
        try:
            with patch("time.time", lambda: NOW):
                written = self._commands(view, text)
                requests = [*self._requests(view, text), *self._sendings(game, view, text)]
                return written | asyncio.run(self._routes(game.tokens["seats"]["Blue"], requests))
        finally:
            self.app.state.site.games.delete(self.path)
            shutil.rmtree(self.out, ignore_errors=True)

    def _commands(self, view, text):
        def run(command, *arguments, typed=""):
            words = [command, str(self.path), *arguments]
            result = CliRunner().invoke(bogey, words, typed, catch_exceptions=False)
            return result.exit_code, result.output

        printed = {
            "bogey status": run("status"),
            "bogey report": run("report", "Blue"),
            "bogey report --json": run("report", "Blue", "--json"),
            "bogey orders --template": run("orders", "Blue", "--template"),
            "bogey orders --check": run("orders", "Blue", "--check", typed=text),
        }
        with (  # A code is random, and a PNG is a slow copy of the SVG that it is made from.
            patch("bogey.store.services.correspondents.new_code", lambda: "code"),
            patch("bogey.cli.post.outgoing.png_of", str.encode),
        ):
            assert printed["bogey report"][0] == run("mail", "--out", str(self.out))[0] == 0
        mail = {f"mail {file.name}": file.read_bytes() for file in (self.out / "Blue").iterdir()}
        return printed | mail

    async def _routes(self, token, requests):
        heard = {}
        async with httpx.AsyncClient(
            transport=httpx.ASGITransport(self.app),
            base_url="http://127.0.0.1/",
            headers={"Authorization": f"Bearer {token}", "Accept-Encoding": "identity"},
        ) as blue:
            for method, path, body in requests:
                answer = await blue.request(method, path, json=body)
                assert answer.status_code < 500
                heard[f"{method} /{path}"] = answer.status_code, answer.headers.raw, answer.content
        return heard

    def _requests(self, view, text):
        api, ship = f"api/games/{GAME}", view.ships[0].name
        for path in [f"games/{GAME}/", *self.reads]:
            yield "GET", path, None
        yield "GET", f"{api}/report?turn={view.turn - 1}", None
        yield "GET", f"{api}/moment?turn={view.turn - 1}", None
        yield "POST", f"{api}/kit", {}
        enemy = "".join(f"contact:{contact.label}" for contact in view.picture.contacts[:1])
        focus = {"unit": ship, "verb": "fire", "enemy": enemy}
        yield "POST", f"{api}/desk", {"stamp": stamp(view), "draft": text, "focus": focus}
        yield "POST", f"{api}/orders/check", {"turn": view.turn, "text": f"{ship}: fire Late2"}
        yield "POST", f"{api}/orders", {"turn": view.turn, "text": text}

    def _sendings(self, game, view, text):
        """Only while another side is waited for: once play moves on, a secret may be earned."""
        if view.decision and set(game.status().waiting) - {"Blue"}:
            for name, orders in {"back": None, "again": {"turn": view.turn, "text": text}}.items():
                tap = {"stamp": stamp(view), "draft": text, "orders": orders}
                yield "POST", f"api/games/{GAME}/desk/send?{name}", tap


@contextmanager
def office():
    """Set TMPDIR to choose the disk."""
    with TemporaryDirectory() as folder:
        yield Office(Path(folder))
