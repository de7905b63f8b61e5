"""The odds beside a choice, in a few words, from what the choosing side knows and nothing else."""

from collections.abc import Sequence
from fractions import Fraction

from bogey.referee.gunnery import Gunner, firing_arcs, shot_at
from bogey.referee.view import View
from bogey.rules.geometry import arcs_towards, east, inches, length, north, within
from bogey.rules.log import plural
from bogey.rules.missiles import salvo_odds
from bogey.rules.movement import Path
from bogey.rules.orders import DECLINE, ORDERS, SELF, Clause
from bogey.rules.point_defence import defence_table
from bogey.rules.spreads import die_mean, per_cent
from bogey.rules.units import Ship, Unit
from bogey.rules.weapon import Gun, Shot, ready_guns
from bogey.sensors.choice import Choice
from bogey.sensors.locks.odds import attempt_odds
from bogey.sensors.locks.system import Locks, plain_bogey, plain_ship
from bogey.sensors.picture import Contact
from bogey.sensors.suites.odds import ew_steps
from bogey.sensors.suites.rules import ALL, SIZE
from bogey.sensors.suites.system import Suites
from bogey.sensors.suites.verbs import DICE, arcs_in_use, class_in_use, on_enemy
from bogey.sensors.system import AFTER_INITIATIVE


def odds_of(
    view: View, unit: Unit, clause: Clause, clauses: Sequence[Clause] = (), at: Path | None = None
) -> str:
    """Such as "50% to paint, 83% to lock, and you are revealed"; empty if there is nothing to say.

    `clauses` are the unit's other orders and `at` the end of its plotted move. While moves are
    still to be made, everything else is taken to fly straight on.
    """
    if not isinstance(unit, Ship):
        return ""
    choice, sensors = _Choice(view, unit, clause, list(clauses), at), view.book.sensors
    if clause.verb == "fire":
        return choice.fire()
    if clause.verb == "salvo":
        return choice.salvo()
    if clause.verb == "defend":
        kind = "beam" if any(word.startswith("beam") for word in clause.systems) else "pds"
        return f"{float(clause.count * die_mean(defence_table(kind))):.1f} kills on average"
    if isinstance(sensors, Locks):
        return choice.locks(sensors)
    return choice.suites(sensors) if isinstance(sensors, Suites) else ""


def attempt_words(system: Locks, ship: Ship, target: Contact, active: bool) -> str:
    """The odds of one attempt that is in range. A table game needs no more than this."""
    nothing, *_, best = attempt_odds(system, ship, target, active).values()
    locked = f"{per_cent(1 - nothing)} to lock"
    if active:
        return f"{per_cent(best)} to paint, {locked}, and you are revealed"
    return f"{locked}, {per_cent(best)} to learn its class"


def dice_words(system: Suites, dice: int, lost: int = 0) -> str:
    """The odds of an allocation of EW dice, of which some may be `lost` to range."""
    if dice <= lost:
        return "too far: no dice left to roll"
    steps = ew_steps(dice - lost, system)
    rolled = plural(dice - lost, "die", "dice") + (f" after losing {lost} to range" if lost else "")
    words = f"{rolled}: {per_cent(1 - steps[0][1])} to take effect"
    if len(steps) > 2:
        words += f", {per_cent(1 - steps[0][1] - steps[1][1])} for {steps[2][0]}+ hits"
    return words


class _Choice:
    """One clause of one ship, at the place where it will fall due."""

    def __init__(
        self, view: View, ship: Ship, clause: Clause, clauses: list[Clause], at: Path | None
    ) -> None:
        self.view = view
        self.ship = ship
        self.clause = clause
        self.clauses = clauses
        self.at = at
        self.moves_first = _before_movement(view)

    def _place(self, thing: Ship | Contact) -> tuple[float, float]:
        if not self.moves_first:
            return thing.x, thing.y
        if thing is self.ship and self.at is not None:
            return self.at.x, self.at.y
        course, speed = thing.course, thing.speed
        return thing.x + speed * east(course), thing.y + speed * north(course)

    def _towards(self, target: Ship | Contact) -> tuple[float, int]:
        """The range to a target, and the arcs in which it lies."""
        (x, y), (to_x, to_y) = self._place(self.ship), self._place(target)
        ship, dx, dy = self.ship, to_x - x, to_y - y
        facing = self.at.facing if self.moves_first and self.at is not None else ship.facing
        return length(dx, dy), arcs_towards(dx, dy, facing, ship.rolled)

    def _contact(self) -> Contact | None:
        return Choice(self.ship, self.view.picture).first(self.clause.targets)

    def fire(self) -> str:
        view, ship, named = self.view, self.ship, self.clause.systems
        guns = [g for g in ready_guns(ship) if not named or any(map(g.mount.is_called, named))]
        gunner = Gunner(ship, view.picture, view.book.rules, guns, {})
        contact = self._contact() if self.moves_first else gunner.first(self.clause.targets)
        contact = contact or self._contact()
        if contact is None:
            return ""
        distance, arcs = self._towards(contact)
        arcs &= firing_arcs(ship, view.book.rules)
        guns = [gun for gun in guns if gun.mount.arcs & arcs]
        shot = shot_at(ship, contact, view.book.rules, distance)
        if self.moves_first:  # Last turn's EW will have lapsed.
            shot.distance = distance
        if not guns:
            return f"{inches(distance)}: nothing bears"
        if not _damage(guns, shot):
            return f"{inches(distance)}: out of range"
        sensors = view.book.sensors
        if isinstance(sensors, Locks) and not contact.can_be_fired_on:
            painted, penalty = _damage(guns, shot), sensors.rulings.whole("fire_penalty")
            each_die = sensors.rulings.word("passive_penalty") == "each-die"
            shot.modifier, shot.fewer_dice = (-penalty, 0) if each_die else (0, penalty)
            return f"{_damage(guns, shot):.1f} damage if locked, {painted:.1f} if painted"
        sure = contact.live and not self.moves_first
        return f"{'' if sure else 'about '}{_damage(guns, shot):.1f} damage at {inches(distance)}"

    def salvo(self) -> str:
        contact = self._contact()
        if contact is None or contact.design is None:
            return f"{float(salvo_odds().mean):.1f} damage if it finds a ship with no PDS"
        sheet = contact.sheet
        pds = [p for p in contact.design.fitted("pds") if not (sheet and sheet.status[p.index])]
        damage = float(salvo_odds(len(pds)).mean)
        return f"{damage:.1f} damage through {len(pds)} PDS, if it finds the ship"

    def locks(self, sensors: Locks) -> str:
        verb, ship = self.clause.verb, sensors.as_ordered(self.ship, self.clauses)
        if verb == "ecm":
            nothing = attempt_odds(sensors, plain_ship(), plain_bogey(self.clause.count), False)[
                "nothing"
            ]
            return f"a plain attempt on you locks {per_cent(1 - nothing)} of the time"
        if verb == "boost":
            return attempt_words(
                sensors, sensors.as_ordered(ship, [self.clause]), plain_bogey(), False
            )
        if verb not in ("lock", "paint"):
            return ""
        active, contact = verb == "paint", self._contact()
        if contact is None:
            return attempt_words(sensors, ship, plain_bogey(), active)
        self.moves_first = self.moves_first and sensors.timing != AFTER_INITIATIVE
        distance, _ = self._towards(contact)
        reach = sensors.lock_range(ship, contact, active)
        if not within(distance, reach):
            return f'{inches(distance)}: out of range, which is {reach:g}"'
        words = attempt_words(sensors, ship, contact, active)
        return f"{words} (before ECM)" if _before_movement(self.view) else words

    def suites(self, system: Suites) -> str:
        clause = self.clause
        if clause.verb == "active":
            return f'a plain ship will size you at {system.passive_range(SIZE, 0, True):g}"'
        if clause.verb == "scan":
            return self._scan(system)
        if clause.topic != DICE or clause.verb == DECLINE:
            return ""
        target = self._contact() if on_enemy(clause.verb) else self._friend()
        if target is None or target is self.ship:
            return dice_words(system, clause.count) + (", if in range" if target is None else "")
        distance, arcs = self._towards(target)
        if not arcs & self._suite_arcs():
            return "outside the suite's arcs"
        return dice_words(system, clause.count, system.dice_lost(distance))

    def _scan(self, system: Suites) -> str:
        contact = self._contact()
        if contact is None:
            return ""
        distance, arcs = self._towards(contact)
        suite = class_in_use(self.ship, self.clauses) if arcs & self._suite_arcs() else 0
        level = system.scan_level(distance, suite, contact.active)
        gives = {ALL: "identifies it, unless it hides", SIZE: "gives only its size"}
        return f"{inches(distance)}: {gives.get(level, 'too far to scan')}"

    def _friend(self) -> Ship | None:
        word = self.clause.targets[0] if self.clause.targets else SELF
        return self.ship if word == SELF else self.view.ship(word)

    def _suite_arcs(self) -> int:
        return arcs_in_use(self.ship, class_in_use(self.ship, self.clauses))


def _before_movement(view: View) -> bool:
    return view.decision is not None and view.decision.kind == ORDERS


def _damage(guns: list[Gun], shot: Shot) -> float:
    """One FireCon directs one channel: the first of the armoury that can fire."""
    guns = [gun for gun in guns if gun.weapon.dice(gun.mount, shot) > 0]
    volley = [gun for gun in guns if gun.weapon.channel == guns[0].weapon.channel]
    return float(sum((gun.weapon.expected_damage(gun.mount, shot) for gun in volley), Fraction(0)))
