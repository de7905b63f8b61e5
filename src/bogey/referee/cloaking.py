"""Raising and dropping cloaks, and switching stealth, as the turn goes by (F13, F14)."""

from bogey.referee.battle import Battle
from bogey.rules.cloaks import CLOAK, UNSTEALTH, why_no_cloak, working_cloak
from bogey.rules.events import Happened, Happening
from bogey.rules.orders import Clause, counted
from bogey.rules.units import Cloak, Ship


def cloaking_ships(battle: Battle) -> list[Ship]:
    """Those in play that are cloaked or are ordered to be, in an order that tells nothing."""
    ships: list[Ship] = []
    for fleet in battle.field.fleets:
        if fleet.has_masks:
            for ship in fleet.line:
                if ship.can_mask and (ship.cloak or counted(ship.clauses, CLOAK.name)):
                    ships.append(ship)
    if len(ships) < 2:
        return ships
    return [unit for unit in battle.umpire.in_label_order([*ships]) if isinstance(unit, Ship)]


def switch_stealth(battle: Battle) -> None:
    """As the turn's orders have it."""
    for fleet in battle.field.fleets:
        if fleet.has_masks:
            for ship in fleet.line:
                if ship.can_mask:
                    _switch_stealth(battle, ship)


def _switch_stealth(battle: Battle, ship: Ship) -> None:
    off, lowered = counted(ship.clauses, UNSTEALTH.name) > 0, counted(ship.clauses, "active") > 0
    if off != ship.stealth_off or lowered != ship.stealth_lowered:
        ship.stealth_off, ship.stealth_lowered = off, lowered
        battle.umpire.changed(ship)


def will_vanish(ship: Ship) -> bool:
    """Before ships move: whether its cloaking field will go up as its move starts."""
    ordered = ship.can_mask and counted(ship.clauses, CLOAK.name) > 0
    return ordered and working_cloak(ship) == "field" and not why_no_cloak(ship)


def before_moves(battle: Battle, ships: list[Ship]) -> None:
    """A cloaking field goes up as its ship's move starts."""
    for ship in ships:
        why = why_no_cloak(ship) if counted(ship.clauses, CLOAK.name) else ""
        if why:
            _skip(battle, ship, why)
        elif will_vanish(ship):
            _vanish(battle, ship)


def after_moves(battle: Battle, ships: list[Ship]) -> list[Ship]:
    """Cloaks run out, and devices go up. Returns the ships that have come out of a field."""
    back = []
    for ship in ships:
        if not ship.flying:
            continue
        hidden = ship.cloak == "field"
        if ship.cloak:
            ship.cloak_turns -= 1
            _check(battle, ship, False)
        if counted(ship.clauses, CLOAK.name):
            _raise_device(battle, ship)
        if hidden and ship.cloak != "field":
            back.append(ship)
    return back


def check_cloak(battle: Battle, ship: Ship, turn_over: bool) -> None:
    """A field that has been damaged ends at once, and a device when the turn is over."""
    hidden = ship.cloak == "field"
    if ship.cloak and ship.flying:
        _check(battle, ship, turn_over)
        if hidden and ship.cloak != "field":
            battle.umpire.notice(ship)


def _check(battle: Battle, ship: Ship, turn_over: bool) -> None:
    working = working_cloak(ship)
    if ship.cloak_turns <= 0:
        _change(battle, ship, "", "uncloaked")
    elif ship.cloak == "field" and working != "field":
        _change(battle, ship, working, "cloak weakened" if working else "cloak failed")
    elif turn_over and not working:
        _change(battle, ship, "", "cloak failed")
    if ship.cloak == "device" and ship.speed > battle.field.rules.cloak_top_speed:
        _change(battle, ship, "", "cloak voided")


def _vanish(battle: Battle, ship: Ship) -> None:
    for plot in battle.umpire.enemy_plots(ship) if battle.field.log.kept else []:
        contact = plot.contact_of(ship)
        if contact is not None:
            plot.report(battle.field.log, "contact", Happened("seen to cloak"), contact)
    _raise(battle, ship, "field", battle.field.turn - 1)
    battle.umpire.conceal(ship)


def _raise_device(battle: Battle, ship: Ship) -> None:
    top_speed = battle.field.rules.cloak_top_speed
    if not working_cloak(ship):
        _skip(battle, ship, "its cloak has been lost")
    elif ship.speed > top_speed:
        _skip(battle, ship, f"a cloaking device does not hold above speed {top_speed}")
    else:
        _raise(battle, ship, "device", battle.field.turn)


def _raise(battle: Battle, ship: Ship, cloak: Cloak, last_move: int) -> None:
    """`last_move` is the turn of the last move that does not count towards its time."""
    ship.cloak_turns = counted(ship.clauses, CLOAK.name)
    for clause in _take_clauses(ship):
        battle.field.carried_out(ship, clause, None)
    battle.field.fleets[ship.side].tally(CLOAK.name)
    _change(battle, ship, cloak, "cloaked", str(last_move + ship.cloak_turns))


def _change(battle: Battle, ship: Ship, cloak: Cloak, what: Happening, turn: str = "") -> None:
    if ship.cloak == "field":
        battle.umpire.disclose(ship)
    ship.cloak = cloak
    if not cloak:
        ship.cloak_turns = 0
    battle.umpire.changed(ship)
    battle.field.happened(ship, "move", what, turn)


def _skip(battle: Battle, ship: Ship, why: str) -> None:
    for clause in _take_clauses(ship):
        battle.field.skipped(ship, clause, why)


def _take_clauses(ship: Ship) -> list[Clause]:
    """Its `cloak` clauses, which it then no longer has, so that none is acted on twice."""
    taken = [clause for clause in ship.clauses if clause.verb == CLOAK.name]
    ship.clauses = [clause for clause in ship.clauses if clause.verb != CLOAK.name]
    return taken
