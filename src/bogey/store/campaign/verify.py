"""Checking a whole campaign: each battle, and all that was carried from one to the next."""

from pathlib import Path

from bogey.referee.battle import Battle
from bogey.referee.campaign.carry import battles_after, legacy_after, survivors
from bogey.referee.codec import encode
from bogey.referee.scenario import Placement, Scenario
from bogey.rules.refusals import Refusal
from bogey.store.campaign.chain import link_of, predecessor
from bogey.store.game import Game
from bogey.store.opening import open_copy
from bogey.store.verify import Verdict

_CARRIED = "Its ships, their damage and each side's intelligence are as the last battle left them."
_NOT_CARRIED = "FAULT: it does not start as the last battle ended."


def verify_campaign(game: Game) -> Verdict:
    """A game and every battle before it, in the order in which they were fought."""
    own, link, path = game.verify(), link_of(game.file), game.path
    if link is None:
        return own
    scenario = game.stored_battle().scenario
    parts: list[Verdict] = []
    while link is not None:
        path = predecessor(path, link)
        earlier = _opened(path)
        if isinstance(earlier, Verdict):
            missing = f"{earlier.lines[0]} It was {link.path or 'never saved'}."
            parts += [_titled(scenario, own), earlier._replace(lines=[missing])]
            break
        with earlier:
            battle = earlier.stored_battle()
            follows = _follows(battle, scenario)
            lines = [_CARRIED if follows else _NOT_CARRIED, *own.lines]
            parts.append(_titled(scenario, Verdict(own.sound and follows, lines, own.complete)))
            own, link, scenario = earlier.verify(), link_of(earlier.file), battle.scenario
    else:
        parts.append(_titled(scenario, own))
    return Verdict(
        all(part.sound for part in parts),
        [line for part in reversed(parts) for line in part.lines],
        all(part.complete for part in parts),
    )


def _opened(path: Path | None) -> Game | Verdict:
    """An earlier battle, or else what to say of it."""
    if path is None:
        line = "The file of an earlier battle cannot be found, so it has not been checked."
        return Verdict(True, [line], complete=False)
    try:
        return open_copy(path)
    except Refusal as refusal:
        return Verdict(False, [f"FAULT: {refusal}."], complete=False)


def _titled(scenario: Scenario, verdict: Verdict) -> Verdict:
    number = scenario.campaign.number() if scenario.campaign else 1
    lines = [f"Battle {number}: {scenario.name}", *(f"  {line}" for line in verdict.lines)]
    return verdict._replace(lines=lines)


def _follows(battle: Battle, scenario: Scenario) -> bool:
    """Whether a scenario has just what a battle that is over would hand on to it."""
    if scenario.campaign is None or battle.outcome is None:
        return False
    same = [*map(encode, battles_after(battle))] == [*map(encode, scenario.campaign.battles)]
    legacies = {force.name: force.legacy for force in scenario.forces}
    placed = {(ship.side, ship.name): ship for ship in scenario.ships}
    for side, name in enumerate(battle.scenario.sides):
        for ship in survivors(battle, side):
            same = same and _as_it_was(ship) == _as_it_was(placed.get((name, ship.name)))
        if name in legacies:
            legacy = legacies[name]
            carried = legacy and encode(legacy.replace(repairs=()))
            same = same and encode(legacy_after(battle, side)) == carried
    return same


def _as_it_was(ship: Placement | None) -> object:
    return ship and [encode(ship.design), ship.condition and encode(ship.condition)]
