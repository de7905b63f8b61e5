"""Schemathesis on the API, for as long as asked: `python -m proofs.api_fuzz`.

It tries every published route but the endless stream, and those that send notices or start studies.
At the end it names the routes that refused every request, since only their checks were tried.
"""

import argparse
import itertools
import time
from collections import Counter

from proofs.wire import fresh_server, log_of

# isort: split
from support.api_fuzz import fuzz_api


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seconds", type=float, default=600, help="of the fuzzer's own CPU")
    end = time.process_time() + parser.parse_args().seconds
    answers: Counter[tuple[str, bool]] = Counter()
    with fresh_server() as server:
        logging = log_of(server)
        for number in itertools.count(1):
            answers += fuzz_api(server, examples=30, number=number)
            print(f"Round {number}: {answers.total():,} requests so far.", flush=True)
            if time.process_time() > end:
                break
        server.process.terminate()
        log = logging.result()
    if "Traceback" in log:
        raise SystemExit(log)
    routes = sorted({route for route, _ in answers})
    accepted = sum(answers[route, True] for route in routes)
    print(f"{answers.total():,} requests to {len(routes)} routes, {accepted:,} of them accepted:")
    print("no traceback, no 5xx, no hang, and no answer off its schema.")
    print("Never accepted:", *[route for route in routes if not answers[route, True]], sep="\n  ")


if __name__ == "__main__":
    main()
