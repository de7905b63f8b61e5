"""Every saved field of the truth is a secret: twins that differ in that field of Red's.

A ship's plain fields are changed by hand. For the rest, Red fights Green out of Blue's sight, in
two ways, until the twins differ in the field.
"""

from functools import cache, partial
from itertools import chain

from support.random_play import random_orders
from support.secrets import equipment
from support.secrets.hideouts import (
    BLUE,
    EVERY_ORDER,
    RED,
    SYSTEMS,
    cloaked,
    kitchen_sink,
    out_of_range,
)
from support.secrets.public import NOT_SAVED_ON_SCREEN, PUBLIC_FIELDS
from support.secrets.staging import Secret, described, leaking, staged
from support.situation import blue, green, red

from bogey.referee.battle import Battle, SideState
from bogey.referee.clone import clone
from bogey.referee.codec import copy, layout_of, record_classes
from bogey.referee.scenario import Scenario
from bogey.referee.sequence import answer, start
from bogey.referee.view import view_for
from bogey.rules.field import Field, Fleet
from bogey.rules.orders import Orders
from bogey.rules.units import Ship, Unit

MOST_WARS = 12
TURNS = 4
_MUST_AGREE = ("x", "y", "flying", "concealed", "state", "cloak", "name", "roller", "stealth_lost")
"""Changed by hand, these could bring a ship into sight, be at odds with its tracks, or not last."""


def declared():
    """Each class of the truth with each of its fields that is not public."""
    units = [kind for kind in record_classes() if issubclass(kind, Unit)]
    for kind in [Battle, Field, Fleet, SideState, *[k for k in units if not k.__subclasses__()]]:
        public = PUBLIC_FIELDS.get(kind.__name__, set())
        if kind in units and kind is not Ship:  # What all units have is tried on a ship.
            public = public | (set(layout_of(Unit).fields) - {"x"})
        for name in layout_of(kind).fields:
            if name not in public and f"{kind.__name__}.{name}" not in NOT_SAVED_ON_SCREEN:
                yield kind, name


def _reds(battle, kind):
    """Red's records of a class. Of its ships, only the one that both twins have."""
    side = battle.scenario.sides.index("Red")
    fleet = battle.field.fleets[side]
    if kind is Ship:
        return fleet.ships[:1]
    lists = [getattr(fleet, name) for name in layout_of(Fleet).fields]
    held = chain(*[each for each in lists if isinstance(each, list | tuple)])
    return [r for r in (battle, battle.field, fleet, battle.sides[side], *held) if type(r) is kind]


def _reading(kind, name, battle):
    return described([getattr(record, name) for record in _reds(battle, kind)])


def _changed(hideout, name, which):
    battle = hideout()
    wolf = battle.field.fleets[RED].ships[0]
    value = getattr(wolf, name)
    if which:
        more = type(value)(1)
        setattr(wolf, name, not value if isinstance(value, bool) else value + more)
    battle.umpire.changed(wolf)
    battle.umpire.look()
    return battle


def _at_blues_decisions(seed, which):
    """Green and Red fight at random, far off. Blue is always the last to answer."""
    sink = kitchen_sink()
    ships = [
        blue("Vega"),
        red("Wolf", at=(0, 920)).replace(design=sink.replace(armour=5 - which, outer_layers=(2,))),
        *[red("Fox", at=(3, 922), hull=4), red("Lynx", "hangar", at=(9, 930), arrives=2)][
            : 1 + which
        ],
        green("Ash", at=(0, 900), course=12).replace(design=sink),
        green("Depot", at=(0, 5000)),
    ]
    if which:
        ships[1].name = "Jackal"
    battle = start(Scenario("War", "suites", ships, rules=EVERY_ORDER), f"dice {seed}", "step")
    while battle.field.turn <= TURNS and battle.outcome is None:
        side = battle.waiting_for()[-1]
        if side == BLUE:
            yield copy(battle)
        view = view_for(battle, side)
        answer(battle, side, Orders() if side == BLUE else random_orders(view, f"{seed} {which}"))


@cache
def _war(seed):
    return list(zip(_at_blues_decisions(seed, 0), _at_blues_decisions(seed, 1), strict=False))


@cache
def _staged_twins():
    return [(secret.twin(0), secret.twin(1)) for secret in staged()]


@cache
def _differing(kind, name):
    fits = ([secret.twin(0), secret.twin(1)] for secret in equipment.secrets())
    wars = (_war(seed) for seed in range(MOST_WARS))
    for twins in chain(_staged_twins(), chain.from_iterable(wars), fits):
        if _reading(kind, name, twins[0]) != _reading(kind, name, twins[1]):
            return twins
    raise AssertionError(
        f"no twins differ in {kind.__name__}.{name}; stage some, or list it in PUBLIC_FIELDS"
    )


def secrets():
    hideouts = {"out of range": out_of_range}
    hideouts |= {f"cloaked under {name}": partial(cloaked, name) for name in SYSTEMS}
    hideouts = {
        where: partial(lambda made: clone(made()), cache(h)) for where, h in hideouts.items()
    }
    wolf = Ship(RED, "Red", "Wolf", kitchen_sink())
    for kind, name in declared():
        title, leak = f"{kind.__name__}.{name}", leaking(partial(_reading, kind, name))
        if (
            kind is Ship
            and isinstance(getattr(wolf, name), int | float | str)
            and name not in _MUST_AGREE
        ):
            for where, hideout in hideouts.items():
                yield Secret(f"{title}, {where}", partial(_changed, hideout, name), leak)
        else:
            yield Secret(
                title, partial(lambda field, which: _differing(*field)[which], (kind, name)), leak
            )
