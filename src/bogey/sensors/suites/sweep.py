"""A sweep: one side's level on each enemy, and the contacts, markers and ghosts that follow."""

from bogey.rules.field import Field
from bogey.rules.geometry import within
from bogey.rules.record import Record
from bogey.sensors.picture import Ghost, Marker
from bogey.sensors.plot import Plot, Track
from bogey.sensors.suites.station import Station
from bogey.sensors.suites.tables import ALL, BOGEY, NOTHING, SIZE, SuiteTables


class Scan(Record):
    saved_as = "Scan"
    station: Station
    track: Track

    def __init__(self, station: Station, track: Track) -> None:
        self.station = station
        self.track = track


def sense(
    field: Field, tables: SuiteTables, observers: list[Station], track: Track, shift: float
) -> int:
    """G2: the best level that any of a side's ships has on a unit, scans apart."""
    unit, ship = track.unit, track.ship
    active = ship is not None and ship.active
    best = NOTHING
    for station in observers:
        distance = field.range(station.ship, unit) + shift + station.sensing_shift()
        # Most ships cannot better the level already found, even inside their arcs.
        if within(distance, tables.passive_range(best + 1, station.suite, active)) or tables.prose:
            suite = station.suite_towards(unit.x, unit.y)
            best = max(best, tables.passive_level(distance, suite, active))
            if best == ALL:
                break
        if not best and station.ship.active and within(distance, tables.active_range(active)):
            best = BOGEY
    return best


def scanned(field: Field, tables: SuiteTables, scan: Scan, shift: float) -> int:
    """S13: the level that one scan gives."""
    station, unit, ship = scan.station, scan.track.unit, scan.track.ship
    distance = field.range(station.ship, unit) + shift + station.sensing_shift()
    suite = station.suite_towards(unit.x, unit.y)
    return tables.scan_level(distance, suite, ship is not None and ship.active)


def markers(field: Field, tables: SuiteTables, plot: Plot) -> list[Marker]:
    """S2: for each enemy side, one marker over its units at exactly level 1."""
    faint = [track for track in plot.tracks if track.level == BOGEY]
    placed: list[Marker] = []
    if not faint:
        return placed
    for fleet in field.fleets:
        x = y = 0.0
        ships = craft = 0
        for track in faint:
            if track.unit.side == fleet.side:
                x += track.x
                y += track.y
                if track.ship is None:
                    craft += 1
                else:
                    ships += 1
        if ships or craft:
            x, y = tables.on_grid(x / (ships + craft)), tables.on_grid(y / (ships + craft))
            placed.append(Marker(fleet.name, x, y, ships, craft))
    return placed


def fade(plot: Plot, turn: int) -> None:
    """S6: each contact that has fallen below level 2 becomes a ghost, which may yet revive."""
    for contact in plot.picture.contacts.copy():
        track = plot.by_label[contact.label]
        if track.level < SIZE:
            track.ghost = plot.lose(track, turn)


def revive(plot: Plot, track: Track, ghost: Ghost) -> None:
    """S6: a contact found again by the turn's second sweep keeps its label."""
    track.ghost = None
    plot.picture.ghosts.remove(ghost)
    plot.show(track, ghost.contact)
    plot.picture.contacts.sort(key=lambda contact: int(contact.label[1:]))
