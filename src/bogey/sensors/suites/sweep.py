"""A sweep: one side's level on each enemy, and the contacts, markers and ghosts that follow."""

from bogey.rules.field import Field
from bogey.rules.geometry import within
from bogey.rules.record import Record
from bogey.sensors.identity import identity
from bogey.sensors.picture import Contact, Ghost, Marker
from bogey.sensors.plot import Plot, Track
from bogey.sensors.suites.rules import ALL, BOGEY, NOTHING, SIZE
from bogey.sensors.suites.state import SuiteState
from bogey.sensors.suites.system import Suites


class Scan(Record):
    """One ship's scan of one unit, which counts at every sweep until ships next move."""

    saved_as = "Scan"
    state: SuiteState
    track: Track

    def __init__(self, state: SuiteState, track: Track) -> None:
        self.state = state
        self.track = track


def observers(field: Field, side: int, states: dict[str, SuiteState]) -> list[SuiteState]:
    """Those of a side's ships that have sensors, which a decoy has not (F11)."""
    return [states[ship.roller] for ship in field.fleets[side].line if not ship.design.decoy]


def sense(
    field: Field, system: Suites, observers: list[SuiteState], track: Track, shift: float
) -> int:
    """The best level that any of a side's ships has on a unit, scans apart (G2)."""
    unit, ship = track.unit, track.ship
    active = ship is not None and ship.active
    best = NOTHING
    for state in observers:
        distance = field.range(state.ship, unit) + shift + state.sensing_shift()
        if unit.in_dust or state.ship.in_dust:
            distance += field.rules.dust_inches(unit.in_dust, state.ship.in_dust)
        # Most ships cannot better the level already found, even inside their arcs.
        if within(distance, system.passive_range(best + 1, state.suite, active)):
            if not field.sees(state.ship, unit):
                continue
            suite = state.suite_towards(unit.x, unit.y)
            best = max(best, system.passive_level(distance, suite, active))
            if best == ALL:
                break
        if not best and state.ship.active and within(distance, system.active_range(active)):
            best = BOGEY if field.sees(state.ship, unit) else NOTHING
    return best


def scanned(field: Field, system: Suites, scan: Scan, shift: float) -> int:
    """The level that one scan gives (S13)."""
    state, unit, ship = scan.state, scan.track.unit, scan.track.ship
    distance = field.sight(state.ship, unit) + shift + state.sensing_shift()
    distance += field.rules.dust_inches(unit.in_dust, state.ship.in_dust)
    suite = state.suite_towards(unit.x, unit.y)
    return system.scan_level(distance, suite, ship is not None and ship.active)


def markers(field: Field, system: Suites, plot: Plot) -> list[Marker]:
    """For each enemy side, one marker over its units at level 1, or at 1 or more (S2)."""
    highest = ALL if system.markers_count_all else BOGEY
    faint = [track for track in plot.tracks if BOGEY <= track.level <= highest]
    placed: list[Marker] = []
    if not faint:
        return placed
    grid = system.rulings.number("marker_grid")
    for fleet in field.fleets:
        x = y = 0.0
        ships = craft = plotted = 0
        for track in faint:
            if track.unit.side == fleet.side:
                x += track.x
                y += track.y
                if track.ship is None:
                    craft += 1
                else:
                    ships += 1
                    plotted += 1 if track.level > BOGEY else 0
        if ships or craft:
            x, y = _on_grid(x / (ships + craft), grid), _on_grid(y / (ships + craft), grid)
            placed.append(Marker(fleet.name, x, y, ships, craft))
            placed[-1].plotted = plotted
    return placed


def _on_grid(inches: float, grid: float) -> float:
    """The nearest multiple of the grid, halves up."""
    return (inches / grid + 0.5 + 1e-9) // 1.0 * grid + 0.0


def fade(plot: Plot, turn: int) -> None:
    """Each contact that has fallen below level 2 becomes a ghost, which may yet revive (S6)."""
    for contact in plot.picture.contacts.copy():
        track = plot.by_label[contact.label]
        if track.level < SIZE:
            track.ghost = plot.lose(track, turn)


def revive(plot: Plot, track: Track, ghost: Ghost) -> None:
    """A contact found again by the turn's second sweep keeps its label and its place (S6)."""
    plot.revive(track, ghost)
    plot.picture.contacts.sort(key=lambda contact: int(contact.label[1:]))


def clear_ghosts(plot: Plot, newly_lost: bool) -> None:
    """Remove the ghosts that tell the side nothing, judging only by what it knows (S6).

    One that bears a name goes when that name is seen again. If contacts are `newly_lost` for good,
    then of like ghosts within an inch the newest stays.
    """
    picture = plot.picture
    named = {(c.side, c.name) for c in picture.contacts if c.name is not None}
    kept: list[Ghost] = []
    for ghost in reversed(picture.ghosts):
        lost = ghost.contact
        stale = (lost.side, lost.name) in named
        if newly_lost and not stale:
            stale = any(_alike(lost, newer.contact) for newer in kept)
        if not stale:
            kept.append(ghost)
    picture.ghosts = kept[::-1]


def _alike(one: Contact, other: Contact) -> bool:
    return within(one.range_from(other.x, other.y), 1.0) and identity(one) == identity(other)
