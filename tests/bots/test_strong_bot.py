"""What the strong bot's plans are made from."""

from bogey.bots.tactics import Position
from bogey.formats.scenarios import load_scenario
from bogey.referee.sequence import start
from bogey.rules.orders import Move
from bogey.rules.space import EMPTY_SPACE


def test_half_an_inch_either_side_of_a_range_band_tells():
    battle = start(load_scenario("line-suites").varied(sensors="open"), "s", logged=False)
    ours, theirs = (fleet.ships[0] for fleet in battle.field.fleets)
    movement = battle.scenario.book.movement

    def harm(distance):
        gunner, target = (
            Position(ship, movement.path(ship, Move()), EMPTY_SPACE) for ship in (ours, theirs)
        )
        target.path.x, target.path.y = gunner.path.x + distance, gunner.path.y
        return gunner.harm(target)

    assert harm(20) == harm(23.5) > harm(24.5) == harm(30)
