"""Every failure as `{"detail": "one sentence"}`, with the status that fits it."""

import logging
import os

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel
from starlette.exceptions import HTTPException

from bogey.rules.refusals import Refusal, Stale
from bogey.store.disk import Unwritable
from bogey.web.pages import page

log = logging.getLogger("bogey")


class Problem(BaseModel):
    """Why a request was not acted on. Nothing has changed."""

    detail: str


def explain_failures(app: FastAPI) -> None:
    app.add_exception_handler(404, _not_found)
    app.add_exception_handler(Refusal, _refused)
    app.add_exception_handler(RequestValidationError, _malformed)


def _problem(status: int, detail: str) -> JSONResponse:
    # A refusal may quote its input, and JSON can spell half a character that UTF-8 cannot.
    return JSONResponse({"detail": detail.encode(errors="replace").decode()}, status)


async def _refused(request: Request, refusal: Exception) -> JSONResponse:
    status = 409 if isinstance(refusal, Stale) else 422
    if isinstance(refusal, Unwritable):
        log.error("%s", refusal)
        status = 503
    # Where the host keeps the games is no business of a player's.
    folder = f"{request.app.state.site.data_dir}{os.sep}"
    return _problem(status, str(refusal).removeprefix(folder))


async def _not_found(request: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    if "text/html" not in request.headers.get("accept", ""):
        return _problem(404, error.detail)
    lost = page(request, "lost.html")
    lost.status_code = 404
    return lost


async def _malformed(request: Request, error: Exception) -> JSONResponse:
    assert isinstance(error, RequestValidationError)
    faults = [
        f"{'.'.join(map(str, fault['loc']))[:80]}: {fault['msg']}" for fault in error.errors()[:5]
    ]
    return _problem(422, "; ".join(faults))
