"""The rulings that a study was played under, in one line."""

from collections.abc import Mapping, Sequence

from bogey.lab.reports.figures import written
from bogey.referee.rulebook import rulings_from
from bogey.referee.scenario import Scenario


def named_rulings(scenario: Scenario, compared: Mapping[str, Sequence[object]] = {}) -> str:
    """Each setting that is `compared`, and then each ruling that is not the usual one."""
    book = scenario.book
    usual = rulings_from({}, type(book.sensors)).values
    changed = {key: [value] for key, value in book.rulings.values.items() if value != usual[key]}
    named = {**compared, **changed, **compared}
    said = [f"{key} = {' or '.join(map(written, values))}" for key, values in named.items()]
    return "; ".join(said) or "the usual"
