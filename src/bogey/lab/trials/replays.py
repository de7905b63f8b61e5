"""Any battle of a study, played again for the replay."""

import sys
from contextlib import redirect_stdout

from bogey.draw.replay.document import replay_file
from bogey.draw.replay.record import Recorder
from bogey.lab.trials.matchups import Matchup
from bogey.referee.battle import Outcome


def replayed(matchup: Matchup, seed: str) -> tuple[Outcome, str]:
    """The battle's outcome, and a page that shows what each side believed beside the truth."""
    recorder = Recorder()
    with redirect_stdout(sys.stderr):
        battle = matchup.fight(seed, recorder, logged=True)
    assert battle.outcome is not None
    return battle.outcome, replay_file(recorder.finish(battle))
