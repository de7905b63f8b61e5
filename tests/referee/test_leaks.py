"""Ways in which blind referees have failed, each tried on a pair of twins.

Kinds 10, 14, 15 and 16 are with the dice, conformance, sensor and fire tests, which name them.
"""

import pytest
from support.situation import Situation, blue, contact, green, labels, red, told
from support.twins import Leak, compare, everything

from bogey.formats.orders.reader import read_orders
from bogey.referee.scenario import Scenario
from bogey.referee.sequence import answer, start
from bogey.referee.view import view_for
from bogey.rules.movement import Table

ARMED = "beam-2, firecon"
FAR = (0, 900)


def alike(one, other, draft=""):
    """Fails unless Blue's every output, with these orders drafted, is the same in both."""
    views = one.now(), other.now()
    compare(*(everything(view, view.decision and read_orders(draft, view)) for view in views))


def against(*enemies, sensors="suites", vega="firecon", **scenario):
    return Situation(sensors, blue("Vega", vega), *enemies, **scenario)


def test_leak_1_a_ship_out_of_range_might_be_anywhere():
    alike(against(red("Wolf", at=(0, 73))).turn(), against(red("Wolf", at=(0, 200))).turn())
    with pytest.raises(Leak):
        alike(against(red("Wolf", at=(0, 72))), against(red("Wolf", at=(0, 200))))


def test_leak_1_a_size_says_nothing_of_mass():
    def pair(y):
        return [against(red("Wolf", at=(0, y), mass=mass)).turn() for mass in (20, 60)]

    alike(*pair(40))
    with pytest.raises(Leak):
        alike(*pair(24))


def test_leak_1_a_bogey_shows_neither_its_vector_facing_nor_its_hull():
    wolves = red("Wolf", at=(0, 9), facing=2, hull=9), red("Wolf", at=(0, 9), facing=7, hull=30)
    alike(*(against(wolf, sensors="locks", movement="vector").turn() for wolf in wolves))


def test_leak_2_a_hidden_carrier_launching_a_hidden_repair_and_a_far_jump_add_nothing():
    ships = red("Ark", "hangar, firecon", at=FAR), red("Wolf", at=(50, 900))
    quiet, busy = against(*ships), against(*ships, red("Fox", at=(-50, 900), arrives=2))
    busy.knock_out("Ark", "firecon")
    busy.turn(red="Ark: launch\nWolf: jump", dice={"Ark repair": [6]})
    busy.turn(dice={"Fox ftl": [1, 1]})
    assert (busy["Ark/1"].flying, busy["Ark"].firecons, busy["Wolf"].state) == (True, 1, "left")
    alike(quiet.turn().turn(), busy)


def test_leak_3_labels_owe_nothing_to_the_file_or_to_ships_unseen():
    ships = [red("Wolf", at=(5, 30)), red("Fox", at=(-5, 40), mass=9), red("Lynx", at=(0, 60))]
    alike(against(*ships).turn(), against(red("Aardvark", at=(-900, 0)), *ships[::-1]).turn())


def test_leak_3_nor_does_the_order_in_which_fighters_move():
    def raid(*carriers):
        table = against(*carriers, sensors="locks")
        table.turn(red="all: launch\nArk/1: goto 0, 20\nHive/1: goto 0, 20")
        dice = {"Ark/1 fire": [1] * 6, "Hive/1 fire": [4] * 6}
        return table.turn(dice=dice)

    carriers = red("Ark", "hangar", at=(-9, 40)), red("Hive", "hangar", at=(9, 40))
    alike(raid(*carriers), raid(*carriers[::-1]))


@pytest.mark.parametrize("pace", ["turn", "phase", "step"])
def test_leak_4_g6_one_hidden_ship_or_five_give_the_same_decisions_and_order_of_fire(pace):
    def fight(hidden):
        unseen = [red(f"Far{n}", ARMED, at=(-900 - n, 0)) for n in range(hidden)]
        seen = red("Wolf", ARMED, at=(0, 20)), red("Fox", ARMED, at=(1, 20))
        table = against(*unseen, *seen, blue("Rigel", ARMED, at=(1, 0)), vega=ARMED, pace=pace)
        table.dice.load({f"{name} fire": [4] for name in ("Vega", "Rigel", "Wolf", "Fox")})
        while table.now().turn == 1:
            table.give(table.sides[table.battle.waiting_for()[0]])
        assert table.dice.unrolled() == {}
        return table

    alike(fight(1), fight(5))


def test_leak_4_g6_hidden_fighters_take_no_turn_among_those_that_are_seen():
    def raid(orders):
        carriers = red("Far", "hangar x2", at=(-900, 0)), red("Ark", "hangar x2", at=(0, 20))
        dice = {f"{ship}/{bay} fire": [1] * 6 for ship in ("Vega", "Ark") for bay in (1, 2)}
        return against(*carriers, vega="hangar x2").turn(red=orders, dice=dice)

    alike(raid("Far: launch"), raid("Far: launch none"))


@pytest.mark.parametrize("verb", ["fire", "active; scan"])
def test_leak_5_a_hidden_ships_name_is_refused_like_an_invented_one(verb):
    there, absent = (against(red(name, at=FAR), vega=ARMED) for name in ("Wolf", "Fox"))
    assert there.refusal(f"Vega: {verb} Wolf") == absent.refusal(f"Vega: {verb} Wolf")


def test_leak_5_a_scan_that_is_drafted_and_withdrawn_rolls_nothing_and_shows_nothing():
    drafted, plain = (against(red("Wolf", at=(0, 60)), vega="suite-1, firecon") for _ in "ab")
    drafted.give("Blue", "Vega: active; scan marker")
    assert drafted.now().picture.contacts == []
    drafted.give("Blue", "")
    alike(drafted.turn(), plain.turn())
    assert told(drafted.red) == told(plain.red)


def test_leak_6_a_plot_that_ends_on_an_undetected_ship_looks_like_one_into_empty_space():
    def plotting(at):
        ships = blue("Vega", ARMED, at=(9, 9), speed=80), red("Wolf", at=at)
        return Situation("suites", *ships, table=Table(400.0, 400.0))

    alike(plotting((9, 90)), plotting((390, 390)), "Vega: +1; active; scan nearest; fire nearest")


def test_leak_7_a_disguised_ship_twins_an_honest_one():
    liar = against(red("Wolf", "suite-1", at=(0, 60), mass=100))
    honest = against(red("Wolf", at=(0, 60), mass=40))
    liar.turn(red="Wolf: active; disguise size-2", dice={"Wolf ew": [4]})
    alike(liar, honest.turn(red="Wolf: active"))
    assert contact(liar.now()).reading.size == 2


def test_leak_7_a_ghost_neither_moves_nor_vanishes_when_its_ship_dies_unseen():
    def chase(die):
        wolf = red("Wolf", at=(0, 40), course=12, speed=100, hull=1)
        hunter = green("Ash", "beam-1, firecon", at=(0, 235), course=12)
        return against(wolf, red("Fox", at=FAR), hunter).turn().turn(dice={"Ash fire": [die]})

    dead, alive = chase(4), chase(1)
    (ghost,) = dead.now().picture.ghosts
    assert (dead["Wolf"].flying, ghost.contact.y, labels(dead.now())) == (False, 40, [])
    alike(dead, alive)


def test_leak_10_two_games_roll_differently_and_the_seed_is_kept_until_the_end():
    def rolls(seed):
        ships = [blue("Vega", ARMED), red("Wolf", ARMED, at=(0, 9))]
        battle = start(Scenario("Duel", "open", ships, turns=4), seed)
        while battle.outcome is None:
            view = view_for(battle, battle.waiting_for()[0])
            assert seed not in repr(everything(view))
            answer(battle, battle.waiting_for()[0], read_orders("", view))
        assert view_for(battle, 0).outcome.seed == seed
        return [roll.value for roll in battle.field.dice.rolls]

    assert rolls("canary-one") != rolls("canary-two")
