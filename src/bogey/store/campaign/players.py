"""What the players take from one battle's file to the next: seats, links, notes and settings."""

import json

from bogey.referee.campaign.records import filed_under
from bogey.referee.scenario import Scenario
from bogey.store.file import BATTLE, GameFile
from bogey.store.game import Game
from bogey.store.seats import Seat, Seats
from bogey.store.services.correspondents import new_code

_LASTING = ("allowance", "destinations", "display token", "host plays", "host seats", "mail from")
"""The settings that belong to the players, and not to one battle. So do those of devices."""


def carry_players(old: Game, file: GameFile, scenario: Scenario) -> None:
    """Fill the tables of a new file, before its battle starts. Seats keep their ids."""
    kept = [seat for seat in old.seats.all() if seat.side in scenario.sides]
    for seat in kept:
        sql = "INSERT INTO seats (id, side, player, ships, bot) VALUES (?, ?, ?, ?, ?)"
        file.rows(sql, seat.id, seat.side, seat.player, json.dumps(seat.ships), seat.bot)
    # No newcomer may get the id of a seat that has gone, nor with it that seat's settings.
    highest = old.file.value("SELECT seq FROM sqlite_sequence WHERE name = 'seats'")
    file.rows("DELETE FROM sqlite_sequence WHERE name = 'seats'")
    file.rows("INSERT INTO sqlite_sequence VALUES ('seats', ?)", highest)
    holders = {None, *(seat.id for seat in kept)}
    for hashed, holder in old.file.rows("SELECT hash, seat FROM tokens"):
        if holder in holders:
            file.rows("INSERT INTO tokens VALUES (?, ?)", hashed, holder)
    for name, value in old.file.rows("SELECT name, value FROM club_settings"):
        if name in _LASTING or name.startswith("devices of "):
            file.rows("INSERT INTO club_settings VALUES (?, ?)", name, value)
        elif name == "correspondents":  # With new codes, so that no old reply is played.
            fresh = {who: [new_code(), had[1]] for who, had in file.parsed(value).items()}
            file.rows("INSERT INTO club_settings VALUES (?, ?)", name, json.dumps(fresh))
    _carry_notes(old, file, scenario, kept)
    if file.mode == BATTLE:  # At a table the seats follow from who commands each ship.
        _seat_newcomers(Seats(file), scenario)


def _carry_notes(old: Game, file: GameFile, scenario: Scenario, kept: list[Seat]) -> None:
    """A label will mean another ship now, so each note goes under the name of its sighting."""
    assert scenario.campaign is not None
    number, seats = len(scenario.campaign.battles), {seat.id for seat in kept}
    for seat, label, text in old.file.rows("SELECT seat, label, text FROM club_notes"):
        if seat in seats:
            name = filed_under(label, number)
            file.rows("INSERT INTO club_notes VALUES (?, ?, ?)", seat, name, text)


def _seat_newcomers(seats: Seats, scenario: Scenario) -> None:
    """A ship of the scenario's goes to the player that it names, who may be new."""
    for side in scenario.sides:
        commands: dict[str, list[str]] = {}
        for ship in scenario.in_play():
            if ship.side == side and ship.player:
                commands.setdefault(ship.player, []).append(ship.name)
        named = {name for ships in commands.values() for name in ships}
        bots = {seat.bot for seat in seats.all(side)}
        for seat in seats.all(side):
            ships = [name for name in seat.ships if name not in named]
            seats.update(seat._replace(ships=(*ships, *commands.pop(seat.player, []))))
        bot = bots.pop() if len(bots) == 1 else ""
        for player, ships in commands.items():
            seats.add(side, player, ships, bot)
        if not seats.all(side):
            seats.add(side, "")
