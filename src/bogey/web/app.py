"""The ASGI app: every area's routes and static files, behind one guard."""

import mimetypes
import os
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager
from importlib import import_module
from pathlib import Path

from fastapi import FastAPI
from starlette.middleware.gzip import GZipMiddleware
from starlette.staticfiles import StaticFiles

from bogey.formats.plugins import load_plugins
from bogey.web.errors import HANDLERS, Problem
from bogey.web.guard import Guard
from bogey.web.lab.process import Studies
from bogey.web.request_queue import RequestQueue
from bogey.web.site import Site

WEB = Path(__file__).parent
AREAS = sorted(routes.parent.name for routes in WEB.glob("*/routes.py"))

# Windows takes these from its registry, where other programs may have left wrong ones.
MIME_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


def create_app(
    data_dir: str | os.PathLike[str],
    studies: Studies,
    *,
    url: str = "",
    names: Iterable[str] = (),
    nearby: Callable[[], list[str]] = list,
) -> FastAPI:
    """Serve every game in `data_dir`, and a Lab page that runs the `studies`.

    `url` is the address that players are given, path prefix included. `names` are further host
    names to answer to. `nearby` gives the addresses by which the local network reaches the server.
    """
    load_plugins()  # The start page, the editor and the lab offer every sensor system.
    site = Site(Path(data_dir), studies, url, names, nearby)

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        site.scheduler.start()
        yield
        site.lab.close()
        site.scheduler.stop()
        site.games.close()

    app = FastAPI(
        lifespan=lifespan,
        title="Bogey",
        summary="A double-blind referee for Full Thrust",
        version="1",
        openapi_url="/api/openapi.json",
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        exception_handlers=HANDLERS,
        responses={"4XX": {"model": Problem}, 422: {"model": Problem}},
    )
    app.state.site = site
    for suffix, mime_type in MIME_TYPES.items():
        mimetypes.add_type(mime_type, suffix)
    for area in AREAS:
        app.include_router(import_module(f"bogey.web.{area}.routes").router)
    app.mount("/static", StaticFiles(packages=[("bogey.web", "static"), ("bogey.draw", "static")]))
    app.add_middleware(GZipMiddleware, minimum_size=1000, compresslevel=4)
    app.add_middleware(RequestQueue)
    app.add_middleware(Guard, site=site)
    return app
