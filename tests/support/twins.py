"""The twin test: two games on one seed that differ only in Red's secrets look the same to Blue."""

import json
from random import Random

from support.random_play import MIDDLE, designs, random_orders, random_rules, squadron
from support.ships import design

from bogey.bots.roster import bot_named
from bogey.draw.legend import legend
from bogey.draw.map import draw_map
from bogey.draw.overlay import reach
from bogey.draw.sheet import contact_sheet, ship_sheet
from bogey.formats.orders.readback import read_back
from bogey.formats.orders.reader import checked_orders
from bogey.formats.orders.sheet import order_sheet
from bogey.formats.orders.writer import write_orders
from bogey.formats.reports.json import report_json
from bogey.formats.reports.text import report_text
from bogey.lab.advice import odds_of
from bogey.referee import codec
from bogey.referee.cautions import cautions
from bogey.referee.scenario import Force, Goal, Placement, Scenario
from bogey.referee.sequence import answer, start
from bogey.referee.view import view_for
from bogey.rules.geometry import east, north
from bogey.rules.orders import declined
from bogey.rules.refusals import Refusal
from bogey.rules.units import LOST
from bogey.sensors.suites.verbs import on_enemy

BLUE, RED = 0, 1
TURNS = 5
PROBES = ["fire Far1", "fire Lurker", "fire Nobody", "fire C9", "scan Far1", "lock Late1", "P9"]
"""Blue tries the real names of Red's hidden ships, and invented ones."""


class Leak(AssertionError):
    pass


def _refusal(text, view):
    try:
        return cautions(view, checked_orders(text, view))
    except Refusal as refusal:
        return f"{type(refusal).__name__}: {refusal}"


def encoded(view, orders=None):
    return {"view": codec.encode(view)}


def everything(view, orders=None):
    """Every output that a side can get, given the orders that it is drafting."""
    contacts = [contact for contact in view.picture.contacts if contact.design]
    shown = {
        "view": json.dumps(codec.encode(view)),
        "JSON report": json.dumps(report_json(view)),
        "text report": report_text(view),
        "map": draw_map(view) + legend(view),
        "rings": [reach(view, ship) for ship in view.line],
        "sheets": [*map(ship_sheet, view.ships), *map(contact_sheet, contacts)],
    }
    if view.decision is not None:
        shown["template"] = order_sheet(view)
        shown["refusals"] = [_refusal(f"{view.ships[0].name}: {text}", view) for text in PROBES]
        shown["bot"] = write_orders(bot_named("default").decide(view), view)
    if orders is not None:
        shown["read-back"] = read_back(orders, view)
        shown["cautions"] = cautions(view, orders)
        shown["odds"] = [
            odds_of(view, view.ship(line.name), clause, line.clauses)
            for line in orders.units
            if view.ship(line.name)
            for clause in line.clauses
        ]
    return shown


def compare(one, other, where=""):
    differing = [name for name in one if one[name] != other.get(name)]
    if differing:
        texts = [repr(outputs.get(differing[0])) for outputs in (one, other)]
        parts = (at for at, pair in enumerate(zip(*texts, strict=False)) if pair[0] != pair[1])
        first = max(0, next(parts, 0) - 100)
        near = "".join(f"\n  ...{text[first : first + 200]}..." for text in texts)
        raise Leak(f"{where}: Blue can tell the twins apart by its {', '.join(differing)}{near}")


def _lurker(rng, secret_seed):
    """Within reach of Blue's sensors, under a class and mass that Blue has yet to learn."""
    hull = design(
        "firecon, pds", name=f"Class{secret_seed}", mass=50 + secret_seed, hull=400, ftl=False
    )
    bearing, distance = rng.uniform(3, 9), rng.choice([rng.uniform(0, 60), rng.uniform(60, 200)])
    x, y = MIDDLE + distance * east(bearing), MIDDLE + distance * north(bearing)
    return Placement("Red", "Lurker", hull, x, y, 12, rng.randint(0, 8))


def _far_off(secret, sensors):
    """Under `suites`, any ships at all. Where places are public, one whose free signs are fixed."""
    if sensors == "suites":
        ships = [*squadron(secret, "Red", 3, 5000), *squadron(secret, "Red", 3, 5000)]
        del ships[secret.randint(1, 6) :]
    else:
        parts = f"firecon x{secret.randint(1, 3)}, screen x{secret.randint(1, 2)}, hangar, pds x2"
        hull = design(parts, name=f"Class{secret.random()}", mass=secret.randint(91, 200))
        ships = [Placement("Red", "", hull, 5000.0, MIDDLE, 3, 4, facing=secret.randint(1, 12))]
    for number, ship in enumerate(ships, 1):
        ship.name = f"Far{number}"
    return ships


def twin(seed, secret_seed, sensors, movement, pace):
    """One of a family of battles. `seed` gives what they share and `secret_seed` what differs."""
    rng, secret = Random(f"twins {seed}"), Random(f"secret {seed} {secret_seed}")
    rules = random_rules(rng)
    ours = squadron(rng, "Blue", 12, rng.uniform(8, 36))
    theirs = squadron(rng, "Red", 6, rng.uniform(8, 36))
    # Red's stray fighters make for its nearest bay, which must therefore be no secret's doing.
    theirs.append(Placement("Red", "Depot", design("hangar empty x6"), 2000.0, MIDDLE))
    if sensors != "open":
        theirs += [_lurker(rng, secret_seed), *_far_off(secret, sensors)]
    for number in range(1, secret.randint(2, 4)):
        late = designs()[secret.choice(["Wels", "Comet", "Spark"])]
        theirs.append(Placement("Red", f"Late{number}", late, secret.random(), 0.0, arrives=TURNS))
    secret.shuffle(theirs)
    plans = Force(
        "Red", briefing=str(secret.random()), goals=(Goal("survive", count=secret.randint(1, 4)),)
    )
    scenario = Scenario(
        "Twins", sensors, ours + theirs, movement=movement, turns=TURNS, rules=rules, forces=[plans]
    )
    battle = start(scenario, f"dice {seed}", pace)
    far = battle.field.fleets[RED].ship("Far1")
    if far is not None:
        far.hull -= secret.randint(1, 5)
        far.set_status(secret.choice(far.design.fitted("pds")), LOST)
    return battle


def _has_earned_it(battle):
    """Whether Blue's sensors have given it the lurker's mass or class."""
    track = battle.umpire.plots[BLUE].by_roller.get("Red\tLurker")
    return track is not None and (track.identified or (track.contact and track.contact.mass))


def _far_ships_keep_out_of_it(orders):
    """S14: what one ship aims at a marker changes what the next one hits, and so how Red plays."""
    for line in orders.units:
        if line.name.startswith("Far"):
            aimed = [clause for clause in line.clauses if on_enemy(clause.verb)]
            line.clauses = [c for c in line.clauses if c.topic != "scan" and c not in aimed]
            line.always = None
            if not any(clause.verb == "active" for clause in line.clauses):
                line.clauses = [clause for clause in line.clauses if clause.topic != "dice"]
            if any(clause.topic == "mode" for clause in line.clauses):
                line.clauses.append(declined("scan"))
    return orders


def play_twins(seed, sensors, movement, pace, shown=everything, view_of=view_for):
    """Raises `Leak` if the twins ever differ before they may, or fail to once they must.

    Returns how many moments were compared, and whether the control came about.
    """
    twins = [twin(seed, secret, sensors, movement, pace) for secret in (1, 2)]
    idle = ["Depot"] if sensors == "suites" else ["Depot", "Far1"]
    moments = 0
    while twins[0].outcome is None and twins[0].field.turn < TURNS:
        views = [view_of(battle, BLUE) for battle in twins]
        where = f"seed {seed}, {sensors}, {movement}, {pace} pace, turn {views[0].turn}"
        if _has_earned_it(twins[0]):
            one, other = (shown(view) for view in views)
            for name in {"view", "JSON report", "text report"} & set(one):
                if one[name] == other[name]:
                    raise Leak(f"{where}: Blue's {name} lacks what its sensors have earned")
            return moments, True
        waiting = twins[0].waiting_for()
        compare({"wait": waiting}, {"wait": twins[1].waiting_for()}, where)
        orders = random_orders(view_for(twins[0], BLUE), seed) if waiting == [BLUE] else None
        if BLUE in waiting or shown is everything:
            compare(shown(views[0], orders), shown(views[1], orders), where)
            moments += 1
        for battle in twins:
            if orders is None:
                theirs = random_orders(view_for(battle, RED), seed, one_by_one=False, idle=idle)
                answer(battle, RED, _far_ships_keep_out_of_it(theirs))
            else:
                answer(battle, BLUE, orders)
    return moments, False


def first_to_catch(view_of, sensors, movement, battles=20):
    """The first seed on which the twins show a faulty way of building views to leak, or None."""
    for seed in range(battles):
        try:
            play_twins(seed, sensors, movement, "turn", encoded, view_of)
        except Leak:
            return seed
    return None
