"""Bogey: a double-blind referee for Full Thrust.

>>> import bogey
>>> game = bogey.new_game("first-suites", seed="example", bots=["Red"])
>>> game.orders("Blue", "Vega: P1+2; active").played
True
>>> game.report("Blue")["turn"]
2

Each name is imported when it is first used, so that `import bogey` costs next to nothing.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from bogey.bots.bot import Bot
    from bogey.formats.orders.reader import read_orders
    from bogey.formats.orders.writer import write_orders
    from bogey.formats.reports.json import report_json
    from bogey.formats.reports.text import report_text
    from bogey.formats.scenarios import built_in_scenarios, load_scenario, scenario_from_text
    from bogey.lab.playtests.study import playtest
    from bogey.lab.prices.study import price_study
    from bogey.referee.scenario import Scenario
    from bogey.referee.view import View
    from bogey.rules.orders import Clause, Move, Orders, UnitOrders, Verb
    from bogey.rules.refusals import Illegal, Refusal, Stale, Unreadable
    from bogey.rules.rulings import RuleKey
    from bogey.sensors.classic import Classic
    from bogey.sensors.locks.system import Locks
    from bogey.sensors.open import Open
    from bogey.sensors.suites.system import Suites
    from bogey.sensors.system import SensorSystem
    from bogey.sensors.umpire import Umpire
    from bogey.store.game import Game, Receipt
    from bogey.store.opening import new_game, open_game

_HOMES = {
    "bots.bot": ["Bot"],
    "formats.orders.reader": ["read_orders"],
    "formats.orders.writer": ["write_orders"],
    "formats.reports.json": ["report_json"],
    "formats.reports.text": ["report_text"],
    "formats.scenarios": ["built_in_scenarios", "load_scenario", "scenario_from_text"],
    "lab.playtests.study": ["playtest"],
    "lab.prices.study": ["price_study"],
    "referee.scenario": ["Scenario"],
    "referee.view": ["View"],
    "rules.orders": ["Clause", "Move", "Orders", "UnitOrders", "Verb"],
    "rules.refusals": ["Illegal", "Refusal", "Stale", "Unreadable"],
    "rules.rulings": ["RuleKey"],
    "sensors.classic": ["Classic"],
    "sensors.locks.system": ["Locks"],
    "sensors.open": ["Open"],
    "sensors.suites.system": ["Suites"],
    "sensors.system": ["SensorSystem"],
    "sensors.umpire": ["Umpire"],
    "store.game": ["Game", "Receipt"],
    "store.opening": ["new_game", "open_game"],
}

__all__ = [
    "Bot", "Classic", "Clause", "Game", "Illegal", "Locks", "Move", "Open", "Orders", "Receipt",
    "Refusal", "RuleKey", "Scenario", "SensorSystem", "Stale", "Suites", "Umpire", "UnitOrders",
    "Unreadable", "Verb", "View", "built_in_scenarios", "load_scenario", "new_game", "open_game",
    "playtest", "price_study", "read_orders", "report_json", "report_text", "scenario_from_text",
    "write_orders",
]  # fmt: skip


def __getattr__(name: str) -> Any:
    for module, names in _HOMES.items():
        if name in names:
            return getattr(import_module(f"bogey.{module}"), name)
    raise AttributeError(f"module 'bogey' has no attribute '{name}'")


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
