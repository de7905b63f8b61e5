"""A battle that might be the real one, made up from a view and nothing else."""

from typing import Final

from bogey.referee.battle import Battle
from bogey.referee.gunnery import likely_mass
from bogey.referee.rulebook import rulings_from
from bogey.referee.scenario import Placement, Scenario
from bogey.referee.sequence import start
from bogey.referee.view import View
from bogey.rules.design import Design
from bogey.rules.dice import Cup
from bogey.rules.geometry import clock, course_of
from bogey.rules.units import LOST, WORKING, Ship
from bogey.sensors.picture import Contact

US: Final = 0
THEM: Final = 1
_SIDES: Final = ("A", "B")
_SCATTER: Final = 6
_MARKER_SPEED: Final = 6


class Guess:
    """All enemies as one side. A ship of unknown class is taken for the likest of ours."""

    def __init__(self, view: View, cup: Cup, turns: int) -> None:
        self.ours = [ship for ship in view.line if not ship.design.decoy]
        self.contacts = [contact for contact in view.picture.contacts if contact.is_ship]
        designs = [ship.design for ship in view.ships if not ship.design.decoy]
        ships = [
            Placement(_SIDES[US], ship.name, ship.design, ship.x, ship.y, ship.facing, ship.speed)
            for ship in self.ours
        ]
        for contact in self.contacts:
            design = contact.design or _like(designs, contact, cup)
            facing = contact.facing or clock(int(contact.course + 0.5))
            x, y, speed = contact.x, contact.y, contact.speed
            ships.append(Placement(_SIDES[THEM], contact.label, design, x, y, facing, speed))
        for marker in view.picture.markers:
            course = clock(int(course_of(ships[0].x - marker.x, ships[0].y - marker.y) + 0.5))
            for _ in range(min(marker.count, len(designs))):
                x = marker.x + cup.pick(2 * _SCATTER + 1) - _SCATTER
                y = marker.y + cup.pick(2 * _SCATTER + 1) - _SCATTER
                design, name = designs[cup.pick(len(designs))], f"unseen {len(ships)}"
                ships.append(Placement(_SIDES[THEM], name, design, x, y, course, _MARKER_SPEED))
        book = view.book
        # A saved game may hold the keys of another package's system, which is not loaded now.
        known = rulings_from({}).values
        self.scenario = Scenario(
            "guess",
            type(book.sensors).name,
            ships,
            movement=book.movement.name,
            table=book.table,
            turns=min(turns, view.turns - view.turn + 1),
            rules={key: value for key, value in book.rulings.values.items() if key in known},
        )

    def battle(self, seed: str) -> Battle:
        """The guess at the start of this turn, with the damage that is known or likely."""
        battle = start(self.scenario, seed, logged=False)
        ours, theirs = battle.field.fleets[US].ships, battle.field.fleets[THEM].ships
        for place, real in enumerate(self.ours):
            ship = ours[place]
            ship.course, ship.rolled = real.course, real.rolled
            _damage(ship, real.hull, real.armour, real.status, real.thrust)
            ship.salvoes_fired = dict(real.salvoes_fired)
        for place, contact in enumerate(self.contacts):
            _as_seen(theirs[place], contact)
        battle.umpire.look()
        _recall_scores(battle)
        return battle


def _recall_scores(battle: Battle) -> None:
    """Each side knows what it has scored, and goes on firing at the ships that it has hurt."""
    for plot in battle.umpire.plots:
        for track in plot.tracks:
            ship, contact = track.ship, track.contact
            if ship is not None and contact is not None:
                contact.scored = ship.design.hull + ship.design.armour - ship.hull - ship.armour


def _like(designs: list[Design], contact: Contact, cup: Cup) -> Design:
    """One of `designs` that fits what is known of a contact, which has survived all our fire."""
    designs = [d for d in designs if d.hull + d.armour > contact.scored] or designs
    mass = likely_mass(contact)
    near = [design for design in designs if design.name == contact.class_name]
    near = near or [design for design in designs if mass / 2 <= design.mass <= mass * 2]
    if near:
        return near[cup.pick(len(near))]
    return min(designs, key=lambda design: abs(design.mass - mass))


def _as_seen(ship: Ship, contact: Contact) -> None:
    ship.course = contact.course
    sheet = contact.sheet
    if sheet is not None:
        _damage(ship, sheet.hull, sheet.armour, sheet.status, sheet.thrust)
    else:
        soaked = min(ship.armour, contact.scored)
        ship.armour -= soaked
        ship.hull = max(1, ship.hull - contact.scored + soaked)


def _damage(ship: Ship, hull: int, armour: int, status: list[int], thrust: int) -> None:
    ship.hull, ship.armour = hull, armour
    for part in ship.design.parts:
        if status[part.index] != WORKING:
            ship.set_status(part, status[part.index])
            if part.kind == "drive" and ship.thrust > thrust:
                ship.set_status(part, LOST)
    ship.changes += 1
