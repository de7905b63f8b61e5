"""Schemathesis on every published route, as the player, the referee and the host."""

import re
from collections import Counter

import schemathesis
from hypothesis import HealthCheck, Phase, given, seed, settings, strategies
from requests import Session
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance
from support.musters import blind_text
from support.served import Served, ok, picket

# Nothing made up may become a place that the server sends to, or a study that takes the machine.
LEFT_OUT = r"/notices$|^/api/lab/runs$"
ENDLESS = r"/events$"
HANG = 120
"""The seconds after which a request has hung, however busy the machine is."""
CHECKS = [not_a_server_error, response_schema_conformance]
REAL = {"side": "Blue", "ship": "Vega", "design": "Lancer", "turn": 1, "seat_id": 1}
REAL |= {"scenario": "first-suites", "saved": None, "sensors": "locks", "bot": "default"}
"""Every other request is given these, since made-up names seldom get past the first check."""


def fuzz_api(server, examples, number=0):
    """Counts requests by route and success. Any 5xx, hang or answer off its schema raises."""
    schema = schemathesis.openapi.from_dict(ok(server.client().get("api/openapi.json")))
    operations = schema.exclude(path_regex=f"{LEFT_OUT}|{ENDLESS}").get_all_operations()
    return sum((_fuzz(server, each.ok(), examples, number) for each in operations), Counter())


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
    musters = operation.path.endswith("/muster")
    game = Served(server, blind_text()) if musters else Served(server)
    if operation.path.endswith(("/next", "/campaign", "/campaign/close")):
        game = Served(server, picket(turns=1), campaign=True)
        game.play_turn()
    is_for_players = musters or {"play", "players", "replay"} & set(operation.tags or ())
    return game.id, game.tokens["Blue"] if is_for_players else server.host_key


def _fuzz(server, operation, examples, number):
    game_id, token = _way_in(server, operation)
    modes = (schemathesis.GenerationMode.POSITIVE, schemathesis.GenerationMode.NEGATIVE)
    answers = Counter()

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
        if game_id:
            case.path_parameters["game_id"] = game_id
        for fields in (case.path_parameters, case.body):
            if answers.total() % 2 == 0 and isinstance(fields, dict):
                fields.update({name: REAL[name] for name in REAL if name in fields})
        headers = {"Authorization": f"Bearer {token}"}
        answer = case.call_and_validate(server.url, session, headers, checks=CHECKS, timeout=HANG)
        answers[operation.label, answer.status_code < 400] += 1

    with Session() as session:
        session.trust_env = False
        attempt()
    return answers
