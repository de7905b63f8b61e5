"""Making the game for a campaign's next battle. The last one's file is only ever read."""

import os
from collections.abc import Callable, Mapping
from pathlib import Path

from bogey.formats.muster.offers import check_affordable
from bogey.formats.orders.reader import checked_orders
from bogey.formats.scenarios import load_scenario
from bogey.referee import sequence
from bogey.referee.battle import Battle
from bogey.referee.campaign.carry import Sequel, battles_after, survivors
from bogey.referee.scenario import Scenario
from bogey.referee.table.battle import TableBattle
from bogey.referee.table.sequence import new_battle
from bogey.referee.view import view_for
from bogey.rules.refusals import Illegal, Refusal, named
from bogey.store.campaign.chain import link_to
from bogey.store.campaign.players import carry_players
from bogey.store.creation import chosen_seed, empty_file, moved
from bogey.store.game import Game
from bogey.store.seating import first_tokens
from bogey.store.table.transaction import TableTransaction
from bogey.store.transaction import Transaction
from bogey.store.views import Views

SECRETS_ARE_OUT = (
    "the last battle was not part of an open campaign, so its secrets are already out: every "
    "side has been able to see the others' ships"
)


def next_game(
    last: Game,
    scenario: Scenario | str | Path,
    path: str | os.PathLike[str] | None = None,
    *,
    weeks: int = 0,
    seed: str | None = None,
    points: Mapping[str, int] | None = None,
    ask_repairs: bool = False,
    repairs: Mapping[str, str] | None = None,
    pace: str | None = None,
    warn: Callable[[str], object] = str,
    defers_bots: bool = False,
) -> Game:
    """The battle after one that is over, in which each side's survivors join `scenario`.

    `weeks` of repair come first: standing orders spend them unless `ask_repairs`. At a table,
    `repairs` are each side's orders for them. `points` are for reinforcements, by side. The
    players keep their seats and tokens.
    """
    with last.copy() as old:
        battle = old.stored_battle()
        battles_after(battle)  # That it is not over is the first thing to say.
        if not isinstance(scenario, Scenario):
            scenario = load_scenario(scenario, warn, joining=_names(battle))
        sequel = Sequel(battle, scenario, weeks, ask_repairs, dict(points or {}))
        check_affordable(sequel.scenario)
        if isinstance(battle, TableBattle):
            _fit_for_table(battle, sequel.scenario, pace)
            _add_repair_orders(sequel.scenario, repairs or {})
        elif repairs:
            raise Illegal("repair orders are given ahead only at a table; let each side be asked")
        views, stored = empty_file(old.mode, sequel.scenario)
        carry_players(old, views.file, stored)
        if isinstance(battle, TableBattle):
            views.file.put("minutes", old.file.get("minutes") or "")
            transaction = _start_at_table(views, stored, chosen_seed(seed))
        else:
            transaction = _start(views, stored, chosen_seed(seed), pace or battle.pace)
            transaction.run_bots(defers_bots)
        tokens = first_tokens(transaction.seats, stored.sides)
        transaction.save()
        link_to(old.file, views.file, None if path is None else Path(path))
        game = type(last)(moved(views.file, path))
    game.tokens = tokens
    for remark in [SECRETS_ARE_OUT] * (not battle.sealed) + sequel.remarks:
        warn(remark)
    return game


def _names(battle: Battle) -> dict[str, list[str]]:
    sides = enumerate(battle.scenario.sides)
    return {name: [ship.name for ship in survivors(battle, side)] for side, name in sides}


def _start(views: Views, scenario: Scenario, seed: str, pace: str) -> Transaction:
    transaction = Transaction(views, sequence.start(scenario, seed, pace, watcher=views), {})
    transaction.open_battle()
    return transaction


def _start_at_table(views: Views, scenario: Scenario, seed: str) -> Transaction:
    transaction = TableTransaction(views, new_battle(scenario, seed, keeps_hulls=True), {})
    transaction.open_table()
    return transaction


def _fit_for_table(battle: TableBattle, scenario: Scenario, pace: str | None) -> None:
    """Refuse what only a screen game can do, and keep each survivor under its player."""
    assert scenario.campaign is not None
    if not battle.keeps_hulls:
        cure = "start the first battle with Bogey crossing off hull boxes"
        raise Illegal(f"this game kept its damage on paper, so none can be carried on; {cure}")
    if scenario.campaign.asks_repairs:
        raise Illegal("at a table nobody is asked for repairs; give each side's repair orders")
    if pace:
        raise Illegal("a table game has no pace to choose; leave it out")
    for force in scenario.forces:
        for ship in scenario.ships:
            if ship.side == force.name and force.legacy and ship.name in force.legacy.veterans:
                ship.player = battle.players[f"{ship.side}\t{ship.name}"]


def _add_repair_orders(scenario: Scenario, texts: Mapping[str, str]) -> None:
    """They are checked as a screen game, which does ask for them, would check them."""
    campaign = scenario.campaign
    assert campaign is not None
    if not texts:
        return
    if not campaign.weeks:
        raise Illegal("there are repair orders, but no weeks of repair; give some weeks")
    docked = sequence.start(scenario.replace(campaign=campaign.replace(asks_repairs=True)), "")
    for name, text in texts.items():
        side = docked.side_named(named(name, scenario.sides))
        force = scenario.forces[side]
        try:
            orders = checked_orders(text, view_for(docked, side))
        except Refusal as refusal:
            raise type(refusal)(f"{force.name}'s repair orders: {refusal}") from None
        assert force.legacy is not None
        force.legacy = force.legacy.replace(repairs=tuple(orders.units))
