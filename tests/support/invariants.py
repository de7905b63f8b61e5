"""What must hold of any battle, whenever it waits for an answer and when a turn ends."""

import re
from typing import get_args

from bogey.formats.events import event_text
from bogey.referee.view import view_for
from bogey.referee.watcher import Watcher
from bogey.rules.log import EventKind


def check_log(view):
    """Each event is a sentence about the unit and the contact that it points to."""
    own = {unit.name for unit in [*view.ships, *view.groups]}
    for event in view.log:
        text = event_text(event)
        assert event.kind in get_args(EventKind), text
        assert text[0].isupper(), text
        assert text.endswith("."), text
        assert event.unit in {"", *own} or re.search("'s (salvo|bolt|missile|mine)", event.unit), (
            text
        )
        assert event.unit in text
        assert re.fullmatch(r"([BCFM][0-9]+)?", event.contact), text
        assert event.contact in text


class Invariants(Watcher):
    def __init__(self):
        self.boxes = {}

    def turn_ended(self, battle):
        self.check(battle)
        for plot in battle.umpire.plots:
            check_log(view_for(battle, plot.side))
            for contact in plot.picture.contacts:
                ship = plot.by_label[contact.label].ship
                if ship is not None:
                    assert ship.flying, "a ship that is out of play is still plotted"
                    assert (contact.x, contact.y) == (ship.x, ship.y), "a contact is out of place"
                    assert contact.design in (None, ship.design)
                    assert not contact.live or contact.sheet.hull == ship.hull, "a stale live sheet"

    def check(self, battle):
        assert battle.field.turn <= battle.scenario.turns
        for fleet in battle.field.fleets:
            assert len(fleet.line) == len(set(fleet.line))
            assert set(fleet.line) == {ship for ship in fleet.ships if ship.flying}
            for ship in fleet.ships:
                self._check_ship(ship, battle.scenario.table)
            for group in fleet.groups:
                assert 0 <= group.strength <= 6
                assert group.strength or group.state == "destroyed"
                assert 0 <= group.endurance <= group.type().endurance
            bays = [(g.carrier, g.bay) for g in fleet.groups if g.state == "aboard"]
            assert len(bays) == len(set(bays)), "two groups share a bay"
        for plot in battle.umpire.plots:
            known = plot.picture.contacts + [ghost.contact for ghost in plot.picture.ghosts]
            assert len(known) == len({contact.label for contact in known}), "a label is used twice"

    def _check_ship(self, ship, table):
        hull, armour = self.boxes.get(ship.roller, (ship.design.hull, ship.design.armour))
        assert 0 <= ship.hull <= hull, "hull has grown back"
        assert 0 <= ship.armour <= armour, "armour has grown back"
        self.boxes[ship.roller] = ship.hull, ship.armour
        assert ship.hull or ship.state == "destroyed"
        if ship.flying:
            assert ship.speed >= 0
            assert 1 <= ship.facing <= 12
            assert 0 <= ship.thrust <= ship.design.thrust
            firecons = ship.count("firecon") + 2 * ship.count("advanced-firecon")
            assert 0 <= ship.tied <= ship.firecons == firecons
            assert all(
                0 <= a <= b for a, b in zip(ship.layers(), ship.design.layers(), strict=True)
            )
            assert table is None or table.holds(ship.x, ship.y), "a ship is flying off the table"
            for store in ship.design.fitted("magazine"):
                assert min(ship.salvoes_left(store, True), ship.salvoes_left(store, False)) >= 0
