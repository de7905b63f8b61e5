"""What the lab notes of a battle. It runs on every turn, so it is compiled with the core."""

from bogey.referee.battle import Battle
from bogey.referee.watcher import Watcher
from bogey.rules.field import Fleet


class DetectionStats(Watcher):
    """Notes the turn on which each ship is first detected and identified by an enemy.

    Turn 0 is the set-up.
    """

    def __init__(self) -> None:
        self.detected: dict[str, int] = {}
        self.identified: dict[str, int] = {}

    def turn_ended(self, battle: Battle) -> None:
        for plot in battle.umpire.plots:
            for track in plot.tracks:
                ship = track.ship
                if ship is not None and ship.roller not in self.identified:
                    if track.identified:
                        self.identified[ship.roller] = battle.field.turn
                    if track.identified or track.level or track.contact is not None:
                        self.detected.setdefault(ship.roller, battle.field.turn)


class BattleSummary:
    """All that the lab keeps of a finished battle. `winner` is None for a draw."""

    def __init__(self, battle: Battle, detections: DetectionStats) -> None:
        assert battle.outcome is not None
        self.winner = battle.outcome.winner
        self.turns = battle.field.turn
        self.ship_turns = battle.ship_turns
        stages = [detections.detected, detections.identified, battle.fired_on]
        self.fleets = [FleetSummary(fleet, stages) for fleet in battle.field.fleets]


class FleetSummary:
    """One side's part of a battle.

    `firsts` has the turns on which its ships were first detected, identified and fired on.
    """

    def __init__(self, fleet: Fleet, stages: list[dict[str, int]]) -> None:
        self.ships = len(fleet.ships)
        self.actions = fleet.actions
        self.firsts = [
            [turns[ship.roller] for ship in fleet.ships if ship.roller in turns] for turns in stages
        ]
