"""The words for each event of a side's log. Every report, page and replay takes them from here."""

from bogey.formats.ordnance_events import HAPPENINGS, ordnance, ordnance_dice
from bogey.formats.plain_text import place_text
from bogey.formats.sensor_events import public_sensors, suites
from bogey.formats.terrain_events import terrain
from bogey.rules import events as facts
from bogey.rules.geometry import inches
from bogey.rules.log import Event, joined, plural

_HAPPENINGS: dict[facts.Happening, str] = {
    **HAPPENINGS,
    "warming up": "{unit} warms up its FTL drive",
    "cannot jump": "{unit} cannot jump: its FTL drive or bridge is out",
    "jump failed": "{unit} fails to jump: another ship is too near, and it rolled 1",
    "group launched": "{unit} launches {name}",
    "salvo launched": "{unit} launches a salvo from {name} at {place}",
    "salvo lost": "{name} is lost",
    "salvo found nothing": "{name} finds nothing",
    "lost nerve": "{unit} loses its nerve, and does not attack {name}",
    "lost with bay": "{unit} is lost with its bay",
    "needled": "{unit} loses {name} to a needle beam",
    "back in control": "{unit} is back under control",
    "out of air": "{unit} has run out of air, and is a hulk",
    "core dumped": "{unit} dumps its power core, and is a hulk",
    "sensors first": "{name} rolls its sensors first",
    "sensors last": "{name} rolls its sensors last",
    "flew": "{unit} flies ({name}) to {place}",
    "secondary move": "{unit} makes a secondary move to {place}",
    "painted": "{unit} ({name}) is painted",
    "no longer painted": "{unit} ({name}) is no longer painted",
    "conceded": "{name} concedes",
    "decoy left out": "{name} is left out: it is a decoy, and these sensors play none",
    "decoy scanned": "{unit} is scanned, and vanishes",
    "cloaked": "{unit} cloaks, until the end of its move on turn {name}",
    "uncloaked": "{unit} drops its cloak",
    "cloak failed": "{unit} loses its cloak to damage",
    "cloak weakened": "{unit} has half of its cloaking field left, which works as a device",
    "cloak voided": "{unit} is too fast for its cloaking device, which drops",
    "seen to cloak": "{contact} cloaks; it was last plotted at {place}",
    "still locked": "{contact} comes out of its cloak, and you still have a passive lock on it",
    "locked as it uncloaks": "{contact} comes out of its cloak, which gives you a passive lock",
    "went active": "{contact} goes active: {name} class, locked by all its enemies",
    "active in part": "{contact} goes active: {name} class, locked by enemies with a clear line",
    "active unseen": "{contact} goes active, but none of your ships has a clear line to it",
    "paint lapsed": "{unit} can no longer paint {contact}, which falls to a passive lock",
    "scanned": "{unit} scans {name}",
    "contact lost": "{contact} is lost; it was last plotted at {place}",
}
_CAUSES: dict[facts.Cause, str] = {
    "attack": "fire",
    "point defence": "point defence",
    "dust": "dust",
    "debris": "debris",
    "missile": "the blast",
    "plasma bolt": "a plasma bolt",
    "heavy missile": "a heavy missile",
    "mine": "a mine",
    "arrival": "arriving too near",
    "jump": "jumping too near",
    "nearby jump": "an FTL jump nearby",
    "referee": "the referee's ruling",
}
_SHOCKS = ("arrival", "jump", "nearby jump")


def event_text(event: Event) -> str:
    """The event as its side reads it: one or more whole sentences."""
    if event.fact is None or event.free_text:
        return event.free_text
    place = place_text(*event.path[-1]) if event.path else ""
    for words in (_general, _movement, _combat, _damage, ordnance, public_sensors, suites, terrain):
        if text := words(event.fact, event, place):
            return f"{text}."
    raise NotImplementedError(f"there are no words for {event.fact!r}")


def _general(fact: facts.Fact, event: Event, place: str) -> str:
    match fact:
        case facts.Happened(what, name):
            names = {"unit": event.unit, "contact": event.contact, "name": name, "place": place}
            return _HAPPENINGS[what].format_map(names)
        case facts.Gone(how, edge):
            return f"{event.unit or event.contact} {how}{edge and f' by the {edge} edge'}"
        case facts.Skipped(order, why, clause):
            does = {"clause": f"skips '{clause}'", "move": "flies straight on"}
            return f"{event.unit} {does.get(order, 'does not fire')}: {why}"
        case facts.Initiative(dice, winner):
            rolls = [f"{side} {' then '.join(map(str, faces))}" for side, faces in dice.items()]
            return f"Initiative: {', '.join(rolls)}. {winner} wins"
        case facts.Mustered(ships, spent, points, drawn):
            buyer = "Standing orders have" if drawn else "You have"
            return f"{buyer} bought {plural(ships, 'ship')}, for {spent:,} of {points:,} points"
        case facts.GameOver(reason, winner):
            return f"The game is over: {reason}. {f'{winner} wins' if winner else 'It is a draw'}"
    return ""


def _movement(fact: facts.Fact, event: Event, place: str) -> str:
    unit = event.unit
    match fact:
        case facts.Moved(move, steered, course, speed, facing, avoids):
            why = f" to keep safe from {avoids}" if avoids else " to stay on the table" * steered
            how = f"moves {move}{why}" if move else "flies on"
            faces = "" if facing is None else f", facing {facing}"
            return f"{unit} {how}: now at {place}, course {course:.3g}, speed {speed}{faces}"
        case facts.Arrived(scatter, towards):
            return f'{unit} arrives by FTL at {place}, {scatter}" off its mark towards {towards:g}'
        case facts.JumpBlast(die):
            return f"{unit} jumps too near another ship, and rolled {die}"
        case facts.Landed(carrier, die, ready):
            again = "not fly again" if ready is None else f"be ready on turn {ready}"
            return f"{unit} lands on {carrier}: rolled {die}, so it will {again}"
    return ""


def _combat(fact: facts.Fact, event: Event, place: str) -> str:
    unit = event.unit
    match fact:
        case facts.ArcLine(die, arc):
            return f"{event.contact} is on an arc line of {unit}: rolled {die}, so it is in {arc}"
        case facts.Attack(target, dice, destroyed, seen):
            text = f"{unit} attacks {target}: {_attack_dice(dice)}. Scored {event.points}"
            if destroyed or seen is None:
                return text + ". It is destroyed" * destroyed
            armour, hull, systems = seen
            lost = f"; {', '.join(systems)} lost" if systems else ""
            return f"{text}. That is {armour} armour and {hull} hull{lost}"
        case facts.FiredOnCraft(targets, rolled, mount):
            fires = f"turns {mount} on" if mount else "fires at"
            kills = plural(rolled.points, "kill")
            return f"{unit} {fires} {' and '.join(targets)}: rolled {rolled.faces()}: {kills}"
    return ""


def _attack_dice(dice: facts.AttackDice | None) -> str:
    match dice:
        case facts.Gunfire(rolls, distance, effective, modifier, fewer_dice, masking):
            text = f"range {inches(distance)}"
            if masking:
                text += f", {inches(effective)}" * (effective != distance)
                text += f" against its {' and '.join(masking)}"
            elif effective != distance:
                text += f", {inches(effective)} after EW"
            if modifier or fewer_dice:
                penalty = f"{modifier} on each die" if modifier else f"-{fewer_dice} dice"
                text += f", {penalty} for a passive lock"
            text += f", +{dice.dust_screen} screen for dust" if dice.dust_screen else ""
            return "; ".join([text, *(f"{mount} {rolled}" for mount, rolled in rolls)])
        case facts.Strafing(rolled, torpedoes, penalised):
            lock = "on a passive lock, " if penalised else ""
            return f"{lock}launched torpedoes, {rolled}" if torpedoes else f"{lock}{rolled}"
        case facts.SalvoDice(on_target, shot_down, faces):
            return f"{on_target} on target, {shot_down} shot down; rolled {facts.listed(faces)}"
    return ordnance_dice(dice)


def _damage(fact: facts.Fact, event: Event, place: str) -> str:
    unit = event.unit
    match fact:
        case facts.Hit(cause, armour, hull, left, whole, attacker, weapons):
            by = f"the shock of {_CAUSES[cause]}" if cause in _SHOCKS else _CAUSES[cause]
            by = f"{joined(weapons)} from {attacker}" if attacker else by
            if not armour and not hull:
                return f"{unit} is {'hit' if fact.crippling else 'missed'} by {by}"
            boxes = f"{armour} armour and {hull} hull" if armour else f"{hull} hull"
            return f"{unit} is hit by {by}: {boxes}, leaving {left} of {whole}"
        case facts.FightersLost(cause, left, attacker):
            lost = f"{plural(event.points, 'fighter')} to {attacker or _CAUSES[cause]}"
            return f"{unit} loses {lost}: {f'{left} left' if left else 'the group is destroyed'}"
        case facts.Threshold(fails_on, dice, failed):
            rolls = ", ".join(f"{system} {die}" for system, die in dice)
            lost = ", ".join(failed) or "nothing"
            return f"{unit} checks thresholds, failing on {fails_on}+ ({rolls}), and loses {lost}"
        case facts.Countdown(system, turns):
            state = "is out of control" if system == "bridge" else "has air"
            return f"{unit} {state} for {'good' if turns is None else plural(turns, 'turn')}"
        case facts.Docked(week, die, hull, armour, systems, rolls, needs, restocked):
            patched = [f"{n} {what}" for n, what in ((hull, "hull"), (armour, "armour")) if n]
            work = [f"rolled {die} and restored {' and '.join(patched)}"] if die else []
            work += [
                f"{system} rolled {roll}, {'mended' if roll >= needs else 'still out'}"
                for system, roll in zip(systems, rolls, strict=True)
            ]
            return f"{unit} in dock, week {week}: {'; '.join(work + ['restocked'] * restocked)}"
        case facts.Repair(system, parties, die, needs, thrust):
            mended = "repaired" if thrust is None else f"thrust {thrust}"
            return (
                f"{unit} puts {plural(parties, 'party', 'parties')} on {system}: "
                f"rolled {die}, needing {needs}: {mended if die >= needs else 'still out'}"
            )
        case facts.CoreCheck(die, fails_on):
            result = "explodes" if die >= fails_on else "holds"
            return f"{unit} rolls {die} for its power core, which fails on {fails_on}+: it {result}"
    return ""
