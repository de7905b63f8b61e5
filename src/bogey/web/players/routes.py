"""Chat, notes, pausing, conceding and standing aside."""

import time
from typing import Annotated, Literal

from fastapi import APIRouter, HTTPException, Path, Query, Response
from fastapi.responses import HTMLResponse
from pydantic import BaseModel, Field

from bogey.bots.roster import DEFAULT_BOT
from bogey.formats.bodies import MOST_MESSAGE, Body, Name, Number, Switch
from bogey.rules.refusals import Stale
from bogey.store.game import REFEREE, Game
from bogey.store.services.chat import Line
from bogey.store.services.roster import Roster, who
from bogey.web.access import Seated, Visiting, VisitingAny, Visitor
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
        return who(visitor.seat)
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
def say(visitor: Visiting, message: Message) -> Response:
    """Send a message to one's own side, or to all."""
    to_all = message.to == "all" or not visitor.seat
    chat = visitor.services.chat
    return visitor.act(
        lambda game: chat.say(
            visitor.side or REFEREE, _speaker(visitor), message.text, to_all=to_all
        )
    )


@router.get("/notes")
def read_notes(player: Seated) -> dict[str, str]:
    """This player's private notes, by contact."""
    with player.playing():
        return player.services.notes.of(player.seat.id)


@router.put("/notes")
def write_note(player: Seated, note: Note) -> Response:
    """Keep a private note on a contact."""
    return player.act(
        lambda game: player.services.notes.write(player.seat.id, note.label, note.text)
    )


@router.put("/seen")
def mark_seen(player: Seated, seen: Seen) -> Response:
    """Remember the turn at which this player last looked."""
    return player.act(
        lambda game: player.services.seen(player.seat.id).set(min(seen.turn, game.status().turn))
    )


@router.delete("/alerts/{number}")
def dismiss_alerts(player: VisitingAny, number: Annotated[Number, Path()]) -> Response:
    """Take this alert, and those before it, out of the seat's status."""

    def dismiss(game: Game) -> None:
        if player.seat is None:
            raise HTTPException(403, "only a player has alerts; open a seat's link")
        game.alerts.dismiss(player.seat.id, number)
        game.touch(player.side)

    return player.act(dismiss)


@router.post("/pause")
def pause(visitor: Visiting, wish: Pause) -> Response:
    """Stop or start the clock, and say so to all. Orders are still taken while it is stopped."""

    def switch(game: Game) -> None:
        speaker, clock = _speaker(visitor), visitor.services.clock
        if game.over or visitor.side in game.status().conceded:
            raise Stale(f"the game is over{'' if game.over else ' for your side'}")
        if wish.paused != clock.paused:
            (clock.pause if wish.paused else clock.resume)(time.time())
            done = "paused" if wish.paused else "resumed"
            visitor.services.chat.announce(f"{speaker} {done} the game.")

    return visitor.act(switch)


@router.put("/autoplay")
def autoplay(player: Seated, wish: Switch) -> Response:
    """Let standing orders answer for this seat, after everyone else, until the picture changes."""
    return player.act(lambda game: player.services.autoplay.switch(player.seat, wish.on))


@router.post("/concede")
def concede(player: Seated) -> Response:
    """Give up, for the whole side."""
    return player.act(lambda game: Roster(player.services).concede(player.seat))


@router.put("/bot")
def stand_aside(player: Seated, wish: Switch) -> Response:
    """Hand this seat to a bot, or take it back."""
    return player.act(
        lambda game: Roster(player.services).set_bot(player.seat, DEFAULT_BOT if wish.on else "")
    )


@router.post("/substitute", response_model=Handover)
def substitute(player: Seated) -> Response:
    """Make a new link to this seat, for someone else. The present link stops working."""

    def hand_over(game: Game) -> Handover:
        player.services.host.hand_over(player.seat)
        return Handover(link=game_link(game.id, Roster(player.services).reissue(player.seat)))

    return player.act(hand_over)
