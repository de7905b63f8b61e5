"""`suites` at a table. Bogey keeps every place, since an unseen ship cannot stand on the table."""

from bogey.referee.checks import check
from bogey.referee.interventions import check_place
from bogey.referee.scenario import MOST_INCHES
from bogey.referee.standing_orders import judge_conditions, take_up
from bogey.referee.steps import STEPS, roll_initiative, warm_up_drives
from bogey.referee.table.board import from_edges
from bogey.referee.table.game import FIRE, ORDERS, SCANS, TableGame
from bogey.referee.table.step import Entry, Step
from bogey.referee.view import view_for
from bogey.rules.geometry import inches
from bogey.rules.orders import Orders
from bogey.rules.refusals import Illegal
from bogey.rules.units import Ship
from bogey.sensors.plot import show_place


def give_orders(game: TableGame, step: Step, entry: Entry) -> None:
    """`orders` for some of `side`'s units, in place of theirs. `what` is the question."""
    battle, given = game.battle, step.orders or Orders()
    side = battle.side_named(step.side)
    game.expect_orders(step.what)
    check(view_for(battle, side), given)
    named = [line.name for line in given.units]
    earlier = battle.sides[side].answer or Orders()
    kept = [line for line in earlier.units if line.name not in named]
    battle.sides[side].answer = Orders(kept + given.units)
    entry.secrets.append(
        f"{battle.scenario.sides[side]} gives orders to {', '.join(named) or 'no ship'}."
    )


def _take_up_orders(game: TableGame) -> None:
    for index, side in enumerate(game.battle.sides):
        decision, orders = side.decision, side.answer or Orders()
        side.decision = side.answer = None
        if decision is not None:
            take_up(game.battle, index, decision.kind, orders)


def move(game: TableGame, step: Step, entry: Entry) -> None:
    """S24, 1 to 3: everything moves as ordered, dice on friends are rolled, and the first sweep."""
    game.expect(ORDERS, "move the ships")
    battle = game.battle
    if not battle.initiative:
        roll_initiative(battle)
    _take_up_orders(game)
    judge_conditions(battle, ORDERS)
    warm_up_drives(battle)
    battle.field.taped = {}
    STEPS["movement"].run(battle)
    STEPS["open late sensors"].run(battle)
    game.phase, game.shots_fired = SCANS, False
    entry.lines.append("The ships have moved. First sweep.")


def sweep(game: TableGame, step: Step, entry: Entry) -> None:
    """S24, 4 and 5: scans and dice on enemies, and the second sweep."""
    game.expect(SCANS, "make the second sweep")
    _take_up_orders(game)
    STEPS["late sensors"].run(game.battle)
    game.phase = FIRE
    entry.lines.append("Scans and EW dice are done. Second sweep.")


def correct(game: TableGame, step: Step, entry: Entry) -> None:
    """`ship` really stands at `place`, with this `course` and `speed`. What is None stays."""
    unit, table = game.unit(step.ship), game.battle.scenario.book.table
    x, y = step.place or (unit.x, unit.y)
    if game.under_locks:
        raise Illegal("Bogey keeps no places under locks; just move the miniature")
    speed = unit.speed if step.speed is None else step.speed
    check_place(game.battle, x, y, 12 if step.course is None else step.course, speed)
    if step.course is not None:
        unit.course = float(step.course)
        if isinstance(unit, Ship) and not game.battle.scenario.book.vector:
            unit.facing = step.course
    unit.x, unit.y, unit.speed = x, y, speed
    where = f"{from_edges(table, x, y)}; course {unit.course:.3g}, speed {unit.speed}"
    entry.rulings.append(f"{game.named(unit)} stands {where}.")
    if game.called(unit):
        entry.lines.append(f"{game.called(unit)} is corrected to where it stands.")
    umpire = game.battle.umpire
    contact = umpire.plots[1 - unit.side].contact_of(unit)
    if not game.shots_fired:
        umpire.look()
    elif contact is not None:
        show_place(unit, contact)
        umpire.changed(unit)


def tape(game: TableGame, step: Step, entry: Entry) -> None:
    """`ship` and `target` are `inches` apart until they next move, whatever Bogey makes it."""
    one, other, taped = game.unit(step.ship), game.unit(step.target), step.inches
    field = game.battle.field
    if game.under_locks:
        raise Illegal("Bogey reads no ranges under locks; the tape is trusted already")
    if taped is None or not 0 <= taped <= MOST_INCHES or one is other:
        raise Illegal("give the range between two ships in inches, such as 23.5")
    was = inches(field.range(one, other))
    entry.rulings.append(f'{game.named(one)} is {taped:g}" from {game.named(other)}, not {was}.')
    if game.called(one) and game.called(other):
        entry.lines.append(
            f'By the tape, {game.called(one)} is {taped:g}" from {game.called(other)}.'
        )
    field.tape(one, other, taped)
    if not game.shots_fired:
        game.battle.umpire.look()
