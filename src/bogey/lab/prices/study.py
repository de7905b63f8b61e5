"""The price study: what each class of suite is worth, and what that depends on."""

import math
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, Final

from bogey.formats.scenarios import load_scenario
from bogey.lab.bot_files import load_bot
from bogey.lab.prices.inquiry import Inquiry, pursue
from bogey.lab.prices.purchases import ALTERNATIVES
from bogey.lab.prices.questions import Question, suite
from bogey.lab.prices.topics import TOPICS
from bogey.lab.reports.figures import as_json
from bogey.lab.tactics.games import mix_json
from bogey.lab.trials.effort import usual_battles
from bogey.lab.trials.matchups import check_battles, seed_or_new
from bogey.lab.trials.variations import mustered, need_two_sides, with_suite, without_goals
from bogey.lab.trials.workers import WorkerPool
from bogey.referee.rulebook import RULES_VERSION
from bogey.referee.scenario import Scenario
from bogey.rules.notation import system_text
from bogey.rules.refusals import check_choice
from bogey.rules.systems import System
from bogey.sensors.suites.system import Suites

FIRST_LOOK: Final = 1000
"""A price of over ten times this many battles spends these on a rough one, in case of Ctrl-C."""
CLASSES: Final = (1, 2, 3, 4)
REFITTING: Final = 1.5
"""A battle takes this many times as long as a playtest's, since each seed has ships of its own."""
VARIED: Final = 4
"""By default, a study with variations spends this many times fewer battles on each price."""


def proving_ground() -> Scenario:
    """The scenario of a study that names none: two like fleets of plain gunships."""
    return load_scenario(str(Path(__file__).with_name("proving-ground.toml")))


class PriceStudy:
    """A `plain` inquiry for each system under test, and a `varied` one for each variation of it.

    `battles` is the most that any one inquiry may play; by default, as the scenario's size allows.
    """

    def __init__(
        self,
        scenario: Scenario | None = None,
        systems: Sequence[System] = (),
        battles: int | None = None,
        seed: str | None = None,
        *,
        against: str = "mixed",
        carriers: int = 0,
        doctrine: str = "",
        vary: Sequence[str] = (),
    ) -> None:
        self.scenario = scenario = scenario or proving_ground()
        self.seed = seed_or_new(seed)
        self.interrupted = False
        if battles is None:
            battles = usual_battles([scenario], len(CLASSES) * REFITTING * (VARIED if vary else 1))
        check_battles(battles)
        self.battles = battles
        need_two_sides(scenario, "the price study")
        check_choice(against, ALTERNATIVES, "against: there is no")
        for topic in vary:
            check_choice(topic, TOPICS, "vary: there is no")
        if doctrine:
            load_bot(doctrine)
        self.topics = [topic for topic in TOPICS if topic in vary]
        self.plain: list[Inquiry] = []
        self.varied: list[tuple[Inquiry, Inquiry]] = []
        """Each with the plain inquiry that it varies."""
        self._looks: list[Inquiry] = []
        look = FIRST_LOOK if battles > 10 * FIRST_LOOK else 0
        for system in systems or [suite(level) for level in CLASSES]:
            ground = with_suite(without_goals(mustered(scenario, self.seed)), None)
            if system.kind == "suite" and not isinstance(ground.book.sensors, Suites):
                ground = ground.varied(sensors=Suites.name)
            asked = Question(ground, system, against, carriers, doctrine)
            plain = self._inquiry(asked, battles - look)
            self.plain.append(plain)
            if look:
                self._looks.append(Inquiry(asked, look, f"{plain.seed}/first look"))
            for topic in self.topics:
                for question in TOPICS[topic].questions(replace(asked, topic=topic)):
                    self.varied.append((self._inquiry(question, battles), plain))
        self.most_battles = battles * len(self.inquiries())

    def _inquiry(self, question: Question, battles: int) -> Inquiry:
        """Each has seeds of its own, so that any two are independent."""
        _ = question.bill  # Refuses a system that does not fit, before anything is played.
        name = f"{question.system.name} {question.setting}".strip()
        return Inquiry(question, battles, f"{self.seed}/{name}")

    def inquiries(self) -> list[Inquiry]:
        return self.plain + [inquiry for inquiry, _ in self.varied]

    def about(self, topic: str) -> list[tuple[Inquiry, Inquiry]]:
        return [pair for pair in self.varied if pair[0].question.topic == topic]

    def run(self, pool: WorkerPool) -> "PriceStudy":
        """The plain prices come first, so that a study cut short has those at least."""
        pursue(self._looks, pool)
        pursue(self.plain, pool)
        if pool.interrupted:
            self.varied, self.topics = [], []
        for place, look in enumerate(self._looks):
            plain = self.plain[place]
            plain.budget.played = look.budget.played = plain.battles + look.battles
            if pool.interrupted:
                self.plain[place] = min(plain, look, key=_vagueness)
        for topic in self.topics:
            pursue([inquiry for inquiry, _ in self.about(topic)], pool)
        self.interrupted = pool.interrupted
        return self

    def json(self) -> dict[str, Any]:
        plain = self.plain[0].question
        return {
            "scenario": self.scenario.name,
            "seed": self.seed,
            "rules_version": RULES_VERSION,
            "interrupted": self.interrupted,
            "battles": sum(inquiry.battles for inquiry in self.inquiries()),
            "against": plain.against,
            "suites": [_json(each) for each in self.plain if each.question.of_suite],
            "systems": [_json(each) for each in self.plain if not each.question.of_suite],
            "variations": [
                {"topic": each.question.topic, "setting": each.question.setting, **_json(each)}
                for each, _ in self.varied
            ],
        }


def price_study(
    scenario: Scenario | None = None,
    classes: Sequence[int] = CLASSES,
    battles: int | None = None,
    seed: str | None = None,
    *,
    vary: Sequence[str] = (),
    workers: int = 1,
    scheduler: str = "",
) -> PriceStudy:
    """Find the fair points per mass of each class of suite. `PriceStudy` takes more options."""
    study = PriceStudy(scenario, [suite(level) for level in classes], battles, seed, vary=vary)
    with WorkerPool(workers, scheduler) as pool:
        return study.run(pool)


def _vagueness(inquiry: Inquiry) -> float:
    found = inquiry.handicap()
    return math.inf if found is None else found.error()


def _json(inquiry: Inquiry) -> dict[str, Any]:
    system = inquiry.question.system
    mass, listed, carried = inquiry.question.bill
    return {
        "class": system.level or None,
        "system": system_text(system),
        **as_json(inquiry.fair_points_per_mass(), "fair_points_per_mass"),
        "fair_points": as_json(inquiry.fair_points()),
        "worth": as_json(inquiry.worth()),
        "mass": round(mass, 4),
        "list_points": round(listed, 4),
        "carriage": round(carried, 4),
        "verdict": inquiry.verdict(),
        "buyer_doctrine": inquiry.doctrines[0],
        "rival_doctrine": inquiry.doctrines[1],
        "buyer_mix": mix_json(inquiry.game.mixes[0]),
        "rival_mix": mix_json(inquiry.game.mixes[1]),
        "still_to_gain": as_json(inquiry.still_to_gain()),
        "battles": inquiry.battles,
    }
