"""Whether a reply answers a turn that has closed, going by its subject and by what it quotes."""

import re
from typing import NamedTuple

from bogey.formats.mail.letters import MailLine
from bogey.formats.orders.scanner import tidy
from bogey.referee.view import View
from bogey.rules.orders import ORDERS
from bogey.rules.refusals import Stale

_N = r"([0-9]{1,9})\b"
_IN_A_SUBJECT = (re.compile(rf"\bdecision #?{_N}"), re.compile(rf"\bturn[ #-]*{_N}|\bset-up\b"))
_QUESTION = re.compile(rf"decision {_N}(?:$|: )")
_REPORT_HEADING = re.compile(
    rf" - (?:turn\s{_N}\sof\s[0-9]|set-up$)|^turn {_N} orders\b|^orders for turn {_N}", re.M
)


class Dates(NamedTuple):
    """The decisions and the turns that one part of a mail speaks of."""

    decisions: list[int]
    turns: list[int]

    def __bool__(self) -> bool:
        return bool(self.decisions or self.turns)


def _numbers(pattern: re.Pattern[str], text: str) -> list[int]:
    """The set-up is turn 0."""
    return [
        int(found[found.lastindex]) if found.lastindex else 0 for found in pattern.finditer(text)
    ]


def subject_dates(subject: str, view: View) -> Dates:
    """A scenario's title may have a turn in it, which dates nothing."""
    text, title = tidy(subject).lower(), tidy(view.title).lower()
    if any(pattern.search(title) for pattern in _IN_A_SUBJECT):
        text = text.replace(title, "", 1)
    return Dates(*(_numbers(pattern, text) for pattern in _IN_A_SUBJECT))


def header_dates(lines: list[MailLine], view: View) -> Dates:
    return subject_dates(" ".join(line.words for line in lines if line.is_heading), view)


def report_dates(lines: list[MailLine]) -> Dates:
    """Those of a report or an order sheet."""
    rows = [line.words.lower() for line in lines if not line.is_heading]
    decisions = [int(found[1]) for row in rows if (found := _QUESTION.match(row))]
    return Dates(decisions, _numbers(_REPORT_HEADING, "\n".join(rows)))


def check_in_time(view: View, stated: Dates, implied: list[Dates]) -> None:
    """What the sender has `stated` overrules the rest, and is checked as it is read."""
    decision = view.decision
    if decision is None or stated.decisions or (stated.turns and decision.kind == ORDERS):
        return
    for decisions, turns in implied:
        if decisions and decision.id not in decisions:
            cause = f"decision {decisions[0]}, but {view.side}'s open decision is {decision.id}"
        elif turns and not decisions and not stated and view.turn not in turns:
            cause = f"{_when(turns[0])}, but it is {_when(view.turn)}"
        else:
            continue
        late = "is late: it " * (
            max(decisions or turns) < (decision.id if decisions else view.turn)
        )
        cure = f"if it is meant for that, start it with a line 'decision {decision.id}'"
        raise Stale(f"this mail {late}answers {cause}; {cure}")


def _when(turn: int) -> str:
    return f"turn {turn}" if turn else "the set-up"
