"""The print kit's button, for a game of either mode."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from fastapi import APIRouter, HTTPException
from pydantic import BaseModel, Field

from bogey.draw.kit.pages import kit_file, kit_pages
from bogey.draw.kit.papers import Papers
from bogey.formats.bodies import Body, Name
from bogey.rules.refusals import Refusal
from bogey.store.file import TABLE, file_mode
from bogey.store.game import PUBLIC, REFEREE
from bogey.store.kit_papers import screen_papers, table_papers
from bogey.store.table.links import MASTER
from bogey.web.access import Browser, TheBrowser, TheSite, Token, visit
from bogey.web.site import Site
from bogey.web.table.access import calling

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


@contextmanager
def _opened(
    site: Site, game_id: str, token: str, browser: Browser
) -> Iterator[tuple[str, list[str], Callable[[str], Papers]]]:
    """The token's own side, every part that it may print, and how to get one."""
    path, mode = site.games.path_of(game_id), ""
    with suppress(Refusal):  # Whoever may be told what is wrong is told below.
        mode = file_mode(path) if path else ""
    if mode == TABLE:
        with calling(site, game_id, token) as caller:
            side, sides = caller.holder.side, caller.game.battle.scenario.sides
            secret = [*sides, REFEREE] if caller.holder.role == MASTER else [side] * bool(side)
            yield side, [PUBLIC, *secret], lambda part: table_papers(caller.game, part)
        return
    visitor = visit(site, game_id, token, browser)
    with visitor.playing() as game:

        def papers(part: str) -> Papers:
            if part not in (PUBLIC, visitor.side):
                visitor.look(part)
            return screen_papers(game, part)

        side = visitor.side
        secret = [*game.sides, REFEREE] if visitor.referees else [side] * bool(side)
        yield side, [PUBLIC, *secret], papers


@router.post("/api/games/{game_id}/kit")
def print_kit(
    site: TheSite, game_id: str, token: Token, browser: TheBrowser, wanted: Wanted
) -> Printed:
    """One part of the print kit. In a screen game, the players are told of a referee's look."""
    with _opened(site, game_id, token, browser) as (own, parts, papers_for):
        part = own if wanted.part is None else wanted.part
        if part not in parts:
            raise HTTPException(403, "this link may print only its own pages and the public ones")
        papers = papers_for(part)
        html = kit_file(papers) if wanted.as_file else kit_pages(papers)
    return Printed(part=part, parts=parts, html=html)
