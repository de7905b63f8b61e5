"""The print kit's button, for a game of either mode."""

from fastapi import APIRouter, HTTPException
from pydantic import BaseModel, Field

from bogey.draw.kit.pages import kit_file, kit_pages
from bogey.formats.bodies import Body, Name
from bogey.store.file import TABLE
from bogey.store.game import PUBLIC, REFEREE
from bogey.store.kit_papers import papers_of
from bogey.web.access import VisitingAny

router = APIRouter(tags=["table"])


class Wanted(Body):
    part: Name | None = Field(
        None, description="A side, `referee`, or empty for everyone. Left out: the token's own."
    )
    as_file: bool = Field(False, description="A whole document, in place of its pages.")


class Printed(BaseModel):
    part: str
    parts: list[str] = Field(description="Those that this token may print.")
    html: str


@router.post("/api/games/{game_id}/kit")
def print_kit(visitor: VisitingAny, wanted: Wanted) -> Printed:
    """One part of the print kit. In a screen game, the players are told of a referee's look."""
    with visitor.playing() as game:
        own = visitor.side
        parts = [PUBLIC, *([*game.sides, REFEREE] if visitor.referees else [own] * bool(own))]
        part = own if wanted.part is None else wanted.part
        if part not in parts:
            raise HTTPException(403, "this link may print only its own pages and the public ones")
        if part not in (PUBLIC, own) and game.mode != TABLE:
            visitor.look(part)
        papers = papers_of(game, part)
        html = kit_file(papers) if wanted.as_file else kit_pages(papers)
    return Printed(part=part, parts=parts, html=html)
