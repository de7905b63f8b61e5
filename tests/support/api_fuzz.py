"""Schemathesis on every published route, as the player, the referee and the host."""

import re

import schemathesis
from hypothesis import HealthCheck, Phase, given, seed, settings, strategies
from requests import Session
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance
from support.served import Served, ok

# Nothing made up may become a place that the server sends to, or a study that takes the machine.
LEFT_OUT = r"/notices$|^/api/lab/runs$"
ENDLESS = r"/events$"
HANG = 120
"""The seconds after which a request has hung, however busy the machine is."""
CHECKS = [not_a_server_error, response_schema_conformance]
REAL = {"side": "Blue", "ship": "Vega", "design": "Lancer", "turn": 1, "seat_id": 1}
"""Every other request is given these, since made-up names seldom get past the first check."""


def fuzz_api(server, examples, number=0):
    """The number of requests made. Any 5xx, hang or answer off its schema raises."""
    schema = schemathesis.openapi.from_dict(ok(server.client().get("api/openapi.json")))
    operations = schema.exclude(path_regex=f"{LEFT_OUT}|{ENDLESS}").get_all_operations()
    return sum(_fuzz(server, operation.ok(), examples, number) for operation in operations)


def _way_in(server, operation):
    """A new game of the mode that a route is for, and a token that the route takes."""
    if "{game_id}" not in operation.path:
        return None, server.host_key
    if operation.path.startswith("/api/tables/"):
        host = server.host()
        game_id = ok(host.post("api/tables", json={"scenario": "convention-suites"}))["id"]
        if not operation.path.endswith(("/phone", "/orders")):
            return game_id, server.host_key
        links = ok(host.post(f"api/tables/{game_id}/links", json={}))
        return game_id, re.search(r"/phone#([\w-]+)", links)[1]
    game = Served(server)
    is_for_players = {"play", "players", "replay"} & set(operation.tags or ())
    return game.id, game.tokens["Blue"] if is_for_players else server.host_key


def _fuzz(server, operation, examples, number):
    game_id, token = _way_in(server, operation)
    modes = (schemathesis.GenerationMode.POSITIVE, schemathesis.GenerationMode.NEGATIVE)
    requests = 0

    @seed(number)
    @settings(
        max_examples=examples,
        database=None,
        deadline=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    @given(strategies.one_of([operation.as_strategy(mode) for mode in modes]))
    def attempt(case):
        nonlocal requests
        requests += 1
        if game_id:
            case.path_parameters["game_id"] = game_id
        for fields in (case.path_parameters, case.body):
            if requests % 2 and isinstance(fields, dict):
                fields.update({name: REAL[name] for name in REAL if name in fields})
        headers = {"Authorization": f"Bearer {token}"}
        case.call_and_validate(server.url, session, headers, checks=CHECKS, timeout=HANG)

    with Session() as session:
        session.trust_env = False
        attempt()
    return requests
