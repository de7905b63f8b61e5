"""Set-ups that are drawn from the seed: ships' areas, shuffled places and minefields."""

from collections import Counter

import pytest

from bogey.draw.kit import ordnance_card
from bogey.draw.kit.pages import kit_file
from bogey.draw.kit.papers import Papers
from bogey.formats.roster_ships import roster_rows, roster_ships
from bogey.formats.saving import scenario_toml
from bogey.formats.scenarios import load_scenario, scenario_from_text
from bogey.lab.trials.variations import ends_changed, scaled
from bogey.referee.campaign.grounds import with_zones
from bogey.referee.sequence import answer, start
from bogey.referee.table.sequence import battle_class
from bogey.referee.view import public_view, view_for
from bogey.rules.orders import Orders
from bogey.rules.refusals import Refusal
from bogey.store.kit_papers import table_papers

HEAD = """
sensors = "{sensors}"
table = [96, 48]
design.Lancer = {{ mass = 50, hull = 15, thrust = 4, systems = ["firecon"] }}
"""
AREA = "area = [60, 10, 80, 30]"
MINES = "[[side.Red.minefields]]\narea = [40, 0, 60, 48]\nmines = 12\n"
ROCK = '[[terrain]]\nkind = "body"\nat = [60, 20]\nradius = 12\n'
SEEDS = [f"seed {number}" for number in range(60)]


def ship(name, *keys, side="Red"):
    return "\n".join([f'[[ship]]\nside = "{side}"\nname = "{name}"\ndesign = "Lancer"', *keys, ""])


def read(*parts, sensors="suites", blue="at = [5, 24]"):
    vega = ship("Vega", blue, "course = 3", side="Blue")
    return scenario_from_text("".join([HEAD.format(sensors=sensors), vega, *parts]))


def shells():
    return [
        ship(name, f"at = [90, {10 * n}]", f"speed = {n}", f'shuffle = "{word}"')
        for n, (name, word) in enumerate({"A": "cups", "B": "Cups", "C": "CUPS"}.items(), 1)
    ]


def red(scenario, seed):
    return start(scenario, seed, logged=False).field.fleets[1]


def places(scenario, seed):
    return {each.name: (each.x, each.y, each.speed) for each in red(scenario, seed).ships}


def test_a_ship_starts_anywhere_in_its_area_and_one_seed_gives_one_place():
    scenario = read(ship("Wolf", AREA))
    drawn = [places(scenario, seed)["Wolf"] for seed in SEEDS]
    assert all(60 <= x <= 80 and 10 <= y <= 30 and x % 0.5 == y % 0.5 == 0 for x, y, _ in drawn)
    assert len({(x > 70, y > 20) for x, y, _ in drawn}) == 4
    assert drawn[0] == places(scenario, SEEDS[0])["Wolf"]


def test_ships_and_mines_keep_clear_of_bodies_and_of_each_other():
    scenario = read(*[ship(f"W{n}", AREA) for n in range(8)], MINES, ROCK)
    for seed in SEEDS[:10]:
        fleet = red(scenario, seed)
        for units in (fleet.ships, fleet.mines):
            assert len({(each.x, each.y) for each in units}) == len(units)
            assert not any(scenario.space.body_at(each.x, each.y) for each in units)


def test_an_area_that_is_all_inside_a_body_puts_things_on_its_edge():
    inner = "area = [58, 18, 61, 21]"
    scenario = read(ship("Wolf", inner), f"[[side.Red.minefields]]\n{inner}\nmines = 1\n", ROCK)
    fleet = red(scenario, "seed")
    for each in (*fleet.ships, *fleet.mines):
        assert (each.x - 60) ** 2 + (each.y - 20) ** 2 == pytest.approx(144, abs=0.1)


def test_shuffled_ships_are_dealt_each_others_places_and_speeds_in_every_order():
    scenario, deals = read(*shells(), ship("D", "at = [1, 1]")), Counter()
    for seed in SEEDS:
        now = places(scenario, seed)
        assert now.pop("D") == (1, 1, 0)
        assert sorted(now.values()) == [(90, 10, 1), (90, 20, 2), (90, 30, 3)]
        deals[tuple(now.values())] += 1
    assert len(deals) == 6


def test_a_sides_draw_goes_by_neither_the_files_order_nor_the_enemy():
    ships = [*shells(), *[ship(f"W{n}", "area = [60, 10, 64, 14]") for n in range(4)]]
    one, other = read(*ships), read(*reversed(ships), blue="area = [60, 10, 64, 14]")
    assert all(places(one, seed) == places(other, seed) for seed in SEEDS[:10])


@pytest.mark.parametrize(("sensors", "seen"), [("suites", 0), ("locks", 0), ("open", 12)])
def test_a_minefield_is_known_only_to_its_owner(sensors, seen):
    scenario = read(ship("Wolf", AREA), MINES, sensors=sensors)
    battle = start(scenario, "seed")
    blue, owner = view_for(battle, 0), view_for(battle, 1)
    assert (len(owner.mines), len(blue.mines), len(blue.picture.mines)) == (12, 0, seen)
    assert all(40 <= mine.x <= 60 for mine in owner.mines)
    assert [m.x for m in owner.mines] != [m.x for m in red(scenario, "another").mines]


def test_a_mine_laid_beforehand_attacks_on_turn_1():
    mine = "[[side.Red.minefields]]\narea = [19, 24, 19, 24]\nmines = 1\n"
    battle = start(read(ship("Wolf", AREA), mine, blue="at = [5, 24]\nspeed = 12"), "seed")
    while battle.field.turn == 1:
        answer(battle, battle.waiting_for()[0], Orders())
    assert battle.field.fleets[1].mines == ()


@pytest.mark.parametrize(
    ("parts", "words"),
    [
        ([ship("W", AREA, "at = [1, 1]")], "area: the ship has `at` too"),
        ([ship("W", "area = [9, 9, 1, 1]")], "area: it is inside out"),
        ([ship("W", "area = [90, 9, 99, 11]")], "area: [99, 11] is off the table"),
        ([ship("W", AREA), "[side.Red]\nzone = [70, 0, 96, 48]"], "outside its side's zone"),
        (shells()[:1], "shuffle: no other ship of Red's has 'cups'"),
        ([*shells(), "arrives = 2"], "it and A do not come into play on the same turn"),
        ([ship("W", AREA), MINES.replace("48", "50")], "area: [60, 50] is off the table"),
        ([ship("W", AREA), MINES.replace("mines = 12", "")], "mines"),
    ],
)
def test_a_bad_lot_is_refused_by_its_key(parts, words):
    with pytest.raises(Refusal) as refusal:
        read(*parts)
    assert words in str(refusal.value)


def test_the_lots_outlive_a_save_and_a_roster_until_a_place_is_typed():
    scenario = read(*shells(), ship("Wolf", AREA), MINES)
    saved = scenario_from_text(scenario_toml(scenario))
    assert places(saved, "seed") == places(scenario, "seed")
    assert len(red(saved, "seed").mines) == 12
    rows = roster_rows(scenario)
    assert [row.cell("x") for row in rows] == ["5", "", "", "", ""]
    ships, _ = roster_ships(rows, scenario.table, scenario.ships)
    assert places(scenario.replace(ships=ships), "seed") == places(scenario, "seed")
    rows[-1].cells |= {"x": "3", "y": "4"}
    ships, _ = roster_ships(rows, scenario.table, scenario.ships)
    assert places(scenario.replace(ships=ships), "seed")["Wolf"] == (3, 4, 0)


@pytest.mark.parametrize("sensors", ["suites", "locks"])
def test_at_a_table_a_sides_papers_give_its_own_draw(sensors):
    scenario = read(ship("Wolf", AREA), MINES, sensors=sensors)
    battle = battle_class(scenario.book.sensors)(scenario, "seed", True)
    battle.set_up()
    owner, enemy = (table_papers(battle, side).view for side in ("Red", "Blue"))
    assert (owner.ships[0].x, owner.ships[0].y, 0) == places(scenario, "seed")["Wolf"]
    assert [title for title, _ in ordnance_card.rules(owner)] == ["Mines"]
    assert len(ordnance_card.on_the_table(owner)) == len(ordnance_card.chits(owner)) == 12
    assert ordnance_card.on_the_table(enemy) == ordnance_card.rules(enemy) == []


def test_the_lab_and_a_campaign_take_areas_with_them():
    scenario = read(ship("Wolf", AREA), blue="at = [26, 20]")
    assert 16 <= places(ends_changed(scenario), "seed")["Wolf"][0] <= 36
    zone = with_zones(scenario).forces[1].zone
    assert (zone.left, zone.bottom, zone.right, zone.top) == (56, 6, 84, 34)
    fleet = red(scaled(read(ship("Wolf", AREA), MINES), 2.0), "seed")
    assert fleet.ships[0].x >= 120
    assert all(80 <= mine.x <= 120 for mine in fleet.mines)


@pytest.mark.parametrize("name", ["first-hiding", "rock-garden", "blockade-runner"])
def test_the_public_kit_prints_still_or_drifting_terrain_and_names_no_ship(name):
    scenario = load_scenario(name)
    kit = kit_file(Papers(public_view(start(scenario, "seed"))))
    assert all(feature.name in kit for feature in scenario.terrain)
    assert [ship.name for ship in scenario.ships if ship.side == "Red" and ship.name in kit] == []
