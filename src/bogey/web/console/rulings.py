"""What a referee may do. All of it goes in the game's journal."""

import time
from collections.abc import Callable
from typing import Annotated

from fastapi import APIRouter, Response
from pydantic import Field

from bogey.formats.bodies import MOST_MESSAGE, Body, Name, Number
from bogey.referee.interventions import (
    AddShip,
    DamageShip,
    Intervention,
    MoveShip,
    RemoveShip,
    SetCondition,
    Tell,
)
from bogey.referee.scenario import MOST_INCHES, MOST_SIDES, MOST_SYSTEMS, Placement
from bogey.rules.log import joined
from bogey.rules.refusals import Stale, named
from bogey.store.game import PUBLIC, REFEREE, Game
from bogey.store.naming import design_named, ship_named
from bogey.web.access import Refereeing, Visitor, action

router = APIRouter(prefix="/api/games/{game_id}/referee")

Inches = Annotated[float, Field(ge=-MOST_INCHES, le=MOST_INCHES)]
Course = Annotated[int, Field(ge=1, le=12)]
Speed = Annotated[int, Field(ge=0, le=MOST_INCHES)]


class Forcing(Body):
    turn: Number
    phase: Name | None = Field(None, description="If given, 409 unless it is the open one.")
    sides: list[Name] | None = Field(None, max_length=MOST_SIDES, description="Default: all.")


class OneShip(Body):
    side: Name
    ship: Name

    def named(self, game: Game) -> tuple[str, str]:
        return ship_named(game, self.side, self.ship)


class Moving(OneShip):
    x: Inches
    y: Inches
    course: Course | None = None
    speed: Speed | None = None


class Damaging(OneShip):
    points: int = Field(ge=1, le=1_000_000)


class Setting(OneShip):
    to: dict[Name, int | Name] = Field(
        min_length=1,
        max_length=2 * MOST_SYSTEMS,
        description="The number left, or a system's state, by its name on the sheet.",
        examples=[{"hull": 9, "beam-2.1": "lost", "drive": "damaged", "hangar.2": 4}],
    )


class Repairing(OneShip):
    what: list[Name] = Field([], max_length=MOST_SYSTEMS, description="Default: the whole ship.")


class Adding(OneShip):
    design: Name = Field(description="The design of any ship in the game.")
    x: Inches
    y: Inches
    course: Course = 12
    speed: Speed = 0


class Telling(Body):
    side: Name = Field("", description="Empty for everyone.")
    text: str = Field(min_length=1, max_length=MOST_MESSAGE)


class Rewinding(Body):
    turn: Number


@router.post("/force")
@action
def force(referee: Refereeing, wish: Forcing) -> None:
    """Let standing orders answer for those who have not. 409 if the game has moved on by itself."""
    game, status = referee.game, referee.game.status()
    chosen = [named(side, game.sides) for side in wish.sides or game.sides]
    late = [side for side in status.waiting if side in chosen]
    if wish.turn != status.turn or wish.phase not in (None, status.phase) or not late:
        raise Stale("the game has moved on; see who is waited for now")
    referee.services.chat.announce(f"The referee had standing orders act for {joined(late)}.")
    game.force(late)


def _intervene(referee: Visitor, make: Callable[[Game], Intervention]) -> Response:
    """Even a refusal can tell which ships there are, so trying counts as a look at the truth."""
    with referee.playing() as game:
        referee.look(REFEREE)
    return referee.act(lambda: game.intervene(make(game)))


@router.post("/move")
def move_ship(referee: Refereeing, to: Moving) -> Response:
    """Put a ship somewhere else."""
    return _intervene(referee, lambda g: MoveShip(*to.named(g), to.x, to.y, to.course, to.speed))


@router.post("/damage")
def damage_ship(referee: Refereeing, hit: Damaging) -> Response:
    """Damage a ship: armour first, then hull, with the usual threshold checks."""
    return _intervene(referee, lambda game: DamageShip(*hit.named(game), hit.points))


@router.post("/set")
def set_condition(referee: Refereeing, wish: Setting) -> Response:
    """Set any of a ship's hull, armour, systems, ammunition and fighters. Nothing is rolled."""
    return _intervene(referee, lambda g: SetCondition(*wish.named(g), list(wish.to.items())))


@router.post("/repair")
def repair_ship(referee: Refereeing, wish: Repairing) -> Response:
    """Repair and rearm a ship: all of it, or the hull, armour or systems that are named."""
    return _intervene(referee, lambda game: SetCondition.repair(*wish.named(game), wish.what))


@router.post("/remove")
def remove_ship(referee: Refereeing, which: OneShip) -> Response:
    """Take a ship off the table."""
    return _intervene(referee, lambda game: RemoveShip(*which.named(game)))


@router.post("/add")
def add_ship(referee: Refereeing, new: Adding) -> Response:
    """Give a side another ship."""

    def addition(game: Game) -> AddShip:
        side, design = named(new.side, game.sides), design_named(game, new.design)
        placed = Placement(side, new.ship, design, new.x, new.y, course=new.course, speed=new.speed)
        return AddShip(placed)

    return _intervene(referee, addition)


@router.post("/tell")
@action
def tell(referee: Refereeing, message: Telling) -> None:
    """Put a message in one side's log, or in everyone's."""
    side = named(message.side, referee.game.sides) if message.side else PUBLIC
    referee.game.intervene(Tell(side, message.text))
    speaking = f"tells {side} alone" if side else "says"
    referee.services.chat.announce(f"The referee {speaking}: {message.text}", side)


@router.post("/rewind")
@action
def rewind(referee: Refereeing, to: Rewinding) -> None:
    """Go back to the start of a turn, and tell everyone. 409 once the seed has been shown."""
    referee.services.rewind(to.turn, time.time())
