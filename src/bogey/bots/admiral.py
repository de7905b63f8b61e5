"""The strong bot, which looks ahead."""

from typing import Final

from bogey.bots.bot import Bot, play
from bogey.bots.captain import Captain
from bogey.bots.doctrines import DOCTRINES, Doctrine
from bogey.bots.guesses import THEM, US, Guess
from bogey.bots.tactics import Stand, best_moves
from bogey.referee.battle import Battle
from bogey.referee.sequence import accept
from bogey.referee.view import View, view_for
from bogey.rules.dice import Dice
from bogey.rules.orders import Move, Orders

_HORIZON: Final = 3
_GUESSES: Final = 3
_SHIP_TURNS: Final = 5000
"""How much play it imagines for one turn's orders. A count, not a clock, so that games repeat."""
_MOST_TRIALS: Final = 16
_LARGEST_FIGHT: Final = 40
_PARTS_PER_SHIP: Final = 40
"""A ship with more parts than this is as much work as several."""


class Plan:
    """A doctrine, and the moves that go with it."""

    def __init__(self, doctrine: Doctrine, moves: dict[str, Move]) -> None:
        self.doctrine = doctrine
        self.moves = moves
        self.merit = 0.0

    def orders(self, view: View) -> Orders:
        orders = Captain(self.doctrine).plot(view)
        for line in orders.units:
            if line.move is not None:
                line.move = self.moves.get(line.name, line.move)
        return orders


class Admiral(Bot):
    """Draws up a few plans, plays each out on guesses made from its view, and keeps the best.

    It plays as the default bot when no enemy is plotted, in a very large fight, and where a goal
    other than destruction decides the game.
    """

    def __init__(self) -> None:
        self.captain = Captain(DOCTRINES["adaptive"])

    def plot(self, view: View) -> Orders:
        enemies = sum(1 for contact in view.picture.contacts if contact.is_ship)
        ours = sum(1 for ship in view.line if not ship.design.decoy)
        errand = any(goal.kind != "destroy" for goal in view.goals)
        if not enemies or not ours or errand or enemies + ours > _LARGEST_FIGHT:
            return self.captain.plot(view)
        cup = Dice(f"guess {view.turn}").cup("admiral", "guess")
        guesses = [Guess(view, cup, _HORIZON) for _ in range(_GUESSES)]
        ships = guesses[0].scenario.ships
        size = max(len(ships), sum(len(ship.design.parts) for ship in ships) // _PARTS_PER_SHIP)
        if size > _LARGEST_FIGHT:
            return self.captain.plot(view)
        plans = self._plans(view, guesses[0])
        # Each round halves the plans, and gives those that remain twice the trials.
        rounds = max(1, (len(plans) - 1).bit_length())
        trial = 0
        while len(plans) > 1:
            trials = _SHIP_TURNS // (rounds * len(plans) * _HORIZON * size)
            for _ in range(max(1, min(_MOST_TRIALS, trials))):
                trial += 1
                for plan in plans:
                    plan.merit += self._try(plan, guesses[trial % _GUESSES].battle(str(trial)))
            plans = sorted(plans, key=lambda plan: -plan.merit)[: (len(plans) + 1) // 2]
        return plans[0].orders(view)

    def _moves(self, captain: Captain, view: View) -> dict[str, Move]:
        return {line.name: line.move or Move() for line in captain.plot(view).units}

    def _plans(self, view: View, guess: Guess) -> list[Plan]:
        book, doctrine = view.book, self.captain.doctrine
        theirs = view_for(guess.battle("plans"), THEM)
        expected = self._moves(self.captain, theirs)
        enemies = [Stand(s, book.movement.path(s, expected[s.name])) for s in theirs.line]
        usual, wary = self._moves(self.captain, view), self._moves(Captain(doctrine, 13.0), view)
        ours = [ship for ship in guess.ours if ship.in_command() and not ship.jumping]
        sharp = best_moves(book, usual, ours, enemies, 1.0)
        moves = [usual, wary, sharp, best_moves(book, wary, ours, enemies, 1.5)]
        moves += [best_moves(book, usual, ours, enemies, 0.4)]
        others = [Plan(DOCTRINES[name], sharp) for name in ("active", "guarded", "escort")]
        return [Plan(doctrine, choice) for choice in moves] + others

    def _try(self, plan: Plan, battle: Battle) -> float:
        """Play the plan for a turn, then the default, and weigh what is left of each side."""
        accept(battle, US, plan.orders(view_for(battle, US)))
        play(battle, [self.captain, self.captain])
        merit = 0.0
        for fleet in battle.field.fleets:
            for ship in fleet.line:
                design = ship.design
                left = (ship.hull + ship.armour) / (design.hull + design.armour)
                merit += design.mass * (0.25 + 0.75 * left) * (1.0 if fleet.side == US else -1.0)
        return merit
