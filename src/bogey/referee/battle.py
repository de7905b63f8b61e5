"""A battle: plain data, with a cursor that says which step is next."""

from typing import Final, Literal

from mypy_extensions import mypyc_attr

from bogey.referee.lots import mines_by_lot, placed_by_lot
from bogey.referee.muster.terms import Terms
from bogey.referee.scenario import Goal, Placement, Scenario
from bogey.rules.condition import ShipCondition
from bogey.rules.dice import Dice, commitment
from bogey.rules.disguises import disarm
from bogey.rules.events import Happened
from bogey.rules.field import Field
from bogey.rules.log import Log
from bogey.rules.orders import DecisionKind, Orders
from bogey.rules.record import Record
from bogey.rules.refusals import Illegal, named, remedy
from bogey.rules.units import Ship
from bogey.sensors.umpire import NOBODY, Umpire

Pace = Literal["turn", "phase", "step"]
"""Whether a side is asked once a turn, for its moves and then its fire, or at every step."""
PACES: Final[tuple[Pace, ...]] = ("turn", "phase", "step")

StepName = Literal[
    "dock", "set-up", "first look", "orders", "initiative", "open early sensors", "early sensors",
    "movement", "open late sensors", "late sensors", "allocations", "raids", "fire", "turn end",
]  # fmt: skip
"""The steps of `steps.STEPS`, in the order in which they are played."""


class Decision(Record):
    """What a side is being asked. `id` counts that side's decisions alone.

    A decision that is `by_turns` is one round, in which one ship acts. Any other stays open,
    `answered` or not, until every side has answered.
    """

    saved_as = "Decision"
    id: int
    kind: DecisionKind
    by_turns: bool
    answered: bool = False

    def __init__(self, number: int, kind: DecisionKind, by_turns: bool) -> None:
        self.id = number
        self.kind = kind
        self.by_turns = by_turns


class Score(Record):
    """How one side did: the points of ships that it accounted for, and its goals."""

    saved_as = "Score"
    side: str
    destroyed: float
    goals: list[tuple[Goal, bool]]
    goal_points: int

    def __init__(self, side: str, destroyed: float, goals: list[tuple[Goal, bool]]) -> None:
        self.side = side
        self.destroyed = destroyed
        self.goals = goals
        self.goal_points = sum(goal.points for goal, met in goals if met)


class Outcome(Record):
    """The end of a game. `winner` is None for a draw."""

    saved_as = "Outcome"
    winner: str | None
    reason: str
    scores: list[Score]
    seed: str

    def __init__(self, winner: str | None, reason: str, scores: list[Score], seed: str) -> None:
        self.winner = winner
        self.reason = reason
        self.scores = scores
        self.seed = seed


class SideState(Record):
    """Where one side stands with the referee."""

    saved_as = "Side"
    decision: Decision | None = None
    decisions: int = 0
    answer: Orders | None = None
    terms: Terms | None = None
    """What it may buy, while it musters."""
    spent: int | None = None
    goes_last: bool = False
    has_conditions: bool = False
    on_auto: bool = False
    """Standing orders take its remaining rounds of this phase."""
    has_passed: bool = False
    queue: list[Ship]
    """The ships to try in this phase's rounds, of which the side has `named` the first."""
    named: int = 0
    tried: int = 0
    labels_seen: int = 0
    conceded: bool = False
    lasted: int = 0
    """The last turn at whose end it had a ship in play."""
    arc_lines: dict[str, int]
    """How the dice have settled targets on an arc line this turn."""
    _lot: str = ""
    """Kept by `Battle.lot_of`."""

    def __init__(self) -> None:
        self.queue = []
        self.arc_lines = {}


@mypyc_attr(allow_interpreted_subclasses=True)
class Battle(Record):
    """One game. Make it with `sequence.start`, and move it on with `sequence.answer`.

    With `logged` off, no event and no roll is kept: for the lab.
    """

    saved_as = "Battle"
    scenario: Scenario
    pace: Pace
    stepping: bool
    commitment: str
    field: Field
    umpire: Umpire
    sides: list[SideState]
    step: StepName = "set-up"
    order: list[int]
    """The sides by initiative, winner first."""
    initiative: list[str]
    rounds: list[int]
    """The sides in this phase's order, next first."""
    idle: int = 0
    """How many sides in a row have done nothing."""
    last_attacker: dict[str, int]
    fired_on: dict[str, int]
    """The turn on which each ship was first attacked."""
    exits: dict[str, str]
    """The edge by which each ship has left, or `ftl`."""
    ship_turns: int = 0
    outcome: Outcome | None = None
    sealed: bool = False
    """Whether it is in a campaign that is still open, so that its end gives nothing away."""
    public_goals: dict[str, list[Goal]]

    def __init__(self, scenario: Scenario, seed: str, pace: str, logged: bool) -> None:
        if pace not in PACES:
            raise Illegal(f"there is no pace '{pace}'; {remedy(pace, PACES)}")
        book = scenario.book
        self.scenario = scenario
        self.pace = pace
        self.sealed = scenario.campaign is not None
        self.stepping = pace == "step"
        self.commitment = commitment(seed) if logged else ""
        self.field = Field(scenario.sides, book.rules, Dice(seed, logged), Log(logged))
        self.field.space = scenario.space_for(seed)
        self.umpire = book.sensors.umpire(self.field)
        self.sides = [SideState() for _ in scenario.sides]
        self.order = []
        self.initiative = []
        self.rounds = []
        self.last_attacker = {}
        self.fired_on = {}
        self.exits = {}
        self.public_goals = {}
        for force in scenario.forces:
            if force.goals and any(goal.public for goal in force.goals):
                self.public_goals[force.name] = [goal for goal in force.goals if goal.public]
            if force.minefields:
                fleet = self.field.fleets[scenario.sides.index(force.name)]
                fleet.mines = mines_by_lot(scenario, force, seed, self.field.space)
                fleet.has_ordnance = True
        for placement in placed_by_lot(scenario, seed, self.field.space):
            self.enlist(placement)
        for placement in scenario.left_out() if logged else []:
            side = scenario.sides.index(placement.side)
            self.field.log.record(side, "skipped", Happened("decoy left out", placement.name))

    def enlist(self, placement: Placement) -> Ship:
        side = self.scenario.sides.index(placement.side)
        ship = Ship(
            side, placement.side, placement.name, placement.design, placement.x, placement.y
        )
        ship.course = float(placement.course)
        ship.facing = (self.scenario.book.vector and placement.facing) or placement.course
        ship.speed = placement.speed
        ship.arrives = placement.arrives
        if placement.arrives:
            ship.become("due")
        if self.is_hollow(ship):
            disarm(ship)
        fleet = self.field.fleets[side]
        fleet.enlist(ship)
        if placement.condition is not None:
            self.put_in_condition(ship, placement.condition)
        return ship

    def is_hollow(self, ship: Ship) -> bool:
        """Whether it is a decoy that any damage removes, and whose systems do nothing (F11)."""
        return ship.design.decoy and type(self.scenario.book.sensors).hollow_decoys

    def put_in_condition(self, ship: Ship, condition: ShipCondition) -> None:
        """No enemy scores for a group that is lost in this way."""
        groups = [each for each in self.field.fleets[ship.side].groups if each.carrier is ship]
        standing = [group for group in groups if group.state != "destroyed"]
        condition.apply(ship, groups)
        for group in groups:
            if group in standing and group.state == "destroyed":
                self.last_attacker[group.roller] = NOBODY
            elif group not in standing and group.state != "destroyed":
                self.last_attacker.pop(group.roller, None)

    def on_paper(self, ship: Ship) -> bool:
        """Whether the ship's hull boxes are its owner's business, as they can be at a table."""
        return False

    def public_outcome(self) -> Outcome | None:
        """While it is sealed, only who won: the scores would tell of unseen ships and goals."""
        outcome = self.outcome
        if outcome is None or not self.sealed:
            return outcome
        return Outcome(outcome.winner, outcome.reason, [], "")

    def lot_of(self, side: int) -> str:
        """A draw from the seed that is one side's own secret. It tells nothing of any die."""
        state = self.sides[side]
        if not state._lot:
            state._lot = self.field.dice.lot(f"side\n{self.scenario.sides[side]}")
        return state._lot

    def side_named(self, name: str) -> int:
        """A side's place in the scenario, from its name in any letter case."""
        sides = self.scenario.sides
        return sides.index(named(name, sides))

    def waiting_for(self) -> list[int]:
        """The sides that owe an answer. Who is asked never depends on a secret."""
        decisions = [side.decision for side in self.sides]
        return [side for side, asked in enumerate(decisions) if asked and not asked.answered]
