"""Chat, notes, pausing, conceding and standing aside."""

import time
from typing import Annotated, Literal

from fastapi import APIRouter, HTTPException, Path, Query, Response
from fastapi.responses import HTMLResponse
from pydantic import BaseModel, Field

from bogey.bots.bot import DEFAULT_BOT
from bogey.formats.bodies import MOST_MESSAGE, Body, Name, Number, Switch
from bogey.rules.refusals import Stale
from bogey.store.game import REFEREE
from bogey.store.services import roster
from bogey.store.services.chat import Line
from bogey.web.access import Leaving, Player, Seated, SeatedAny, Visiting, Visitor, action
from bogey.web.links import game_link
from bogey.web.pages import render

router = APIRouter(prefix="/api/games/{game_id}", tags=["players"])


class Message(Body):
    text: str = Field(min_length=1, max_length=MOST_MESSAGE)
    to: Literal["side", "all"] = Field("side", description="The referee always speaks to all.")


class Note(Body):
    label: Name
    text: str = Field("", max_length=MOST_MESSAGE, description="Empty to rub the note out.")


class Seen(Body):
    turn: Number


class Pause(Body):
    paused: bool


class Handover(BaseModel):
    link: str = Field(description="Relative to the app's root.")


def _speaker(visitor: Visitor) -> str:
    if visitor.seat:
        return roster.who(visitor.seat)
    if visitor.referees:
        return "The host" if visitor.is_host else "The referee"
    raise HTTPException(403, "the public display can only watch")


@router.get("/players", response_class=HTMLResponse, include_in_schema=False)
def panel(visitor: Visiting) -> str:
    return render("players/panel.html", seated=visitor.seat is not None)


@router.get("/chat")
def read_chat(visitor: Visiting, after: Annotated[Number, Query()] = 0) -> list[Line]:
    """Messages to all or to this side, and announcements, from the line after `after`."""
    with visitor.playing():
        return visitor.services.chat.lines(visitor.role.audience, after)


@router.post("/chat")
@action
def say(visitor: Visiting, message: Message) -> None:
    """Send a message to one's own side, or to all."""
    to_all = message.to == "all" or not visitor.seat
    side = visitor.side or REFEREE
    visitor.services.chat.say(side, _speaker(visitor), message.text, to_all=to_all)


@router.get("/notes")
def read_notes(player: Seated) -> dict[str, str]:
    """This player's private notes, by contact."""
    with player.playing():
        return player.services.notes.of(player.seat.id)


@router.put("/notes")
@action
def write_note(player: Seated, note: Note) -> None:
    """Keep a private note on a contact."""
    player.services.notes.write(player.seat.id, note.label, note.text)


@router.put("/seen")
@action
def mark_seen(player: Seated, seen: Seen) -> None:
    """Remember the turn at which this player last looked."""
    player.services.seen(player.seat.id).set(min(seen.turn, player.game.status().turn))


@router.delete("/alerts/{number}")
@action
def dismiss_alerts(player: SeatedAny, number: Annotated[Number, Path()]) -> None:
    """Take this alert, and those before it, out of the seat's status."""
    player.game.alerts.dismiss(player.seat.id, number)
    player.game.touch(player.side)


@router.post("/pause")
@action
def pause(visitor: Visiting, wish: Pause) -> None:
    """Stop or start the clock, and say so to all. Orders are still taken while it is stopped."""
    speaker, clock, status = _speaker(visitor), visitor.services.clock, visitor.game.status()
    if status.over or visitor.side in status.conceded:
        raise Stale(f"the game is over{'' if status.over else ' for your side'}")
    if wish.paused != clock.paused:
        clock.set_paused(wish.paused, time.time())
        done = "paused" if wish.paused else "resumed"
        visitor.services.chat.announce(f"{speaker} {done} the game.")


@router.put("/autoplay")
@action
def autoplay(player: Seated, wish: Switch) -> None:
    """Let standing orders answer for this seat, after everyone else, until the picture changes."""
    player.services.autoplay.switch(player.seat, wish.on)


@router.post("/concede")
@action
def concede(player: Seated) -> None:
    """Give up, for the whole side."""
    roster.concede(player.services, player.seat)


@router.put("/bot")
@action
def stand_aside(player: Seated, wish: Switch) -> None:
    """Hand this seat to a bot, or take it back."""
    roster.set_bot(player.services, player.seat, DEFAULT_BOT if wish.on else "")


@router.post("/substitute", response_model=Handover)
def substitute(caller: Leaving) -> Response:
    """Make a new link to this seat, for someone else. The present link stops working."""
    return caller if isinstance(caller, Response) else _hand_over(caller)


@action
def _hand_over(player: Player) -> Handover:
    player.services.host.hand_over(player.seat)
    return Handover(link=game_link(player.game.id, roster.reissue(player.services, player.seat)))
