import json

import pytest
from support.skirmish import BLUE, RED, ship, skirmish

from bogey.formats.reports.news import news
from bogey.formats.scenarios import load_scenario
from bogey.referee.interventions import DamageShip, Tell
from bogey.store.game import PUBLIC, REFEREE, Game


def having(entry, **facts):
    return json.dumps({key: entry[key] for key in facts}) == json.dumps(facts)


def test_the_json_report_has_the_fixed_names():
    game = skirmish((BLUE[0], *RED, ship("Red", "Shrike", 110)), bots=["Red"])
    report = game.report("Blue")
    assert having(report, side="Blue", turn=1, over=False, ghosts=[], result=None)
    assert having(report["decision"], id=1, kind="orders", example="Vega: P1+2")
    (vega,), (contact,), (marker,) = report["ships"], report["contacts"], report["markers"]
    assert having(vega, name="Vega", x=0.0, y=24.0, course=3, speed=8, hull=15, armour=2, lost=[])
    assert having(contact, label="C1", x=40.0, y=24.0, level=3, mass=240, design="Fort", lock=None)
    assert (marker["side"], marker["x"], marker["y"], marker["count"]) == ("Red", 108, 24, 1)
    assert "facing" not in vega


def test_what_a_side_does_not_know_is_null():
    (contact,) = skirmish(sensors="locks", movement="vector").report("Blue")["contacts"]
    assert having(contact, lock="none", level=None, mass=None, design=None, facing=None, name=None)


def test_vector_movement_adds_facing_and_keeps_the_course_s_fraction():
    game = skirmish(movement="vector", bots=["Red"])
    game.orders("Blue", "Vega: TP3 MD5")
    vega = game.report("Blue")["ships"][0]
    assert (vega["facing"], vega["course"]) == (12, pytest.approx(1.933154, abs=1e-6))


def test_a_side_that_is_out_of_a_three_sided_game_is_told_why_it_is_still_asked():
    game = skirmish((BLUE[0], *RED, ship("Green", "Moss", 900)))
    assert "no ship in play" not in game.report_text("Blue")
    game.intervene(DamageShip("Blue", "Vega", 99))
    assert "You have no ship in play. You are still asked" in game.report_text("Blue")


def test_a_destroyed_ship_stays_with_no_hull():
    game = skirmish()
    game.intervene(DamageShip("Blue", "Vega", 99))
    assert having(game.report("Blue")["ships"][0], name="Vega", hull=0, state="destroyed")


def test_the_text_leads_with_what_changed():
    game = skirmish()
    game.intervene(DamageShip("Blue", "Rigel", 3))
    told = "Rigel took 3 damage, and has 14 of 15 hull and 0 of 2 armour."
    assert told in news(game.view("Blue"))
    headings = [line for line in game.report_text("Blue").splitlines() if line.isupper()]
    assert headings[:4] == ["WHAT CHANGED", "YOUR MOVE", "YOUR SHIPS", "CONTACTS"]


def test_being_painted_is_news():
    game = skirmish((BLUE[0], *(ship("Red", name, 20) for name in "ABCDEF")), sensors="locks")
    game.orders("Red", "all: paint nearest; boost x2; hold")
    game.force()
    assert "Vega (B1) is painted." in news(game.view("Blue", 1))


def test_a_kill_is_news():
    game = skirmish((*BLUE, ship("Red", "Kestrel", 22, speed=0)))
    game.intervene(DamageShip("Red", "Kestrel", 16))
    game.orders("Blue", "all: salvo none")
    game.force()
    assert news(game.view("Blue"))[0] == "You destroyed C1."


def test_a_message_cannot_drive_the_terminal():
    game = skirmish()
    game.intervene(Tell("", "\x1b[2Jboo"))
    assert "?[2Jboo" in game.report_text("Blue")


@pytest.mark.parametrize("name", ["carrier-strike", "convoy", "hunt", "missile-ambush", "recon"])
def test_every_report_of_a_battle_fits_a_plain_mail(name):
    scenario = load_scenario(name)
    game = Game.create(None, scenario, "seed", bots=scenario.sides)
    for audience in ("Blue", REFEREE, PUBLIC):
        for turn in [*game.past_turns(), None]:
            text = game.report_text(audience, turn)
            assert max(map(len, text.splitlines())) <= 78
            assert text.isascii()
            assert json.loads(json.dumps(game.report(audience, turn)))["over"] == (turn is None)
    assert "THE GAME IS OVER" in text
