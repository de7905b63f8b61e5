"""Making the next battle's scenario from a battle that is over."""

from bogey.referee.battle import Battle
from bogey.referee.campaign.intelligence import intelligence_after
from bogey.referee.campaign.records import MOST_WEEKS, Campaign, Casualty, Fought, Legacy
from bogey.referee.muster.line_up import free_places, inward_course
from bogey.referee.scenario import MOST_POINTS, MOST_SHIPS, Force, Placement, Scenario
from bogey.referee.ship_names import LONGEST_STEM
from bogey.referee.victory import is_lost
from bogey.rules.condition import condition_of
from bogey.rules.design import ON_PAPER, Design
from bogey.rules.pricing import PriceList, price
from bogey.rules.refusals import Illegal, Stale, named
from bogey.rules.units import Ship


def survivors(battle: Battle, side: int) -> list[Placement]:
    """A side's ships as they ended, those that withdrew included. They have no places yet."""
    fleet = battle.field.fleets[side]
    afloat = [ship for ship in fleet.ships if not is_lost(ship)]
    real = [ship for ship in afloat if not ship.design.decoy]
    placements: list[Placement] = []
    for ship in real + [ship for ship in afloat if ship.design.decoy][: len(real)]:
        placement = Placement(fleet.name, ship.name, ship.design, 0.0, 0.0)
        condition = condition_of(ship, fleet.groups)
        placement.condition = None if condition.is_new() else condition
        placements.append(placement)
    return placements


def casualties(ships: list[Ship], prices: PriceList, number: int) -> list[Casualty]:
    """Those of a side's ships that have been lost in the battle of this `number`."""
    return [
        Casualty(ship.name, ship.design, _worth(ship.design, prices), number)
        for ship in ships
        if is_lost(ship) and not ship.design.decoy
    ]


def _worth(design: Design, prices: PriceList) -> int:
    """A ship from a table's roster has no points value."""
    return 0 if design.role == ON_PAPER else price(design, prices).points


def campaign_of(scenario: Scenario) -> Campaign:
    """A battle that is in no campaign may yet turn out to be the first of one."""
    return scenario.campaign or Campaign(scenario.name)


def legacy_after(battle: Battle, side: int) -> Legacy:
    scenario = battle.scenario
    before, number = scenario.forces[side].legacy or Legacy(), campaign_of(scenario).number()
    lost = casualties(battle.field.fleets[side].ships, scenario.book.sensors, number)
    return Legacy(
        veterans=tuple([ship.name for ship in survivors(battle, side)]),
        losses=(*before.losses, *lost),
        intelligence=intelligence_after(before.intelligence, battle.umpire.plots[side], number),
    )


def battles_after(battle: Battle) -> tuple[Fought, ...]:
    """Every battle of the campaign, this one last."""
    scenario, outcome = battle.scenario, battle.outcome
    if outcome is None:
        raise Stale("the battle is not over; play it to its end, or let a side concede")
    turn = battle.field.turn
    fought = Fought(scenario.name, turn, outcome.winner, outcome.reason, battle.commitment)
    fought.points = {score.side: score.destroyed for score in outcome.scores}
    fought.seed = outcome.seed
    return (*campaign_of(scenario).battles, fought)


class Sequel:
    """The `scenario` in which a battle's survivors join the sides of their names on new `ground`.

    `points` are for reinforcements, by side, in place of any that the ground gives. `remarks` say
    what had to be changed, and name ships.
    """

    def __init__(
        self, battle: Battle, ground: Scenario, weeks: int, asks: bool, points: dict[str, int]
    ) -> None:
        battles, before = battles_after(battle), campaign_of(battle.scenario)
        if not 0 <= weeks <= MOST_WEEKS:
            raise Illegal(f"there cannot be {weeks:,} weeks of repair; give 0 to {MOST_WEEKS:,}")
        self.battle = battle
        self.ground = ground
        self.remarks: list[str] = []
        self.ships: list[Placement] = []
        self.shipless: list[str] = []
        for side, name in enumerate(battle.scenario.sides):
            if name not in ground.sides and survivors(battle, side):
                cure = f"add [side.{name}], with zone = [left, bottom, right, top]"
                raise Illegal(f"the scenario has no side for {name}'s survivors to join; {cure}")
        given = {named(side, ground.sides): amount for side, amount in points.items()}
        forces = [self._joined(f, given.get(f.name, f.points)) for f in ground.forces]
        if len(forces) - len(self.shipless) < 2:
            cure = "give it points for reinforcements, or ships in the scenario"
            raise Illegal(f"{self.shipless[0]} would have no ship; {cure}")
        for name in self.shipless:
            cure = "it may concede, and is then asked for no orders"
            self.remarks.append(f"{name} has no ship left, so it only watches this battle; {cure}")
        if len(self.ships) > MOST_SHIPS:
            limit = f"with the survivors it is past the limit of {MOST_SHIPS:,} ships"
            raise Illegal(f"the scenario is too large: {limit}; take some of its own out")
        campaign = Campaign(
            before.name,
            battles=battles,
            revealed=before.revealed if battle.sealed else len(battles),
            weeks=weeks,
            asks_repairs=asks and weeks > 0,
        )
        self.scenario = ground.replace(ships=self.ships, forces=forces, campaign=campaign)

    def _joined(self, force: Force, points: int) -> Force:
        name, sides = force.name, self.battle.scenario.sides
        if not 0 <= points <= MOST_POINTS:
            raise Illegal(f"{name} cannot have {points:,} points; give 0 to {MOST_POINTS:,}")
        fought = name in sides
        veterans = survivors(self.battle, sides.index(name)) if fought else []
        own = [ship for ship in self.ground.ships if ship.side == name]
        if force.zone is None and (veterans or points):
            cure = f"under [side.{name}], give zone = [left, bottom, right, top]"
            raise Illegal(f"the scenario gives {name} no zone to set up in; {cure}")
        if not (veterans or own or points):
            self.shipless.append(name)
            force = force.replace(goals=())  # It would keep all of its no ships, and so score.
        self._line_up(force, veterans, own)
        self.ships += veterans + self._newcomers(own, veterans)
        legacy = legacy_after(self.battle, sides.index(name)) if fought else Legacy()
        return force.replace(points=points, legacy=legacy)

    def _line_up(self, force: Force, veterans: list[Placement], own: list[Placement]) -> None:
        """The largest in the middle of the zone. Their side may place them again."""
        zone = force.zone
        if zone is None or not veterans:
            return
        course = inward_course(zone, self.ground.table)
        free = free_places(zone, course, len(veterans), {(ship.x, ship.y) for ship in own})
        ranks = sorted([(-ship.design.mass, n) for n, ship in enumerate(veterans)])
        for place, rank in enumerate(ranks):
            ship = veterans[rank[1]]
            ship.x, ship.y = free[place % len(free)]
            ship.course, ship.speed = course, force.speed if ship.design.thrust else 0

    def _newcomers(self, own: list[Placement], veterans: list[Placement]) -> list[Placement]:
        """A ship of the scenario's gives way to a survivor of the same name."""
        held = {ship.name.casefold() for ship in veterans}
        taken = held | {ship.name.casefold() for ship in own}
        ships: list[Placement] = []
        for ship in own:
            name, number = ship.name, 1
            while name.casefold() in (taken if number > 1 else held):
                number += 1
                name = f"{ship.name[:LONGEST_STEM]} ({number})"
            taken.add(name.casefold())
            if name != ship.name:
                cause = f"{ship.side}'s {ship.name} has survived"
                self.remarks.append(f"{cause}, so the scenario's own is called {name}")
            ships.append(ship if name == ship.name else ship.replace(name=name))
        return ships
