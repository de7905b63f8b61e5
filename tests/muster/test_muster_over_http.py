"""The muster's routes, and what everybody else can get while a side musters."""

import base64

import pytest
from support.musters import GLAIVE, blind_text, fleet_file
from support.served import Served, eventually, ok, status
from support.serving import serving


@pytest.fixture
def server(tmp_path):
    with serving(tmp_path) as server:
        yield server


class Desk:
    """A page's draft."""

    def __init__(self, client):
        self.client, self.kept = client, {}
        self.tap()

    def tap(self, do="", looking=None, **edit):
        body = self.kept | {"edit": (do and {"do": do, **edit}) or None, "looking": looking or {}}
        self.last = ok(self.client.post("muster/draft", json=body))
        self.kept = {"game": self.last["game"], "draft": self.last["draft"], "follows": False}
        return self.last

    def bring(self, text, name="fleet.toml"):
        return self.tap("import", files=[{"name": name, "data": base64.b64encode(text).decode()}])


def test_a_draft_is_bought_refitted_and_sent(server):
    game = Served(server, blind_text())
    desk = Desk(game.blue)
    for name in ("Torch", "Torch", "Pharos", "Pharos"):
        desk.tap("buy", name=name)
    assert "over your side&#39;s 900" in desk.last["panels"]["muster-bar"]
    assert game.blue.post("muster", json={"text": desk.last["draft"]}).status_code == 422
    desk.tap("sell", name="Pharos")
    assert "two ships called" in desk.tap("rename", name="Torch 1", to="torch 2")["refusal"]
    desk.tap("rename", name="Torch 1", to="<Vega>")
    opened = desk.tap(looking={"tab": "fleet", "name": "<Vega>", "suite": 2})["panels"]["muster"]
    assert "<Vega>" not in opened
    assert "Enlarge the ship" in opened
    assert "overweight" not in opened
    desk.tap("fit", name="<Vega>", suite=2)
    ok(game.blue.post("muster", json={"text": desk.last["draft"], "decision": 1}))
    assert Desk(game.blue).last["is_sent"]
    ok(game.blue.delete("muster"))
    assert not status(game.blue)["ready"]
    ok(game.blue.post("orders", json={"turn": 0, "text": desk.last["draft"]}))
    ok(game.red.post("muster", json={"text": GLAIVE}))
    ships = {ship["name"]: ship for ship in ok(game.blue.get("report"))["ships"]}
    assert sorted(ships) == ["<Vega>", "Pharos 1", "Torch 2"]
    assert "suite-2" in [system["name"] for system in ships["<Vega>"]["systems"]]
    for late in (game.blue.post("muster", json={"text": GLAIVE}), game.blue.delete("muster")):
        assert late.status_code == 409


def test_a_bad_upload_is_refused_by_name_and_the_draft_is_kept(server):
    desk = Desk(Served(server, blind_text()).blue)
    desk.tap("suggest")
    draft = desk.last["draft"]
    for data, cause in (
        (b"\x89PNG\x00", "a.bin: "),
        (b" " * 500_001, "at most 500 kB"),
        (b"", "empty"),
    ):
        assert cause in desk.bring(data, "a.bin")["refusal"]
        assert desk.last["draft"] == draft
    desk.tap("clear")
    damaged = fleet_file(("Vega", "Glaive")) + 'hull = 5\nlost = ["pds"]\n'
    desk.bring(damaged.encode())
    desk.bring(damaged.encode("utf-16"))
    assert desk.tap()["draft"].count('with {"hull": 5, "lost": ["pds"]}') == 2


def test_a_host_who_plays_and_the_public_get_the_same_whatever_was_bought(server):
    seen = []
    far_apart = {"Blue": [0, 0, 9, 9], "Red": [900, 0, 940, 40]}
    for fleet in ("buy Spark as CANARY", fleet_file(("A", "Glaive"), ("B", "Pharos"))):
        game = Served(
            server, blind_text(top='fleets = ["lantern"]', zones=far_apart), plays=["Blue"]
        )
        display = game.client(ok(game.host.get("seats"))["display"])
        told = []
        for client, text in ((game.red, fleet), (game.blue, "buy Torch")):
            ok(client.post("muster", json={"text": text}))
            told += [ok(game.blue.get(path)) for path in ("status", "report", "moment", "chat")]
            told += [status(display), status(game.host)]
            hosts = ok(game.host.post("lobby", json={"root": "http://localhost/"}))
            hosts += game.host.get("seats").text + server.host().get("api/games").text
            assert "CANARY" not in hosts
            assert "Glaive" not in hosts
        seen.append(told)
        for client in (game.host, game.referee, display):
            assert client.post("muster/draft", json={}).status_code == 403
    assert seen[0] == seen[1]


def test_standing_orders_buy_for_a_side_that_misses_its_deadline(server):
    game = Served(server, blind_text(), clock=3600)
    ok(game.blue.post("muster", json={"text": "buy Torch"}))
    game.leave_seconds(0)
    eventually(lambda: status(game.red)["phase"] == "deploy")
    assert status(game.blue)["ships"] == ["Torch 1"]
    assert status(game.red)["ships"]


def test_a_game_that_is_conceded_at_the_muster_can_still_be_looked_at(server):
    game = Served(server, blind_text())
    assert game.blue.post("desk", json={}).status_code == 409
    ok(game.red.post("concede"))
    for client in (game.blue, game.red):
        assert "Blue" in ok(client.get("moment"))["panels"]["news"]
        ok(client.post("desk", json={}))


def test_the_blind_battle_takes_its_points_and_terrain_from_the_host(server):
    wish = {"scenario": "blind-battle", "points": 400, "scatter": 6, "bots": ["Red"]}
    made = ok(server.host().post("api/games", json=wish))
    report = ok(server.client(made["seats"]["Blue"], made["id"]).get("report"))
    assert report["points"] == {"Blue": 400, "Red": 400}
    assert report["terrain"]
    refused = server.host().post("api/games", json={"scenario": "hunt", "points": 400})
    assert "no side of The hunt musters" in refused.json()["detail"]


def test_the_editor_makes_a_scenario_in_which_both_sides_muster(server):
    host = server.host()
    files = [{"name": "mine.toml", "data": base64.b64encode(GLAIVE.encode()).decode()}]
    (mine,) = ok(host.post("api/shipyard/imports", json={"files": files}))

    def changed(draft, do, **more):
        body = {"draft": draft, "change": {"do": do, **more}}
        return ok(host.post("api/shipyard/scenario/draft", json=body))

    def on_sale(draft, key=""):
        key = ok(host.post("api/shipyard/scenario/save", json={"draft": draft, "key": key}))["key"]
        made = ok(host.post("api/games", json={"saved": key}))
        report = ok(server.client(made["seats"]["Red"], made["id"]).get("report"))
        reopened = ok(host.get("api/shipyard/scenario", params={"key": key}))
        return key, reopened, {offer["name"] for offer in report["muster"]["offers"]}

    draft = changed(ok(host.get("api/shipyard/scenario")), "muster")["draft"]
    draft["looking"] |= {"side": 1, "seen_by": 1}
    answer = changed(changed(draft, "muster")["draft"], "sell-fleet", name=mine)
    assert answer["fault"] == ""
    key, draft, offers = on_sale(
        changed(answer["draft"], "unsell-fleet", name="brackwater")["draft"]
    )
    assert {"Glaive", "Torch", "Perch"} & offers == {"Glaive", "Torch"}
    assert "Glaive" not in on_sale(changed(draft, "unsell-design", name="Glaive")["draft"], key)[2]


@pytest.mark.parametrize("sensors", ["locks", "suites"])
def test_every_page_of_a_table_can_be_had_while_the_players_muster(server, sensors):
    host = server.host()
    game = ok(host.post("api/tables", json={"scenario": "blind-battle", "sensors": sensors}))["id"]
    table = f"api/tables/{game}"
    assert "no fleet yet" in ok(host.get(f"{table}/screen"))["parts"]["pad"]
    ok(host.get(f"{table}/board"))
    ok(host.post(f"{table}/secrets", json={"folds": ["map", "record"]}))
    for part in ("", "referee", "Blue"):
        ok(host.post(f"api/games/{game}/kit", json={"part": part}))
    assert host.post(f"{table}/steps", json={"do": "initiative"}).status_code == 409
    assert ok(host.post(f"{table}/muster"))["lines"][0] == "The game is set up."
    assert host.post(f"{table}/muster").status_code == 409


def test_a_game_master_chooses_the_points_and_the_zones_follow_the_table(server):
    host = server.host()
    assert ok(host.post("api/tables/draft", json={"scenario": "hunt"}))["points"] is None
    draft = ok(host.post("api/tables/draft", json={"scenario": "blind-battle"}))
    assert draft["points"] == 900
    game = ok(host.post("api/tables", json=draft | {"points": 500, "width": 48, "height": 24}))
    with server.site.games.open(game["id"]).held() as table:
        terms = table.view("Red").terms
    zone = terms.zone
    assert (terms.points, zone.left, zone.right, zone.top) == (500, 42, 48, 24)


def test_a_draft_is_renumbered_when_a_team_mate_sends_the_same_class(server):
    game = Served(server, blind_text())
    mate = game.client(ok(game.host.post("seats", json={"side": "Blue", "player": "Bo"}))["token"])
    desk = Desk(game.blue)
    for name in ("Spark", "Spark", "Minnow"):
        desk.tap("buy", name=name)
    desk.tap("rename", name="Minnow 1", to="Vega 1")
    ok(mate.post("muster", json={"text": "buy Spark\nbuy Minnow as Vega 1"}))
    assert "two ships called Vega 1" in desk.tap()["panels"]["muster-bar"]
    desk.tap("remove", name="Vega 1")
    ok(game.blue.post("muster", json={"text": desk.last["draft"]}))
    assert Desk(game.blue).last["draft"] == "buy Spark as Spark 3\nbuy Spark as Spark 2"
