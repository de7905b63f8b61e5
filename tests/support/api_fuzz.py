"""Schemathesis on every published route, as the player, the referee and the host."""

import schemathesis
from hypothesis import HealthCheck, Phase, given, seed, settings, strategies
from requests import Session
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance
from support.served import Served, ok

# Nothing made up may become a place that the server sends to, or a study that takes the machine.
LEFT_OUT = r"/notices$|^/api/lab/runs$"
ENDLESS = r"/events$"
CHECKS = [not_a_server_error, response_schema_conformance]


def fuzz_api(server, examples, luck=0):
    """The number of requests made. Any 5xx, hang or answer off its schema raises."""
    schema = schemathesis.openapi.from_dict(ok(server.client().get("api/openapi.json")))
    operations = schema.exclude(path_regex=f"{LEFT_OUT}|{ENDLESS}").get_all_operations()
    return sum(_fuzz(server, operation.ok(), examples, luck) for operation in operations)


def _fuzz(server, operation, examples, luck):
    game = Served(server) if "{game_id}" in operation.path else None
    is_for_players = game and {"play", "club", "replay"} & set(operation.tags or ())
    token = game.tokens["Blue"] if is_for_players else server.host_key
    modes = (schemathesis.GenerationMode.POSITIVE, schemathesis.GenerationMode.NEGATIVE)
    requests = 0

    @seed(luck)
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
        if game:
            case.path_parameters["game_id"] = game.id
        headers = {"Authorization": f"Bearer {token}"}
        case.call_and_validate(server.url, session, headers, checks=CHECKS, timeout=20)

    with Session() as session:
        session.trust_env = False
        attempt()
    return requests
