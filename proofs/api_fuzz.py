"""Schemathesis on the API, for as long as asked: `python -m proofs.api_fuzz`.

It tries every published route but the endless stream and the one that says where notices go.
"""

import argparse
import itertools
import time

from proofs.wire import fresh_server

# isort: split
from support.api_fuzz import fuzz_api


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seconds", type=float, default=600, help="of the fuzzer's own CPU")
    end, requests = time.process_time() + parser.parse_args().seconds, 0
    with fresh_server() as server:
        for number in itertools.count(1):
            requests += fuzz_api(server, examples=30, number=number)
            print(f"Round {number}: {requests:,} requests so far.", flush=True)
            if time.process_time() > end:
                break
        server.process.terminate()
        log = server.process.communicate()[0]
    if "Traceback" in log:
        raise SystemExit(log)
    print(f"{requests:,} requests: no traceback, no 5xx, no hang, and no answer off its schema")


if __name__ == "__main__":
    main()
