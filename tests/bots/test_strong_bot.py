"""What the strong bot's plans are made from."""

from bogey.bots.guesses import THEM, US, Guess
from bogey.bots.roster import bot_named
from bogey.bots.tactics import Position
from bogey.formats.scenarios import load_scenario
from bogey.referee.sequence import accept, start
from bogey.referee.view import view_for
from bogey.rules.dice import Dice
from bogey.rules.orders import Move


def test_a_guess_remembers_what_each_side_has_scored():
    """Under classic no sheet shows, so that is all that tells a gunner which ship is hurt."""
    battle = start(load_scenario("line-suites").varied(sensors="classic"), "s", logged=False)
    bot = bot_named("default")
    while battle.field.turn < 8:
        for side in (US, THEM):
            accept(battle, side, bot.decide(view_for(battle, side)))
    view = view_for(battle, US)
    guess = Guess(view, Dice("s").cup("admiral", "guess"), 3).battle("s")
    for side, real in ((US, view), (THEM, view_for(battle, THEM))):
        scored = sorted(contact.scored for contact in real.picture.contacts)
        assert any(scored)
        assert sorted(c.scored for c in view_for(guess, side).picture.contacts) == scored


def test_half_an_inch_either_side_of_a_range_band_tells():
    battle = start(load_scenario("line-suites").varied(sensors="open"), "s", logged=False)
    ours, theirs = (fleet.ships[0] for fleet in battle.field.fleets)
    movement = battle.scenario.book.movement

    def harm(distance):
        gunner, target = (Position(ship, movement.path(ship, Move())) for ship in (ours, theirs))
        target.path.x, target.path.y = gunner.path.x + distance, gunner.path.y
        return gunner.harm(target)

    assert harm(20) == harm(23.5) > harm(24.5) == harm(30)
