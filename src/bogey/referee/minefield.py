"""Ships' moves through enemy mines. Each mine fires once, at the first ship to arrive."""

from typing import Final

from bogey.referee.battle import Battle
from bogey.referee.casualties import blast, called, damage_words
from bogey.referee.hazards import Hazard
from bogey.referee.mine_plots import forget_mine, note_mine
from bogey.referee.warheads import screens_met
from bogey.rules.damage import Damage
from bogey.rules.events import Attack, Happened, MineDice, Sweeping
from bogey.rules.geometry import TOLERANCE, length
from bogey.rules.mines import SETS_OFF, SWEEP, SWEEPER, SWEEPS, first_within
from bogey.rules.orders import Clause, counted, covers
from bogey.rules.scoring import Throw, beam_table, throw
from bogey.rules.terrain.route import NEVER, Route
from bogey.rules.units import Mine, Ship

MET: Final = Clause("mine met")
"""What a rehearsal notes of a ship, for each mine that it meets."""


class Encounter(Hazard):
    """A ship comes within a mine's reach at (x, y), `along` its route: a share `when` of it."""

    def __init__(
        self, mines: "Minefield", ship: Ship, mine: Mine, route: Route, along: float
    ) -> None:
        super().__init__(along)
        self.mines = mines
        self.ship = ship
        self.mine = mine
        self.when = along / max(TOLERANCE, route.length())
        self.x, self.y = route.point(along)
        self.settled = False

    def befall(self, battle: Battle, ship: Ship) -> None:
        if not self.mines.is_forestalled(self):
            self.mines.settle(self)


class Minefield:
    """One turn's encounters, found from every ship's route before any has moved.

    Ships move one at a time but fly at once. So a ship meets a mine during its own move only if no
    other is due there earlier, and `finish` settles the rest in order of arrival.
    """

    def __init__(self, battle: Battle, routes: list[tuple[Ship, Route]]) -> None:
        self.battle = battle
        self.encounters: list[Encounter] = []
        for ship, route in routes:
            self._find(ship, route)
        self.encounters.sort(key=self._arrival)
        self.by_ship: dict[str, list[Hazard]] = {}
        self.by_mine: dict[str, list[Encounter]] = {}
        for each in self.encounters:
            self.by_ship.setdefault(each.ship.roller, []).append(each)
            self.by_mine.setdefault(each.mine.roller, []).append(each)

    def _find(self, ship: Ship, route: Route) -> None:
        field = self.battle.field
        reach = route.length() + field.rules.mine_radius + 1.0
        for fleet in field.fleets:
            for mine in fleet.mines if fleet.side != ship.side else ():
                if abs(mine.x - route.x) > reach or abs(mine.y - route.y) > reach:
                    continue
                along = first_within(route, mine.x, mine.y, field.rules.mine_radius)
                if along != NEVER and mine.laid < field.turn:
                    met = Encounter(self, ship, mine, route, along)
                    if field.space.is_clear(mine.x, mine.y, met.x, met.y):
                        self.encounters.append(met)

    def _arrival(self, each: Encounter) -> tuple[float, float, str, str]:
        """Of ships that arrive together the nearer is first, and then it goes by lot."""
        gap, lot = length(each.mine.x - each.x, each.mine.y - each.y), self.battle.field.dice.lot
        return round(each.when, 6), round(gap, 6), lot(each.ship.roller), lot(each.mine.roller)

    def met_by(self, ship: Ship) -> list[Hazard]:
        return self.by_ship.get(ship.roller) or []

    def is_forestalled(self, each: Encounter) -> bool:
        for other in self.by_mine[each.mine.roller]:
            if other is each:
                break
            if not other.settled and other.ship.flying:
                return True
        return False

    def finish(self) -> None:
        for each in self.encounters:
            if not each.settled:
                self.settle(each)

    def settle(self, each: Encounter) -> None:
        ship, mine, field = each.ship, each.mine, self.battle.field
        each.settled = True
        if not ship.flying or not mine.flying or ship.concealed:
            return
        field.carried_out(ship, MET, mine)
        die = field.dice.cup(ship.roller, "sweep").roll() if is_sweeping(ship) else 0
        if die and field.log.kept:
            field.log.record(ship.side, "sensor", Sweeping(die), ship.name, "", [(mine.x, mine.y)])
        if SETS_OFF < die < SWEEPS:
            note_mine(self.battle, ship.side, mine)
            return
        mine.become("destroyed")
        fleet = field.fleets[mine.side]
        fleet.mines = tuple([other for other in fleet.mines if other is not mine])
        forget_mine(self.battle, ship.side, mine)
        if die < SWEEPS:
            self._attack(each)
        elif field.log.kept:
            place = [(mine.x, mine.y)]
            field.log.record(mine.side, "launch", Happened("mine swept"), mine.name, "", place)

    def _attack(self, each: Encounter) -> None:
        """The ship is hit where it meets the mine, and a wreck stays there."""
        battle, ship, mine = self.battle, each.ship, each.mine
        field, damage = battle.field, Damage()
        table = beam_table(screens_met(battle, mine.side, ship), 0, field.rules.rerolls)
        cup = field.dice.cup(mine.roller, "mine")
        thrown = throw(cup, field.rules.mine_dice, table, field.log.kept)
        damage.add_throw(thrown)
        if battle.on_paper(ship):
            self._announce(each, thrown, damage)
            return
        x, y = ship.x, ship.y
        ship.x, ship.y = each.x, each.y
        dice = MineDice(thrown.rolled()) if field.log.kept else None
        blast(battle, mine, ship, damage, "mine", dice)
        if ship.hull:
            ship.x, ship.y = x, y

    def _announce(self, each: Encounter, thrown: Throw, damage: Damage) -> None:
        """At a table, for the ship's owner to cross off."""
        ship, mine, field = each.ship, each.mine, self.battle.field
        field.happened(ship, "hit", "mine on paper", damage_words(damage))
        attack = Attack(called(self.battle, mine.side, ship), MineDice(thrown.rolled()), False)
        field.log.record(mine.side, "shot", attack, mine.name, "", None, damage.total())


def is_sweeping(ship: Ship) -> bool:
    """Sweeping costs nothing, so standing orders keep a sweeper on."""
    wanted = counted(ship.clauses, SWEEP.name) > 0 or not covers(ship.clauses, SWEEP.topic)
    return wanted and ship.in_command() and ship.count(SWEEPER) > 0
