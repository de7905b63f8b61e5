"""What one side knows: the only way out of a battle for pages, reports, errors and bots."""

from typing import Final

from bogey.referee.battle import Battle, Decision, Outcome, Pace
from bogey.referee.campaign.intelligence import intelligence_after
from bogey.referee.campaign.records import Campaign, Dossier, Legacy
from bogey.referee.mine_plots import in_order, plotted
from bogey.referee.muster.terms import Terms
from bogey.referee.rulebook import Rulebook
from bogey.referee.scenario import Goal, Lesson, Zone
from bogey.rules.log import EVERYONE, Event
from bogey.rules.orders import DecisionKind
from bogey.rules.purchases import Purchase
from bogey.rules.record import Record
from bogey.rules.space import EMPTY_SPACE, Space
from bogey.rules.units import Group, Mine, Salvo, Ship, Unit
from bogey.sensors.picture import Picture

REFEREE: Final = "referee"
"""The side that `truth` is for."""


class View(Record):
    """One side's knowledge at one moment. It starts with what is public, and nothing else.

    `ships`, `groups`, `salvoes` and `mines` are the side's own; a unit's `side` is its
    place in `sides`. `log` covers this turn and the last. `initiative` lists the sides, winner
    first, once it has been rolled. A view shares its parts with the battle: use `codec.copy` on
    one that is to be kept, or handed to code that might change it.
    """

    saved_as = "View"
    side: str
    sides: list[str]
    title: str
    about: str
    book: Rulebook
    pace: Pace
    turn: int
    turns: int
    commitment: str
    initiative: list[str]
    outcome: Outcome | None
    public_goals: dict[str, list[Goal]]
    lessons: tuple[Lesson, ...]
    space: Space = EMPTY_SPACE
    decision: Decision | None = None
    ships: list[Ship]
    line: list[Ship]
    """Those of `ships` that are flying, in the order in which they act."""
    groups: list[Group]
    salvoes: list[Salvo]
    mines: tuple[Mine, ...] = ()
    picture: Picture
    log: list[Event]
    lot: str = ""
    """The side's own secret, drawn once from the seed, by which a bot can be unpredictable."""
    briefing: str = ""
    goals: tuple[Goal, ...] = ()
    zone: Zone | None = None
    campaign: Campaign | None = None
    sealed: bool = False
    """Whether the fog outlasts the battle, as it does until its campaign is closed."""
    legacy: Legacy | None = None
    final_intelligence: tuple[Dossier, ...] | None = None
    """Once a campaign's battle is over, the dossiers that the side will take to the next."""
    points: tuple[tuple[str, int | None], ...] = ()
    """Each side that musters, with its points if this reader may know them."""
    spent: tuple[tuple[str, int], ...] = ()
    """What each side has spent, of those whose fleets this reader knows."""
    terms: Terms | None = None
    """What the side may buy, for as long as it musters."""
    bought: list[Purchase] | None = None
    """The fleet that it has sent, until that joins the battle."""

    def __init__(self, battle: Battle, side: str) -> None:
        scenario = battle.scenario
        self.side = side
        self.sides = scenario.sides
        self.title = scenario.name
        self.about = scenario.about
        self.book = scenario.book
        self.pace = battle.pace
        self.turn = battle.field.turn
        self.turns = scenario.turns
        self.commitment = battle.commitment
        self.initiative = battle.initiative
        self.outcome = battle.public_outcome()
        if scenario.campaign is not None:
            self.sealed = battle.sealed
            self.campaign = scenario.campaign.veiled() if battle.sealed else scenario.campaign
        self.public_goals = battle.public_goals
        self.lessons = scenario.lessons
        self.points = scenario.public_points
        self.space = battle.field.space
        self.ships = []
        self.line = []
        self.groups = []
        self.salvoes = []
        self.picture = _NOTHING
        self.log = []

    @property
    def over(self) -> bool:
        return self.outcome is not None

    @property
    def secrets_out(self) -> bool:
        """Whether anyone may now see the truth."""
        return self.outcome is not None and not self.sealed

    @property
    def decision_kind(self) -> DecisionKind | None:
        """What the side is being asked for, if anything."""
        return None if self.decision is None else self.decision.kind

    def units(self) -> dict[str, Unit]:
        """All that can be given orders, by name: the ships, and then the groups."""
        return {unit.name: unit for unit in [*self.ships, *self.groups]}

    def ship(self, name: str) -> Ship | None:
        return next((ship for ship in self.ships if ship.name == name), None)


_NOTHING: Final = Picture()


def view_for(battle: Battle, side: int) -> View:
    """The view of the side at this place in `battle.scenario.sides`."""
    fleet, force = battle.field.fleets[side], battle.scenario.forces[side]
    view = View(battle, fleet.name)
    view.decision = battle.sides[side].decision
    view.ships = fleet.ships
    view.line = fleet.line
    view.groups = fleet.groups
    view.salvoes = fleet.salvoes
    view.mines = fleet.mines
    view.picture = battle.umpire.plots[side].picture
    view.lot = battle.lot_of(side)
    view.briefing = force.briefing
    view.goals = force.goals
    view.zone = force.zone
    view.legacy = force.legacy
    campaign = battle.scenario.campaign
    if campaign is not None and battle.outcome is not None:
        earlier = () if force.legacy is None else force.legacy.intelligence
        plot = battle.umpire.plots[side]
        view.final_intelligence = intelligence_after(earlier, plot, campaign.number())
    if force.points:
        _add_muster(view, battle, side)
    if battle.field.log.kept:
        view.log = battle.field.log.told_to(side)
    return view


def _add_muster(view: View, battle: Battle, side: int) -> None:
    force, state = battle.scenario.forces[side], battle.sides[side]
    view.points = tuple([(n, force.points if n == force.name else p) for n, p in view.points])
    if state.spent is not None:
        view.spent = (*view.spent, (force.name, state.spent))
    elif state.decision is not None and view.side == force.name:
        view.terms = state.terms
        view.bought = None if state.answer is None else state.answer.fleet


def public_view(battle: Battle) -> View:
    """What a spectator may see: every unit as a bare contact, if the rules make places public."""
    view = View(battle, "")
    view.picture = battle.umpire.public_picture()
    if not battle.scenario.book.sensors.hides_mines():
        mines = [mine for fleet in battle.field.fleets for mine in fleet.mines]
        view.picture.mines = in_order([plotted(battle, mine) for mine in mines])
    view.log = battle.field.log.told_to(EVERYONE)
    return view


def truth(battle: Battle) -> View:
    """The referee's view: every side's units as its own, and every side's log."""
    view = View(battle, REFEREE)
    view.outcome, view.campaign = battle.outcome, battle.scenario.campaign
    for fleet in battle.field.fleets:
        view.ships += fleet.ships
        view.line += fleet.line
        view.groups += fleet.groups
        view.salvoes += fleet.salvoes
        view.mines += fleet.mines
        if battle.scenario.forces[fleet.side].points:
            _add_muster(view, battle, fleet.side)
    view.log = battle.field.log.events
    return view
