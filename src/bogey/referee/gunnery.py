"""What a ship can fire at, worked out from its side's picture alone."""

from mypy_extensions import mypyc_attr

from bogey.referee.dust import add_dust_screen, firing_faces
from bogey.rules.cloaks import target_limit
from bogey.rules.geometry import FAR, A, arcs_towards, within
from bogey.rules.masking import Masking
from bogey.rules.rulings import GameRules
from bogey.rules.units import Ship
from bogey.rules.weapon import Gun, Shot, longest_reach, volley_worth
from bogey.sensors.choice import Choice
from bogey.sensors.estimates import likely_boxes, likely_mass
from bogey.sensors.picture import Contact, Picture
from bogey.sensors.umpire import Umpire


def firing_range(ship: Ship, contact: Contact, masking: Masking | None, distance: float) -> float:
    """What a distance counts as for direct fire, after masking and EW."""
    stretched = distance if masking is None else distance * masking.stretch
    return stretched + contact.reading.extra_range() + ship.fire_shift


def may_have_target(ship: Ship, picture: Picture) -> bool:
    """False if no contact is within the reach of its design, which spares it a plan of fire."""
    reach = longest_reach(ship.design)
    for contact in picture.contacts:
        if contact.can_be_fired_on:
            distance = contact.range_from(ship.x, ship.y)
            if within(firing_range(ship, contact, contact.masking, distance), reach):
                return True
    return False


def shot_at(ship: Ship, contact: Contact, rules: GameRules, distance: float = -1.0) -> Shot:
    """A shot as its owner sees it: after masking and EW, against the screens expected."""
    return masked_shot(ship, contact, contact.masking, rules, distance)


def masked_shot(
    ship: Ship, contact: Contact, masking: Masking | None, rules: GameRules, distance: float
) -> Shot:
    """The same, against a `masking` that the contact need not show."""
    if distance < 0.0:
        distance = contact.range_from(ship.x, ship.y)
    reading = contact.reading
    inches = max(0.0, firing_range(ship, contact, masking, distance))
    shot = Shot(inches, reading.likely_screens(contact), 0, 0, rules.rerolls)
    if shot.screen and contact.design is not None and contact.design.has_advanced_screens():
        built = contact.design.screens() if contact.sheet is None else contact.sheet.screens
        shot.advanced_screen = min(shot.screen, built)
    if masking is not None:
        shot.blurred, shot.cloaked = masking.blurs(distance), masking.cloaked
        shot.blur_inches = masking.blur_inches
        shot.modifier = shot.reroll_modifier = -masking.penalty
        if masking.bars_screens():
            shot.screen = shot.advanced_screen = 0
    add_dust_screen(shot, ship, contact, rules)
    reading.adjust(shot)
    return shot


def meet_screens(umpire: Umpire, shot: Shot, victim: Ship, contact: Contact) -> None:
    """Put what really shields a ship in the place of what the shooter expected."""
    shot.screen = umpire.screens_against(victim, contact)
    shot.advanced_screen = min(shot.screen, victim.advanced_screens())


def arcs_to(ship: Ship, contact: Contact) -> int:
    return arcs_towards(contact.x - ship.x, contact.y - ship.y, ship.facing, ship.rolled)


def can_fire(gun: Gun, arcs: int, shot: Shot) -> bool:
    return gun.mount.arcs & arcs != 0 and gun.dice(shot) > 0


@mypyc_attr(free_list_len=1)
class Gunner(Choice):
    """The choice of target for some of a ship's guns.

    `arc_lines` holds the arc that a die has given to each target found on an arc line.
    """

    def __init__(
        self,
        ship: Ship,
        picture: Picture,
        rules: GameRules,
        guns: list[Gun],
        arc_lines: dict[str, int],
    ) -> None:
        super().__init__(ship, picture)
        self.ship = ship
        self.rules = rules
        self.guns = guns
        self.arc_lines = arc_lines
        self.limit = FAR if ship.masking is None else target_limit(ship, rules)
        self.reach = 0.0
        self.covered = 0
        """The arcs into which any of the guns can fire."""
        for gun in guns:
            self.covered |= gun.mount.arcs
            if gun.reach > self.reach:
                self.reach = gun.reach

    def arcs(self, contact: Contact) -> int:
        arcs = arcs_to(self.ship, contact)
        if self.arc_lines and arcs & (arcs - 1):
            arcs = self.arc_lines.get(f"{self.ship.name}\n{contact.label}", arcs)
        # No offensive fire goes through the aft arc, unless that is allowed to a coasting ship.
        return arcs if self.rules.aft_fire and not self.ship.has_burned else arcs & ~A

    def in_reach(self, contact: Contact) -> bool:
        return self.in_range(contact) and self.sees(contact)

    def in_range(self, contact: Contact) -> bool:
        if not contact.can_be_fired_on:
            return False
        distance = contact.range_from(self.x, self.y)
        if self.limit < FAR and not within(distance, self.limit):
            return False
        return within(firing_range(self.ship, contact, contact.masking, distance), self.reach)

    def legal(self, contact: Contact) -> bool:
        arcs = self.arcs(contact) & self.covered if self.in_range(contact) else 0
        if not arcs or not self.sees(contact):
            return False
        shot = shot_at(self.ship, contact, self.rules)
        for gun in self.guns:
            if can_fire(gun, arcs, shot):
                return True
        return False

    def worth(self, contact: Contact) -> float:
        """What a volley from all the guns that bear is worth, in points of damage."""
        arcs = self.arcs(contact) & self.covered
        if not arcs:
            return 0.0
        worth = volley_worth(self.guns, arcs, shot_at(self.ship, contact, self.rules))
        faces = firing_faces(self.ship, contact, self.rules)
        return worth if faces == 6 else worth * faces / 6

    def best(self) -> Contact | None:
        """The target on which a volley does most towards a kill, so that fire concentrates."""
        best: Contact | None = None
        most = 0.0
        for contact in self.picture.contacts:
            if self.in_reach(contact):
                worth = self.worth(contact)
                if worth > 0.0:
                    boxes = likely_boxes(contact)
                    merit = min(worth, boxes + 1.0) * (likely_mass(contact) + 6.0) / (boxes + 4.0)
                    if contact.beats(best, merit - most, self.x, self.y):
                        best, most = contact, merit
        return best
