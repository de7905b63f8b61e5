"""A battle that agrees with one side's view, made from that view and nothing else."""

from typing import Final

from mypy_extensions import mypyc_attr

from bogey.referee.battle import Battle, Decision, StepName
from bogey.referee.clone import clone
from bogey.referee.rounds import open_rounds
from bogey.referee.scenario import Force, Scenario
from bogey.referee.terrain import settle_all
from bogey.referee.view import View
from bogey.rules.bolts import Bolt
from bogey.rules.cloaks import stealth_level
from bogey.rules.design import Design
from bogey.rules.field import Fleet
from bogey.rules.fighter_types import FIGHTER_TYPES, GROUP_SIZE
from bogey.rules.geometry import nearest_point
from bogey.rules.heavy_missiles import Missile
from bogey.rules.orders import ALLOCATE, DEPLOY, DOCK, FIRE, NEAREST, ORDERS
from bogey.rules.systems import System
from bogey.rules.units import LOST, WORKING, Group, Mine, Salvo, Ship, Unit
from bogey.sensors.estimates import likely_boxes, likely_mass
from bogey.sensors.picture import JUMPING, SHROUDED, Contact, Marker
from bogey.sensors.system import AFTER_INITIATIVE

_THRUST: Final = 4
_NOWHERE: Final = Design("Carrier", 1, 1, 0, [])
"""The design of the ship, never in play, that enemy fighters and salvoes are put down to."""
_STEP_AFTER: Final[dict[str, StepName]] = {
    DOCK: "dock",
    DEPLOY: "first look",
    ORDERS: "initiative",
    ALLOCATE: "raids",
    FIRE: "fire",
}
"""The step that takes up the answers to a decision. For sensors it depends on their timing."""


@mypyc_attr(allow_interpreted_subclasses=True)
class Guesses:
    """What to take for granted where the view says nothing. These are the plainest guesses."""

    def __init__(self) -> None:
        self.designs: dict[str, Design] = {}

    def design_of(self, contact: Contact) -> Design:
        """For a ship of unknown design: an unarmed one that would look just as the contact does."""
        name, mass = contact.class_name or "Unknown", int(likely_mass(contact))
        boxes = int(likely_boxes(contact) + 0.5) + contact.scored
        kinds = ["firecon", *contact.reading.evident_systems(contact)]
        key = f"{name} {mass} {boxes} {kinds}"
        if key not in self.designs:
            self.designs[key] = Design(name, mass, boxes, _THRUST, [System(kind) for kind in kinds])
        return self.designs[key]

    def under(self, marker: Marker) -> Contact:
        """One of the ships that a marker stands for: at rest, on the marker."""
        contact = Contact("", marker.side, "ship")
        contact.x, contact.y = marker.x, marker.y
        return contact

    def unseen(self, side: str) -> list[Contact]:
        """The ships of an enemy that neither a contact nor a marker stands for."""
        return []


class _KnownScenario(Scenario):
    """As much of a scenario as a view shows. It has the view's own rulebook, and lists no ship."""

    def __init__(self, view: View) -> None:
        own = Force(view.side, goals=view.goals, zone=view.zone)
        self.name, self.turns, self.sides = view.title, view.turns, view.sides
        self.book, self.table = view.book, view.book.table
        self.sensors, self.movement = type(view.book.sensors).name, view.book.movement.name
        self.ships, self.prices, self.rules = [], [], {}
        self.forces = [
            own if side == view.side else Force(side, goals=tuple(view.public_goals.get(side, [])))
            for side in view.sides
        ]


class Supposition:
    """The `battle` that a side supposes it is in, waiting at the decision that is open to it.

    The side's own units are copies. `stand_ins` has a made-up unit for each contact, by its label,
    and each marker has its count of made-up ships. The side's picture is just as in the view.
    """

    def __init__(self, view: View, guesses: Guesses, seed: str = "") -> None:
        assert view.decision is not None
        self.view = view
        self.guesses = guesses
        self.side = view.sides.index(view.side)
        self.battle = Battle(_KnownScenario(view), seed, view.pace, False)
        self.stand_ins: dict[str, Unit] = {}
        self._copy_own_units()
        self._make_up_enemies()
        field, umpire = self.battle.field, self.battle.umpire
        field.turn, field.space = view.turn, view.picture.space
        for plot in umpire.plots:
            plot.picture.space = field.space
        field.dice.start_turn(view.turn)
        settle_all(self.battle)
        if view.decision.kind not in (DOCK, DEPLOY):  # Before then, nobody has looked.
            for fleet in field.fleets:
                for unit in [*fleet.line, *fleet.aloft(), *fleet.salvoes]:
                    umpire.enter(unit)
                    if unit.concealed:
                        umpire.conceal(unit)
            umpire.resume(self.side, clone(view.picture), self.stand_ins, view.decision.kind)
        self._wait_at(view.decision)

    def _copy_own_units(self) -> None:
        """Clauses never change, so the copies share them, and each can be known by identity."""
        view, own = self.view, Fleet(self.side, self.view.side)
        own.ships, own.line, own.groups = view.ships, view.line, view.groups
        own.salvoes, own.by_name = view.salvoes, view.units()
        own.mines = view.mines
        for ship in view.ships:
            own.note_kind(ship)
        self.battle.field.fleets[self.side] = clone(own)

    def _make_up_enemies(self) -> None:
        """Names key the dice, so they go by place: a label would favour one end of the table."""
        picture, own = self.view.picture, (self.view.line or self.view.ships)[0]
        by_place = sorted(picture.contacts, key=lambda each: own.nearness(each.x, each.y))
        for number, contact in enumerate(by_place, 1):
            self.stand_ins[contact.label] = self._stand_in(contact, f"Enemy {number}")
        mines = sorted(picture.mines, key=lambda each: own.nearness(each.x, each.y))
        for number, seen in enumerate(mines, 1):
            fleet = self.battle.field.fleets[self.view.sides.index(seen.side)]
            fleet.mines += (Mine(fleet.side, fleet.name, f"Mine {number}", seen.x, seen.y, 0),)
        for marker in picture.markers:
            fading = [g.contact for g in picture.ghosts if g.trackable]
            fading = [contact for contact in fading if contact.side == marker.side]
            for contact in fading:
                unit = self.stand_ins[contact.label] = self._stand_in(contact, contact.label)
                unit.x, unit.y = contact.next_x(), contact.next_y()
            for number in range(
                marker.count - marker.plotted - sum(1 for c in fading if c.is_ship)
            ):
                self._stand_in(self.guesses.under(marker), f"Unseen {number + 1}")
        for side in self.view.sides:
            hidden = [] if side == self.view.side else self.guesses.unseen(side)
            for number, contact in enumerate(hidden, 1):
                self._stand_in(contact, f"Hidden {number}")

    def _stand_in(self, contact: Contact, name: str) -> Unit:
        fleet = self.battle.field.fleets[self.view.sides.index(contact.side)]
        make = self._ship if contact.is_ship else self._craft
        unit = make(fleet, contact, name)
        unit.x, unit.y = contact.x, contact.y
        unit.course, unit.speed = contact.course, contact.speed
        unit.label = contact.label if self.view.book.sensors.public else ""
        return unit

    def _ship(self, fleet: Fleet, contact: Contact, name: str) -> Unit:
        design = contact.design or self.guesses.design_of(contact)
        ship = Ship(fleet.side, fleet.name, name, design)
        ship.facing = contact.facing or nearest_point(contact.course)
        ship.active, ship.jumping = contact.active, int(JUMPING in contact.signs)
        ship.shrouded = SHROUDED in contact.signs
        _damage_as_seen(ship, contact)
        _mask_as_seen(ship, contact)
        fleet.enlist(ship)
        return ship

    def _craft(self, fleet: Fleet, contact: Contact, name: str) -> Unit:
        """Small craft that have appeared in mid-turn and are at rest are taken for a salvo."""
        source = Ship(fleet.side, fleet.name, name, _NOWHERE)
        resting = contact.kind == "craft" and not contact.speed
        if contact.kind not in ("fighters", "craft") or (
            resting and self.view.decision_kind != ORDERS
        ):
            salvo = _marker(source, fleet.name, contact)
            fleet.has_ordnance = fleet.has_ordnance or isinstance(salvo, Missile)
            fleet.by_name[source.name] = source
            fleet.salvoes.append(salvo)
            return salvo
        known = contact.class_name or ""
        bay = System("hangar", variant=known if known in FIGHTER_TYPES else "")
        group = fleet.by_name[f"{source.name}/1"] = Group(source, fleet.name, bay, 1)
        group.strength = contact.strength or GROUP_SIZE
        group.become("flying")
        fleet.groups.append(group)
        return group

    def _wait_at(self, decision: Decision) -> None:
        view, battle = self.view, self.battle
        early = view.book.sensors.timing == AFTER_INITIATIVE
        battle.step = _STEP_AFTER.get(decision.kind, "early sensors" if early else "late sensors")
        battle.initiative = view.initiative
        battle.order = [view.sides.index(name) for name in view.initiative]
        if decision.by_turns:
            place = battle.order.index(self.side)
            open_rounds(battle, battle.order[place:] + battle.order[:place])
        elif decision.kind == FIRE:
            open_rounds(battle, battle.order.copy())
        for index, side in enumerate(battle.sides):
            if index == self.side or not decision.by_turns:
                side.decisions = decision.id
                side.decision = Decision(decision.id, decision.kind, decision.by_turns)


def _marker(source: Ship, side: str, contact: Contact) -> Salvo:
    """A salvo, a bolt of the strength seen, or a missile that seeks the nearest ship."""
    if contact.kind == "bolt":
        return Bolt(source, side, System("pbl", contact.strength or 1), contact.x, contact.y)
    if contact.kind != "missile":
        return Salvo(source, side, System("smr"), contact.x, contact.y)
    mount = System("missile", variant=contact.class_name or "")
    missile = Missile(source, side, mount, contact.x, contact.y)
    missile.targets = (NEAREST,)
    return missile


def _mask_as_seen(ship: Ship, contact: Contact) -> None:
    """A holofield or stealth that its design has, and that does not show, is taken to be lost."""
    masking = ship.masking = contact.masking
    if masking is not None and masking.cloaked:
        ship.cloak, ship.cloak_turns = "device", 2
    elif ship.can_mask:
        for part in [] if masking is not None and masking.holofield else ship.working("holofield"):
            ship.set_status(part, LOST)
        for part in [*ship.working("stealth-field"), *ship.working("stealth")]:
            if stealth_level(ship) > contact.reading.most_stealth(contact):
                ship.set_status(part, LOST)


def _damage_as_seen(ship: Ship, contact: Contact) -> None:
    """From its sheet if that has been seen, and otherwise from the points scored on it."""
    sheet = contact.sheet
    if sheet is None:
        soaked = min(ship.armour, contact.scored)
        ship.strip_armour(soaked)
        ship.hull = max(1, ship.hull - contact.scored + soaked)
        return
    ship.hull = sheet.hull
    ship.set_layers(sheet.layers())
    for part in ship.design.parts:
        if sheet.status[part.index] != WORKING:
            ship.set_status(part, sheet.status[part.index])
            if part.kind == "drive" and ship.thrust > sheet.thrust:
                ship.set_status(part, LOST)
