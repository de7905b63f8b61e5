"""Faulty ways to build a view, and leaks beyond it, of kinds that other referees have shipped.

The twin test must catch every one, or its passing would mean nothing.
"""

from contextlib import nullcontext
from unittest.mock import patch

from support.twins import Leak, compare_outputs, play_twins

from bogey.referee import codec
from bogey.referee.view import REFEREE, view_for
from bogey.rules.events import Happened
from bogey.rules.log import Event
from bogey.rules.refusals import Illegal
from bogey.store.game import Game
from bogey.store.services.notices import Notices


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
    view.log += [
        Event(event.turn, side, event.kind, Happened("conceded", "???")) for event in hidden
    ]
    return view


def marker_counts_ships_out_of_range(battle, side):
    view, pairs = _with_truth(battle, side)
    for marker in view.picture.markers:
        marker.count = len(battle.field.fleets[battle.side_named(marker.side)].line) - len(pairs)
    return view


def ghost_follows_a_cloaked_ship(battle, side):
    view, _ = _with_truth(battle, side)
    for ghost in view.picture.ghosts:
        fleet = battle.field.fleets[battle.side_named(ghost.contact.side)]
        ghost.contact.x = next(ship.x for ship in fleet.ships if ship.label == ghost.contact.label)
    return view


def notice_counts_the_ships_on_both_sides():
    post = Notices._post

    def with_a_footer(notices, seat, news):
        count = len(notices.game.view(REFEREE).ships)
        post(notices, seat, news._replace(body=f"{news.body}{count} ships in all."))

    return patch.object(Notices, "_post", with_a_footer)


def refusal_knows_a_hidden_ships_name():
    check = Game.check

    def helpful(game, who, text, *when):
        for ship in game.view(REFEREE).ships:
            if str(text).endswith(f" {ship.name}"):
                raise Illegal("that ship has not been detected")
        return check(game, who, text, *when)

    return patch.object(Game, "check", helpful)


IN_THE_VIEW = {
    mass_sent_but_not_drawn: ("classic", "cinematic"),
    facing_under_vector_movement: ("locks", "vector"),
    ghost_follows_a_cloaked_ship: ("open", "cinematic"),
    labels_in_file_order: ("suites", "cinematic"),
    censored_lines_in_the_log: ("suites", "cinematic"),
    marker_counts_ships_out_of_range: ("suites", "cinematic"),
}
"""Each leak, with a sensor system and a way of moving under which it matters."""

BEYOND_THE_VIEW = {
    notice_counts_the_ships_on_both_sides: ("locks", "cinematic"),
    refusal_knows_a_hidden_ships_name: ("suites", "cinematic"),
}
"""These leave the view as it should be, so only the outputs can show them."""

PLANTED = IN_THE_VIEW | BEYOND_THE_VIEW


def first_to_catch(leak, office, pairs=20):
    """The number of the first pair that shows a leak, and what it shows; or None."""
    view_of = leak if leak in IN_THE_VIEW else view_for
    with leak() if leak in BEYOND_THE_VIEW else nullcontext():
        for seed in range(pairs):
            try:
                pair = play_twins(seed, *PLANTED[leak], "turn", view_of=view_of)
                if leak in BEYOND_THE_VIEW and pair.moments:
                    compare_outputs(pair, office)
            except Leak as caught:
                return seed + 1, caught.outputs
    return None
