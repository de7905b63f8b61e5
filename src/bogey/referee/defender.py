"""One ship's point defence: which of its mounts can fire at which raid, and which do."""

from collections.abc import Iterable
from typing import Final

from bogey.referee.battle import Battle
from bogey.referee.casualties import called
from bogey.referee.gunnery import Gunner
from bogey.referee.raid import Raid
from bogey.rules.geometry import arcs_towards, within
from bogey.rules.orders import DECLINE, SELECTORS, Clause, covers
from bogey.rules.point_defence import (
    ADFC_REACH,
    ADS_REACH,
    COVER,
    DEFEND,
    adfc_channels,
    covers_unaided,
    defensive_mounts,
)
from bogey.rules.systems import System
from bogey.rules.units import Ship
from bogey.rules.weapon import ready_guns

_STANDING: Final = Clause(DEFEND.name)
_GUNS_WANTED: Final = 12.0
"""With an enemy ship this near, standing orders keep class-1 beams and K-1s for it."""
_WORTH_SPENDING: Final = 1.0
"""The menace on which standing orders spend a one-shot mount."""


class Defender:
    """`free` are the mounts that can still fire. `wards` are the friends that the ship covers.

    It is given all the `raids` on its side, and the same `by_victim`.
    """

    def __init__(
        self, battle: Battle, ship: Ship, raids: list[Raid], attacked: dict[Ship, list[Raid]]
    ) -> None:
        self.battle = battle
        self.field = battle.field
        self.ship = ship
        self.free = defensive_mounts(ship)
        self.wards: list[Ship] = []
        self._by_adfc: list[Ship] = []
        self._directed: list[System] = []
        self._choose_wards(attacked)
        self.raids = attacked.get(ship, [])
        if self.wards:
            wards = set(self.wards)
            self.raids = self.raids + [raid for raid in raids if raid.victim in wards]

    def _choose_wards(self, attacked: Iterable[Ship]) -> None:
        """An ADFC takes up one friend. A scattergun needs none."""
        ship = self.ship
        channels = 0 if ship.jumping else adfc_channels(ship)
        unaided = not ship.jumping and covers_unaided(ship)
        if covers(ship.clauses, COVER.topic):
            self._cover_as_ordered(attacked, channels, unaided)
        elif channels or unaided:
            near = self._within(ADFC_REACH, attacked)
            ranked = sorted(near, key=lambda friend: -friend.design.mass)
            if any(mount.equipment().area_defence == "always" for mount in self.free):
                further = [f for f in self._within(ADS_REACH, attacked) if f not in near]
                ranked += sorted(further, key=lambda friend: -friend.design.mass)
            self._by_adfc = ranked[:channels]
            self.wards = self._by_adfc + [f for f in near if unaided and f not in self._by_adfc]

    def _cover_as_ordered(self, attacked: Iterable[Ship], channels: int, unaided: bool) -> None:
        ship, field = self.ship, self.field
        has_ads = channels > 0 and any(self._can_be_ads(mount) for mount in self.free)
        reach = ADS_REACH if has_ads else ADFC_REACH
        near = self._within(reach, attacked)
        for clause in ship.clauses:
            if clause.verb != COVER.name:
                continue
            named = _named(clause, [friend for friend in near if friend not in self.wards])
            if len(self.wards) >= channels and not unaided:
                field.skipped(ship, clause, "it has no ADFC free")
            elif named:
                self.wards.append(named[0])
                field.carried_out(ship, clause, named[0])
            elif _named(clause, self._within(reach, field.fleets[ship.side].line)):
                why = f'no such friend within {reach:g}" is under attack'
                field.skipped(ship, clause, why, True)
            else:
                field.skipped(ship, clause, f'no such friend is within {reach:g}"')
        self._by_adfc = self.wards[:channels]

    def _within(self, reach: float, friends: Iterable[Ship]) -> list[Ship]:
        ship = self.ship
        return [f for f in friends if f is not ship and within(self.field.sight(ship, f), reach)]

    def obey(self) -> None:
        """Carry out the ship's `defend` clauses. After `defend none` it has nothing left."""
        for clause in self.ship.clauses:
            if clause.verb == DEFEND.name:
                self._obey(clause)
            elif clause.verb == DECLINE and clause.topic == DEFEND.topic:
                self.free = []
                return

    def _obey(self, clause: Clause) -> None:
        ship, attacked = self.ship, False
        for word in clause.targets:
            named = [
                raid
                for raid in self.raids
                if word in SELECTORS or called(self.battle, ship.side, raid.craft) == word
            ]
            attacked = attacked or bool(named)
            named.sort(key=lambda raid: ship.nearness(raid.craft.x, raid.craft.y))
            if any(self._fire_as_ordered(clause, raid) for raid in named):
                return
        if attacked:
            self.field.skipped(ship, clause, "no such mount is free to fire on it")
        else:
            who = "nothing is" if clause.targets[0] in SELECTORS else f"{clause.targets[0]} is not"
            self.field.skipped(ship, clause, f"{who} attacking it, or a ship that it covers", True)

    def _fire_as_ordered(self, clause: Clause, raid: Raid) -> bool:
        """One mount for each system named, and then more of those kinds until there are `xN`."""
        fired = sum([self._fire_one(clause, raid, (word,)) for word in clause.systems])
        while fired < clause.count and self._fire_one(clause, raid, clause.systems):
            fired += 1
        return fired > 0

    def _fire_one(self, clause: Clause, raid: Raid, words: tuple[str, ...]) -> bool:
        """With no `words`, any mount will do but those that defend only their own ship."""
        for mount in self.free:
            meant = any(mount.is_called(word) for word in words)
            if (meant or (not words and mount.equipment().covers)) and self.can_fire(mount, raid):
                self._turn_on(raid, clause, mount)
                return True
        return False

    def can_fire(self, mount: System, raid: Raid) -> bool:
        ship, piece, craft = self.ship, mount.equipment(), raid.craft
        if craft.defence_table(mount) is None:
            return False
        if piece.defends_in_arc:
            dx, dy = craft.x - ship.x, craft.y - ship.y
            if not mount.arcs & arcs_towards(dx, dy, ship.facing, ship.rolled):
                return False
        if raid.victim is not ship:
            lent = piece.covers == "by ADFC" and raid.victim in self._by_adfc
            if not lent and piece.covers != "unaided":
                return False
        if mount.index in ship.used and not self._is_close(raid):
            return False
        return not self._takes_an_ads(mount, raid) or self._can_be_ads(mount)

    def _is_close(self, raid: Raid) -> bool:
        """Whether an ADS has two dice for it."""
        ship = self.ship
        return raid.victim is ship or within(self.field.range(ship, raid.craft), ADFC_REACH)

    def _takes_an_ads(self, mount: System, raid: Raid) -> bool:
        """Whether this is more than a PDS could do: a second die, or a friend further off."""
        ship = self.ship
        near = raid.victim is ship or within(self.field.range(ship, raid.victim), ADFC_REACH)
        return mount.index in ship.used or not near

    def _can_be_ads(self, mount: System) -> bool:
        kind = mount.equipment().area_defence
        if kind == "by FireCon":
            return mount in self._directed or self._spare_firecon() is not None
        return kind == "always"

    def _spare_firecon(self) -> System | None:
        ship = self.ship
        spare = [part for part in ship.working("advanced-firecon") if part.index not in ship.used]
        return spare[0] if spare and ship.free_firecons() >= 2 else None

    def _turn_on(self, raid: Raid, clause: Clause, mount: System) -> None:
        ship, kind = self.ship, mount.equipment().area_defence
        if kind == "by FireCon" and mount not in self._directed and self._takes_an_ads(mount, raid):
            firecon = self._spare_firecon()
            assert firecon is not None
            ship.used.append(firecon.index)
            self._directed.append(mount)
        self.free.remove(mount)
        if kind and mount.index not in ship.used and self._is_close(raid):
            self.free.insert(0 if kind == "always" else len(self.free), mount)
        self.field.carried_out(ship, clause, raid.craft, mount)
        raid.meet(ship, mount)
        ship.used.append(mount.index)

    def share_out(self, unaided: bool) -> None:
        """Standing orders turn each free mount on the worst raid, if that is worth its cost.

        Covering a friend `unaided` may hurt it, so that waits until every ship has done the rest.
        """
        for mount in self.free.copy() if self.raids else []:
            raids = self.raids
            if mount.equipment().covers == "unaided":
                raids = [raid for raid in raids if unaided or raid.victim is self.ship]
            while mount in self.free and self._share(mount, raids):
                pass

    def _share(self, mount: System, raids: list[Raid]) -> bool:
        raids = [raid for raid in raids if self.can_fire(mount, raid)]
        if mount.equipment().area_defence == "by FireCon":
            raids = [raid for raid in raids if not self._takes_an_ads(mount, raid)]
        if not raids:
            return False
        raid = max(raids, key=Raid.menace)
        if not self._is_worth_it(mount, raid):
            return False
        self._turn_on(raid, _STANDING, mount)
        return True

    def _is_worth_it(self, mount: System, raid: Raid) -> bool:
        """A weapon that fires in defence gives up its shot at a ship."""
        ship, piece = self.ship, mount.equipment()
        if piece.one_shot:
            return raid.menace() >= _WORTH_SPENDING
        if not piece.direct_fire:
            return True
        picture = self.battle.umpire.plots[ship.side].picture
        if not piece.covers:
            enemy = picture.nearest_ship(ship.x, ship.y)
            return enemy is None or not within(enemy.range_from(ship.x, ship.y), _GUNS_WANTED)
        guns = [gun for gun in ready_guns(ship) if gun.mount is mount and ship.free_firecons() > 0]
        gunner = Gunner(ship, picture, self.field.rules, guns, {})
        shots = [gunner.worth(each) for each in picture.contacts if gunner.in_reach(each)]
        return not any(shots) or raid.menace() * raid.kills(mount) > max(shots)


def _named(clause: Clause, friends: list[Ship]) -> list[Ship]:
    """Those that the clause's targets can mean, in the order written."""
    return [f for word in clause.targets for f in friends if word == f.name or word in SELECTORS]
