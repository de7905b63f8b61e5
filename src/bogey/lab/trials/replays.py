"""Any battle of a study, played again for the replay."""

import sys
from contextlib import redirect_stdout

from bogey.bots.bot import play
from bogey.draw.replay.document import replay_file
from bogey.draw.replay.record import Recorder
from bogey.lab.trials.matchups import Matchup
from bogey.referee.battle import Outcome
from bogey.referee.sequence import start


def replayed(matchup: Matchup, seed: str) -> tuple[Outcome, str]:
    """The battle's outcome, and a page that shows what each side believed beside the truth."""
    recorder = Recorder()
    with redirect_stdout(sys.stderr):
        battle = start(matchup.scenario, seed, "turn", True, recorder)
        play(battle, matchup.seated(seed), recorder)
    assert battle.outcome is not None
    return battle.outcome, replay_file(recorder.finish(battle))
