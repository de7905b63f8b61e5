"""A spare copy of a browser's seat tokens, in cookies.

Safari clears what a script has stored after a week without a visit, which is one turn of a slow
game by post. It keeps a cookie that the server has set. These cookies open nothing by themselves:
they are sent only to the two routes here, and the server keeps no copy.
"""

from typing import Annotated
from urllib.parse import quote, unquote

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field

from bogey.formats.bodies import Body, Name

PREFIX = "bogey-seats-"
DEVICE = "bogey-device"
KEPT_SECONDS = 180 * 86_400

router = APIRouter(prefix="/api/device", include_in_schema=False)


class HeldSeats(Body):
    game: Name
    tokens: list[Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{20,100}$")]] = Field(max_length=30)


class Spares(BaseModel):
    device: str = Field(description="The browser's id, lest it be taken for a second device.")
    tokens: dict[str, list[str]] = Field(description="By game.")


@router.post("/remember", status_code=204, response_class=Response)
def remember(request: Request, response: Response, held: HeldSeats) -> None:
    """Set one game's cookie, or with no tokens clear it."""
    cookies = {PREFIX + quote(held.game, safe=""): ".".join(held.tokens)}
    if held.tokens:
        cookies[DEVICE] = request.headers.get(DEVICE, "")
    for name, value in cookies.items():
        response.set_cookie(
            name,
            value,
            max_age=KEPT_SECONDS if value else 0,
            path=None,  # The browser then takes this route's folder, wherever a proxy has put it.
            secure=request.headers.get("origin", "").startswith("https:"),
            httponly=True,
            samesite="strict",
        )


@router.post("/recall")
def recall(request: Request) -> Spares:
    """What this browser's cookies hold."""
    tokens = {
        unquote(name.removeprefix(PREFIX)): value.split(".")
        for name, value in request.cookies.items()
        if name.startswith(PREFIX) and value
    }
    return Spares(device=request.cookies.get(DEVICE, ""), tokens=tokens)
