"""Who is asked, and phases in which the sides take turns, ship by ship."""

from bogey.referee.battle import Battle, Decision, SideState
from bogey.referee.fire import activate, explain_silence
from bogey.rules.orders import FIRE, DecisionKind, Orders


def ask(side: SideState, kind: DecisionKind, by_turns: bool = False) -> None:
    if not side.conceded:
        side.decisions += 1
        side.decision = Decision(side.decisions, kind, by_turns)


def ask_all(battle: Battle, kind: DecisionKind) -> None:
    """Every side is asked, whether or not it has anything to decide, or the pause would tell."""
    for side in battle.sides:
        ask(side, kind)


def open_rounds(battle: Battle, order: list[int]) -> None:
    """Begin a phase in which the sides, in this `order`, act with one ship at a time."""
    battle.rounds = order
    battle.idle = 0
    for index, side in enumerate(battle.sides):
        side.queue = []
        side.named = side.tried = 0
        side.has_passed = side.on_auto = False
        if not battle.stepping:
            _leave_to_standing_orders(battle, index)


def _leave_to_standing_orders(battle: Battle, index: int) -> None:
    side = battle.sides[index]
    side.on_auto = True
    side.queue += battle.field.fleets[index].line
    side.labels_seen = battle.umpire.plots[index].labels_given


def queue_answer(battle: Battle, index: int, orders: Orders) -> None:
    """The ships that a side has named act in its next rounds, in the order written."""
    side, fleet = battle.sides[index], battle.field.fleets[index]
    for line in orders.units:
        ship = fleet.ship(line.name)
        if ship is not None:
            side.queue.append(ship)
    side.named = len(side.queue)
    if orders.passes:
        side.has_passed = True
    elif orders.auto or not orders.units:
        _leave_to_standing_orders(battle, index)


def fire_first(battle: Battle, index: int, orders: Orders) -> None:
    """At phase pace the ships that a side names fire in the order written, and then the rest."""
    side = battle.sides[index]
    places = {line.name: place for place, line in enumerate(orders.units)}
    side.queue.sort(key=lambda ship: places.get(ship.name, len(places)))


def play_rounds(battle: Battle, kind: DecisionKind) -> bool:
    """Go round until no side acts, and return True; or return False to wait for an answer."""
    while battle.idle < len(battle.rounds):
        index = battle.rounds[0]
        side = battle.sides[index]
        if _take_turn(battle, index, kind):
            battle.idle = 0
        elif side.on_auto or side.has_passed or side.conceded:
            battle.idle += 1
        else:
            ask(side, kind, by_turns=True)
            return False
        battle.rounds.append(battle.rounds.pop(0))
    for index, side in enumerate(battle.sides):
        if side.has_passed:
            _explain_pass(battle, index, kind)
    return True


def is_mid_round(battle: Battle) -> bool:
    """Whether `play_rounds` has stopped to ask a side, and so has yet to finish."""
    decision = battle.sides[battle.rounds[0]].decision if battle.rounds else None
    return decision is not None and decision.by_turns


def _explain_pass(battle: Battle, index: int, kind: DecisionKind) -> None:
    """A side that passes gives up the targets that it gave earlier to ships that have not acted."""
    verbs, tried = battle.scenario.book.verbs(), battle.sides[index].queue
    for ship in battle.field.fleets[index].line:
        acted = ship in tried or (ship.has_fired if kind == FIRE else ship.has_sensed)
        for clause in [] if acted else ship.clauses:
            if clause.targets and verbs[clause.verb].decision == kind:
                battle.field.skipped(ship, clause, "its side has passed")


def _take_turn(battle: Battle, index: int, kind: DecisionKind) -> bool:
    """Let a side's next ship act. Idle ships are passed over, so they cannot be counted (G6)."""
    side = battle.sides[index]
    if side.on_auto and side.labels_seen != battle.umpire.plots[index].labels_given:
        _leave_to_standing_orders(battle, index)  # A ship that had no target may have one now.
    while side.tried < len(side.queue):
        ship = side.queue[side.tried]
        side.tried += 1
        if ship.flying and (activate(battle, ship) if kind == FIRE else battle.umpire.act(ship)):
            return True
        if kind == FIRE and side.tried <= side.named and not side.on_auto:
            explain_silence(battle, ship)
    return False
