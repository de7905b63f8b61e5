"""One seed gives one set of figures, whoever plays the battles and whatever befalls them."""

import json
import os
import signal
import subprocess
import sys
import time
from itertools import count
from multiprocessing import active_children

import pytest

from bogey.concurrency.process_pool import ProcessPool
from bogey.formats.scenarios import load_scenario
from bogey.lab import guest_code
from bogey.lab.playtests.arms import arms_for
from bogey.lab.playtests.study import Playtest, playtest
from bogey.lab.reports.kept import Outcome
from bogey.lab.trials import workers
from bogey.lab.trials.workers import WorkerPool
from bogey.rules.refusals import Illegal, Unreadable
from proofs.lab_checks import local_cluster

BATTLES = 60
MEDDLERS = """
import os, pathlib
from bogey.bots.charger import Charger
from bogey.bots.bot import Bot

class Suicidal(Bot):
    def plot(self, view):
        os._exit(1)

class Raiser(Bot):
    def plot(self, view):
        raise ValueError("no")

class Telltale(Bot):
    made = 0

    def plot(self, view):
        Telltale.made += 1
        if Telltale.made == 400:
            pathlib.Path(__file__).with_name("playing").touch()
        return Charger().plot(view)
"""


@pytest.fixture
def meddlers(tmp_path):
    (tmp_path / "meddlers.py").write_text(MEDDLERS)
    return tmp_path / "meddlers.py"


@pytest.fixture
def figures(skirmish, monkeypatch):
    """Plays one playtest on a pool, in batches of one seed, and calls `meddle` after the third."""
    monkeypatch.setattr(workers, "BATCH_SECONDS", 1e-9)
    scenario = load_scenario(skirmish)

    def play(pool, meddle=lambda: None):
        batches = count(1)
        pool.progress = lambda _: next(batches) == 3 and meddle()
        with pool:
            return (
                Playtest(scenario, BATTLES, "s", arms_for(scenario, ["charger"])).run(pool).json()
            )

    return play


def test_two_workers_agree_with_one(figures):
    assert figures(WorkerPool(2)) == figures(WorkerPool(1))


def test_a_killed_worker_changes_nothing(figures):
    others, killed = set(active_children()), []

    def kill():
        killed.append((set(active_children()) - others).pop())
        killed[0].kill()

    assert figures(WorkerPool(2), kill) == figures(WorkerPool(1))
    assert len(killed) == 1
    assert set(active_children()) == others


def test_a_dask_cluster_agrees_even_when_a_worker_is_killed(figures):
    pytest.importorskip("distributed")
    with local_cluster(2) as cluster:
        alone, address = figures(WorkerPool(1)), cluster.scheduler_address
        assert figures(WorkerPool(scheduler=address)) == alone
        victim = cluster.workers[0].pid
        assert (
            figures(WorkerPool(scheduler=address), lambda: os.kill(victim, signal.SIGTERM)) == alone
        )


def test_an_interrupted_run_is_a_shorter_run(figures, skirmish):
    def press():
        raise KeyboardInterrupt

    cut_short = figures(WorkerPool(1), press)
    whole = playtest(load_scenario(skirmish), 6, "s", bots=["charger"]).json()
    assert cut_short == whole | {"interrupted": True}


@pytest.mark.skipif(sys.platform == "win32", reason="sends a signal to a process group")
def test_ctrl_c_gives_the_results_so_far(skirmish, meddlers):
    options = ["--battles", "9999999", "--workers", "2", "--bot", f"{meddlers}:Telltale", "--json"]
    process = subprocess.Popen(
        [sys.executable, "-m", "bogey", "playtest", skirmish, *options],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    )
    while process.poll() is None and not meddlers.with_name("playing").exists():
        time.sleep(0.02)
    os.killpg(process.pid, signal.SIGINT)
    out, errors = process.communicate(timeout=60)
    found = json.loads(out)
    assert (process.returncode, errors, found["interrupted"]) == (130, b"", True)
    assert found["battles"] == sum(found["wins"].values()) + found["draws"]


@pytest.mark.skipif(sys.platform == "win32", reason="sends a signal")
def test_a_worker_that_is_still_starting_leaves_ctrl_c_to_its_parent():
    others = set(active_children())
    with ProcessPool(1) as pool:
        answer = pool.submit(abs, -1)
        [worker] = set(active_children()) - others
        os.kill(worker.pid, signal.SIGINT)
        assert answer.result(60) == 1


def test_a_failure_in_a_worker_is_the_earliest_one(skirmish, meddlers):
    with pytest.raises(Illegal, match="seed 's/1', turn 1, raised ValueError"):
        playtest(load_scenario(skirmish), 50, "s", bots=[f"{meddlers}:Raiser"], workers=2)


def test_a_bot_that_kills_every_worker_is_not_retried_for_ever(skirmish, meddlers, monkeypatch):
    monkeypatch.setattr(workers, "MOST_LOSSES", 2)
    with pytest.raises(Illegal, match="the workers keep dying"):
        playtest(load_scenario(skirmish), 2, "s", bots=[f"{meddlers}:Suicidal"], workers=2)


@pytest.fixture
def cluster():
    pytest.importorskip("distributed")
    with local_cluster(1) as started:
        yield started


FICKLE = """
from bogey import Bot
from fickle_words import WORD

class Fickle(Bot):
    def plot(self, view):
        raise ValueError("{} " + WORD)
"""


def test_an_edited_bot_is_played_as_it_now_is_and_a_deserted_cluster_is_given_up(
    skirmish, tmp_path, cluster, figures, monkeypatch
):
    bot, words = tmp_path / "fickle.py", tmp_path / "fickle_words.py"
    for own, imported in [("one", "red"), ("two", "red"), ("two", "green")]:
        bot.write_text(FICKLE.format(own))
        words.write_text(f"WORD = '{imported}'")
        for scheduler in ("", cluster.scheduler_address):
            with pytest.raises(Illegal, match=f"{own} {imported}"):
                playtest(load_scenario(skirmish), 2, bots=[f"{bot}:Fickle"], scheduler=scheduler)
    monkeypatch.setattr("bogey.lab.trials.cluster.PATIENCE_SECONDS", 1)
    with pytest.raises(Illegal, match="has no workers"):
        figures(WorkerPool(scheduler=cluster.scheduler_address), lambda: cluster.scale(0))


def test_a_worker_with_another_version_of_a_bot_refuses_to_play_it(meddlers):
    with pytest.raises(Illegal, match=r"another version of .*meddlers\.py"):
        guest_code.adopt({str(meddlers): "another digest"})


def test_a_worker_that_cannot_find_a_bot_says_where_it_looked():
    with pytest.raises(Unreadable, match=r"on a worker, started in .*: there is no file far\.py"):
        guest_code.adopt({"far.py": "a digest"})


def test_windows_gets_no_more_workers_than_it_can_wait_for(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    assert WorkerPool(128).workers == 61


def test_the_study_process_starts_no_thread_and_stops_when_its_input_is_closed(skirmish):
    """On Windows, spawning a worker hangs while another thread is reading standard input."""
    script = (
        "import threading, bogey.cli.study_process as study;"
        "threading.Thread.start = None; study.usual_workers = lambda _: 1; study.main()"
    )
    folder = skirmish.parent
    asked = {"words": ["playtest", str(skirmish), "--battles=9999999"], "folder": str(folder)}
    subprocess.run([sys.executable, "-c", script], input=json.dumps(asked), text=True, check=True)
    assert Outcome.kept_in(folder).stopped
