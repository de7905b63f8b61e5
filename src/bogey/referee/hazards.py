"""What befalls a ship on its way, in the order in which it gets there."""

from bogey.referee.battle import Battle
from bogey.referee.casualties import destroy, suffer
from bogey.rules.damage import Damage
from bogey.rules.terrain.events import Evasion, Scoured
from bogey.rules.terrain.features import BODY, DUST
from bogey.rules.terrain.risks import Risk, debris_dice, dust_scores, evasion_needs, risks_on
from bogey.rules.terrain.route import Route
from bogey.rules.terrain.space import Terrain
from bogey.rules.units import Ship
from bogey.sensors.umpire import NOBODY


class Hazard:
    """Something that lies so many inches `along` a ship's route."""

    def __init__(self, along: float) -> None:
        self.along = along

    def befall(self, battle: Battle, ship: Ship) -> None:
        """The ship stands where it meets the hazard, at its new speed."""
        raise NotImplementedError


def run_hazards(battle: Battle, ship: Ship, route: Route, hazards: list[Hazard]) -> None:
    """Each is one attack. A ship that is lost on the way stays where that happened.

    The ship's move must be the last event in the log, which is then cut short there too.
    """
    if not hazards:
        return
    hazards.sort(key=_along)
    logged = battle.field.log.events[-1:]
    for hazard in hazards:
        ship.x, ship.y = route.point(hazard.along)
        hazard.befall(battle, ship)
        if not ship.flying:
            for move in logged:
                turned = hazard.along > route.first_leg()
                corner = (route.corner_x, route.corner_y) if turned else (ship.x, ship.y)
                move.path = [(route.x, route.y), corner, (ship.x, ship.y)]
            return
    ship.x, ship.y = route.end_x, route.end_y


def _along(hazard: Hazard) -> float:
    return hazard.along


def terrain_hazards(battle: Battle, terrain: Terrain, route: Route, speed: int) -> list[Hazard]:
    risks = risks_on(terrain, battle.field.rules, route, speed)
    return [_Body(risk) if risk.feature.kind == BODY else _Grit(risk) for risk in risks]


class _Body(Hazard):
    def __init__(self, risk: Risk) -> None:
        super().__init__(risk.along)
        self.body = risk.feature

    def befall(self, battle: Battle, ship: Ship) -> None:
        field, needs = battle.field, evasion_needs(ship, ship.speed)
        die = field.dice.cup(ship.roller, "evade").roll() if 1 < needs <= 6 else 0
        if field.log.kept:
            evasion = Evasion(str(self.body), ship.speed, needs, die or None)
            field.log.record(ship.side, "move", evasion, ship.name)
        if max(1, die) < needs:
            destroy(battle, ship, NOBODY, unseen=True)


class _Grit(Hazard):
    """Dust meets armour, and debris passes it."""

    def __init__(self, risk: Risk) -> None:
        super().__init__(risk.along)
        self.feature = risk.feature

    def befall(self, battle: Battle, ship: Ship) -> None:
        field, dust = battle.field, self.feature.kind == DUST
        cup = field.dice.cup(ship.roller, "dust damage" if dust else "debris")
        dice = [cup.roll() for _ in range(1 if dust else debris_dice(field.rules, ship.speed))]
        damage = Damage(dust_scores(ship)[dice[0] - 1]) if dust else Damage(0, sum(dice))
        if field.log.kept:
            scoured = Scoured(str(self.feature), dust, ship.speed, dice, damage.total())
            field.log.record(ship.side, "move", scoured, ship.name)
        if damage.total() and not battle.on_paper(ship):
            suffer(battle, ship, damage, "dust" if dust else "debris", unseen=True)
