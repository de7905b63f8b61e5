import json

import pytest
from support.tabletop import rostered

from bogey.referee.table.firing import Fire
from bogey.referee.table.lock_steps import Attempt, CloseLocks, RollTheRest
from bogey.referee.table.suite_steps import MoveShips
from bogey.referee.table.turn import Initiative, Note
from bogey.rules.refusals import Illegal, Stale
from bogey.store.file import pack
from bogey.store.table.game import TableGame
from bogey.store.table.pace import pace
from bogey.store.table.transaction import Caution

VEGA, RIGEL, KITE, WREN = "Blue\tVega", "Blue\tRigel", "Red\tKite", "Red\tWren"


@pytest.fixture
def table(tmp_path):
    with TableGame.start(tmp_path / "night.bogey", rostered(), "seed") as table:
        table.take(Initiative(side="Blue", rolls="first"))
        yield table


def lock_on(table, roller):
    game = table.battle()
    return next(iter(game.pieces()[game.find(roller).label].locks.values()))


def test_a_step_is_on_disk_at_once_and_changes_nothing_if_refused(table):
    table.take(Attempt(VEGA, KITE, dice=[3]))
    with pytest.raises(Illegal, match="nothing left to roll"):
        table.take(Attempt(VEGA, WREN, active=True, dice=[6, 6]))
    with TableGame.open(table.file.path) as reopened:
        assert [lock_on(reopened, ship) for ship in (KITE, WREN)] == ["passive", "none"]
        assert len(reopened.journal()) == 3


def test_undo_warns_of_what_was_shown_and_stays_on_record(table):
    before = pack(table.battle())
    table.take(Attempt(VEGA, KITE, dice=[6]))
    with pytest.raises(Caution, match="already been shown what B"):
        table.undo()
    assert "back in place of its miniature" in table.undo(sure=True).chores[0]
    assert pack(table.battle()) == before
    assert [(e.kind, e.undone) for e in table.journal()[-2:]] == [("attempt", 4), ("undo", 0)]


def test_an_undo_cannot_fish_for_a_better_roll(table):
    first = table.take(RollTheRest())
    table.undo(sure=True)
    assert table.take(RollTheRest()).lines == first.lines


def test_an_earlier_step_is_undone_alone_unless_a_later_one_depends_on_it(table):
    table.take(Attempt(VEGA, KITE, dice=[3]))
    table.take(Attempt(RIGEL, WREN, dice=[3]))
    table.take(CloseLocks())
    table.take(Fire(VEGA, WREN, "beam", count=1, dice=[5]))
    table.undo(3)
    assert [lock_on(table, ship) for ship in (KITE, WREN)] == ["none", "passive"]
    with pytest.raises(Caution, match=r"later steps change with it. Undone: B\d on B\d, beams"):
        table.undo(4)
    with pytest.raises(Illegal, match=r"'The sensor rolls are over.' depends on it"):
        table.undo(2, sure=True)
    table.undo(4, onward=True)
    assert (table.battle().phase, lock_on(table, WREN)) == ("locks", "none")
    table.undo()
    with pytest.raises(Stale, match="no such step"):
        table.undo()
    assert table.verify().sound


def test_undoing_a_move_keeps_its_orders_and_takes_no_late_scans(tmp_path):
    with TableGame.start(tmp_path / "dark.bogey", rostered("suites"), "seed") as table:
        table.give_orders("Blue", "Vega: +2; active")
        table.take(MoveShips())
        table.give_orders("Blue", "Vega: scan C1")
        table.undo(sure=True)
        with pytest.raises(Stale):
            table.give_orders("Blue", "Vega: scan C1", "1 scans")
        table.take(MoveShips())
        assert table.battle().find(VEGA).x == 18


def test_verify_lists_what_was_done_by_hand_and_finds_a_false_die(table):
    table.take(Attempt(VEGA, KITE, dice=[3]))
    table.take(Note("The sun blinds everyone."))
    table.take(Attempt(WREN, VEGA))
    sound, lines, _ = table.verify()
    assert sound
    assert any(line.startswith("Turn 1: typed 3: ") for line in lines)
    assert "Turn 1: by ruling: The sun blinds everyone." in lines
    (roll,) = json.loads(table.file.value("SELECT rolls FROM journal WHERE number = 5"))
    roll[-1] = roll[-1] % 6 + 1
    table.file.rows("UPDATE journal SET rolls = ? WHERE number = 5", json.dumps([roll]))
    assert not table.verify().sound


def test_the_pace_clock_leaves_out_the_night_before():
    night = 50_000
    times = [(0, "reassign"), (night, "initiative"), (night + 1500, "end turn")]
    assert pace(times[:1], night, 185, 8) == ""
    assert pace(times, night + 1800, 185, 8) == "30 of 185 minutes. At this rate you finish turn 7."
