"""The `strong` bot, which plays its candidate plans a few turns ahead and keeps the best."""

from typing import Final

from bogey.bots.bot import Bot, play
from bogey.bots.doctrine import DOCTRINES
from bogey.bots.ordnance import round_mines
from bogey.bots.rule_based import RuleBasedBot
from bogey.bots.sensing.ranges import contests_fire
from bogey.bots.tactics import Position, best_moves
from bogey.referee.battle import Battle
from bogey.referee.clone import clone
from bogey.referee.resample import resample
from bogey.referee.sequence import accept
from bogey.referee.view import View, view_for
from bogey.rules.dice import Dice
from bogey.rules.orders import Move, Orders

_HORIZON: Final = 3
"""Turns looked ahead. Further on, the dice drown the difference that one move makes."""
_GUESSES: Final = 3
_SHIP_TURNS: Final = 8000
"""How much play it imagines for one turn's orders. A count, not a clock, so that games repeat."""
_MOST_TRIALS: Final = 16
_LARGEST_FIGHT: Final = 40
_PARTS_PER_SHIP: Final = 40
"""A ship with more parts than this is as much work as several."""

_FORMATIONS: Final = ((0.0, 0.0), (-8.0, 0.0), (13.0, 0.0), (-8.0, 13.0))
"""Each as a rule-based bot's `stand_off` and `hang_back`."""
_APPROACHES: Final = ((0.0, 0.6), (0.0, 1.2), (-8.0, 0.3), (13.0, 1.5))
"""Each as a `stand_off`, and the `caution` with which its moves are improved."""
_OTHER_DOCTRINES: Final = ("active", "guarded", "escort")


class TurnPlan:
    """This turn's moves, and the bot that gives the other orders and then carries on."""

    def __init__(self, bot: RuleBasedBot, moves: dict[str, Move]) -> None:
        self.bot = bot
        self.moves = moves
        self.merit = 0.0

    def orders(self, view: View) -> Orders:
        orders = self.bot.plot(view)
        for line in orders.units:
            if line.move is not None:
                line.move = self.moves.get(line.name, line.move)
        return orders


class LookaheadBot(Bot):
    """Draws up a few plans, plays each out on guesses made from its view, and keeps the best.

    It plays as the default bot when no enemy is plotted, in a very large fight, and where a goal
    other than destruction decides the game.
    """

    def __init__(self) -> None:
        self.default = RuleBasedBot(DOCTRINES["adaptive"])

    def plot(self, view: View) -> Orders:
        enemies = sum(1 for contact in view.picture.contacts if contact.is_ship)
        ours = sum(1 for ship in view.line if not ship.design.decoy)
        other_goal = any(goal.kind != "destroy" for goal in view.goals)
        if not enemies or not ours or other_goal or enemies + ours > _LARGEST_FIGHT:
            return self.default.plot(view)
        guesses = [_guess(view, number) for number in range(_GUESSES)]
        ships = [ship for fleet in guesses[0].field.fleets for ship in fleet.line]
        size = max(len(ships), sum(len(ship.design.parts) for ship in ships) // _PARTS_PER_SHIP)
        if size > _LARGEST_FIGHT:
            return self.default.plot(view)
        return self._best(view, self._plans(view, guesses[0]), guesses, size).orders(view)

    def _best(
        self, view: View, plans: list[TurnPlan], guesses: list[Battle], size: int
    ) -> TurnPlan:
        """Each round halves the plans, and gives those that remain twice the trials."""
        rounds = max(1, (len(plans) - 1).bit_length())
        trial, turns = 0, guesses[0].scenario.turns - view.turn + 1
        last = view.turn + turns > view.turns
        while len(plans) > 1:
            trials = _SHIP_TURNS // (rounds * len(plans) * turns * size)
            for _ in range(max(1, min(_MOST_TRIALS, trials))):
                trial += 1
                guess = guesses[trial % _GUESSES]
                guess.field.dice = Dice(str(trial))
                guess.field.dice.start_turn(view.turn)
                for plan in plans:
                    plan.merit += self._try(plan, clone(guess), view.sides.index(view.side), last)
            plans = sorted(plans, key=lambda plan: -plan.merit)[: (len(plans) + 1) // 2]
        return plans[0]

    def _plans(self, view: View, guess: Battle) -> list[TurnPlan]:
        book, doctrine = view.book, self.default.doctrine
        space, enemies = view.space.on_turn(view.turn), []
        for side, name in enumerate(view.sides):
            if name != view.side:
                theirs = view_for(guess, side)
                expected = _moves(self.default, theirs)
                for ship in theirs.line:
                    path = book.movement.path(ship, expected.get(ship.name) or Move())
                    enemies.append(Position(ship, path, space))
        ours = [s for s in view.line if s.in_command() and not (s.jumping or s.design.decoy)]
        plans = []
        for stand_off, caution in _APPROACHES:
            bot = RuleBasedBot(doctrine, stand_off)
            moves = best_moves(book, space, _moves(bot, view), ours, enemies, caution)
            for ship in ours if view.picture.mines else []:
                moves[ship.name] = round_mines(view, ship, moves[ship.name])
            plans.append(TurnPlan(bot, moves))
        plans += [TurnPlan(RuleBasedBot(doctrine, off, back), {}) for off, back in _FORMATIONS]
        if contests_fire(book.sensors):
            moves = plans[0].moves
            plans += [TurnPlan(RuleBasedBot(DOCTRINES[name]), moves) for name in _OTHER_DOCTRINES]
        return plans

    def _try(self, plan: TurnPlan, battle: Battle, us: int, last: bool) -> float:
        """Play the plan out against the default, and weigh what is left of each side.

        If these are the `last` turns of the game, damage short of a kill counts for little.
        """
        accept(battle, us, plan.orders(view_for(battle, us)))
        play(
            battle, [plan.bot if side == us else self.default for side in range(len(battle.sides))]
        )
        merit, afloat = 0.0, 0.8 if last else 0.4
        for fleet in battle.field.fleets:
            for ship in fleet.line:
                design = ship.design
                left = (ship.hull + ship.armour) / (design.hull + design.armour)
                worth = design.mass * (afloat + (1.0 - afloat) * left)
                merit += worth if fleet.side == us else -worth
        return merit


def _guess(view: View, number: int) -> Battle:
    """A resampled battle, which is played at the quickest pace and ends at the horizon."""
    battle = resample(view, f"guess {view.turn} {number}")
    battle.pace, battle.stepping = "turn", False
    battle.scenario.turns = min(view.turns, view.turn + _HORIZON - 1)
    return battle


def _moves(bot: RuleBasedBot, view: View) -> dict[str, Move]:
    return {line.name: line.move or Move() for line in bot.plot(view).units}
