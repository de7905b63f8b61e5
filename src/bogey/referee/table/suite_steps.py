"""The steps of `suites` at a table: written orders, the two sweeps, and corrections by the tape."""

from bogey.referee import cloaking, steps
from bogey.referee.interventions import check_place
from bogey.referee.ordnance import raise_shrouds
from bogey.referee.scenario import MOST_INCHES
from bogey.referee.standing_orders import judge_conditions, take_up
from bogey.referee.table.board import from_edges
from bogey.referee.table.step import StepResult, TableStep
from bogey.referee.table.suites import SuitesBattle
from bogey.referee.terrain import settle
from bogey.rules.geometry import inches
from bogey.rules.orders import ORDERS, Orders
from bogey.rules.refusals import Illegal
from bogey.rules.units import Ship
from bogey.sensors.plot import show_place
from bogey.sensors.system import AFTER_MOVEMENT


class SuitesStep(TableStep[SuitesBattle]):
    played_on = SuitesBattle


class GiveOrders(SuitesStep, kind="orders"):
    """`orders` for some of a side's units, in place of any that those have for that `question`.

    It is never refused, so that it outlasts the undo of any step before it.
    """

    side: str
    question: str
    orders: Orders

    def apply(self, battle: SuitesBattle, result: StepResult) -> None:
        side, named = battle.side_named(self.side), [line.name for line in self.orders.units]
        lines = battle.written.setdefault(self.question, [[], []])[side]
        lines[:] = [line for line in lines if line.name not in named] + self.orders.units
        result.secrets.append(
            f"{battle.scenario.sides[side]} gives orders to {', '.join(named) or 'no ship'}."
        )


def _take_up_orders(battle: SuitesBattle) -> None:
    """Give the units their written orders, but for those that can no longer be obeyed."""
    for index, side in enumerate(battle.sides):
        spoilt = battle.spoilt_orders(index)
        sound = [line for line in battle.orders_of(index) if line.name not in spoilt]
        if side.decision is not None:
            take_up(battle, index, side.decision.kind, Orders(sound))
        side.decision = None
    battle.written.pop(battle.question(), None)


class MoveShips(SuitesStep, kind="move"):
    """Everything moves as ordered, dice on friends are rolled, and the first sweep (S24, 1-3)."""

    def apply(self, battle: SuitesBattle, result: StepResult) -> None:
        battle.expect("orders", "move the ships")
        if not battle.initiative:
            steps.roll_initiative(battle)
        _take_up_orders(battle)
        judge_conditions(battle, ORDERS)
        steps.warm_up_drives(battle)
        raise_shrouds(battle)
        cloaking.switch_stealth(battle)
        battle.field.taped = {}
        steps.move_all(battle)
        steps.open_sensors(battle, AFTER_MOVEMENT)
        battle.phase, battle.shots_fired = "scans", False
        result.lines.append("The ships have moved. First sweep.")


class SecondSweep(SuitesStep, kind="sweep"):
    """Scans and dice on enemies, and the second sweep (S24, 4 and 5)."""

    def apply(self, battle: SuitesBattle, result: StepResult) -> None:
        battle.expect("scans", "make the second sweep")
        _take_up_orders(battle)
        steps.use_sensors(battle, AFTER_MOVEMENT)
        battle.phase = "fire"
        result.lines.append("Scans and EW dice are done. Second sweep.")


def _measured(now: float, near: float | None, far: float | None, length: float | None) -> float:
    """A coordinate from a tape laid to either edge. With neither, it stays as it is `now`."""
    if far is None:
        return now if near is None else near
    if near is not None or length is None:
        raise Illegal("that gives no one place; measure from the left and bottom edges alone")
    return length - far


class Correct(SuitesStep, kind="correct"):
    """Where a unit really stands, in inches from the table's edges. What is None stays."""

    ship: str
    left: float | None = None
    right: float | None = None
    bottom: float | None = None
    top: float | None = None
    course: int | None = None
    speed: int | None = None

    def apply(self, battle: SuitesBattle, result: StepResult) -> None:
        unit, table = battle.unit(self.ship), battle.scenario.book.table
        x = _measured(unit.x, self.left, self.right, table.width if table else None)
        y = _measured(unit.y, self.bottom, self.top, table.height if table else None)
        speed = unit.speed if self.speed is None else self.speed
        check_place(battle, x, y, 12 if self.course is None else self.course, speed)
        if self.course is not None:
            unit.course = float(self.course)
            if isinstance(unit, Ship) and not battle.scenario.book.vector:
                unit.facing = self.course
        unit.x, unit.y, unit.speed = x, y, speed
        settle(battle, unit)
        where = f"{from_edges(table, unit.x, unit.y)}; course {unit.course:.3g}, speed {unit.speed}"
        result.rulings.append(f"{battle.named(unit)} stands {where}.")
        contact = battle.contact_of(unit)
        if contact is not None:
            result.lines.append(f"{battle.called(unit)} is corrected to where it stands.")
        if not battle.shots_fired:
            battle.umpire.look()
        elif contact is not None:
            show_place(unit, contact)
            battle.umpire.changed(unit)


class Tape(SuitesStep, kind="tape"):
    """Two units are `inches` apart until they next move, whatever Bogey makes it."""

    ship: str
    target: str
    inches: float | None = None

    def apply(self, battle: SuitesBattle, result: StepResult) -> None:
        one, other, taped = battle.unit(self.ship), battle.unit(self.target), self.inches
        if taped is None or not 0 <= taped <= MOST_INCHES or one is other:
            raise Illegal("give the range between two ships in inches, such as 23.5")
        was = inches(battle.field.range(one, other))
        apart = f'is {taped:g}" from'
        result.rulings.append(f"{battle.named(one)} {apart} {battle.named(other)}, not {was}.")
        if battle.called(one) and battle.called(other):
            result.lines.append(
                f"By the tape, {battle.called(one)} {apart} {battle.called(other)}."
            )
        battle.field.tape(one, other, taped)
        if not battle.shots_fired:
            battle.umpire.look()
