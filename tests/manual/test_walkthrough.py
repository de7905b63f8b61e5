"""The page that plays three turns of each system says what the referee does."""

import re

from bogey.formats.events import event_text
from tools.walkthrough import PAGE, played_turns


def test_each_quotation_is_in_that_side_s_log_of_that_turn():
    """If a rule has changed, rewrite the turn, and run `python -m tools.screenshots`."""
    checked = 0
    for turn in played_turns():
        for view in turn.views:
            log = "\n".join(event_text(event) for event in view.log if event.turn == turn.number)
            for quoted in re.findall(rf"\*\*{view.side} reads:\*\* (.*)", turn.text):
                pattern = ".*".join(map(re.escape, quoted.split("...")))
                assert re.search(f"^{pattern}", log, re.MULTILINE), f"{quoted}\nis not in\n{log}"
                checked += 1
            assert f"({turn.picture(view)})" in turn.text
            assert [event for event in view.log if "skips" in event_text(event)] == []
    assert checked == PAGE.read_text("utf-8").count(" reads:") > 0
