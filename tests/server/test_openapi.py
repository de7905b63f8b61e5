"""The published API, held to its own schema."""

from support.api_fuzz import fuzz_api
from support.served import ok


def test_the_fixed_routes_are_published_and_ask_for_a_token(server):
    paths = ok(server.client().get("api/openapi.json"))["paths"]
    assert paths["/api/games/{game_id}/report"]["get"]["security"]
    assert paths["/api/games/{game_id}/orders"]["post"]["security"]


def test_made_up_requests_bring_no_server_error(server):
    answers = fuzz_api(server, examples=4)
    assert answers.total() > 100
    assert answers["GET /api/games/{game_id}/report", True]
    assert answers["GET /api/tables/{game_id}/board", True]
