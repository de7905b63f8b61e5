"""G7, goals, leaving the table and placing ships."""

import pytest
from support.situation import Situation, blue, contact, green, red, told

from bogey.referee.scenario import Force, Goal, Zone
from bogey.referee.sequence import concede
from bogey.rules.events import (
    GameOver,
    Gone,
    Moved,
)
from bogey.rules.movement import Table
from bogey.rules.pricing import price
from bogey.rules.refusals import Stale

ARMED = "beam-1, firecon"
TABLE = Table(72.0, 48.0)


def result(table):
    outcome = table.now().outcome
    return outcome and (outcome.winner, outcome.reason)


def scores(table):
    return {score.side: score.destroyed for score in table.now().outcome.scores}


def points(table, name):
    return price(table[name].design).points


def test_g7_distance_ends_no_game_and_a_tie_after_the_last_turn_is_a_draw():
    table = Situation("suites", blue("Vega"), red("Wolf", at=(0, -9000), speed=99), turns=2)
    assert result(table.turn()) is None
    assert result(table.turn()) == (None, "the last turn has been played")
    assert told(table.now(), "result") == [
        (GameOver("the last turn has been played", winner=None),)
    ]
    assert table.refusal("") == "Blue has no decision open: the game is over"


def test_g7_the_side_that_destroyed_most_wins_even_if_it_has_no_ship_left():
    ships = red("Wolf", at=(0, 5), hull=1, mass=200), red("Fox", ARMED, at=(0, 9))
    table = Situation("open", blue("Vega", ARMED, hull=1), *ships)
    table.turn("Vega: fire B2", dice={"Vega fire": [4], "Fox fire": [4]})
    assert result(table) == ("Blue", "only one side has ships in play")
    assert scores(table) == {"Blue": points(table, "Wolf"), "Red": points(table, "Vega")}


def test_g7_a_ship_that_leaves_counts_half_for_each_enemy_and_a_kill_for_its_killer():
    ships = green("Ash", at=(70, 9), speed=5), red("Wolf", at=(9, 14), hull=1)
    table = Situation("open", blue("Vega", ARMED, at=(9, 9)), *ships, table=TABLE)
    table.turn(green="Ash: +0", dice={"Vega fire": [4]})
    half = points(table, "Ash") / 2
    assert scores(table) == {"Blue": half + points(table, "Wolf"), "Green": 0, "Red": half}
    assert told(table.green, "move")[-1] == ("Ash", Gone("leaves the table", "right"))


def test_g7_fighters_lost_with_their_carrier_count_too():
    table = Situation("open", blue("Vega", ARMED), red("Wolf", "hangar heavy", at=(0, 5), hull=1))
    table.turn(red="Wolf: launch none", dice={"Vega fire": [4]})
    assert scores(table)["Blue"] == points(table, "Wolf") + 30


def test_a_ship_that_is_not_told_turns_to_stay_on_the_table():
    table = Situation(
        "open", blue("Vega", at=(30, 47), course=2, speed=6), red("Wolf"), table=TABLE
    )
    assert told(table.turn().blue, "move") == [
        ("Vega", Moved("S2", steered=True, course=4, speed=6, facing=None), (35.6, 45.5))
    ]


@pytest.mark.parametrize(
    ("goal", "words", "met"),
    [
        (Goal("exit", ships=("Vega",), edge="top"), "Get Vega off the top edge", True),
        (Goal("exit", ships=("Vega",), edge="left"), "Get Vega off the left edge", False),
        (Goal("exit", count=1), "Get 1 of your ships away", True),
        (Goal("exit", count=2), "Get 2 of your ships away", False),
        (Goal("protect", ships=("Vega",)), "Keep Vega from being destroyed", True),
        (Goal("protect"), "Keep your ships from being destroyed", False),
        (Goal("destroy", ships=("Wolf",)), "Destroy Wolf", True),
        (Goal("destroy", count=1, side="Red"), "Destroy 1 of the Red ships", True),
        (Goal("destroy"), "Destroy the enemy ships", False),
        (Goal("identify", count=1), "Identify 1 of the enemy ships", True),
        (Goal("identify"), "Identify the enemy ships", False),
        (Goal("survive"), "Have a ship in play at the end of the last turn", True),
    ],
)
def test_each_kind_of_goal(goal, words, met):
    """Vega leaves by the top, Rigel kills Wolf, Fox is never identified, and Spica is lost."""
    table = Situation(
        "classic",
        blue("Vega", at=(9, 46), speed=3),
        blue("Rigel", ARMED, at=(9, 30)),
        blue("Spica", at=(70, 48), hull=1),
        red("Wolf", at=(9, 35), hull=1),
        red("Fox", "beam-4 F, firecon", at=(70, 1), course=12),
        table=TABLE,
        turns=1,
        forces=[Force("Blue", goals=(goal,))],
    )
    table.turn("Vega: +0", dice={"Rigel fire": [4], "Fox fire": [4]})
    assert (str(goal), table.now().outcome.scores[0].goals) == (words, [(goal, met)])
    assert result(table)[0] == ("Blue" if met else "Red")


@pytest.mark.parametrize(("count", "met"), [(1, True), (2, False)])
def test_a_side_that_has_lasted_long_enough_may_then_be_wiped_out(count, met):
    forces = [Force("Blue", goals=(Goal("survive", count=count),))]
    table = Situation("open", blue("Vega", hull=1), red("Wolf", ARMED, at=(0, 5)), forces=forces)
    table.turn(dice={"Wolf fire": [1]}).turn(dice={"Wolf fire": [4]})
    assert result(table)[0] == ("Blue" if met else "Red")


def test_a_briefing_and_goals_are_secret_unless_a_goal_is_public():
    secret, known = Goal("survive"), Goal("destroy", public=True)
    forces = [Force("Red", briefing="Hold on.", goals=(secret, known))]
    table = Situation("open", blue("Vega"), red("Wolf", at=(0, 5)), forces=forces)
    ours, theirs = table.now("Blue"), table.now("Red")
    assert (ours.briefing, ours.goals, ours.public_goals) == ("", (), {"Red": [known]})
    assert (theirs.briefing, theirs.goals) == ("Hold on.", (secret, known))


def test_a_side_places_its_ships_in_secret_within_its_zone():
    forces = [Force("Red", zone=Zone(60.0, 0.0, 72.0, 48.0))]
    table = Situation("open", blue("Vega"), red("Wolf", at=(66, 24)), forces=forces, table=TABLE)
    assert (table.now().decision, table.now().picture.contacts) == (None, [])
    assert table.refusal("Wolf: place 59.9, 5", "Red") == (
        "Wolf: (59.9, 5) is outside the zone, which runs from (60, 0) to (72, 48)"
    )
    assert "there is no course 13" in table.refusal("Wolf: course 13", "Red")
    seen = contact(table.turn(red="Wolf: place 60, 48; course 9").blue)
    assert (seen.x, seen.y, seen.course, seen.facing, table.now().turn) == (60, 48, 9, 9, 1)
    assert "is given while ships are being placed" in table.refusal("Wolf: place 60, 5", "Red")


def test_a_side_that_concedes_cannot_win_and_the_rest_play_on():
    table = Situation(
        "open", blue("Vega"), green("Ash", at=(9, 0)), red("Wolf", "hangar", at=(0, 90))
    )
    table.turn(red="Wolf: launch")
    concede(table.battle, 2)
    assert (result(table), contact(table.now()).side) == (None, "Green")
    assert table.turn().battle.waiting_for() == [0, 1]
    with pytest.raises(Stale, match="the game is already over for Red"):
        concede(table.battle, 2)
    concede(table.battle, 0)
    assert result(table) == ("Green", "Blue has conceded")
