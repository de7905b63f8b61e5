"""The server's limits on size, tried on a server of our own."""

import json
from base64 import b64encode
from contextlib import contextmanager
from functools import partial
from tempfile import TemporaryDirectory

from support.limits import MB, Limit
from support.musters import GLAIVE, blind_text
from support.served import Served, picket
from support.serving import serving

from bogey.rules.refusals import Refusal


def _send(client, method, path, body):
    headers = {"Content-Type": "application/json"}
    answer = client.request(method, path, content=body, headers=headers)
    if answer.status_code in (413, 422):
        raise Refusal(answer.text)
    return answer.raise_for_status()


def _body(size=0, **fields):
    return json.dumps(fields).encode().ljust(size)


def _upload(files=1, size=0):
    data = b64encode(f"{GLAIVE}#".ljust(size).encode()).decode()
    return _body(edit={"do": "import", "files": [{"name": "a.toml", "data": data}] * files})


def _bring(client, body):
    if refusal := _send(client, "POST", "muster/draft", body).json()["refusal"]:
        raise Refusal(refusal)


def _after(game, table, row):
    """A message or note that is the `count`th. Those before it go straight into the file."""

    def make(count):
        with game.services() as services, services.game.transaction():
            services.game.file.rows(f"DELETE FROM {table}")
            for number in range(count - 1):
                values = row(number)
                marks = ", ".join("?" * len(values))
                services.game.file.rows(f"INSERT INTO {table} VALUES ({marks})", *values)
        return _body(text="one more", **{"label": "last"} if table == "club_notes" else {})

    return make


@contextmanager
def served_limits():
    with TemporaryDirectory() as folder, serving(folder) as server:
        game = Served(server)
        seat = game.seats("Blue")[0]["id"]
        order = partial(_send, game.blue, "POST", "orders")
        start = partial(_send, server.host(), "POST", "api/games")
        say = partial(_send, game.blue, "POST", "chat")
        note = partial(_send, game.blue, "PUT", "notes")
        bring = partial(_bring, Served(server, blind_text(points=9000)).blue)
        messages = _after(game, "club_chat", lambda n: ("Blue", "Blue", 1, "Ann", "hello"))
        notes = _after(game, "club_notes", lambda n: (seat, f"C{n}", "slow"))
        rows = [
            ("body", MB, 100 * MB, "1 MB", partial(_body, turn=1, text=""), order),
            ("host's body", 24 * MB, 100 * MB, "24 MB", partial(_body, text=picket()), start),
            ("message", 2000, MB - 99, "2,000 char", lambda n: _body(text="a" * n), say),
            ("note", 2000, MB - 99, "2,000 char", lambda n: _body(label="C1", text="a" * n), note),
            ("messages", 5000, 6000, "5,000 messages", messages, say),
            ("notes", 2000, 3000, "2,000 notes", notes, note),
            ("muster's files", 20, 3000, "20 at most", _upload, bring),
            ("muster's upload", 500_000, 750_000, "500 kB", partial(_upload, 1), bring),
        ]
        yield [Limit(f"server: {name}", *rest) for name, *rest in rows]
