"""A side's orders, tried out by the referee's own steps on the battle that the side supposes.

Every caution and all the odds in a game are read from a rehearsal, so they cannot disagree with
the rules. It is made from the view alone, so it gives nothing away.
"""

from typing import Final

from bogey.referee.battle import Battle
from bogey.referee.fire import declared_fire
from bogey.referee.missions import ATTACK_NEAREST
from bogey.referee.move_risks import move_risks
from bogey.referee.rounds import open_rounds
from bogey.referee.ship_movement import COAST
from bogey.referee.standing_orders import judge_conditions, take_up
from bogey.referee.steps import NEXT_STEP, STEPS
from bogey.referee.supposition import Guesses, Supposition
from bogey.referee.view import View
from bogey.rules.dice import Cup, Dice
from bogey.rules.field import Fleet
from bogey.rules.fighters import LAUNCH
from bogey.rules.orders import FIRE, Clause, Orders, declined
from bogey.rules.trace import Action, Trace
from bogey.rules.units import Ship, Unit
from bogey.sensors.picture import Contact
from bogey.sensors.plot import Plot
from bogey.sensors.system import GO_ACTIVE

_HOLD: Final = Clause("hold", topic="fire")
_SENSOR_LUCK: Final = {"lock": 6, "ew": 5, "ew unseen": 5}
"""By purpose, the best faces that are not rolled again."""
_TERRAIN_LUCK: Final = {"evade": 6}
"""A ship that can survive its move does, so that its other orders have their odds."""


class _LoadedCup(Cup):
    def __init__(self, face: int) -> None:
        self.face = face

    def roll(self, faces: int = 6) -> int:
        return self.face


class LoadedDice(Dice):
    """Every die shows 1, which misses, but those whose purpose is in `faces` and the initiative."""

    def __init__(self, faces: dict[str, int]) -> None:
        super().__init__("")
        self.faces = faces

    def cup(self, roller: str, purpose: str) -> Cup:
        if purpose == "initiative":
            return super().cup(roller, purpose)
        return _LoadedCup(self.faces.get(purpose, 1))


class Rehearsal:
    """The rest of the turn, played as far as the moment at which ships fire.

    Enemy ships fly straight on, stay active or passive, and do nothing else. Enemy fighters attack
    the nearest ship. Every shot misses. Sensor dice all succeed if `lucky`, so that an order is
    skipped only if no roll could save it; otherwise they all fail.
    """

    def __init__(self, view: View, orders: Orders, lucky: bool = True) -> None:
        self.view = view
        self.orders = orders
        self.side = view.sides.index(view.side)
        self.units = view.units()
        self.dice = LoadedDice(_TERRAIN_LUCK | (_SENSOR_LUCK if lucky else {}))
        self.trace = Trace(rehearsed=True)
        self._known: dict[Unit, Contact] = {}
        self._battle: Battle | None = None
        self._declared: set[str] = set()

    @property
    def battle(self) -> Battle:
        """As it stands when ships fire. It is played only when it is first asked for."""
        if self._battle is None:
            self._battle = self._play()
        return self._battle

    @property
    def plot(self) -> Plot:
        """What the side will know by then."""
        return self.battle.umpire.plots[self.side]

    def copy_of(self, name: str) -> Unit:
        """One of the side's units as it will be."""
        return self.battle.field.fleets[self.side].by_name[name]

    def actions(self, name: str, clause: Clause) -> list[Action]:
        """What one of the side's units did under one of its clauses."""
        unit = self.copy_of(name)
        if clause.verb == "fire" and isinstance(unit, Ship) and name not in self._declared:
            self._declared.add(name)
            if unit.flying:
                declared_fire(self.battle, unit).explain()
        return self.trace.of(unit, clause)

    def known_as(self, unit: Unit | None) -> Contact | None:
        """The contact in the view that a made-up unit stands for, if it is not under a marker."""
        return None if unit is None else self._known.get(unit)

    def _play(self) -> Battle:
        view, decision = self.view, self.view.decision
        assert decision is not None
        supposed = Supposition(view, Guesses())
        self._known = {supposed.stand_ins[each.label]: each for each in view.picture.contacts}
        battle = supposed.battle
        battle.field.dice, battle.field.trace, battle.stepping = self.dice, self.trace, False
        take_up(battle, self.side, decision.kind, self.orders)
        enemies = [fleet for fleet in battle.field.fleets if fleet.side != self.side]
        for fleet in enemies:
            self._give_supposed_orders(fleet)
        if decision.by_turns:
            open_rounds(battle, battle.rounds)
        while battle.step != "fire":
            if battle.step in ("movement", "raids"):
                self._show_ships(battle, enemies)
            STEPS[battle.step](battle)
            battle.step = NEXT_STEP[battle.step]
        judge_conditions(battle, FIRE)
        return battle

    def _give_supposed_orders(self, fleet: Fleet) -> None:
        book = self.view.book
        verbs = [LAUNCH, *[verb for verb in type(book.sensors).verbs if verb.declinable]]
        nothing = [_HOLD, *[declined(verb.topic) for verb in verbs]]
        for ship in fleet.line:
            ship.clauses = [GO_ACTIVE, *nothing] if ship.active else nothing
            path = book.movement.path(ship, COAST)
            on_table = book.table is None or book.table.holds(path.x, path.y)
            if on_table and not move_risks(self.view, ship, path):
                ship.move = COAST
        for group in fleet.groups:
            group.clauses = [ATTACK_NEAREST]

    def _show_ships(self, battle: Battle, enemies: list[Fleet]) -> None:
        """Enemy fighters are taken to know of every ship, as they would if it had fired on them."""
        for fleet in enemies:
            for group in fleet.aloft()[:1]:
                for ship in battle.field.fleets[self.side].line:
                    battle.umpire.attacks(ship, group)
