"""A spare copy of a browser's seat tokens, in cookies.

Safari clears what a script has stored after a week without a visit, which is one turn of a slow
game by post. It keeps a cookie that the server has set. These cookies open nothing by themselves:
they are sent only to the two routes here, and the server keeps no copy.
"""

from typing import Annotated
from urllib.parse import quote, unquote

from fastapi import APIRouter, Request, Response
from pydantic import Field

from bogey.formats.bodies import Body, Name

PREFIX = "bogey-seats-"
KEPT_SECONDS = 180 * 86_400

router = APIRouter(prefix="/api/device", include_in_schema=False)


class HeldSeats(Body):
    game: Name
    tokens: list[Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{20,100}$")]] = Field(max_length=30)


@router.post("/remember", status_code=204)
def remember(request: Request, response: Response, held: HeldSeats) -> None:
    """Set one game's cookie, or with no tokens clear it."""
    response.set_cookie(
        PREFIX + quote(held.game, safe=""),
        ".".join(held.tokens),
        max_age=KEPT_SECONDS if held.tokens else 0,
        path=None,  # The browser then takes this route's folder, wherever a proxy has put it.
        secure=request.headers.get("origin", "").startswith("https:"),
        httponly=True,
        samesite="strict",
    )


@router.post("/recall")
def recall(request: Request) -> dict[str, list[str]]:
    """The tokens in this browser's cookies, by game."""
    return {
        unquote(name.removeprefix(PREFIX)): tokens.split(".")
        for name, tokens in request.cookies.items()
        if name.startswith(PREFIX) and tokens
    }
