"""The odds beside an order, in a few words. They describe what a rehearsal of the order did."""

from collections import defaultdict
from collections.abc import Callable
from fractions import Fraction
from functools import partial

from bogey.planner import damage, ordnance_odds
from bogey.referee.dust import firing_faces
from bogey.referee.rehearsal import Rehearsal
from bogey.referee.standing_orders import in_force
from bogey.referee.view import View
from bogey.rules.bolts import Bolt
from bogey.rules.cloaks import CLOAK
from bogey.rules.fighters import dogfight_table
from bogey.rules.geometry import inches, length, within
from bogey.rules.heavy_missiles import Missile
from bogey.rules.log import plural
from bogey.rules.orders import FIRE, ORDERS, PAINTED, SENSORS, Clause, counted
from bogey.rules.scoring import SIXES_ONLY
from bogey.rules.spreads import per_cent
from bogey.rules.trace import Action
from bogey.rules.units import Group, Ship, Unit
from bogey.sensors.classic import Classic
from bogey.sensors.locks.odds import attempt_odds
from bogey.sensors.locks.system import Locks, plain_bogey, plain_ship
from bogey.sensors.picture import Contact
from bogey.sensors.suites.odds import ew_steps
from bogey.sensors.suites.rules import ALL, SIZE
from bogey.sensors.suites.system import Suites
from bogey.sensors.suites.verbs import DICE

SKIPPED = "will be skipped"
_NOT_IN_FORCE = "its condition will not hold"
_UNDER_A_MARKER = "it depends on what is under the marker"


def attempt_words(system: Locks, ship: Ship, target: Contact, active: bool) -> str:
    """The odds of one attempt that is in range. A table game needs no more than this."""
    nothing, *_, best = attempt_odds(system, ship, target, active).values()
    locked = f"{per_cent(1 - nothing)} to lock"
    if active:
        return f"{per_cent(best)} to paint, {locked}, and you are revealed"
    return f"{locked}, {per_cent(best)} to learn its class"


def dice_words(system: Suites, dice: int, lost: int = 0) -> str:
    """The odds of an allocation of EW dice, of which some may be `lost` to range."""
    if dice <= lost:
        return "too far: no dice left to roll"
    steps = ew_steps(dice - lost, system)
    rolled = plural(dice - lost, "die", "dice") + (f" after losing {lost} to range" if lost else "")
    words = f"{rolled}: {per_cent(1 - steps[0][1])} to take effect"
    if len(steps) > 2:
        words += f", {per_cent(1 - steps[0][1] - steps[1][1])} for {steps[2][0]}+ hits"
    return words


def of_setting(view: View, unit: Unit, clause: Clause) -> str:
    """What an order that takes no target is worth, against a plain ship."""
    system = view.book.sensors
    if isinstance(system, Suites) and clause.verb == "active":
        return f'a plain ship will size you at {system.passive_range(SIZE, 0, True):g}"'
    if isinstance(system, Suites) and clause.topic == DICE:
        return dice_words(system, clause.count)
    if isinstance(system, Locks) and clause.verb == "ecm":
        missed = attempt_odds(system, plain_ship(), plain_bogey(clause.count), False)["nothing"]
        return f"a plain attempt on you locks {per_cent(1 - missed)} of the time"
    if isinstance(system, Locks) and clause.verb == "boost" and isinstance(unit, Ship):
        words = attempt_words(system, system.as_ordered(unit, [clause]), plain_bogey(), False)
        return f"a passive attempt on a plain ship: {words}"
    return ordnance_odds.of_switch(view, unit, clause)


def of_fire(rehearsal: Rehearsal, name: str, clause: Clause, clauses: list[Clause]) -> str:
    """For one of a ship's `clauses`, which need not be those that were rehearsed."""
    ship = rehearsal.copy_of(name)
    if not isinstance(ship, Ship) or not ship.flying:
        return ""
    picture, rehearsed = rehearsal.plot.picture, ship.clauses
    ship.clauses = [each for each in clauses if in_force(each, ship, picture)]
    try:
        return _fire(rehearsal, ship, clause) if clause in ship.clauses else _NOT_IN_FORCE
    finally:
        ship.clauses = rehearsed


def of_order(rehearsal: Rehearsal, name: str, clause: Clause) -> str:
    """For any other clause that takes a target, as it was rehearsed."""
    actions = rehearsal.actions(name, clause)
    if not actions:
        return _NOT_IN_FORCE if clause.condition and rehearsal.copy_of(name).flying else ""
    action = actions[-1]
    if action.uncalled_for and rehearsal.view.decision_kind == ORDERS:
        return "it depends on what the enemy's fighters and missiles do"
    if action.why:
        return f"{SKIPPED}: {action.why}"
    describe = _WORDS.get(clause.verb) or _WORDS.get(clause.topic)
    words = describe(rehearsal, action) if describe else ""
    hoped_for = PAINTED in clause.targets and isinstance(rehearsal.view.book.sensors, Locks)
    unrolled = rehearsal.view.decision_kind in (ORDERS, SENSORS) and clause.topic != "lock"
    return f"{words}, once it is painted" if words and hoped_for and unrolled else words


def _naming(clause: Clause, label: str, words: str) -> str:
    """With the target's name, if that is not the clause's first word already."""
    return words if clause.targets[:1] == (label,) else f"{label}: {words}"


def _damage(
    rehearsal: Rehearsal, attacker: Unit, victim: Ship, mean: Callable[[], Fraction], where: str
) -> str:
    """Over all the ways in which the sensor dice may fall, with whatever had to be guessed."""
    known, contact = rehearsal.known_as(victim), rehearsal.plot.contact_of(victim)
    means = defaultdict[str, Fraction](Fraction)
    if known is None or contact is None:
        return _UNDER_A_MARKER
    for condition, chance in damage.sensor_cases(rehearsal, attacker, victim, contact):
        means[condition] += chance * mean()
    if "" in means:
        sure = known.live and rehearsal.view.decision_kind == FIRE
        words = f"{'' if sure else 'about '}{float(means['']):.1f} damage{where}"
    else:
        locked, painted = (float(each) for each in means.values())
        words = f"{locked:.1f} damage if locked, {painted:.1f} if painted"
    guessed = known.design is None and victim.screens
    return f"{words}, if it has screen {victim.screens}" if guessed else words


def _fire(rehearsal: Rehearsal, ship: Ship, clause: Clause) -> str:
    plans = damage.fire_plans(rehearsal, ship)
    targets = [next((v.contact for v in p.volleys if v.clause is clause), None) for p in plans]
    contact = next(filter(None, targets), None)
    if contact is None:
        named = rehearsal.plot.by_label.get(clause.targets[0])
        why = plans[-1].why_not(clause)
        if named is not None and rehearsal.view.decision_kind == ORDERS:
            why = f"at {inches(rehearsal.battle.field.range(ship, named.unit))}, {why}"
        return f"{SKIPPED}: {why}"
    victim = rehearsal.plot.by_label[contact.label].ship
    assert victim is not None
    where = f" at {inches(rehearsal.battle.field.range(ship, victim))}"
    mean = partial(damage.fire_mean, rehearsal, ship, clause)
    words = _damage(rehearsal, ship, victim, mean, where)
    if (faces := firing_faces(ship, contact, rehearsal.view.book.rules)) < 6:
        words += f"; in dust, so {per_cent(Fraction(6 - faces, 6))} to get no shot"
    if None in targets:
        words += "; it is on an arc line, so a die may put it out of arc"
    return _naming(clause, contact.label, words) if rehearsal.known_as(victim) else words


def _salvo(rehearsal: Rehearsal, launch: Action) -> str:
    salvo, rules = launch.target, rehearsal.view.book.rules
    assert salvo is not None
    homing = rehearsal.trace.by_unit.get(salvo.roller)
    victim = homing[0].target if homing else None
    if not isinstance(victim, Ship):
        kind = "locked ship" if rehearsal.view.book.sensors.salvo_needs_lock else "ship"
        return f'as things stand, no {kind} will be within {rules.salvo_radius:g}" of it'
    known, defence = rehearsal.known_as(victim), damage.defence_tables(rehearsal, salvo)
    words = f"{float(damage.salvo_mean(defence, victim.advanced_screens())):.1f} damage"
    if known is None:
        return f"{words} if it finds a ship with no PDS"
    words = _through(words, known, damage.mounts_in(damage.defence_against(rehearsal, salvo)))
    if rehearsal.view.book.sensors.salvo_needs_lock:
        words += ", if it is locked"
    return _naming(launch.clause, known.label, words)


def _through(words: str, target: Contact, mounts: int) -> str:
    if target.design is None:
        return f"{words}{' and' if 'if it has' in words else ', if it has'} no point defence"
    return f"{words} through {plural(mounts, 'mount')} of point defence" if mounts else words


def _attack(rehearsal: Rehearsal, action: Action) -> str:
    group, victim = rehearsal.units[action.unit.name], action.target
    contact = rehearsal.plot.contact_of(victim) if victim else None
    if not isinstance(group, Group) or not isinstance(victim, Ship) or contact is None:
        return ""
    mean = partial(damage.attack_mean, rehearsal, group, victim, contact)
    words, known = _damage(rehearsal, action.unit, victim, mean, ""), rehearsal.known_as(victim)
    if known is None:
        return words
    mounts = damage.mounts_in(damage.defence_against(rehearsal, action.unit))
    return _naming(action.clause, known.label, _through(words, known, mounts))


def _intercept(rehearsal: Rehearsal, action: Action) -> str:
    group, foe = rehearsal.units[action.unit.name], action.target
    known = rehearsal.known_as(foe)
    if isinstance(group, Group) and isinstance(foe, Bolt | Missile) and known is not None:
        words = ordnance_odds.against(foe, known.strength, (SIXES_ONLY,) * group.strength)
        return _naming(action.clause, known.label, words)
    if not isinstance(group, Group) or not isinstance(foe, Group) or known is None:
        return "it will be in reach"
    dice = (dogfight_table(group, foe.type().screen),) * group.strength
    words = f"{float(damage.kills_mean(foe.strength, dice)):.1f} kills on average"
    if rehearsal.view.decision_kind == ORDERS:
        words += ", if it can be caught"
    return _naming(action.clause, known.label, words)


def _flight(rehearsal: Rehearsal, action: Action) -> str:
    group, place = action.unit, action.clause.place
    assert isinstance(group, Group)
    if place is not None:
        short = length(place[0] - group.x, place[1] - group.y)
        return "it gets there" if within(short, 0.0) else f"it ends {inches(short)} short"
    if action.clause.verb == "return":
        return "it lands" if group.state == "aboard" else "it is too far off to land this turn"
    if group.escorting is None:
        return "it is too far off to screen it this turn"
    return f"it moves with {group.escorting.name}"


def _defend(rehearsal: Rehearsal, action: Action) -> str:
    craft = action.target
    assert craft is not None
    mounts, known = damage.defence_against(rehearsal, craft), rehearsal.known_as(craft)
    ordered = damage.mounts_in([each for each in mounts if each.clause is action.clause])
    others = damage.mounts_in(mounts) - ordered
    dice = damage.defence_tables(rehearsal, craft)
    aided = f", with {plural(others, 'more mount')} firing at it" if others else ""
    if isinstance(craft, Group):
        kills = float(damage.kills_mean(craft.strength, dice))
        words = f"{kills:.1f} kills on average{aided}, if it attacks the nearest ship"
    elif isinstance(craft, Bolt | Missile):
        words = ordnance_odds.against(craft, known.strength if known else None, dice) + aided
    else:
        victim = rehearsal.trace.by_unit[craft.roller][0].target
        screen = victim.advanced_screens() if isinstance(victim, Ship) else 0
        words = (
            f"{float(damage.salvo_mean(dice, screen)):.1f} damage gets through on average{aided}"
        )
    return _naming(action.clause, known.label, words) if known else words


def _cover(rehearsal: Rehearsal, action: Action) -> str:
    trace, friend = rehearsal.trace, action.target
    assert friend is not None
    attackers = [each.unit for each in trace.on(friend) if each.unit.side != friend.side]
    lent = [each for each in trace.by_unit[action.unit.roller] if each.target in attackers]
    mounts = damage.mounts_in(lent)
    all_pds = all(each.mount and each.mount.kind == "pds" for each in lent)
    return f"lends {f'{mounts} PDS' if all_pds else plural(mounts, 'mount')} to {friend.name}"


def _attempt(rehearsal: Rehearsal, action: Action) -> str:
    system, ship = rehearsal.view.book.sensors, action.unit
    contact = rehearsal.plot.contact_of(action.target) if action.target else None
    if not isinstance(system, Locks) or not isinstance(ship, Ship) or contact is None:
        return ""
    active = action.clause.verb == "paint" and not counted(ship.clauses, "passive")
    words = _naming(action.clause, contact.label, attempt_words(system, ship, contact, active))
    return f"{words} (before ECM)" if rehearsal.view.decision_kind == ORDERS else words


def _dice(rehearsal: Rehearsal, action: Action) -> str:
    system, clause, target = rehearsal.view.book.sensors, action.clause, action.target
    if not isinstance(system, Suites) or target is None:
        return ""
    known = rehearsal.known_as(target)
    if target.side != rehearsal.side and known is None:
        return f"{dice_words(system, clause.count)}, if in range"
    words = dice_words(system, clause.count, action.dice_lost)
    name = known.label if known else target.name
    return words if target is action.unit else _naming(clause, name, words)


def _scan(rehearsal: Rehearsal, action: Action) -> str:
    system, target = rehearsal.view.book.sensors, action.target
    known = rehearsal.known_as(target)
    if target is None or known is None:
        return _UNDER_A_MARKER
    if isinstance(system, Suites):
        level = rehearsal.plot.by_roller[target.roller].level
        gives = {ALL: "identifies it, unless it hides", SIZE: "gives only its size"}
        result = gives.get(level, "too far to scan")
    elif isinstance(system, Classic):
        result = "reveals its class, and this ship's"
    else:
        return ""
    distance = inches(rehearsal.battle.field.range(action.unit, target))
    return _naming(action.clause, known.label, f"{distance}: {result}")


def _cloak(rehearsal: Rehearsal, action: Action) -> str:
    ship, turn = action.unit, rehearsal.view.turn
    assert isinstance(ship, Ship)
    until = f"until after its move on turn {turn + ship.cloak_turns}"
    if ship.cloak == "device":
        return f"hard to hit, and unable to fire, from after this move {until}"
    return (
        f"unseen, blind and unable to fire {until}" if ship.cloak else "unseen for this move only"
    )


_WORDS: dict[str, Callable[[Rehearsal, Action], str]] = {
    "salvo": _salvo,
    "bolt": ordnance_odds.bolt,
    "missile": ordnance_odds.missiles,
    "guide": ordnance_odds.missiles,
    "mine": ordnance_odds.mine,
    "attack": _attack,
    "intercept": _intercept,
    "mission": _flight,
    "defend": _defend,
    "cover": _cover,
    "lock": _attempt,
    DICE: _dice,
    "scan": _scan,
    CLOAK.name: _cloak,
}
"""By verb, or else by topic."""
