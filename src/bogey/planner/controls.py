"""The buttons for one unit's orders, made from the verbs' declarations and nothing else."""

from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from bogey.formats.orders.readback import clause_words
from bogey.planner.edits import edit
from bogey.planner.forecast import Forecast
from bogey.planner.plan import Plan
from bogey.planner.targets import Candidate, candidates, shortlist
from bogey.referee.choices import verbs_for
from bogey.referee.options import is_sensor_verb
from bogey.rules.bolts import BOLT
from bogey.rules.cloaks import CLOAK, STEALTHY_ACTIVE, UNSTEALTH
from bogey.rules.fighters import LAUNCH
from bogey.rules.heavy_missiles import GUIDE, MISSILE
from bogey.rules.log import joined
from bogey.rules.mines import MINE
from bogey.rules.missiles import SALVO
from bogey.rules.orders import DEPLOY, DOCK, FIRE, ORDERS, PLACE, Clause, Verb, covers, declined
from bogey.rules.shrouds import SHROUD

REPAIRS, PLACING, SENSORS, HIDING = "Repairs", "Place", "Sensors", "Hiding"
WEAPONS, FIGHTERS, OTHER = "Weapons", "Fighters", "Other"
_STORES = {SALVO: "salvoes", BOLT: "bolts", MISSILE: "missiles", MINE: "mines"}


class EditButton(NamedTuple):
    """A button that makes an edit. One with a `fault` says why it cannot."""

    words: str
    edit: str
    pressed: bool = False
    fault: str = ""
    detail: str = ""
    odds: str = ""


class OrderRow(NamedTuple):
    """An order that the unit has. `place` is None for one from an earlier decision."""

    clause: Clause
    verb: Verb | None
    words: str
    place: int | None
    kept: bool
    set_aside: bool
    odds: str


class PanelSection(NamedTuple):
    title: str
    offers: dict[Verb, EditButton | None]
    """A switch has a button that acts at once. Any other verb opens its choices."""
    rows: list[OrderRow]
    unordered: str
    """What the unit does here if it is not told."""


def verbs_on_offer(plan: Plan) -> list[Verb]:
    """A ship is offered only what cannot wait for a later decision."""
    verbs = verbs_for(plan.view, plan.unit)
    if plan.view.pace == "step":
        verbs = [verb for verb in verbs if verb.decision == plan.kind or verb.for_groups]
    elif plan.view.pace == "phase" and plan.kind == ORDERS:
        verbs = [verb for verb in verbs if verb.decision != FIRE]
    switches = replace(plan, move=None, given=tuple(filter(plan.stands_alone, plan.given)))
    return [verb for verb in verbs if PLACE in verb.targets or _can_use(switches, verb)]


def _can_use(plan: Plan, verb: Verb) -> bool:
    """A verb's first choices stand for all: 0 is no course, but 1 is."""
    return any(not plan.adding(each.clause).fault for each in islice(candidates(plan, verb), 2))


def _press(plan: Plan, verb: Verb, clause: Clause) -> str:
    """The edit that a clause's button makes: it takes back one that cannot be given twice."""
    place = plan.place_of(clause)
    if place is None or _repeats(verb):
        return edit("add", plan.text(clause))
    return edit("drop", place=place)


def _repeats(verb: Verb) -> bool:
    return verb.counted or PLACE in verb.targets


def _choice(forecast: Forecast, plan: Plan, verb: Verb, candidate: Candidate) -> EditButton:
    """Its odds are those of the order as it stands, or will once the button is pressed."""
    clause, words, detail, _ = candidate
    pressed = plan.place_of(clause) is not None
    after = plan if pressed and not _repeats(verb) else plan.adding(clause)
    place, odds = after.place_of(clause), ""
    if place is not None and not after.fault:
        odds = forecast.odds(after, clause if clause in after.given else after.given[place])
    return EditButton(words, _press(plan, verb, clause), pressed, after.fault, detail(), odds)


def choices(forecast: Forecast, plan: Plan, verb: Verb) -> tuple[list[EditButton], int]:
    """What a verb can be aimed at or set to, and how many more targets are farther off."""
    listed, unlisted = shortlist(plan, verb)
    found = [_choice(forecast, plan, verb, candidate) for candidate in listed]
    legal = [choice for choice in found if not choice.fault] or found[:1]
    if verb.declinable:
        nothing = Candidate(declined(verb.topic), "None this turn")
        legal.append(_choice(forecast, plan, verb, nothing))
    return legal, unlisted


def picks(plan: Plan, verb: Verb) -> dict[str, str]:
    """The edit that a tap makes on each thing on the map that a verb can be aimed at."""
    return {c.pick: _press(plan, verb, c.clause) for c in candidates(plan, verb) if c.pick}


def actions_on(forecast: Forecast, plan: Plan, verbs: list[Verb], pick: str) -> list[EditButton]:
    """All that the unit can do to one thing on the map."""
    return [
        _choice(forecast, plan, verb, Candidate(candidate.clause, verb.label))
        for verb in verbs
        for candidate in candidates(plan, verb)
        if candidate.pick == pick
    ]


def _switch(forecast: Forecast, plan: Plan, verb: Verb) -> EditButton | None:
    if verb.targets or verb.number or verb.system:
        return None
    return _choice(forecast, plan, verb, next(candidates(plan, verb)))


def _title(plan: Plan, topic: str) -> str:
    verb = next(verb for verb in plan.view.book.verbs().values() if verb.topic == topic)
    if verb.decision == DOCK:
        return REPAIRS
    if verb.decision == DEPLOY:
        return PLACING
    if verb in (CLOAK, UNSTEALTH, STEALTHY_ACTIVE):
        return HIDING
    if is_sensor_verb(plan.view, verb):
        return SENSORS
    if verb.decision == FIRE or verb in (SALVO, BOLT, MISSILE, GUIDE, MINE, SHROUD):
        return WEAPONS
    return FIGHTERS if verb.for_groups or verb is LAUNCH else OTHER


def _row(forecast: Forecast, plan: Plan, clause: Clause, place: int | None) -> OrderRow:
    kept = place is not None and place >= len(plan.given)
    set_aside = kept and covers(list(plan.given), clause.topic)
    words, odds = clause_words(clause, plan.view), "" if set_aside else forecast.odds(plan, clause)
    return OrderRow(clause, plan.verb(clause), words, place, kept, set_aside, odds)


def _placed(plan: Plan) -> list[tuple[int | None, Clause]]:
    if plan.kind == ORDERS:
        return [*enumerate(plan.clauses)]
    earlier = [(None, clause) for clause in plan.in_force() if clause not in plan.given]
    return [*earlier, *enumerate(plan.given)]


def _unordered_fire(verbs: list[Verb]) -> str:
    stores = [words for verb, words in _STORES.items() if verb in verbs]
    spent = f", and uses its {joined(stores)} when they should hit" if stores else ""
    return f"Left alone, it fires at the best target{spent}."


def sections(forecast: Forecast, plan: Plan, verbs: list[Verb]) -> list[PanelSection]:
    unordered = {
        REPAIRS: "Left alone, it mends hull before armour, and the most urgent systems first.",
        PLACING: "Pick a point in your zone. Left alone, it starts where it is shown.",
        SENSORS: type(plan.view.book.sensors).standing_orders,
        HIDING: "Left alone, it starts no cloak, and any stealth field runs.",
        WEAPONS: _unordered_fire(verbs),
        FIGHTERS: "Left alone, fighters launch and attack when the enemy is near.",
        OTHER: "Left alone, it defends and repairs itself.",
    }
    found = {title: PanelSection(title, {}, [], words) for title, words in unordered.items()}
    for verb in verbs:
        found[_title(plan, verb.topic)].offers[verb] = _switch(forecast, plan, verb)
    for place, clause in _placed(plan):
        found[_title(plan, clause.topic)].rows.append(_row(forecast, plan, clause, place))
    return [s for s in found.values() if s.offers or (s.rows and plan.kind == ORDERS)]
