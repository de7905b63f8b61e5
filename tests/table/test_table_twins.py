"""The public screen, a phone and the printed pages, in two games that differ only in a secret."""

import re

import pytest
from click.testing import CliRunner
from support.serving import serving
from support.tabletop import ROSTER, rostered

from bogey.cli.print import print_kit
from bogey.referee.table.damage import Hurt
from bogey.referee.table.firing import Fire
from bogey.referee.table.lock_steps import Attempt, CloseLocks, SetDuty
from bogey.referee.table.suite_steps import MoveShips, SecondSweep
from bogey.referee.table.turn import EndTurn, Initiative
from bogey.store.game import Game
from bogey.store.table.game import TableGame

VEGA, KITE = "Blue\tVega", "Red\tKite"
OTHER_WREN = ROSTER.replace("Wren,Scout,10,2,0,", "Canary,Carrier,200,4,0,1")
MORE_HIDDEN = OTHER_WREN.replace(",110,40,", ",118,9,") + "Red,Moth,Scout,9,1,0,,119,2,12,0,\n"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("games")) as running:
        yield running


def printed(path, folder):
    result = CliRunner().invoke(print_kit, [str(path), "--out", str(folder)])
    assert result.exit_code == 0, result.output
    return {file.name: file.read_text("utf-8") for file in folder.iterdir()}


def invite(table, player):
    return table.seats.invite(next(seat.id for seat in table.seats.all() if seat.player == player))


def shown(server, folder, scenario, steps):
    """All that Blue can see or hold after each step, and then what only Red and the referee can."""
    path = server.site.games.new_path("twin")
    api, seen = f"api/tables/{path.stem}/", []
    with TableGame.start(path, scenario, "twins") as table:
        phone = server.client(invite(table, "Ann"))
        host = server.host()
        for step in steps:
            if table.take(step).is_public():
                seen += [phone.get(f"api/games/{path.stem}/status").json()]
                seen += [host.get(api + "screen").json()["parts"], phone.get(api + "board").json()]
        seen += [phone.get(api + "phone").json(), host.get(api + "report").text]
    files = printed(path, folder / path.stem)
    seen += [files.pop("public.html"), files.pop("side-Blue.html")]
    return seen, files


def locks_steps(hidden, *secret, die=3):
    return [
        *secret,
        Initiative(side="Blue", rolls="first"),
        Attempt(VEGA, hidden, dice=[die]),
        Attempt(KITE, VEGA, active=True, dice=[5]),
        CloseLocks(),
        Fire(VEGA, hidden, "beam", count=1, dice=[5]),
    ]


def test_locks(server, tmp_path):
    wren, canary, other = "Red\tWren", "Red\tCanary", rostered(roster=OTHER_WREN)
    secret = SetDuty(canary, "boost", count=1), Hurt(canary, "firecon")
    one, ones_secrets = shown(server, tmp_path, rostered(), locks_steps(wren))
    twin, twins_secrets = shown(server, tmp_path, other, locks_steps(canary, *secret))
    assert one == twin
    assert all(ones_secrets[name] != twins_secrets[name] for name in ones_secrets)
    controls = [(rostered(), wren), (other, canary)]
    one, twin = (shown(server, tmp_path, s, locks_steps(ship, die=5))[0] for s, ship in controls)
    assert all(a != b for a, b in zip(one[-4:], twin[-4:], strict=True))


def test_suites(server, tmp_path):
    far = ROSTER.replace(",2,10,24,", ",1,10,24,")
    steps = [MoveShips(), SecondSweep(), EndTurn()]
    hidden = MORE_HIDDEN.replace(",2,10,24,", ",1,10,24,")
    one, _ = shown(server, tmp_path, rostered("suites", far), steps)
    twin, secrets = shown(server, tmp_path, rostered("suites", hidden), steps)
    assert one == twin
    assert "Canary" in secrets["referee.html"]
    near, _ = shown(server, tmp_path, rostered("suites", far.replace(",110,", ",56,")), steps)
    assert near[-2:] != one[-2:]


@pytest.mark.parametrize("sensors", ["locks", "suites", "classic", "open"])
def test_a_screen_games_kit(tmp_path, sensors):
    kits = []
    for name, roster in enumerate([ROSTER, ROSTER.replace("Wren,Scout,10", "Canary,Gig,12")]):
        path = tmp_path / f"{name}.bogey"
        Game.create(path, rostered(sensors, roster), "twins").close()
        kits.append(printed(path, tmp_path / str(name)))
    assert sorted(kits[0]) == ["public.html", "referee.html", "side-Blue.html", "side-Red.html"]
    assert (kits[0]["side-Blue.html"] == kits[1]["side-Blue.html"]) == (sensors != "open")
    assert "Canary" in kits[1]["side-Red.html"]


def test_each_link_opens_only_what_is_its_own(server):
    path = server.site.games.new_path("links")
    with TableGame.start(path, rostered("suites"), "seed") as table:
        ann, tablet = server.client(invite(table, "Ann")), server.client(table.seats.invite(None))
    api, kit = f"api/tables/{path.stem}/", f"api/games/{path.stem}/kit"
    links = tablet.post(api + "links", json={}).text
    board = server.client(re.search(r"/board#([\w-]+)", links)[1])
    for route in ("report", "seats", "replay"):
        assert "played at a table" in tablet.get(f"api/games/{path.stem}/{route}").text
    for client in (ann, board):
        for route in ("screen", "backup", "report", "replay"):
            assert client.get(api + route).status_code == 403
        for route in (
            "secrets",
            "secrets/fold",
            "undo",
            "retype",
            "links",
            "steps",
            "orders-for",
            "practice",
        ):
            assert client.post(api + route, json={}).status_code == 403
        assert [client.post(kit, json={"part": p}).status_code for p in ("", "Red", "referee")] == [
            200,
            403,
            403,
        ]
    stranger = server.client("x" * 32)
    assert stranger.get(api + "board").text == stranger.get("api/tables/none/board").text
    assert ann.post(api + "orders", json={"text": "Rigel: +1"}).status_code == 422
    host = server.host()
    host.post(api + "steps", json={"do": "reassign", "ship": "Blue\tRigel", "player": "Ann"})
    assert ann.post(api + "orders", json={"text": "Rigel: +1"}).status_code == 200
    assert tablet.post(api + "links", json={"renew": True}).status_code == 403
    host.post(api + "links", json={"renew": True})
    assert [each.get(api + "board").status_code for each in (ann, board, tablet)] == [401] * 3


def test_a_stranger_is_not_told_that_a_game_is_damaged(server):
    path = server.site.games.new_path("garbled")
    with TableGame.start(path, rostered(), "seed") as table:
        table.file.rows("UPDATE battle SET battle = x'00'")
    board, stranger = f"api/tables/{path.stem}/board", server.client("x" * 32)
    assert stranger.get(board).text == stranger.get("api/tables/none/board").text
    assert "damaged" in server.host().get(board).text


def test_a_place_is_measured_from_any_edge(server):
    path = server.site.games.new_path("edges")
    with TableGame.start(path, rostered("suites"), "seed") as table:

        def correct(**edges):
            step = {"do": "correct", "ship": "Red\tWren", **edges}
            answer = server.host().post(f"api/tables/{path.stem}/steps", json=step)
            wren = table.battle().unit("Red\tWren")
            return answer.status_code, wren.x, wren.y

        assert correct(right=12.5) == (200, 107.5, 40)
        assert correct(left=100, top=0) == (200, 100, 48)
        assert correct(bottom=3) == (200, 100, 3)
        assert correct(left=5, right=5) == (422, 100, 3)
        assert correct(top=49) == (422, 100, 3)


def test_the_end_reveals_everything_and_a_backup_plays_on(server, tmp_path):
    host = server.host()
    made = host.post("api/tables", json={"scenario": "convention-suites"}).json()
    api = f"api/tables/{made['id']}/"
    assert "Practice: rolled" in host.post(api + "practice", json={"what": "lock"}).text
    for step in ("move", "sweep", "end turn"):
        host.post(api + "steps", json={"do": step}).raise_for_status()
    (tmp_path / "copy.bogey").write_bytes(host.get(api + "backup").content)
    with TableGame.open(tmp_path / "copy.bogey") as copy:
        assert copy.take(MoveShips()).turn == 2
    assert "Oriole" not in host.get(api + "board").text
    assert host.get(api + "replay").status_code == 422
    host.post(api + "steps", json={"do": "end game", "by_points": True}).raise_for_status()
    for route in ("board", "screen", "report", "replay"):
        assert "Oriole" in host.get(api + route).text
