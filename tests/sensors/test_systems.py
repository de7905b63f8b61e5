"""What every sensor system shares, and the open table."""

import pytest
from support.situation import Situation, blue, contact, red

import bogey
from bogey.referee.view import public_view
from bogey.rules.refusals import Illegal
from bogey.sensors.catalogue import sensor_system
from bogey.sensors.public import PublicUmpire


def test_a_misspelt_system_is_refused_with_the_one_that_was_meant():
    with pytest.raises(Illegal) as refusal:
        sensor_system("suits")
    assert str(refusal.value) == "sensors: there is no system 'suits'; did you mean 'suites'?"


def test_at_an_open_table_a_spectator_sees_every_name_and_sheet():
    ships = blue("Vega", "beam-1, firecon"), red("Wolf", at=(0, 5))
    table = Situation("open", *ships).turn(dice={"Vega fire": [4]})
    seen = public_view(table.battle).picture.contacts
    assert [(each.side, each.name, each.sheet.hull) for each in seen] == [
        ("Blue", "Vega", 40),
        ("Red", "Wolf", 39),
    ]


def test_at_an_open_table_a_group_shows_its_type_and_strength():
    table = Situation("open", blue("Vega"), red("Wolf", "hangar heavy", at=(0, 90)))
    group = contact(table.turn(red="Wolf: launch\nWolf/1: goto at 0, 80").blue, "F1")
    assert (group.name, group.class_name, group.strength) == ("Wolf/1", "heavy", 6)


@pytest.mark.parametrize("sensors", ["open", "suites"])
def test_s4_a_live_sheet_bears_this_turns_date_and_the_thrust_that_is_left(sensors):
    table = Situation(sensors, blue("Vega"), red("Wolf", at=(0, 20), mass=20)).turn()
    assert contact(table.blue).sheet.turn == 1
    table.knock_out("Wolf", "drive")
    sheet = contact(table.turn(dice={"Wolf repair": [1]}).blue).sheet
    assert (sheet.turn, sheet.thrust) == (2, 2)


@pytest.mark.parametrize(("sensors", "learnt"), [("open", 2), ("suites", 1), ("classic", 1)])
def test_the_umpire_notes_each_ship_whose_class_a_side_has_learnt(sensors, learnt):
    ships = blue("Vega"), red("Wolf", at=(0, 20)), red("Fox", at=(0, 40))
    tracks = Situation(sensors, *ships).battle.umpire.plots[0].tracks
    assert sum(track.identified for track in tracks) == learnt


@pytest.mark.parametrize("sensors", ["open", "suites", "locks", "classic"])
def test_the_enemy_sees_an_ftl_drive_warm_up(sensors):
    table = Situation(sensors, blue("Vega"), red("Wolf", at=(0, 20)))
    assert "FTL warming up" not in contact(table.blue).signs
    assert "FTL warming up" in contact(table.turn(red="Wolf: jump").blue).signs


class Mourner(PublicUmpire):
    """Overrides `gone` as the manual gives it, with no default for the attacker."""

    def describe_ship(self, plot, track, ship, contact):
        contact.can_be_fired_on = True

    def gone(self, unit, how, attacker):
        self.field.log.tell(unit.side, "sensor", f"Mourned: {how}")
        super().gone(unit, how, attacker)


class Mourning(bogey.Open):
    name = ""

    def umpire(self, field):
        return Mourner(field)


def test_an_outside_umpire_hears_of_units_that_go_with_no_attacker(monkeypatch):
    monkeypatch.setattr(Mourning, "name", "mourning")
    game = bogey.new_game("three-sided", sensors="mourning")
    game.force()
    game.concede("Red")
    assert "Mourned: withdraws" in game.report_text("Red")
