"""The referee sets a ship's condition, or repairs it, during a game."""

import pytest
from support.situation import Situation, blue, red, told

from bogey.referee import codec
from bogey.referee.interventions import SetCondition
from bogey.rules.condition import condition_of
from bogey.rules.refusals import Illegal

PARTS = "firecon x2, screen, submunition F, sml F, magazine-6, hangar x2"
SENSORS = ["suites", "locks", "classic", "open"]


def situation(sensors="suites"):
    return Situation(sensors, blue("Ark", PARTS, armour=3, thrust=6), red("Wolf", at=(0, 150)))


def rule(table, **settings):
    pairs = [(what.replace("_", "."), to) for what, to in settings.items()]
    codec.copy(SetCondition("Blue", "Ark", pairs)).apply(table.battle)


def test_anything_is_set_with_no_die_rolled_and_only_the_owner_is_told():
    table = situation()
    rule(table, hull=2, armour="1", firecon="lost", drive="damaged", magazine=1, hangar_2=4)
    ark = table["Ark"]
    assert (ark.hull, ark.armour, ark.firecons, ark.thrust) == (2, 1, 1, 3)
    assert told(table.now(), "referee") == [
        "The referee changes Ark's sheet: hull 2 of 40, armour 1 of 3, magazine-6 holds 1 of 3, "
        "hangar.2 fighters 4 of 6, firecon.1 lost, drive damaged."
    ]
    assert told(table.now("Red"), "referee") == []


def test_a_repair_mends_what_is_named_and_then_all_the_rest():
    table = situation()
    rule(table, hull=2, drive="dead", screen="wrecked", submunition="spent", hangar_1=0)
    rule(table, drive="wrecked")
    SetCondition.repair("Blue", "Ark", ["drive", "hangar"]).apply(table.battle)
    assert (table["Ark"].thrust, table["Ark"].screens, table["Ark/1"].state) == (6, 0, "aboard")
    SetCondition.repair("Blue", "Ark", []).apply(table.battle)
    assert condition_of(table["Ark"], table.battle.field.fleets[0].groups).is_new()
    assert table["Ark"].screens == 1


@pytest.mark.parametrize(
    ("settings", "said"),
    [
        ({"hull": 0}, "hull cannot be 0; give what is left, from 1 to 40"),
        ({"hull": "lost"}, "give the boxes that are left"),
        ({"screen": 0}, "screen has no such count; choose from working, lost, wrecked"),
        ({"screen": "lots"}, "did you mean 'lost'"),
        ({"sceen": "lost"}, "did you mean 'screen'"),
    ],
)
def test_one_bad_setting_changes_nothing(settings, said):
    table = situation()
    with pytest.raises(Illegal, match=said):
        rule(table, armour=0, **settings)
    assert table["Ark"].armour == 3


@pytest.mark.parametrize("sensors", SENSORS)
def test_a_group_in_flight_is_lost_and_its_replacement_launches(sensors):
    table = situation(sensors)
    table.turn(blue="Ark: launch")
    assert table["Ark/1"].flying
    rule(table, hangar_1=0, hangar_2=3)
    assert (table["Ark/1"].state, table["Ark/2"].strength) == ("destroyed", 3)
    rule(table, hangar_1=5)
    table.turn(blue="Ark: launch")
    assert (table["Ark/1"].flying, table["Ark/1"].strength) == (True, 5)


def test_a_missile_in_flight_is_not_replaced_and_mines_keep_their_own_names():
    ships = blue("Ark", "missile, minelayer-2, firecon", speed=2), red("Wolf", at=(0, 50))
    table = Situation("open", *ships)
    table.turn(blue="Ark: missile nearest; mine")
    rule(table, all="full")
    assert told(table.now(), "referee")[0].endswith("missile stays spent while it is in flight.")
    table.turn(blue="Ark: mine")
    assert len({mine.name for mine in table.battle.field.fleets[0].mines}) == 2


def test_a_ship_whose_cloak_is_crossed_off_is_seen_at_once():
    table = Situation("open", blue("Ark", "cloak"), red("Wolf", at=(0, 50)))
    table.turn(blue="Ark: cloak x3")
    assert table.now("Red").picture.contacts == []
    rule(table, cloak="lost")
    assert len(table.now("Red").picture.contacts) == 1


def test_a_group_that_has_changed_ships_is_counted_once_and_shares_no_bay():
    ships = blue("Ark", "hangar x2"), blue("Bark", "hangar", at=(1, 0)), red("Wolf", at=(0, 150))
    table = Situation("open", *ships)
    rule(table, hangar_1=0)
    guest, groups = table["Bark/1"], table.battle.field.fleets[0].groups
    guest.carrier, guest.bay, guest.strength = table["Ark"], table["Ark/1"].bay, 4  # It has landed.
    lost = [condition_of(table[name], groups).fighters_lost for name in ("Ark", "Bark")]
    assert lost == [{"hangar.1": 2}, {"hangar": 6}]
    rule(table, all="full")
    assert (guest.strength, table["Ark/1"].state) == (6, "destroyed")
