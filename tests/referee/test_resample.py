import pytest
from support.random_play import VARIANTS, random_orders, random_scenario
from support.situation import blue, red

from bogey.bots.bot import play
from bogey.bots.roster import bot_named
from bogey.formats.reports.json import report_json
from bogey.formats.scenarios import load_scenario
from bogey.referee.codec import encode
from bogey.referee.resample import resample
from bogey.referee.scenario import Scenario
from bogey.referee.sequence import accept, start
from bogey.referee.view import truth, view_for


def played_to(turn, name, sensors, by="default"):
    battle, bot = start(load_scenario(name).varied(sensors=sensors), "s"), bot_named(by)
    while battle.field.turn < turn:
        for side in (0, 1):
            accept(battle, side, bot.decide(view_for(battle, side)))
    return battle


@pytest.mark.parametrize(("sensors", "movement", "pace"), VARIANTS)
def test_at_every_decision_it_gives_the_same_view_and_can_be_played_out(sensors, movement, pace):
    battle = start(random_scenario(7, sensors, movement, turns=3), "seed", pace)
    while battle.outcome is None:
        side = battle.waiting_for()[0]
        view = view_for(battle, side)
        before, guess = encode(view), resample(view, "guess")
        real, again = report_json(view), report_json(view_for(guess, side))
        for part in ("turn", "ships", "groups", "contacts", "markers", "ghosts"):
            assert again[part] == real[part]
        if not view.decision.by_turns:
            play(guess, [bot_named("charger") for _ in guess.sides])
            assert guess.outcome is not None
        assert encode(view) == before
        accept(battle, side, random_orders(view, 7))


def test_fighters_are_where_they_are_and_as_many_as_are_left():
    battle = played_to(6, "carrier-strike", "open")
    ours, theirs = battle.field.fleets
    assert any(group.strength < 6 or not group.flying for group in ours.groups)
    guess = resample(view_for(battle, 0), "guess").field.fleets
    assert [(g.state, g.strength) for g in guess[0].groups] == [
        (g.state, g.strength) for g in ours.groups
    ]
    assert sorted((g.x, g.strength) for g in guess[1].aloft()) == sorted(
        (g.x, g.strength) for g in theirs.aloft()
    )
    assert sum(g.state in ("flying", "aboard") for g in guess[1].groups) <= len(theirs.groups)


def test_it_remembers_what_each_side_has_scored():
    """Under classic no sheet shows, so that is all that tells a gunner which ship is hurt."""
    battle = played_to(6, "line-suites", "classic", by="charger")
    guess = resample(view_for(battle, 0), "guess")
    for side in (0, 1):
        scored = sorted(contact.scored for contact in view_for(battle, side).picture.contacts)
        assert any(scored)
        assert sorted(c.scored for c in view_for(guess, side).picture.contacts) == scored


def test_what_is_not_known_varies_with_the_seed():
    view = view_for(played_to(1, "line-locks", "locks"), 0)
    fleets = {
        tuple(ship.design.name for ship in truth(resample(view, str(seed))).ships)
        for seed in range(8)
    }
    assert len(fleets) > 1


def test_an_enemy_of_which_there_is_no_sign_is_somewhere_out_of_sight():
    battle = start(Scenario("Dark", "suites", [blue("Vega"), red("Wolf", at=(0, 5000))]), "s")
    view = view_for(battle, 0)
    view.picture.markers.clear()
    guesses = [resample(view, str(seed)).field.fleets[1].line for seed in range(6)]
    assert len({(ship.x, ship.y) for [ship] in guesses}) > 1
    assert all(60 < abs(complex(ship.x, ship.y)) < 100 for [ship] in guesses)


def test_a_ship_like_none_that_is_known_is_a_plain_warship_of_its_mass():
    ships = [blue("Vega", mass=20), red("Wolf", at=(0, 30), mass=200)]
    view = view_for(start(Scenario("Odd", "locks", ships), "s"), 0)
    view.picture.contacts[0].mass = 200
    [guess] = resample(view, "guess").field.fleets[1].line
    assert (guess.design.mass, guess.hull) == (200, 60)
    assert guess.design.fitted("beam")


def test_a_sides_lot_is_its_own_and_comes_from_the_seed():
    scenario = load_scenario("line-suites")
    lots = [view_for(start(scenario, seed), side).lot for seed in "aab" for side in (0, 1)]
    assert lots[:2] == lots[2:4]
    assert len(set(lots)) == 4
