"""The requests that a browser makes for a player's game page. It runs no script."""

import asyncio
import json
import re
import secrets
import time
from urllib.parse import urljoin

from proofs.wire import Caller, Json

TAPPED_SHIPS = 2
"""Each turn, the player selects this many ships and plots a move for each."""
_LINKED = re.compile(r'(?:href|src)="(static/[^"#]+)"|(?:from|import) "(\.[^"]+)"')


class PageClient:
    """Put each of the seat's statuses in `news`. `waits` gathers the times of the requests."""

    def __init__(self, player: Caller, waits: list[float]) -> None:
        headers = {"Accept-Encoding": "gzip", "Bogey-Device": secrets.token_hex(8)}
        self.site = Caller(player.port, player.token, "", headers)
        self.api = player.root
        self.waits = waits
        self.news: asyncio.Queue[Json] = asyncio.Queue()
        self.files: list[str] = []
        self.edits = 0
        self.has_opened = False
        self._turn = 0
        self._chat = 0
        self._edition = ""
        self._editor: Json = {}

    async def follow(self) -> None:
        await self._load()
        while True:
            status = await self.news.get()
            if self.news.empty():  # Each status is whole, so only the last matters.
                await self._show(status)
                self.has_opened = True

    async def _load(self) -> None:
        """The page, and every style and script that it leads to, as with an empty cache."""
        self.files = [f"{self.api.removeprefix('/api')}/"]
        for path in self.files:
            for static, module in _LINKED.findall((await self._fetch(path)).decode()):
                if (found := f"/{static}" if static else urljoin(path, module)) not in self.files:
                    self.files.append(found)
        for panel in ("players", "notes"):
            await self._fetch(f"{self.api}/{panel}")

    async def _show(self, status: Json) -> None:
        """As `static/play/game.js` does."""
        if status["over"]:
            await self._ask("next")
        if status["chat"] > self._chat:
            self._chat += len(await self._ask(f"chat?after={self._chat}"))
        if moment := await self._ask(f"moment?seen={self._turn}&edition={self._edition}"):
            self._edition = moment["edition"]
        await self._tap({})
        if status["turn"] != self._turn:
            self._turn = status["turn"]
            await self._ask("seen", {"turn": self._turn}, "PUT")
            for ship in status["ships"][:TAPPED_SHIPS]:
                await self._tap({"focus": {"unit": ship}})
                await self._tap({"edit": {"action": "move", "text": "+1"}})
                self.edits += not self._editor["refusal"]

    async def _tap(self, tap: Json) -> None:
        kept = ("stamp", "edition", "draft", "focus")
        before = {key: value for key, value in self._editor.items() if key in kept}
        self._editor = await self._ask("desk", before | tap)

    async def _ask(self, route: str, body: Json | None = None, method: str = "") -> Json:
        answer: Json = json.loads(await self._fetch(f"{self.api}/{route}", body, method))
        return answer

    async def _fetch(self, path: str, body: Json | None = None, method: str = "") -> bytes:
        started = time.perf_counter()
        answer = await self.site.fetch(path, body, method)
        self.waits.append(time.perf_counter() - started)
        return answer
