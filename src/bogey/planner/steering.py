"""Moves by pointing: the end points on offer, and the steps that adjust a move."""

from dataclasses import replace
from typing import NamedTuple

from bogey.planner.plan import Plan
from bogey.referee.move_risks import move_risks
from bogey.referee.options import moves_of
from bogey.rules.movement import Path
from bogey.rules.orders import ORDERS, Move
from bogey.rules.units import Ship
from bogey.rules.vector import BURN, PUSHES, ROTATIONS


class HelmButton(NamedTuple):
    """A button of the helm, and the key that presses it. The main ones have a `symbol`."""

    name: str
    words: str
    key: str
    symbol: str = ""


ROLL = HelmButton("roll", "Roll", "x")
CINEMATIC = [
    HelmButton("port", "Port", "a", "↶"),
    HelmButton("slower", "Slower", "s", "\N{MINUS SIGN}"),
    HelmButton("faster", "Faster", "w", "+"),
    HelmButton("starboard", "Starboard", "d", "↷"),
    ROLL,
]
VECTOR = [
    HelmButton("TP", "Rotate port", "a", "↶"),
    HelmButton("back", "Step back", "s", "⌫"),
    HelmButton(BURN, "Burn", "w", "↑"),
    HelmButton("TS", "Rotate stbd", "d", "↷"),
    HelmButton("PP", "Push port", ""),
    HelmButton("PR", "Push astern", ""),
    HelmButton("PS", "Push stbd", ""),
    ROLL,
]

_NUDGES = {"port": (-1, 0), "starboard": (1, 0), "slower": (0, -1), "faster": (0, 1)}
_UNDOES = {"TP": "TS", "TS": "TP", "PP": "PS", "PS": "PP"}


def steered(move: Move | None, step: str) -> Move:
    """A move after one press of a helm button."""
    move = move or Move()
    turn, accel = _NUDGES.get(step, (0, 0))
    steps = list(move.steps)
    last, amount = steps[-1] if steps else ("", 0)
    if steps and step in ("back", _UNDOES.get(last)):
        steps[-1] = (last, amount - 1)
    elif step == last and steps:
        steps[-1] = (last, amount + 1)
    elif step in (BURN, *ROTATIONS, *PUSHES):
        steps.append((step, 1))
    return Move(
        move.turn + turn,
        move.accel + accel,
        roll=move.roll != (step == ROLL.name),
        steps=tuple((code, amount) for code, amount in steps if amount),
    )


def can_steer(plan: Plan) -> bool:
    return isinstance(plan.unit, Ship) and plan.unit.flying and plan.kind == ORDERS


def helm(plan: Plan) -> dict[HelmButton, str]:
    """Each button, with the reason why it cannot be pressed, if there is one."""
    steps = VECTOR if plan.view.book.vector else CINEMATIC
    return {step: replace(plan, move=steered(plan.move, step.name)).fault for step in steps}


def end_points(plan: Plan) -> list[tuple[str, Path]]:
    """The moves to offer on the map, each as its order and its path."""
    ship, book = plan.unit, plan.view.book
    assert isinstance(ship, Ship)
    roll = plan.move is not None and plan.move.roll
    moves = moves_of(plan.view, ship, roll)
    under_thrust = [move for move in moves if not move.is_coasting()]
    if not under_thrust or replace(plan, move=under_thrust[0]).fault:
        return []
    paths = [(move, book.movement.path(ship, move)) for move in moves]
    # A ship at rest pivots on the spot: its helm does that, since the dots would all coincide.
    return [(str(move), path) for move, path in paths if path.speed or not move.turn]


def risks_of(plan: Plan, moves: list[tuple[str, Path]]) -> dict[str, str]:
    """For each of these orders on which terrain may harm the ship, the odds."""
    ship = plan.unit
    assert isinstance(ship, Ship)
    risks = {order: move_risks(plan.view, ship, path) for order, path in moves}
    return {
        order: f"{order or 'Straight on'} {'; '.join(words)}"
        for order, words in risks.items()
        if words
    }
