"""What dust does to fire, if the unit that fires or its target is in it (F7)."""

from bogey.rules.field import Field
from bogey.rules.rulings import GameRules
from bogey.rules.terrain.events import DustRoll
from bogey.rules.units import MOST_SCREENS, Ship, Unit
from bogey.rules.weapon import Shot
from bogey.sensors.picture import Contact


def dust_screen(unit: Unit, contact: Contact, rules: GameRules) -> int:
    """The levels that dust adds to the target's screens."""
    return rules.dust_screen if unit.in_dust or contact.in_dust else 0


def add_dust_screen(shot: Shot, unit: Unit, contact: Contact, rules: GameRules) -> None:
    levels = dust_screen(unit, contact, rules)
    if levels:
        shot.screen = min(MOST_SCREENS, shot.screen + levels)


def firing_faces(ship: Ship, contact: Contact, rules: GameRules) -> int:
    """On how many faces of a die a ship gets its shot. Where it needs a lock, dust acts on that."""
    if not (ship.in_dust or contact.in_dust) or contact.reading.needs_lock():
        return 6
    return min(6, 7 - rules.dust_fire_roll)


def fires_through_dust(field: Field, ship: Ship, contact: Contact) -> bool:
    """Make the one roll that a ship needs for all its fire at a target, if it needs one."""
    needs = 7 - firing_faces(ship, contact, field.rules)
    return needs == 1 or roll_for_dust(field, ship, contact, needs) >= needs


def roll_for_dust(field: Field, ship: Ship, contact: Contact, needs: int) -> int:
    die = field.dice.cup(ship.roller, "dust").roll()
    if field.log.kept:
        roll = DustRoll(die, needs)
        field.log.record(
            ship.side, "sensor" if die >= needs else "skipped", roll, ship.name, contact.label
        )
    return die
