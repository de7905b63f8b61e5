"""A study run for the page, in a process of its own at low priority, so that games do not wait.

The process reads one line of JSON, and answers with lines of JSON: `total`, then `played` as it
goes, and at last `results` or `refused`. After each `played` it reads a line before it goes on, and
if its input has been closed it stops as at Ctrl-C. No thread watches the input, because on Windows
a worker cannot be spawned while one does.
"""

import json
import os
import signal
import sys
from typing import Any, TextIO

from bogey.formats.plugins import load_plugins
from bogey.lab.playtests.arms import arms_for
from bogey.lab.playtests.results import playtest_results
from bogey.lab.playtests.study import Playtest
from bogey.lab.prices.results import price_results
from bogey.lab.prices.study import PriceStudy
from bogey.lab.reports.results import Results, command_line
from bogey.lab.trials.matchups import Matchup
from bogey.lab.trials.replays import replayed
from bogey.lab.trials.workers import WorkerPool, cores
from bogey.referee.codec import decode
from bogey.referee.scenario import Scenario
from bogey.rules.refusals import Refusal
from bogey.sensors.catalogue import sensor_systems

Example = tuple[Matchup, str] | None
"""A battle to show, and its seed."""


def _say(out: TextIO, **news: object) -> None:
    print(json.dumps(news), file=out, flush=True)


def _playtest(asked: dict[str, Any], pool: WorkerPool, out: TextIO) -> tuple[Results, Example]:
    scenario, battles = decode(asked["scenario"], Scenario), asked["battles"]
    options = [word for bot in asked["bots"] for word in ("--bot", bot)]
    compare = {}
    if asked["study"] == "sensors":
        compare["sensors"] = list(sensor_systems())
        options += ["--compare", f"sensors={','.join(sensor_systems())}"]
    arms = arms_for(scenario, asked["bots"], None, compare)
    test = Playtest(scenario, battles, asked["seed"], arms)
    _say(out, total=test.most_battles)
    played = test.run(pool).arms[0].battles or battles
    command = _command("playtest", asked, played, test.seed, options)
    return playtest_results(test, command), test.battle(1)


def _price(asked: dict[str, Any], pool: WorkerPool, out: TextIO) -> tuple[Results, Example]:
    scenario, battles = decode(asked["scenario"], Scenario), asked["battles"]
    vary = ["hull"] if asked["study"] == "hulls" else []
    study = PriceStudy(scenario, battles=battles, seed=asked["seed"], vary=vary)
    _say(out, total=study.most_battles)
    command = _command("price", asked, battles, study.seed, ["--vary", *vary] if vary else [])
    return price_results(study.run(pool), command), study.plain[0].example


def _command(name: str, asked: dict[str, Any], battles: int, seed: str, more: list[str]) -> str:
    source = [asked["source"]] if asked["source"] else []
    return command_line([name, *source, "--battles", str(battles), "--seed", seed, *more])


def main() -> None:
    if sys.platform != "win32":
        os.nice(19)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    asked, out = json.loads(sys.stdin.readline()), sys.stdout

    def progress(played: int) -> None:
        _say(out, played=played)
        if not sys.stdin.readline():
            raise KeyboardInterrupt

    try:
        load_plugins()
        study = _price if asked["study"] in ("price", "hulls") else _playtest
        with WorkerPool(max(1, cores() - 1), progress=progress) as pool:
            results, example = study(asked, pool, out)
        forms = {"panel": results.html(whole=False), "html": results.html(), "csv": results.csv()}
        if example is not None:
            forms["replay"] = replayed(*example)[1]
        _say(out, results=forms)
    except Refusal as refusal:
        _say(out, refused=str(refusal))
    except BrokenPipeError:
        os._exit(0)


if __name__ == "__main__":
    main()
