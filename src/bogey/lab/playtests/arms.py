"""What a playtest plays: its arms, each a setting to compare, and how the sides swap in each."""

from collections.abc import Mapping, Sequence
from itertools import product
from math import prod
from typing import Final

from bogey.bots.bot import DEFAULT_BOT
from bogey.lab.bot_files import load_bot
from bogey.lab.reports.figures import written
from bogey.lab.sensor_files import sensor_class, sensor_name
from bogey.lab.trials.matchups import Matchup
from bogey.lab.trials.variations import ends_changed
from bogey.referee.scenario import Scenario
from bogey.rules.record import Record
from bogey.rules.refusals import Illegal, remedy

MOST_ARMS: Final = 64

# What changes between the battles of one seed.
NOTHING: Final = ""
BOTS: Final = "bots"
ENDS: Final = "ends"


class Arm(Record):
    """One setting of a playtest. Each seed is played once on each of its `legs`."""

    def __init__(self, settings: dict[str, object], legs: list[Matchup], swap: str) -> None:
        self.settings = settings
        self.legs = legs
        self.swap = swap

    def label(self) -> str:
        return ", ".join(f"{key} = {written(value)}" for key, value in self.settings.items())

    def subject(self) -> str:
        """Whose results are followed: the first bot's if bots swap sides, or else a side's."""
        first = self.legs[0]
        return (first.bots if self.swap == BOTS else first.scenario.sides)[first.subject]


def arms_for(
    scenario: Scenario,
    bots: Sequence[str] = (),
    swap: bool | None = None,
    compare: Mapping[str, Sequence[object]] | None = None,
) -> list[Arm]:
    """An arm for each combination of the values in `compare`. See `playtest` for the rest."""
    compare = {key.lower(): values for key, values in (compare or {}).items()}
    if not 1 <= prod(len(values) for values in compare.values()) <= MOST_ARMS:
        raise Illegal(f"a playtest compares 1 to {MOST_ARMS} settings; give fewer or more values")
    seats, pinned = _seats(scenario, bots)
    differ = len(set(seats)) > 1 or "bot" in compare
    if swap is None:
        swap = differ and not pinned
    kind = NOTHING if not swap else BOTS if differ else ENDS
    subject = pinned[0] if pinned else 0
    for sensors in compare.get("sensors", ()):
        sensor_class(str(sensors))  # All first, since two files may give their systems one name.
    arms = []
    for values in product(*compare.values()):
        settings = dict(zip(compare, values, strict=True))
        rules = {key: value for key, value in settings.items() if key not in ("bot", "sensors")}
        varied = scenario.varied(sensors=sensor_name(str(settings.get("sensors", ""))), rules=rules)
        names = list(seats)
        names[subject] = str(settings.get("bot", seats[subject]))
        for name in names:
            load_bot(name)
        arms.append(Arm(settings, _legs(varied, names, subject, kind), kind))
    return arms


def _seats(scenario: Scenario, bots: Sequence[str]) -> tuple[list[str], list[int]]:
    """Each side's bot, and the sides that were given theirs by name."""
    sides = [side.casefold() for side in scenario.sides]
    named: dict[int, str] = {}
    others = []
    for given in bots:
        side, equals, name = (part.strip() for part in given.partition("="))
        if not equals:
            others.append(side)
        elif side.casefold() not in sides:
            if "+" in side:
                raise Illegal(f"bot {given}: a doctrine's number follows an @, as in caution@0.8")
            raise Illegal(f"bot {given}: there is no side '{side}'; {remedy(side, scenario.sides)}")
        elif named.setdefault(sides.index(side.casefold()), name) != name:
            raise Illegal(f"bot {given}: {side} has a bot already; give each side one")
    if len(named) + len(others) > len(sides):
        raise Illegal(f"{len(bots)} bots are named for {len(sides)} sides; give each side one")
    rest = iter(others)
    seats = [named.get(side) or next(rest, DEFAULT_BOT) for side in range(len(sides))]
    return seats, list(named)


def _legs(scenario: Scenario, bots: list[str], subject: int, swap: str) -> list[Matchup]:
    if swap == BOTS:
        sides = len(bots)
        return [
            Matchup(scenario, bots[-shift:] + bots[:-shift], (subject + shift) % sides)
            for shift in range(sides)
        ]
    scenarios = [scenario, ends_changed(scenario)] if swap == ENDS else [scenario]
    return [Matchup(each, bots, subject) for each in scenarios]
