"""Every failure as `{"detail": "one sentence"}`, with the status that fits it."""

import logging
import os
from typing import Any

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from bogey.rules.refusals import Refusal, Stale
from bogey.store.disk import Unwritable
from bogey.web.pages import page

log = logging.getLogger("bogey")

_ADVICE = {
    "missing": "Fill in the {field}.",
    "string_type": "Give the {field} in words.",
    "string_too_long": "Keep the {field} to {max_length:,} characters.",
    "too_long": "Keep the {field} to {max_length:,} at most.",
    "int": "Give a whole number for the {field}.",
    "float": "Give a number for the {field}.",
    "greater_than_equal": "Give at least {ge:,.10g} for the {field}.",
    "less_than_equal": "Give at most {le:,.10g} for the {field}.",
    "literal": "Give {expected} for the {field}.",
}
"""By Pydantic's type of fault, or the first word of that."""


class Problem(BaseModel):
    """Why a request was not acted on. Nothing has changed."""

    detail: str


def _problem(status: int, detail: str) -> JSONResponse:
    # A refusal may quote its input, and JSON can spell half a character that UTF-8 cannot.
    return JSONResponse({"detail": detail.encode(errors="replace").decode()}, status)


async def _refused(request: Request, refusal: Refusal) -> JSONResponse:
    status = 409 if isinstance(refusal, Stale) else 422
    if isinstance(refusal, Unwritable):
        log.error("%s", refusal)
        status = 503
    # Where the host keeps the games is no business of a player's.
    folder = f"{request.app.state.site.data_dir}{os.sep}"
    return _problem(status, str(refusal).removeprefix(folder))


async def _not_found(request: Request, error: HTTPException) -> Response:
    if "text/html" not in request.headers.get("accept", ""):
        return _problem(404, error.detail)
    lost = page(request, "lost.html")
    lost.status_code = 404
    return lost


async def _malformed(request: Request, error: RequestValidationError) -> JSONResponse:
    return _problem(422, " ".join(dict.fromkeys(map(_advice, error.errors()[:5]))))


async def _abandoned(request: Request, error: ClientDisconnect) -> JSONResponse:
    """A closed tab is no fault for the log. Nobody reads this answer."""
    return _problem(400, "the request was cut short; send it again")


def _advice(fault: dict[str, Any]) -> str:
    """One of Pydantic's faults, as a sentence for whoever filled in the form."""
    kind, limits = fault["type"], fault.get("ctx", {})
    name = next((part for part in reversed(fault["loc"]) if isinstance(part, str)), "body")[:80]
    if kind == "extra_forbidden":
        return f"There is no field '{name}'."
    if kind == "string_too_short" and fault["input"] == "":
        kind = "missing"
    field = "request" if name == "body" else name.replace("_", " ")
    advice = _ADVICE.get(kind) or _ADVICE.get(kind.split("_")[0], "Check the {field}: {message}.")
    return advice.format(field=field, message=fault["msg"][:1].lower() + fault["msg"][1:], **limits)


HANDLERS: dict[Any, Any] = {
    404: _not_found,
    Refusal: _refused,
    RequestValidationError: _malformed,
    ClientDisconnect: _abandoned,
}
