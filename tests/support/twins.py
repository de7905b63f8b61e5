"""The twin test: two games on one seed that differ only in Red's secrets look the same to Blue."""

import json
from random import Random
from typing import NamedTuple

from support.forecasts import cautions, odds_shown
from support.outputs import Post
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
from bogey.referee import codec
from bogey.referee.scenario import Force, Goal, Placement, Scenario
from bogey.referee.sequence import answer, start
from bogey.referee.view import view_for
from bogey.rules.geometry import east, north
from bogey.rules.orders import Clause, Move, UnitOrders, declined
from bogey.rules.refusals import Refusal
from bogey.rules.units import LOST
from bogey.sensors.suites.verbs import on_enemy
from bogey.store.game import Game

BLUE, RED = 0, 1
TURNS = 5
SECRETS = (1, 2)
PROBES = ["fire Far2", "fire Lurker", "fire Nobody", "fire C9", "scan Far1", "lock Late2", "P9"]
"""Blue tries the real names of Red's hidden ships, and invented ones."""


class Leak(AssertionError):
    """`outputs` are those that differ."""

    def __init__(self, message, outputs=()):
        super().__init__(message)
        self.outputs = outputs


def _probed(view, check):
    """What `check` makes of each probe."""
    answers = []
    for probe in PROBES:
        try:
            answers.append(check(f"{view.ships[0].name if view.ships else 'all'}: {probe}"))
        except Refusal as refusal:
            answers.append(f"{type(refusal).__name__}: {refusal}")
    return answers


def encoded(view):
    return {"view": codec.encode(view)}


def everything(view, orders=None):
    """All that can be drawn or written from a view, given the orders that it is drafting."""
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
        shown["refusals"] = _probed(view, lambda text: cautions(view, checked_orders(text, view)))
        shown["bot"] = write_orders(bot_named("default").decide(view), view)
    if orders is not None:
        shown["read-back"] = read_back(orders, view)
        shown["cautions"] = cautions(view, orders)
        shown["odds"] = [words for _, _, words in odds_shown(view, orders)]
    return shown


def compare(one, other, where=""):
    differing = [name for name in one | other if one.get(name) != other.get(name)]
    if differing:
        texts = [repr(outputs.get(differing[0])) for outputs in (one, other)]
        parts = (at for at, pair in enumerate(zip(*texts, strict=False)) if pair[0] != pair[1])
        first = max(0, next(parts, 0) - 100)
        near = "".join(f"\n  ...{text[first : first + 200]}..." for text in texts)
        told = f"{where}: Blue can tell the twins apart by its {', '.join(differing)}"
        raise Leak(told + near, differing)


def _lurker(rng, secret_seed):
    """Within reach of Blue's sensors, under a class and mass that Blue has yet to learn."""
    hull = design(
        "firecon, pds", name=f"Class{secret_seed}", mass=50 + secret_seed, hull=400, ftl=False
    )
    bearing, distance = rng.uniform(3, 9), rng.choice([rng.uniform(0, 60), rng.uniform(60, 200)])
    x, y = MIDDLE + distance * east(bearing), MIDDLE + distance * north(bearing)
    return Placement("Red", "Lurker", hull, x, y, course=12, speed=rng.randint(0, 8))


def _far_off(secret, sensors):
    """Under `suites`, any ships at all. Where places are public, one whose free signs are fixed."""
    if sensors == "suites":
        ships = [*squadron(secret, "Red", 3, 5000), *squadron(secret, "Red", 3, 5000)]
        del ships[secret.randint(1, 6) :]
    else:
        parts = f"firecon x{secret.randint(1, 3)}, screen x{secret.randint(1, 2)}, hangar, pds x2"
        hull = design(parts, name=f"Class{secret.random()}", mass=secret.randint(91, 200))
        ships = [
            Placement(
                "Red", "", hull, 5000.0, MIDDLE, course=3, speed=4, facing=secret.randint(1, 12)
            )
        ]
    for number, ship in enumerate(ships, 1):
        ship.name = f"Far{number}"
    return ships


def twin(seed, secret_seed, sensors, movement):
    """One of a family of battles. `seed` gives what they share and `secret_seed` what differs."""
    rng, secret = Random(f"twins {seed}"), Random(f"secret {seed} {secret_seed}")
    rules = random_rules(rng)
    ours = squadron(rng, "Blue", 12, rng.uniform(8, 36))
    theirs = squadron(rng, "Red", 6, rng.uniform(8, 36))
    # Red's stray fighters make for its nearest bay, which must therefore be no secret's doing.
    theirs.append(Placement("Red", "Depot", design("hangar empty x6"), 2000.0, MIDDLE))
    theirs.append(Placement("Red", "Shade", design("cloak"), 3000.0, MIDDLE, speed=5))
    if sensors != "open":
        theirs += [_lurker(rng, secret_seed), *_far_off(secret, sensors)]
    for number in range(1, secret.randint(2, 4)):
        late = designs()[secret.choice(["Wels", "Comet", "Spark"])]
        theirs.append(Placement("Red", f"Late{number}", late, secret.random(), 0.0, arrives=TURNS))
    secret.shuffle(theirs)
    plans = Force(
        "Red", briefing=str(secret.random()), goals=(Goal("survive", count=secret.randint(1, 4)),)
    )
    return Scenario(
        "Twins", sensors, ours + theirs, movement=movement, turns=TURNS, rules=rules, forces=[plans]
    )


def _hurt_far_ship(battle, seed, secret_seed):
    """A secret that no scenario can state, and something for Red to repair out of sight."""
    secret, far = Random(f"hurt {seed} {secret_seed}"), battle.field.fleets[RED].ship("Far1")
    if far is not None:
        far.hull -= secret.randint(1, 5)
        far.set_status(secret.choice(far.design.fitted("pds")), LOST)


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


def _with_shades_orders(orders, view, secret):
    """It cloaks on the first turn, for a secret time, and then goes its own way in each twin."""
    if view.decision.kind == "orders":
        cloak = [Clause("cloak", count=TURNS + secret)] * (view.turn == 1)
        move = Move(steps=(("MD", secret),)) if view.book.vector else Move(secret)
        orders.units.append(UnitOrders("Shade", move, cloak))
    return orders


class Pair(NamedTuple):
    """Twins as they were played. `answers` has, for each moment, a side and its orders in each."""

    seed: int
    pace: str
    scenarios: list
    answers: list
    earned: bool
    """The control: Blue's sensors gave it the secret, and the twins then differed."""

    @property
    def moments(self):
        return len(self.answers)


def play_twins(seed, sensors, movement, pace, shown=encoded, view_of=view_for):
    """Raises `Leak` if what is `shown` of Blue's view ever differs before it may, or fails to."""
    scenarios = [twin(seed, secret, sensors, movement) for secret in SECRETS]
    twins = [start(scenario, f"dice {seed}", pace) for scenario in scenarios]
    for battle, secret in zip(twins, SECRETS, strict=True):
        _hurt_far_ship(battle, seed, secret)
    pair = Pair(seed, pace, scenarios, [], earned=False)
    idle = ["Depot", "Shade"] if sensors == "suites" else ["Depot", "Shade", "Far1"]
    while twins[0].outcome is None and twins[0].field.turn < TURNS:
        views = [view_of(battle, BLUE) for battle in twins]
        where = f"seed {seed}, {sensors}, {movement}, {pace} pace, turn {views[0].turn}"
        if _has_earned_it(twins[0]):
            if report_json(views[0]) == report_json(views[1]):
                raise Leak(f"{where}: Blue's report lacks what its sensors have earned")
            return pair._replace(earned=True)
        waiting = twins[0].waiting_for()
        compare({"wait": waiting}, {"wait": twins[1].waiting_for()}, where)
        compare(*map(shown, views), where)
        side = waiting[-1]
        if side == BLUE:
            orders = [random_orders(view_for(twins[0], BLUE), seed)] * 2
        else:
            reds = [view_for(battle, RED) for battle in twins]
            drawn = [random_orders(view, seed, one_by_one=False, idle=idle) for view in reds]
            orders = list(map(_far_ships_keep_out_of_it, drawn))
            orders = list(map(_with_shades_orders, orders, reds, SECRETS))
        pair.answers.append((side, orders))
        for battle, given in zip(twins, orders, strict=True):
            answer(battle, side, codec.copy(given))
    return pair


def _outputs_after(pair, which, moment, office):
    """Play one twin again as a real game, as far as a moment, and gather all that Blue can get."""
    with Game.create(None, pair.scenarios[which], f"dice {pair.seed}", pair.pace) as game:
        with game._begin() as transaction:
            _hurt_far_ship(transaction.battle, pair.seed, SECRETS[which])
            transaction.affected.update(game.sides)
        post = Post(game)
        for side, orders in pair.answers[:moment]:
            game.orders(game.sides[side], orders[which])
            post.collect()
        view = game.view("Blue")
        orders = view.decision and random_orders(view, pair.seed)
        refusals = {"refusals": _probed(view, lambda text: game.check("Blue", text))}
        return post.received() | refusals | office.outputs(game, orders)


def compare_outputs(pair, office):
    """Raises `Leak` if any output differs at a seeded moment. Returns one twin's, by name."""
    moment = Random(f"moment {pair.seed}").randrange(pair.moments)
    one, other = (_outputs_after(pair, which, moment, office) for which in (0, 1))
    first = pair.scenarios[0]
    compare(one, other, f"seed {pair.seed}, {first.sensors}, {pair.pace} pace, moment {moment}")
    return one
