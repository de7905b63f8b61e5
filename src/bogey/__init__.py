"""Bogey: a double-blind referee for Full Thrust.

>>> import bogey
>>> game = bogey.new_game("first-suites", seed="example", bots=["Red"])
>>> game.orders("Blue", "Vega: P1+2; active").played
True
>>> game.report("Blue")["turn"]
2

Each name is imported when it is first used, so that `import bogey` costs next to nothing.
"""

from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from bogey.bots.bot import Bot
    from bogey.formats.built_ins import built_in_scenarios
    from bogey.formats.orders.reader import read_orders
    from bogey.formats.orders.writer import write_orders
    from bogey.formats.reports.json import report_json
    from bogey.formats.reports.text import report_text
    from bogey.formats.scenarios import load_scenario, scenario_from_text
    from bogey.lab.playtests.study import playtest
    from bogey.lab.prices.study import price_study
    from bogey.lab.worth.study import worth
    from bogey.referee.scenario import Scenario
    from bogey.referee.view import View
    from bogey.rules.orders import Clause, Move, Orders, UnitOrders, Verb
    from bogey.rules.purchases import Purchase
    from bogey.rules.refusals import Illegal, Refusal, Stale, Unreadable
    from bogey.rules.rulings import RuleKey
    from bogey.sensors.classic import Classic
    from bogey.sensors.locks.system import Locks
    from bogey.sensors.open import Open
    from bogey.sensors.suites.system import Suites
    from bogey.sensors.system import SensorSystem
    from bogey.sensors.umpire import Umpire
    from bogey.store.campaign.closing import close_campaign
    from bogey.store.campaign.next_battle import next_game
    from bogey.store.campaign.verify import verify_campaign
    from bogey.store.game import Game, Receipt
    from bogey.store.opening import new_game, open_game

__all__ = [
    "Bot",
    "Classic",
    "Clause",
    "Game",
    "Illegal",
    "Locks",
    "Move",
    "Open",
    "Orders",
    "Purchase",
    "Receipt",
    "Refusal",
    "RuleKey",
    "Scenario",
    "SensorSystem",
    "Stale",
    "Suites",
    "Umpire",
    "UnitOrders",
    "Unreadable",
    "Verb",
    "View",
    "built_in_scenarios",
    "close_campaign",
    "load_scenario",
    "new_game",
    "next_game",
    "open_game",
    "playtest",
    "price_study",
    "read_orders",
    "report_json",
    "report_text",
    "scenario_from_text",
    "verify_campaign",
    "worth",
    "write_orders",
]  # fmt: skip


@cache
def _homes() -> dict[str, str]:
    """The module of each name, read from the imports above."""
    import ast
    from pathlib import Path

    nodes = ast.walk(ast.parse(Path(__file__).read_bytes()))
    imports = [node for node in nodes if isinstance(node, ast.ImportFrom)]
    return {alias.name: str(node.module) for node in imports for alias in node.names}


def __getattr__(name: str) -> Any:
    if name not in __all__:
        raise AttributeError(f"module 'bogey' has no attribute '{name}'")
    return getattr(import_module(_homes()[name]), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
