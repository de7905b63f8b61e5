"""Every key of a scenario file is a secret: twins whose files differ in that key of Red's."""

from functools import cache, partial

from support.secrets.hideouts import play
from support.secrets.public import PUBLIC_KEYS
from support.secrets.staging import Secret, leaking

import bogey
from bogey.formats.keys import Flag, Name, Prose, Whole, Word
from bogey.formats.model import SCENARIO
from bogey.formats.saving import scenario_toml, toml_text
from bogey.referee.sequence import start
from bogey.rules.refusals import Refusal

EXAMPLES = {
    "design.systems": ["pds"],
    "design.extends": "Plain",
    "design.without": ["adfc"],
    "ship.design": "Plain",
    "ship.lost": ["pds"],
    "ship.wrecked": ["pds"],
    "ship.spent": ["submunition"],
    "ship.ammunition": {"magazine-6": 1},
    "ship.fighters": {"hangar": 2},
    "side.goals.ships": ["Wolf"],
    "side.zone": [0, 890, 99, 990],
    "ship.at": [5, 905],
    "ship.area": [0, 860, 40, 940],
    "ship.shuffle": "Shells",
    "side.minefields.area": [0, 700, 50, 750],
}
"""A second value for each key whose declaration cannot give one."""

BESIDE = {
    "design.without": {"extends": "Plain"},
    "side.goals.side": {"kind": "destroy"},
    "ship.area": {"at": None, "area": [0, 900, 9, 909]},
}
"""What else its table needs, in both twins, for a key to be allowed. None takes a key out."""


def _file():
    """The file's tables, and by their keys those that are Red's."""
    systems = ["pds", "submunition FP F FS", "sml FP F FS", "magazine-6", "hangar"]
    plain = {"mass": 40, "hull": 12, "thrust": 4}
    raider, goal = plain | {"armour": 4, "systems": systems}, {"kind": "exit"}
    wolf = {"side": "Red", "name": "Wolf", "design": "Raider", "at": [0, 900], "course": 6}
    cub = {"side": "Red", "design": "Plain", "shuffle": "Shells"}
    others = [
        {"side": "Red", "name": "Fox", "design": "Plain", "at": [9, 900]},
        *[cub | {"name": f"Cub {n}", "at": [20 + 9 * n, 920]} for n in (1, 2)],
        {"side": "Blue", "name": "Vega", "design": "Plain", "at": [0, 0]},
    ]
    mines = {"area": [0, 800, 50, 840], "mines": 1}
    side = {"zone": [0, 850, 50, 950], "goals": [goal], "minefields": [mines]}
    file = {"name": "Keys", "sensors": "suites", "movement": "vector", "side": {"Red": side}}
    file |= {
        "design": {"Plain": plain | {"systems": ["adfc"]}, "Raider": raider},
        "ship": [wolf, *others],
        "table": [999, 999],
    }
    tables = {"": file, "design": raider, "ship": wolf, "side": side}
    return file, tables | {"side.goals": goal, "side.minefields": mines}


def declared(model=SCENARIO, within=""):
    """Each key that holds a value, by its dotted path, but for those of a public table."""
    for key in model.keys.values():
        path = f"{within}{key.name}"
        if hasattr(key, "model") and path not in PUBLIC_KEYS:
            yield from declared(key.model, f"{path}.")
        else:
            yield path, key


def _values(path, key):
    if path in EXAMPLES:
        return [EXAMPLES[path]]
    if isinstance(key, Whole):
        return range(key.least + 1, key.least + 9)
    kinds = {Flag: [True, False], Name: ["Canary", "Blue"], Prose: ["Canary"]}
    return key.choices if isinstance(key, Word) else kinds.get(type(key), [])


def _scenario(path, value=None):
    file, tables = _file()
    within, _, name = path.rpartition(".")
    tables[within] |= BESIDE.get(path, {}) | ({} if value is None else {name: value})
    for key in [key for key, given in tables[within].items() if given is None]:
        del tables[within][key]
    return bogey.scenario_from_text(toml_text(file))


@cache
def _scenarios(path):
    first = _scenario(path)
    for value in _values(path, dict(declared())[path]):
        try:
            second = _scenario(path, value)
        except Refusal:
            continue
        if scenario_toml(second) != scenario_toml(first):
            return first, second
    raise AssertionError(f"give {path} a value in EXAMPLES, or list it in PUBLIC_KEYS")


def _twin(path, which):
    """Red deploys, and a turn is played."""
    return play(play(start(_scenarios(path)[which], "dice")))


def secrets():
    leak = leaking(lambda battle: scenario_toml(battle.scenario))
    for path, _ in declared():
        if path not in PUBLIC_KEYS:
            yield Secret(f"the key {path}", partial(_twin, path), leak)
