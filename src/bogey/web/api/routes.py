"""The API's routers, and the health route."""

from fastapi import APIRouter, HTTPException

from bogey.web.access import TheSite, Token, unauthorized
from bogey.web.api import events, games, orders
from bogey.web.host_key import redeem_ticket

router = APIRouter()
router.include_router(games.router)
router.include_router(orders.router)
router.include_router(events.router)


@router.post("/api/host-key", include_in_schema=False)
def trade_ticket(site: TheSite, ticket: Token) -> dict[str, str]:
    """The host's key, for the ticket with which `bogey serve` opened the browser."""
    if not redeem_ticket(site.data_dir, ticket):
        raise unauthorized()
    return {"key": site.host_key}


@router.head("/health", include_in_schema=False)
@router.get("/health", tags=["server"])
def health(site: TheSite) -> dict[str, str]:
    """200 while the clocks are running and the data folder is there. It needs no token."""
    if not (site.scheduler.is_alive() and site.data_dir.is_dir()):
        raise HTTPException(503, "the clocks have stopped or the data folder is gone")
    return {"status": "ok"}
