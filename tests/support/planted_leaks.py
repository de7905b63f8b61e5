"""Faulty ways to build a view, each of a kind that other referees have shipped.

The twin test must catch every one, or its passing would mean nothing.
"""

from bogey.referee import codec
from bogey.referee.view import view_for
from bogey.rules.log import Event


def _with_truth(battle, side):
    """A view that is safe to change, and each of its ship contacts with the real ship."""
    view, plot = codec.copy(view_for(battle, side)), battle.umpire.plots[side]
    contacts = [contact for contact in view.picture.contacts if contact.is_ship]
    return view, [(contact, plot.by_label[contact.label].ship) for contact in contacts]


def mass_sent_but_not_drawn(battle, side):
    view, pairs = _with_truth(battle, side)
    for contact, ship in pairs:
        contact.mass = ship.design.mass
    return view


def facing_under_vector_movement(battle, side):
    view, pairs = _with_truth(battle, side)
    for contact, ship in pairs:
        contact.facing = ship.facing
    return view


def labels_in_file_order(battle, side):
    view, pairs = _with_truth(battle, side)
    for contact, ship in pairs:
        contact.label = f"C{ship.number}"
    return view


def censored_lines_in_the_log(battle, side):
    view, _ = _with_truth(battle, side)
    hidden = [
        e for e in battle.field.log.events if e.side != side and e.kind in ("launch", "repair")
    ]
    view.log += [Event(event.turn, side, event.kind, "???") for event in hidden]
    return view


def marker_counts_ships_out_of_range(battle, side):
    view, pairs = _with_truth(battle, side)
    for marker in view.picture.markers:
        marker.count = len(battle.field.fleets[battle.side_named(marker.side)].line) - len(pairs)
    return view


PLANTED = [
    (mass_sent_but_not_drawn, "classic", "cinematic"),
    (facing_under_vector_movement, "locks", "vector"),
    (labels_in_file_order, "suites", "cinematic"),
    (censored_lines_in_the_log, "suites", "cinematic"),
    (marker_counts_ships_out_of_range, "suites", "cinematic"),
]
"""Each leak, with a sensor system and a way of moving under which it matters."""
