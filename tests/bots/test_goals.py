"""What the default bot is trying to do: goals, searching, waiting, refusing and withdrawing."""

import pytest
from support.ships import design

from bogey import Bot, Orders
from bogey.bots.assessment import Assessment
from bogey.bots.bot import Guest, play
from bogey.bots.roster import bot_named
from bogey.bots.search.standing import standing
from bogey.bots.strategy.aims import Aims
from bogey.referee.scenario import Force, Goal, Placement, Scenario, Zone
from bogey.referee.sequence import accept, start
from bogey.referee.view import view_for
from bogey.rules.geometry import length
from bogey.rules.movement import Table
from bogey.rules.terrain.features import Feature

CRUISER = design("beam-2 x4, beam-1 x2, firecon x2", name="Cruiser", mass=60, hull=18)
COURIER = design("", name="Courier", mass=20, hull=6, thrust=4)
TUG = design("", name="Tug", mass=20, hull=6, thrust=6, ftl=False)
CUTTER = design("beam-1 x2, firecon", name="Cutter", mass=16, hull=5, thrust=6, ftl=False)
TABLE = Table(96.0, 60.0)
MOVEMENTS = ["cinematic", "vector"]


class Idle(Bot):
    def plot(self, view):
        return Orders()


def fleet(side, designs, x, y=30.0, course=3, speed=6, apart=4):
    return [
        Placement(side, f"{each.name} {n + 1}", each, x, y + apart * n, course=course, speed=speed)
        for n, each in enumerate(designs)
    ]


def scenario(blue, red, goals=(), theirs=(), sensors="open", table=TABLE, **fields):
    forces = [Force("Blue", goals=tuple(goals)), Force("Red", goals=tuple(theirs))]
    return Scenario("Goals", sensors, blue + red, table=table, **{"forces": forces, **fields})


def played(scenario, red="charger", seed="seed"):
    """Blue is the default bot, and its orders are checked as a player's are."""
    battle = start(scenario, seed, logged=False)
    others = [Idle() if red == "idle" else bot_named(red) for _ in battle.sides[1:]]
    play(battle, [Guest(bot_named("default")), *others])
    return battle


def met(battle):
    return all(done for _, done in battle.outcome.scores[0].goals)


def orders(battle):
    return {line.name: line for line in bot_named("default").plot(view_for(battle, 0)).units}


def verbs(line):
    return [clause.verb for clause in line.clauses]


def idlers(x=90, y=55):
    return fleet("Red", [COURIER], x, y, speed=0)


@pytest.mark.parametrize("movement", MOVEMENTS)
@pytest.mark.parametrize("edge", ["left", "right", "top", "bottom", ""])
def test_a_runner_leaves_by_its_edge(edge, movement):
    goals = [Goal("exit", edge=edge)]
    game = scenario(fleet("Blue", [TUG], 40), idlers(), goals, movement=movement, turns=8)
    assert met(played(game, "idle"))


def test_a_runner_goes_round_a_body():
    moon = (Feature("body", 45.0, 30.0, 9.0),)
    game = scenario(fleet("Blue", [TUG], 5), idlers(), [Goal("exit", edge="right")], terrain=moon)
    assert met(played(game, "idle"))


@pytest.mark.parametrize("movement", MOVEMENTS)
def test_ships_that_must_jump_draw_apart_first(movement):
    blue = fleet("Blue", [COURIER] * 3, 10, apart=2)
    game = scenario(blue, idlers(), [Goal("exit")], table=None, movement=movement)
    ships = played(game, "idle").field.fleets[0].ships
    assert [(ship.state, ship.hull) for ship in ships] == [("left", 6)] * 3


def test_a_ward_leaves_when_danger_nears_and_not_before():
    def game(x):
        goals = [Goal("protect", ships=("Courier 1",))]
        blue, red = fleet("Blue", [COURIER], 0), fleet("Red", [CRUISER] * 2, x, course=9)
        return scenario(blue, red, goals, table=None)

    assert "jump" not in verbs(orders(start(game(300), "seed"))["Courier 1"])
    assert met(played(game(120)))


def test_an_enemys_public_goal_makes_a_ward_of_its_quarry():
    theirs = [Goal("destroy", ships=("Courier 1",), public=True)]
    blue, red = (
        fleet("Blue", [COURIER, CUTTER], 10, apart=12),
        fleet("Red", [CRUISER], 80, course=9),
    )
    assert played(scenario(blue, red, theirs=theirs)).field.fleets[0].ships[0].state == "left"


@pytest.mark.parametrize("movement", MOVEMENTS)
def test_a_side_that_must_survive_keeps_away_and_stays_in_play(movement):
    blue, red = fleet("Blue", [CUTTER] * 2, 0), fleet("Red", [CRUISER] * 2, 80, course=9)
    game = scenario(blue, red, [Goal("survive")], table=None, movement=movement)
    assert met(played(game))


def test_guns_go_to_the_quarry_before_a_nearer_ship():
    red = fleet("Red", [CUTTER], 36, speed=0) + fleet("Red", [COURIER], 48, speed=0)
    battle = start(
        scenario(fleet("Blue", [CRUISER], 24), red, [Goal("destroy", ships=("Courier 1",))]), "seed"
    )
    [fire] = [clause for clause in orders(battle)["Cruiser 1"].clauses if clause.verb == "fire"]
    assert view_for(battle, 0).picture.contact(fire.targets[0]).name == "Courier 1"


def test_a_runner_is_headed_off():
    blue = fleet("Blue", [CRUISER] * 2, 80, 14, course=9, speed=0)
    red = fleet("Red", [COURIER], 4, 50, speed=14)
    game = scenario(blue, red, theirs=[Goal("exit", edge="right", public=True)])
    assert played(game, "idle").field.fleets[1].ships[0].state == "destroyed"


@pytest.mark.parametrize("sensors", ["suites", "locks", "classic"])
def test_a_scout_identifies_the_enemy_and_then_goes_home(sensors):
    goals = [Goal("identify"), Goal("exit", edge="left")]
    red = fleet("Red", [COURIER] * 2, 88, speed=0)
    game = scenario(fleet("Blue", [CUTTER], 6), red, goals, sensors=sensors, turns=20)
    assert met(played(game, "idle"))


@pytest.mark.parametrize("table", [TABLE, None])
def test_a_ship_behind_a_body_is_found(table):
    moon = (Feature("body", 60.0, 30.0, 8.0),)
    blue, red = fleet("Blue", [CRUISER], 6), idlers(70, 30)
    game = scenario(blue, red, sensors="suites", table=table, terrain=moon)
    assert played(game, "idle").outcome.winner == "Blue"


def test_two_fleets_do_not_chase_each_other_round_a_moon():
    blue, red = fleet("Blue", [CRUISER], 8, 31), fleet("Red", [CRUISER], 88, 29, course=9)
    game = scenario(blue, red, sensors="suites", terrain=(Feature("body", 48.0, 30.0, 9.0),))
    assert played(game, "default").fired_on


def test_a_side_that_can_wait_goes_into_cover():
    blue, theirs = fleet("Blue", [CRUISER], 20, 38), [Goal("destroy", public=True)]
    ground = {"table": Table(400.0, 60.0), "terrain": (Feature("body", 40.0, 30.0, 4.0),)}
    battle = start(
        scenario(blue, idlers(390, 30), (), theirs, "suites", turns=20, **ground), "seed"
    )
    while battle.field.turn < 9:
        accept(battle, 1, Orders())
        accept(battle, 0, bot_named("default").plot(view_for(battle, 0)))
    [ship] = battle.field.fleets[0].line
    assert not ship.speed
    assert not battle.field.space.is_clear(ship.x, ship.y, 390.0, 30.0)


def test_a_hopeless_fight_is_refused_but_an_even_one_is_not():
    def game(enemies):
        return scenario(
            fleet("Blue", [CUTTER], 0), fleet("Red", enemies, 110, course=9), table=None
        )

    assert not played(game([CRUISER] * 2)).fired_on
    assert played(game([CUTTER])).fired_on


@pytest.mark.parametrize("sensors", ["open", "locks"])
def test_it_runs_only_from_what_it_has_seen(sensors):
    blue, red = fleet("Blue", [CUTTER], 0), fleet("Red", [CRUISER] * 2, 110, course=9)
    view = view_for(start(scenario(blue, red, sensors=sensors, table=None), "seed"), 0)
    assert Assessment(view).strategy.task(view.line[0]).runs == (sensors == "open")


def crippled(sides):
    ships = fleet("Blue", [CRUISER] * 2, 30, apart=15)
    for number, side in enumerate(sides):
        ships += fleet(side, [CRUISER] * 2, 58, 20 + 20 * number, course=9)
    battle = start(Scenario("Cripple", "open", ships, table=TABLE), "seed")
    ship = battle.field.fleets[0].ships[0]
    ship.hull = 4
    for part in ship.design.fitted("firecon"):
        ship.set_status(part, 1)
    return battle


def test_a_doomed_cripple_jumps_out():
    lines = orders(crippled(["Red"]))
    assert "jump" in verbs(lines["Cruiser 1"])
    assert "jump" not in verbs(lines["Cruiser 2"])


def test_among_three_sides_no_ship_gives_half_its_points_to_both_enemies():
    assert "jump" not in verbs(orders(crippled(["Green", "Red"]))["Cruiser 1"])


def test_a_fleet_deploys_together_with_the_unarmed_at_the_back():
    blue = fleet("Blue", [CRUISER, COURIER, CRUISER], 5, 5, course=12, apart=22)
    game = scenario(blue, idlers(), forces=[Force("Blue", zone=Zone(0.0, 0.0, 20.0, 60.0))])
    battle = start(game, "seed")
    accept(battle, 0, Guest(bot_named("default")).decide(view_for(battle, 0)))
    first, courier, second = battle.field.fleets[0].ships
    assert length(first.x - second.x, first.y - second.y) < 6
    assert courier.x < first.x - 10
    assert {first.course, courier.course, second.course} == {3}


def test_standing_follows_damage_and_is_even_between_equals():
    blue, red = fleet("Blue", [CRUISER] * 2, 10), fleet("Red", [CRUISER] * 2, 86, course=9)
    battle = start(scenario(blue, red), "seed")
    assert standing(battle, 0, 6) == 0
    battle.field.fleets[1].ships[0].hull = 5
    assert standing(battle, 0, 6) == -standing(battle, 1, 6) > standing(battle, 0, 1) > 0
    assert standing(battle, 0, 0) == 0


def test_standing_puts_goals_before_points():
    def stands(x, hull):
        blue, red = fleet("Blue", [TUG], x), fleet("Red", [CRUISER], 50, 5)
        battle = start(scenario(blue, red, [Goal("exit", edge="right")]), "seed")
        battle.field.fleets[1].ships[0].hull = hull
        return standing(battle, 0, 3)

    assert stands(90, 18) > stands(70, 18) > stands(5, 1) > stands(5, 18)


@pytest.mark.parametrize("ships", [(), ("Courier 1",)])
def test_a_ship_that_is_known_for_a_decoy_is_no_quarry(ships):
    hunt = scenario(
        fleet("Blue", [CRUISER], 10), fleet("Red", [COURIER], 50), [Goal("destroy", ships=ships)]
    )
    view = view_for(start(hunt, "seed"), 0)
    [contact] = view.picture.contacts
    contact.name = None
    assert Aims(view).suspicion(contact) == 1
    contact.design = COURIER.replace(decoy=True)
    assert Aims(view).suspicion(contact) == 0
