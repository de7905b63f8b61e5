"""A study run for the page, in a process of its own at low priority, so that games do not wait.

`python -m bogey.lab.errand` reads one line of JSON, and answers with lines of JSON: `total`, then
`played` as it goes, and at last `results` or `refused`. Closing its input stops it as Ctrl-C does.
"""

import json
import os
import shlex
import signal
import sys
import threading
from typing import Any, TextIO

from bogey.formats.plugins import load_plugins
from bogey.lab.playtests.results import playtest_results
from bogey.lab.playtests.study import run, schedule_for
from bogey.lab.prices.results import price_results
from bogey.lab.prices.study import PriceStudy
from bogey.lab.reports.results import Results
from bogey.lab.trials.workers import Crew, cores
from bogey.referee.codec import decode
from bogey.referee.scenario import Scenario
from bogey.rules.refusals import Refusal


def _say(out: TextIO, **news: object) -> None:
    print(json.dumps(news), file=out, flush=True)


def _study(asked: dict[str, Any], crew: Crew, out: TextIO) -> Results:
    load_plugins()
    scenario, battles, seed = decode(asked["scenario"], Scenario), asked["battles"], asked["seed"]
    if asked["study"] == "price":
        study = PriceStudy(scenario, battles=battles, seed=seed)
        _say(out, total=battles * len(study.plain))
        study.run(crew)
        return price_results(study, _command("price", asked, battles, study.seed, []))
    compare = {"sensors": asked["sensors"]} if asked["sensors"] else {}
    schedule = schedule_for(scenario, battles, seed, asked["bots"], None, compare)
    _say(out, total=battles * len(schedule.arms))
    test = run(scenario, schedule, crew)
    options = [word for bot in asked["bots"] for word in ("--bot", bot)]
    options += ["--compare", f"sensors={','.join(asked['sensors'])}"] if compare else []
    played = test.arms[0].battles or battles
    return playtest_results(test, _command("playtest", asked, played, test.seed, options))


def _command(name: str, asked: dict[str, Any], battles: int, seed: str, more: list[str]) -> str:
    words = ["bogey", name, asked["source"], "--battles", str(battles), "--seed", seed, *more]
    return shlex.join(words)


def main() -> None:
    if sys.platform != "win32":
        os.nice(19)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    asked, out, stopped = json.loads(sys.stdin.readline()), sys.stdout, threading.Event()

    def wait_for_the_end_of_input() -> None:
        os.read(sys.stdin.fileno(), 1)
        stopped.set()

    def progress(played: int) -> None:
        _say(out, played=played)
        if stopped.is_set():
            raise KeyboardInterrupt

    threading.Thread(target=wait_for_the_end_of_input, daemon=True).start()
    try:
        with Crew(max(1, cores() - 1), progress=progress) as crew:
            results = _study(asked, crew, out)
        forms = {"panel": results.html(whole=False), "html": results.html(), "csv": results.csv()}
        _say(out, results=forms)
    except Refusal as refusal:
        _say(out, refused=str(refusal))
    except BrokenPipeError:
        os._exit(0)


if __name__ == "__main__":
    main()
