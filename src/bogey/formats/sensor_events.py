"""The words for what the built-in sensor systems tell a side."""

from bogey.rules.events import Fact
from bogey.rules.geometry import inches
from bogey.rules.log import Event, plural
from bogey.sensors import events as facts
from bogey.sensors.picture import Marker
from bogey.sensors.suites.rules import LEVEL_NAMES

_FINDINGS = ("nothing more", "mass", "mass, drive and screens", "all systems", "all damage")


def public_sensors(fact: Fact, event: Event, place: str) -> str:
    """For the systems in which every unit stands on the table: `locks`, `classic` and `open`."""
    unit, contact = event.unit, event.contact
    match fact:
        case facts.NewOnTable(side, kind):
            return f"New on the table: {contact}, {side} {kind}, at {place}"
        case facts.Revealed(class_name, by, passive):
            why = f"scanned by {by}" if by else "it has scanned"
            if passive is not None:
                why = f'{inches(passive[0])} from {by}; passive sensors reach {passive[1]:g}"'
            return f"{contact} is revealed: {class_name} class ({why})"
        case facts.ScanRoll(die, bonus, own_ecm, jammed, depth):
            terms = f", +{bonus} superior" if bonus else ""
            terms += f", -{own_ecm} own ECM" if own_ecm else ""
            terms += ", less its ECM" if jammed else ""
            return f"{unit} scans {contact}: rolled {die}{terms}: {_FINDINGS[depth]}"
        case facts.LockAttempt(active, distance, roll, mass, class_name):
            at = "" if distance is None else f" at {inches(distance)}"
            learnt = f"{class_name} class, mass {mass}" if class_name else mass
            result = roll if learnt is None else f"{roll} ({learnt})"
            return f"{unit} tries to {'paint' if active else 'lock'} {contact}{at}: {result}"
        case facts.FighterLock(reach):
            return f'Fighters within {reach:g}" lock {contact}'
    return ""


def suites(fact: Fact, event: Event, place: str) -> str:
    match fact:
        case facts.Sighted(looks, new, sensing, attacked):
            text = f"{'New contact ' if new else ''}{event.contact}: {_appearance(looks)}"
            if attacked:
                return f"{text}. It gave itself away by attacking"
            text += ", active" if looks.active else ""
            return text if sensing is None else f"{text}. {_sensing(sensing, looks.active)}"
        case facts.Marked(side, ships, craft):
            x, y = event.path[-1]
            return (
                f"{side} marker: {Marker(side, x, y, ships, craft).contents()} near ({x:g}, {y:g})"
            )
        case facts.EwDice(verb, target):
            return f"{event.unit}, {verb} on {target}: {_ew_result(fact)}"
    return ""


def _appearance(looks: facts.Appearance) -> str:
    if looks.kind == "ship":
        known = f"{looks.name}, {looks.class_name} class, mass {looks.mass}"
        return f"size {looks.size}" if looks.name is None else known
    if looks.kind == "fighters":
        return plural(looks.strength or 0, f"{looks.class_name} fighter")
    if looks.kind == "bolt":
        return f"a plasma bolt of strength {looks.strength}"
    return {"craft": "small craft", "missile": "a heavy missile"}.get(looks.kind, "a salvo")


def _sensing(sensing: facts.Sensing, active: bool) -> str:
    how = "scan" if sensing.suite is None else f"class {sensing.suite} suite"
    shifted = f' ({sensing.shift:+g}" by EW)' if sensing.shift else ""
    shifted += f' ({sensing.dust:+g}" by dust)' if sensing.dust else ""
    on = " on an active ship" if active else ""
    return (
        f"It is {inches(sensing.distance)}{shifted} from {sensing.ship}, whose {how} gives "
        f'{LEVEL_NAMES[sensing.level]} to {sensing.reach:g}"{on}'
    )


def _ew_result(dice: facts.EwDice) -> str:
    hits = plural(dice.rolled.points, "hit")
    if dice.effect is None:
        return hits
    fewer = f", less {dice.lost} at {inches(dice.distance)}" if dice.lost else ""
    rolled = f"rolled {dice.rolled.faces()}" if dice.rolled.dice else "none to roll"
    effect = f"{dice.effect.hits} count: {dice.effect}" if dice.pooled else dice.effect
    return f"{plural(dice.given, 'die', 'dice')}{fewer}: {rolled}: {hits}; {effect}"
