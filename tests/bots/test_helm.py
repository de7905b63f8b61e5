"""The default bot flies the fleet that it has."""

import pytest
from support.ships import design, part, ship
from support.sparring.fleets import DESIGNS

from bogey.bots.bot import play
from bogey.bots.engagement import Engagement
from bogey.bots.firepower import firepower_of
from bogey.bots.foes import foes_in
from bogey.bots.roster import bot_named
from bogey.referee.casualties import destroy
from bogey.referee.scenario import Placement, Scenario
from bogey.referee.sequence import start
from bogey.referee.view import view_for
from bogey.rules.geometry import AP, FP, arcs_towards
from bogey.rules.units import LOST, WORKING

PLAIN = design("beam-2 FP F FS x4, firecon", mass=50, hull=16)


def meeting(blue, red, gap=30, sensors="open", speed=4, **terms):
    """Two lines abreast, with Blue to the south."""
    ships = [
        Placement(side, f"{side} {n}", each, 4.0 * n, y, course=course, speed=speed)
        for side, fleet, y, course in (("Blue", blue, 0.0, 12), ("Red", red, float(gap), 6))
        for n, each in enumerate(fleet)
    ]
    return start(Scenario("Helm", sensors, ships, **terms), "seed", logged=False)


def plan_of(battle):
    view = view_for(battle, 0)
    return Engagement(view, foes_in(view), 0.0, 1.0)


def paths_of(battle):
    view = view_for(battle, 0)
    lines = bot_named("default").decide(view).units
    return {line.name: view.book.movement.path(view.ship(line.name), line.move) for line in lines}


def test_firepower_follows_the_weapons_odds_by_range_and_arc():
    guns = firepower_of(ship("beam-3 F, beam-1, firecon"))
    assert [guns.at(inches) for inches in (12, 12.1, 36, 36.1)] == pytest.approx([3.2, 1.6, 0.8, 0])
    bearings = [(6, 0), (3, 5.2), (-6, 0)]
    by_arc = [guns.towards(ahead, abeam, 6.0, 0, 0.1) for ahead, abeam in bearings]
    assert by_arc == pytest.approx([3.2, 0.8, 0])


def test_firepower_counts_only_guns_that_can_fire():
    vega = ship("beam-3 F, beam-1, firecon")
    vega.set_status(part(vega, "beam-3"), LOST)
    assert (firepower_of(vega).reach, firepower_of(vega).close) == pytest.approx((12, 0.8))
    vega.set_status(part(vega, "firecon"), LOST)
    assert firepower_of(vega).close == 0


@pytest.mark.parametrize("sensors", ["open", "locks"])
def test_a_fleet_that_outranges_its_enemy_holds_the_range(sensors):
    plan = plan_of(meeting([DESIGNS["Longbow"]] * 3, [DESIGNS["Mace"]] * 3, sensors=sensors))
    assert plan.kites
    assert 24 < plan.inches < 36


@pytest.mark.parametrize("enemy", ["Longbow", "Mace"])
def test_a_fleet_that_does_not_closes(enemy):
    assert plan_of(meeting([DESIGNS["Mace"]] * 3, [DESIGNS[enemy]] * 3)).inches < 12


@pytest.mark.parametrize("movement", ["cinematic", "vector"])
def test_a_broadside_is_turned_to_the_enemy(movement):
    battle = meeting([DESIGNS["Galley"]], [PLAIN], gap=10, speed=0, movement=movement)
    path = paths_of(battle)["Blue 0"]
    assert arcs_towards(-path.x, 10 - path.y, path.facing) & (AP | FP)


def test_a_cripple_drops_back_while_the_rest_go_in():
    battle = meeting([PLAIN] * 3, [PLAIN] * 3, gap=34)
    battle.field.fleets[0].ships[1].hull = 1
    paths = paths_of(battle)
    assert paths["Blue 1"].y + 2 < min(paths["Blue 0"].y, paths["Blue 2"].y)


def test_near_the_end_a_side_guards_a_lead_and_presses_if_behind():
    cautions = []
    for loser in (0, None, 1):
        battle = meeting([PLAIN] * 3, [PLAIN] * 3, turns=2)
        if loser is not None:
            destroy(battle, battle.field.fleets[loser].ships[0])
        cautions.append(plan_of(battle).caution)
    assert cautions[0] < cautions[1] < cautions[2]


def test_a_side_counts_only_the_kills_that_it_has_seen():
    for sensors, gap, seen in (("open", 30, 50), ("suites", 300, 0)):
        battle = meeting([PLAIN] * 2, [PLAIN] * 2, gap=gap, sensors=sensors)
        destroy(battle, battle.field.fleets[1].ships[0])
        assert [view_for(battle, side).picture.mass_destroyed for side in (0, 1)] == [seen, 0]


def test_a_ship_of_unknown_design_is_taken_for_one_that_looks_the_same():
    view = view_for(meeting([PLAIN], [PLAIN] * 2, gap=20, sensors="suites"), 0)
    known, unknown = view.picture.contacts
    unknown.design = unknown.sheet = unknown.mass = None
    assert known.design is not None
    assert [(foe.boxes, foe.firepower.reach) for foe in foes_in(view)] == [(16, 24)] * 2


def test_a_fleet_that_kites_expects_its_enemy_to_speed_up():
    slow = design("beam-2 x5, firecon", mass=70, hull=24, thrust=2)
    fast = design("beam-3 x2, firecon", mass=70, hull=14, thrust=6)
    plan = plan_of(meeting([fast], [slow], gap=40, speed=8))
    assert (plan.kites, plan.focus.next.speed) == (True, 10)


def test_small_ships_do_not_wait_out_of_range_for_ever():
    gnat = design("beam-1 x2, firecon", mass=12, hull=3, thrust=6)
    battle = meeting([gnat], [gnat], gap=70, sensors="locks", speed=6)
    play(battle, [bot_named("default"), bot_named("default")])
    blue, red = (fleet.ships[0] for fleet in battle.field.fleets)
    assert blue.hull + red.hull < 6


def test_ships_that_have_lost_like_guns_share_their_firepower():
    vega, states = ship("beam-2 x2, beam-2 F, beam-1, firecon"), []
    for gun in vega.design.fitted("beam"):
        vega.set_status(gun, LOST)
        states.append(firepower_of(vega))
        vega.set_status(gun, WORKING)
    assert states[0] is states[1]
    assert [state.quarter for state in states] == pytest.approx([2.4, 2.4, 4.0, 3.2])


def test_a_fleet_goes_for_the_better_armed_of_two_like_hulls():
    tender = design("beam-1, firecon", mass=50, hull=16)
    for red in ([tender, PLAIN], [PLAIN, tender]):
        assert plan_of(meeting([PLAIN] * 2, red)).focus.contact.design == PLAIN


def test_a_line_abreast_draws_together_as_it_closes():
    across = [path.x for path in paths_of(meeting([PLAIN] * 5, [PLAIN] * 5, 70, speed=8)).values()]
    assert max(across) - min(across) < 8


def test_a_class_known_only_by_name_is_taken_for_the_sides_own_of_that_name():
    longbow = DESIGNS["Longbow"]

    def reach_expected(own):
        view = view_for(meeting([own], [longbow], gap=20, sensors="classic"), 0)
        assert view.picture.contacts[0].design is None
        return foes_in(view)[0].firepower.reach

    assert (reach_expected(longbow), reach_expected(PLAIN)) == (36, 24)
