import json

import pytest
from support.situation import Situation, blue, red

from bogey.bots.bot import play
from bogey.bots.roster import bot_named
from bogey.formats.built_ins import built_in_scenarios
from bogey.formats.scenarios import load_scenario
from bogey.referee import codec
from bogey.referee.sequence import start
from bogey.referee.view import View, view_for
from bogey.rules.orders import Clause, Move
from bogey.rules.record import Record
from bogey.rules.refusals import Unreadable
from bogey.rules.units import Ship


def test_a_copy_keeps_what_was_shared_within_it_and_shares_nothing_with_the_original():
    view = Situation("open", blue("Vega", "hangar"), red("Wolf", at=(0, 90))).now()
    copied = codec.copy(view)
    assert copied.groups[0].carrier is copied.ships[0] is not view.ships[0]
    copied.ships[0].status[0] = 1
    assert view.ships[0].lost() == []


def test_tuples_and_floats_come_back_from_json_as_they_were():
    clause = Clause("salvo", ("C1", "marker"), place=(0.1 + 0.2, 18.0))
    restored = codec.decode(json.loads(json.dumps(codec.encode(clause))), Clause)
    assert (restored.targets, restored.place) == (("C1", "marker"), (0.1 + 0.2, 18.0))


def test_only_the_record_that_is_asked_for_is_given():
    with pytest.raises(Unreadable, match="it holds a Move, not a View"):
        codec.decode(codec.encode(Move(1)), View)


def test_a_type_that_is_no_record_is_never_built():
    with pytest.raises(Unreadable, match=r"it needs subprocess\.Popen"):
        codec.decode({"types": {"subprocess.Popen": []}, "records": [["subprocess.Popen"]]}, View)


def without_turn(data):
    place = data["types"]["Move"].index("turn")
    del data["types"]["Move"][place], data["records"][0][place + 1]


def with_a_stray(data):
    data["types"]["Move"].append("warp")
    data["records"][0].append(9)


@pytest.mark.parametrize(
    "spoil",
    [
        without_turn,
        with_a_stray,
        lambda data: data["records"][0].pop(),
        lambda data: data["records"][0].append(9),
    ],
)
def test_a_record_that_is_not_of_the_right_shape_is_refused_when_read(spoil):
    data = codec.encode(Move(1))
    spoil(data)
    with pytest.raises(ValueError, match="a stored Move has"):
        codec.decode(data, Move)


def test_a_field_that_a_stored_record_lacks_gets_its_default():
    ship = Situation("open", blue("Vega"), red("Wolf", at=(0, 90))).now().ships[0]
    ship.air_left = 3
    data = codec.encode(ship)
    place = data["types"]["Ship"].index("air_left")
    del data["types"]["Ship"][place], data["records"][0][place + 1]
    assert codec.decode(data, Ship).air_left == 0


def test_no_two_classes_share_a_tag_and_no_default_can_be_changed_in_place():
    layouts = [each for each in map(codec.layout_of, codec.record_classes()) if each.tagged]
    assert len({layout.tag for layout in layouts}) == len(layouts)
    for layout in layouts:
        blank = layout.kind.__new__(layout.kind)
        for name in set(layout.fields) - layout.required:
            default = getattr(blank, name)
            has_fields = isinstance(default, Record) and codec.layout_of(type(default)).fields
            assert not has_fields, (layout.tag, name)
            assert not isinstance(default, list | dict), (layout.tag, name)


def test_an_attribute_that_is_not_declared_is_not_lost_in_silence():
    class Careless(Record):
        saved_as = "Careless"

    record = Careless()
    record.mood = "calm"
    with pytest.raises(TypeError, match="Careless does not declare mood"):
        codec.encode(record)


class Note(Record):
    """An outsider's class may set its attributes wherever it likes."""

    def write(self, text):
        self.text = text


def test_an_outsiders_record_comes_back_with_all_that_it_held():
    note = Note()
    note.write("Lunch.")
    assert codec.copy(note).text == "Lunch."


def test_constants_are_referred_to_and_not_written_again():
    constants = codec.Constants(codec.encode(load_scenario("first-suites")))
    scenario = constants.records[0]
    data = codec.encode(view_for(start(scenario, "seed"), 0), constants)
    assert not {"Design", "System", "Rulebook"} & data["types"].keys()
    view = codec.decode(json.loads(json.dumps(data)), View, constants)
    assert view.book is scenario.book
    assert codec.encode(view) == codec.encode(view_for(start(scenario, "seed"), 0))


@pytest.mark.parametrize("name", [each.name for each in built_in_scenarios()])
def test_a_battle_leaves_its_scenario_as_it_was(name):
    scenario = load_scenario(name)
    before = codec.encode(scenario)
    play(start(scenario, "seed"), [bot_named("default") for _ in scenario.sides])
    assert codec.encode(scenario) == before
