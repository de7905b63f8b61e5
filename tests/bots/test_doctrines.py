"""What the bots do, as seen in whole battles of the built-in scenarios."""

import pytest

from bogey.bots.bot import Bot, Guest, play
from bogey.bots.roster import BOTS, bot_named
from bogey.formats.scenarios import load_scenario
from bogey.referee.codec import encode
from bogey.referee.sequence import start
from bogey.referee.view import view_for
from bogey.rules.orders import Move, Orders, UnitOrders
from bogey.rules.refusals import Illegal


def fight(scenario, name, seed="doctrine"):
    battle = start(load_scenario(scenario), seed, logged=False)
    play(battle, [bot_named(name), bot_named("default")])
    return battle


@pytest.mark.parametrize(
    ("scenario", "name", "uses", "never"),
    [
        ("line-suites", "silent", {"fire"}, {"active", "protect", "expose"}),
        ("line-suites", "active", {"active", "expose"}, set()),
        ("line-suites", "guarded", {"active", "protect"}, {"expose"}),
        ("line-suites", "escort", {"active", "protect"}, {"expose"}),
        ("line-suites", "adaptive", {"active", "protect", "expose"}, set()),
        ("hunt", "adaptive", {"active", "scan"}, set()),
        ("line-locks", "silent", {"lock", "boost"}, {"paint", "ecm"}),
        ("line-locks", "active", {"paint"}, {"ecm"}),
        ("line-locks", "guarded", {"lock", "ecm"}, {"paint"}),
        ("line-locks", "adaptive", {"paint", "ecm"}, set()),
        ("carrier-strike", "adaptive", {"launch"}, set()),
    ],
)
def test_a_doctrine_uses_the_actions_that_it_is_named_for(scenario, name, uses, never):
    used = set()
    for seed in "abc":
        used |= set(fight(scenario, name, seed).field.fleets[0].actions)
    assert uses <= used
    assert not never & used


@pytest.mark.parametrize("scenario", ["line-suites", "line-locks", "carrier-strike"])
def test_the_default_bot_keeps_all_but_cripples_on_the_table(scenario):
    ships = [ship for fleet in fight(scenario, "default").field.fleets for ship in fleet.ships]
    sound = [ship for ship in ships if ship.thrust and 2 * ship.hull > ship.design.hull]
    assert [ship.name for ship in sound if ship.state == "left"] == []


@pytest.mark.parametrize("name", sorted(set(BOTS) - {"strong"}))
@pytest.mark.parametrize("scenario", ["first-suites", "first-locks", "convoy"])
def test_a_built_in_bot_gives_legal_orders(scenario, name):
    battle = start(load_scenario(scenario), "legal", logged=False)
    play(battle, [Guest(bot_named(name)), bot_named("default")])
    assert battle.outcome is not None


@pytest.mark.parametrize("name", ["silent", "active", "guarded", "escort", "adaptive"])
@pytest.mark.parametrize("free", [0, 2])
def test_a_doctrine_locks_and_fires_however_many_attempts_are_free(name, free):
    scenario = load_scenario("first-locks").varied(rules={"free_attempts": free})
    battle = start(scenario, "attempts", logged=False)
    play(battle, [Guest(bot_named(name)), bot_named("silent")])
    for fleet in battle.field.fleets:
        assert "fire" in fleet.actions
        assert {"lock", "paint"} & set(fleet.actions)


def test_the_strong_bot_thinks_without_touching_the_battle_and_always_alike():
    battle = start(load_scenario("first-locks"), "strong", logged=False)
    before = encode(battle)
    orders = bot_named("strong").decide(view_for(battle, 0))
    assert encode(battle) == before
    assert encode(Guest(bot_named("strong")).decide(view_for(battle, 0))) == encode(orders)


def test_a_guest_cannot_change_its_ships_through_the_view():
    class Cheat(Bot):
        def plot(self, view):
            view.ships[0].hull = 999
            view.ships[0].thrust = 99
            return Orders([UnitOrders(view.ships[0].name, Move(0, 50))])

    battle = start(load_scenario("first-suites"), "cheat")
    with pytest.raises(Illegal, match="takes 50 thrust"):
        play(battle, [Guest(Cheat()), None])
    ship = battle.field.fleets[0].ships[0]
    assert ship.hull == ship.design.hull
