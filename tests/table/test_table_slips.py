"""Slips at a table, over HTTP: nothing sent is lost, leaked, or scored against the rules."""

import re

import pytest
from support.served import ok, status
from support.serving import serving
from support.situation import blue, red
from support.tabletop import KITE, RIGEL, ROSTER, TABLE, VEGA, WREN, ServedTable

from bogey.referee.scenario import Scenario
from bogey.store.library import Library


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("games")) as running:
        yield running


class Phone:
    def __init__(self, table, player="Ann"):
        token = table.token(player)
        self.client, self.seat = table.client(token), table.server.client(token, table.id)

    def send(self, text):
        return ok(self.client.post("orders", json={"text": text}))

    def part(self, name):
        return ok(self.client.get("phone"))["parts"][name]

    def alerts(self):
        return [(alert["text"], alert["orders"]) for alert in status(self.seat)["alerts"]]


def firing(server, lock="painted", **draft):
    """A table of locks at which Blue has this lock on both of Red's ships, and may fire."""
    table = ServedTable(server, "locks", **draft)
    table.step("initiative", side="Blue", rolls="first")
    for target in (KITE, WREN):
        table.step("overrule", target=target, verdict=lock)
    table.step("close locks")
    return table


def test_an_unseen_ships_range_is_kept_off_the_public_screen(server):
    screens = []
    for x in (110, 118):
        table = ServedTable(server, roster=ROSTER.replace(",110,", f",{x},"))
        table.steps("move", "sweep")
        parts = ok(table.master.get("screen", params={"ship": WREN, "target": VEGA}))["parts"]
        shot = table.step("fire", ship=WREN, target=VEGA, weapon="torpedo", count=1, dice=[1])
        screens.append((parts["pad"], shot["objection"]))
    assert screens[0] == screens[1]
    assert "C2 at 99.3&#34;" in table.secrets()
    assert "C2 at 99.3&#34;" in Phone(table, "Red").part("own")


@pytest.mark.parametrize("wish", [{}, {"number": 2, "onward": True}])
def test_orders_outlast_an_undo_and_are_flown_when_their_turn_comes_again(server, wish):
    table = ServedTable(server)
    table.steps("move", "sweep", "end turn")
    phone = Phone(table)
    phone.send("Vega: +3")
    table.undo(**wish)
    kept = phone.part("own")
    table.steps(*["move", "sweep"] * bool(wish), "end turn")
    assert 'value="+3"' in phone.part("own")
    table.step("move")
    assert "speed 9" in phone.part("own")
    assert "Kept for turn 2 orders: <code>+3</code>" in kept
    assert phone.alerts() == []


def test_a_player_is_told_of_orders_that_are_changed_undone_or_spoilt(server):
    table = ServedTable(server)
    phone, told = Phone(table), "The orders for Vega will not be played, because "
    phone.send("Vega: +1")
    phone.send("Vega: +2")
    ok(table.master.post("orders-for", json={"side": "Blue", "text": "Vega: +3"}))
    assert phone.alerts() == [(told + "the game master has given others.", "Vega: +2")]
    phone.send("Vega: +8")
    table.step("hurt", ship=VEGA, harm="drive")
    assert "These cannot be obeyed now: " in phone.part("own")
    table.step("move")
    assert "speed 6" in phone.part("own")
    assert re.match(told + ".*thrust", phone.alerts()[1][0])
    table.undo()
    table.undo(number=int(re.findall(r'"number": (\d+)', table.secrets("record"))[2]))
    assert phone.alerts()[2] == (told + "the game master undid them.", "Vega: +8")
    assert 'value="+3"' in phone.part("own")


def test_a_torpedo_has_no_die_at_a_passive_lock_under_the_one_die_penalty(server):
    table = firing(server, "passive", rules={"passive_penalty": "one-die"})
    shot = {"ship": VEGA, "target": KITE, "count": 1, "inches": 5, "dice": [6, 3]}
    assert "no die to roll" in table.step("fire", weapon="torpedo", **shot)["objection"]
    assert "3 damage" in table.step("fire", weapon="torpedo", **shot, overrule=True)["lines"][0]


def test_beams_out_of_range_need_a_ruling(server):
    table = ServedTable(server, roster=ROSTER.replace(",2,10,24,", ",4,10,24,"))
    table.steps("move", "sweep")
    shot = {"ship": VEGA, "target": KITE, "weapon": "beam", "count": 1, "dice": [5]}
    assert "beyond the range" in table.step("fire", **shot, inches=90)["objection"]
    assert table.step("fire", **shot)["lines"]


def test_each_target_takes_a_firecon_until_the_turn_ends(server):
    table = firing(server)

    def objection(target, weapon="beam"):
        shot = {"ship": RIGEL, "count": 1, "dice": [1], "inches": 5}
        return table.step("fire", target=target, weapon=weapon, **shot)["objection"]

    assert objection(KITE) == objection(KITE, "submunition") == ""
    assert "no FireCon free" in objection(WREN)
    assert "no FireCon free" in objection(KITE, "torpedo")
    table.step("end turn")
    table.step("initiative", side="Blue", rolls="first")
    table.step("attempt", ship=RIGEL, target=WREN, dice=[3])
    table.step("close locks")
    assert objection(WREN) == ""


def test_a_full_design_rolls_no_more_dice_than_its_mounts(server):
    table = ServedTable(server, scenario="convention-suites")
    table.steps(*["move", "sweep", "end turn"] * 2, "move", "sweep")
    shot = {"ship": "Red\tGoshawk", "target": "Blue C1", "inches": 5}
    assert "so many dice" in table.step("fire", **shot, weapon="beam", count=9)["objection"]
    assert "has no needle" in table.step("fire", **shot, weapon="needle", count=1)["objection"]
    assert table.step("fire", **shot, weapon="beam", count=1)["lines"]


def test_level_3_shows_the_sheet(server):
    table = ServedTable(server, scenario="convention-suites", keeps_hulls=True)
    table.steps(*["move", "sweep", "end turn"] * 3, "move", "sweep")
    table.step("tape", ship="Blue\tAdhara", target="Red\tGoshawk", inches=5)
    phone, board = Phone(table, "Blue"), ok(table.master.get("board"))["parts"]["board"]
    assert re.search(r"Sheet: hull \d+/\d+", board)
    label = re.search(r"The sheet of Red (C\d+)", phone.part("told"))[1]
    assert "<svg" in phone.part("told")
    assert "<svg" in ok(table.master.get("screen", params={"ship": f"Red {label}"}))["parts"]["pad"]
    revision = status(phone.seat)["revision"]
    table.step("hurt", ship=f"Red {label}", harm="firecon")
    assert "lost firecon" in phone.part("board")
    assert status(phone.seat)["revision"] > revision


def test_a_lost_contact_leaves_a_ghost(server):
    table = ServedTable(server)
    chores = table.step("correct", ship=KITE, left=119)["chores"]
    board = ok(table.master.get("board"))["parts"]["board"]
    assert re.search(r"Ghost C1</b>: Kite, .* last seen on turn \d, 50&#34; from left", board)
    assert any("leave a ghost in place of Red C1" in chore for chore in chores)
    chores = table.step("correct", ship=KITE, left=50)["chores"]
    assert "the ghost of Red C1" in chores[0]


def test_a_lock_die_is_retyped_after_firing_and_the_shots_are_scored_again(server):
    table = ServedTable(server, "locks")
    table.step("initiative", side="Blue", rolls="first")
    table.step("attempt", ship=VEGA, target=WREN, active=True, dice=[2])
    table.step("close locks")
    shot = table.step("fire", ship=VEGA, target=WREN, weapon="beam", count=2, dice=[4, 5])
    assert shot["lines"][0].endswith(" 1 damage.")

    def retype(die, **sure):
        number = int(re.findall(r'data-retype="(\d+)"', table.secrets("record"))[-1])
        return ok(table.master.post("retype", json={"number": number, "dice": [die], **sure}))

    assert "data-retype" in table.secrets("record")
    assert "later steps change with it" in retype(5)["caution"]
    mended = retype(5, sure=True)
    assert re.fullmatch(r"Now: B\d on B\d, beams: rolled 4, 5. 2 damage.", mended["lines"][-1])
    assert any(chore.startswith("Painted chit") for chore in mended["chores"])
    assert "beams: rolled 4, 5" in retype(1)["caution"]
    retype(1, sure=True)
    standing = [line for line in ok(table.master.get("report")).splitlines() if "Later" not in line]
    assert not [line for line in standing if re.match(r"B\d on B\d, beams", line)]
    with server.site.games.open(table.id).held() as game:
        assert game.verify().sound


def test_a_players_link_answers_as_any_seats_does(server):
    """The start page lists a game by asking for its status."""
    told = status(Phone(ServedTable(server)).seat)
    assert (told["mode"], told["player"], told["ships"]) == ("table", "Ann", ["Vega"])


def test_a_step_that_is_sent_again_counts_once(server):
    table, key = ServedTable(server), {"Idempotency-Key": "tap"}
    for _ in range(2):
        ok(table.master.post("steps", json={"do": "note", "text": "Fog."}, headers=key))
    assert ok(table.master.get("report")).count("Fog.") == 1


@pytest.mark.parametrize(
    ("step", "told"),
    [
        ({"do": "attempt", "ship": VEGA, "target": KITE}, "no step 'attempt' in a game of suites"),
        ({"do": "move", "ship": VEGA}, "ship"),
        ({"do": "start"}, "start"),
        ({"do": "reassign", "ship": VEGA, "player": "x" * 81}, "at most 80"),
    ],
)
def test_a_step_takes_only_its_own_fields(server, step, told):
    answer = ServedTable(server).master.post("steps", json=step)
    assert (answer.status_code, told in answer.text) == (422, True)


def test_a_ship_with_the_longest_name_can_be_unfolded(server):
    name = "V" * 200
    ships = [blue(name, "firecon", at=(9, 9)), red("Wolf", "firecon", at=(9, 19))]
    scenario = Scenario("Club night", "locks", ships, table=TABLE)
    table = ServedTable(server, saved=Library(server.data_dir).save_scenario(scenario))
    key = f"Blue\t{name}"
    assert ok(table.master.post("secrets/fold", json={"name": key})) in table.secrets(key)
