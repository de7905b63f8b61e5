import pytest
from support.tabletop import rostered

from bogey.referee.table.board import Board
from bogey.referee.table.step import Step
from bogey.rules.refusals import Illegal, Stale
from bogey.store.file import pack
from bogey.store.table.file import Caution, TableFile
from bogey.store.table.pace import pace
from bogey.store.table.verify import verify

VEGA, RIGEL, KITE, WREN = "Blue\tVega", "Blue\tRigel", "Red\tKite", "Red\tWren"


@pytest.fixture
def table(tmp_path):
    with TableFile.create(tmp_path / "night.bogey", rostered(), "seed") as table:
        table.take(Step("initiative", side="Blue", what="first"))
        yield table


def lock_on(table, roller):
    game = table.game()
    return next(iter(Board(game).pieces[game.find(roller).label].locks.values()))


def test_a_step_is_on_disk_at_once_counts_once_and_changes_nothing_if_refused(table):
    for _ in range(2):
        table.take(Step("attempt", VEGA, KITE, what="lock", dice=[3]), request="tap 1")
    with pytest.raises(Illegal, match="nothing left to roll"):
        table.take(Step("attempt", VEGA, WREN, what="paint", dice=[6, 6]))
    with TableFile.open(table.file.path) as reopened:
        assert [lock_on(reopened, ship) for ship in (KITE, WREN)] == ["passive", "none"]
        assert len(reopened.lines()) == 3


def test_undo_warns_of_what_was_shown_and_stays_on_record(table):
    before = pack(table.game())
    table.take(Step("attempt", VEGA, KITE, what="lock", dice=[6]))
    with pytest.raises(Caution, match="already been shown what B"):
        table.undo()
    assert "back in place of its miniature" in table.undo(sure=True).chores[0]
    assert pack(table.game()) == before
    assert [(line.kind, line.undone) for line in table.lines(2)] == [
        ("undo", False),
        ("attempt", True),
    ]


def test_an_undo_cannot_fish_for_a_better_roll(table):
    first = table.take(Step("roll the rest"))
    table.undo(sure=True)
    assert table.take(Step("roll the rest")).lines == first.lines


def test_an_earlier_step_is_undone_alone_unless_a_later_one_depends_on_it(table):
    table.take(Step("attempt", VEGA, KITE, what="lock", dice=[3]))
    table.take(Step("attempt", RIGEL, WREN, what="lock", dice=[3]))
    table.take(Step("close locks"))
    table.take(Step("fire", VEGA, WREN, what="beam", count=1, dice=[5]))
    table.undo(3)
    assert [lock_on(table, ship) for ship in (KITE, WREN)] == ["none", "passive"]
    with pytest.raises(Illegal, match="depends on it"):
        table.undo(4)
    table.undo(4, onward=True)
    assert (table.game().phase, lock_on(table, WREN)) == ("locks", "none")
    table.undo()
    with pytest.raises(Stale, match="no such step"):
        table.undo()
    assert verify(table.file).sound


def test_undoing_a_move_keeps_its_orders_and_drops_the_scans(tmp_path):
    with TableFile.create(tmp_path / "dark.bogey", rostered("suites"), "seed") as table:
        table.give_orders("Blue", "Vega: +2; active")
        table.take(Step("move"))
        table.give_orders("Blue", "Vega: scan C1")
        table.undo(sure=True)
        with pytest.raises(Stale):
            table.give_orders("Blue", "Vega: scan C1", asked="1 scans")
        table.take(Step("move"))
        assert table.game().find(VEGA).x == 18


def test_verify_lists_what_was_done_by_hand_and_finds_a_false_die(table):
    table.take(Step("attempt", VEGA, KITE, what="lock", dice=[3]))
    table.take(Step("note", what="The sun blinds everyone."))
    entry = table.take(Step("attempt", WREN, VEGA, what="lock"))
    sound, lines, _ = verify(table.file)
    assert sound
    assert any(line.startswith("Turn 1: typed 3: ") for line in lines)
    assert "Turn 1: by ruling: The sun blinds everyone." in lines
    entry.rolled[0].value = entry.rolled[0].value % 6 + 1
    table.file.rows("UPDATE table_steps SET entry = ? WHERE number = 5", pack(entry))
    assert not verify(table.file).sound


def test_the_pace_clock_leaves_out_the_night_before():
    night = 50_000
    times = [(0, "start"), (night, "initiative"), (night + 1500, "end turn")]
    assert pace(times[:1], night, 185, 8) == ""
    assert pace(times, night + 1800, 185, 8) == "30 of 185 minutes. At this rate you finish turn 7."
