import json
import sqlite3
from contextlib import closing

import pytest
from support.skirmish import BLUE, RED, ship, skirmish

from bogey.referee.interventions import DamageShip, MoveShip
from bogey.rules.dice import commitment
from bogey.rules.refusals import Illegal, Stale, Unreadable
from bogey.store.disk import Unwritable
from bogey.store.file import FORMAT_VERSION, GameFile
from bogey.store.game import PUBLIC, REFEREE, Game


@pytest.fixture
def path(tmp_path):
    return tmp_path / "a game #1?.bogey"


def play(game, turns=1):
    for _ in range(turns):
        for side in game.sides:
            game.orders(side, "all: active")


def tamper(path, sql, *arguments):
    with closing(sqlite3.connect(path)) as db, db:
        db.execute(sql, arguments)


def test_orders_may_be_replaced_or_withdrawn_until_the_last_side_s_arrive():
    game = skirmish()
    assert not game.orders("blue", "Vega: +1").played
    game.withdraw("Blue")
    assert game.status().waiting == ["Blue", "Red"]
    game.orders("Blue", "Vega: +2")
    game.orders("Blue", "Vega: -3")
    assert game.orders("Red", "").played
    assert game.report("Blue")["ships"][0]["speed"] == 5


def test_a_refused_or_checked_order_leaves_the_file_as_it_was(path):
    with skirmish(path=path) as game:
        before = path.read_bytes()
        game.check("Blue", "Vega: P1")
        for text, turn, refusal in [
            ("Vega: P9", 1, Illegal),
            ("Vgea: P1", 1, Unreadable),
            ("Vgea: P1", 2, Stale),
            ("decision 2", None, Stale),
        ]:
            with pytest.raises(refusal):
                game.orders("Blue", text, turn)
        assert path.read_bytes() == before


def test_a_game_is_never_overwritten(path):
    path.write_text("precious")
    with pytest.raises(Illegal, match="already exists"):
        skirmish(path=path)
    assert path.read_text() == "precious"


def test_the_default_seed_is_256_random_bits_and_is_shown_only_at_the_end():
    game, other = skirmish(seed=None), skirmish(seed=None)
    assert game.report("Blue")["commitment"] != other.report("Blue")["commitment"]
    early = json.dumps([game.report("Blue"), game.report(REFEREE), game.verify()])
    game.concede("Red")
    report = game.report("Blue")
    seed = report["result"]["seed"]
    assert (len(bytes.fromhex(seed)), commitment(seed)) == (32, report["commitment"])
    assert report["result"]["winner"] == "Blue"
    assert seed not in early


@pytest.mark.parametrize("sensors", ["suites", "locks"])
def test_a_game_reopened_for_every_decision_equals_an_unbroken_one(path, sensors):
    options = {"sensors": sensors, "pace": "step", "bots": ["Red"], "turns": 3}
    unbroken = skirmish(**options)
    skirmish(path=path, **options).close()
    while not unbroken.over:
        with Game.open(path) as game:
            assert game.orders("Blue", "") == unbroken.orders("Blue", "")
            assert game.report_text(REFEREE) == unbroken.report_text(REFEREE)
    assert unbroken.past_turns() == [0, 1, 2, 3]


def test_two_holders_of_one_file_see_each_other_s_orders(path):
    with skirmish(path=path) as server, Game.open(path) as command:
        server.orders("Blue", "Vega: +1")
        command.orders("Blue", "Vega: +2")
        assert server.orders("Red", "").played
        assert command.report("Blue")["ships"][0]["speed"] == 10


def test_a_caller_s_own_rows_commit_and_roll_back_with_the_orders():
    game = skirmish(bots=["Red"])

    def give_then_fail():
        with game.transaction():
            game.file.put("receipt", "1")
            game.orders("Blue", "Vega: +4")
            raise KeyError

    with pytest.raises(KeyError):
        give_then_fail()
    assert (game.file.get("receipt"), game.status().turn) == (None, 1)
    game.orders("Blue", "")
    assert game.report("Blue")["ships"][0]["speed"] == 8


def test_a_past_turn_is_as_it_stood_before_locks_lapsed():
    game = skirmish(sensors="locks")
    play(game)
    assert game.report("Blue", 1)["contacts"][0]["lock"] != "none"
    assert game.report("Blue")["contacts"][0]["lock"] == "none"
    assert [game.report("Blue", turn)["ships"][0]["x"] for turn in (0, 1)] == [0, 8]
    with pytest.raises(Illegal, match="choose from 0 to 1"):
        game.report("Blue", 2)


def test_revisions_reports_and_verdicts_say_nothing_of_hidden_ships_or_redrafts():
    def seen_by_blue(red, drafts):
        game = skirmish((*BLUE, *red))
        for speed in range(drafts):
            game.orders("Red", f"all: +{speed}")
        play(game, 2)
        outputs = [game.report("Blue"), game.report_text("Blue"), game.report(PUBLIC)]
        return [*outputs, game.revision("Blue"), game.revision(PUBLIC), game.verify()]

    one = seen_by_blue([ship("Red", "CANARY", 900)], 1)
    assert one == seen_by_blue([ship("Red", name, 800) for name in "ABC"], 3)
    assert one != seen_by_blue(RED, 1)
    assert "CANARY" not in str(one)


def test_forcing_lets_standing_orders_answer_and_keeps_the_orders_that_are_in():
    game = skirmish()
    game.orders("Blue", "Vega: +2")
    game.force()
    assert [ship["speed"] for ship in game.report(REFEREE)["ships"]] == [10, 8, 8, 8]
    assert [(e.side, e.kind) for e in game.journal()[1:]] == [("Blue", "orders"), ("Red", "force")]


def test_a_rewind_is_announced_stays_on_record_and_rolls_the_same_dice():
    game = skirmish()
    play(game, 3)
    first = game.report("Blue", 2)
    game.intervene(DamageShip("Red", "Kestrel", 1))
    game.rewind(2)
    assert game.past_turns() == [0, 1]
    assert all("rewound" in game.report_text(side) for side in game.sides)
    with pytest.raises(Stale):
        game.orders("Blue", "decision 2")
    play(game)
    again = game.report("Blue", 2)
    assert again["log"].pop(0)["kind"] == "referee"
    assert again == first
    game.rewind(1)
    game.concede("Red")
    sound, lines, _ = game.verify()
    assert sound
    assert sum("has rewound" in line for line in lines) == 2
    assert "Turn 4: The referee does 1 damage to Red's Kestrel (Later rewound.)" in lines
    with pytest.raises(Stale, match="the game is over, so it cannot be rewound"):
        game.rewind(1)


def test_verify_withholds_an_intervention_until_the_end():
    game = skirmish()
    game.intervene(MoveShip("Red", "Kestrel", 300, 300))
    assert "Kestrel" not in str(game.verify())
    game.concede("Blue")
    assert "moves Red's Kestrel to (300, 300)" in "".join(game.verify().lines)


@pytest.mark.parametrize("rewound", [False, True])
def test_one_altered_die_fails_verify(path, rewound):
    with skirmish(path=path) as game:
        play(game)
        rolls = json.loads(game.file.value("SELECT rolls FROM journal WHERE number = 3"))
        rolls[0][-1] = rolls[0][-1] % 6 + 1
        if rewound:
            game.rewind(1)
        assert game.verify().sound
        tamper(path, "UPDATE journal SET rolls = ? WHERE number = 3", json.dumps(rolls))
        assert not game.verify().sound


def test_altered_orders_fail_the_replay_unless_the_rules_have_changed(path):
    with skirmish(path=path) as game:
        game.orders("Blue", "Vega: +4")
        game.orders("Blue", "Vega: -4")
        game.orders("Red", "")
        swap = "UPDATE journal SET command = (SELECT command FROM journal WHERE number = 2)"
        swap += " WHERE number = 3"
        tamper(path, swap)
        assert (
            "FAULT: a replay of the orders differs from the record on turn 1." in game.verify()[1]
        )
        game.file.put("rules version", "0")
        assert "could not be replayed" in "".join(game.verify().lines)


def make_newer(path):
    tamper(path, f"PRAGMA user_version = {FORMAT_VERSION + 1}")


@pytest.mark.parametrize(
    ("harm", "told"),
    [
        (make_newer, "upgrade Bogey"),
        (lambda path: path.write_bytes(path.read_bytes()[:20_000]), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:-8192] + b"\xaa" * 8192), "damaged"),
        (lambda path: tamper(path, "UPDATE battle SET battle = x'789c00'"), "damaged"),
        (lambda path: tamper(path, "DROP TABLE seats"), "damaged"),
        (lambda path: tamper(path, "DELETE FROM meta WHERE key = 'sides'"), "damaged"),
        (lambda path: tamper(path, "UPDATE meta SET value = 'table'"), "played at a table"),
        (lambda path: path.write_text("name = 'a scenario'\n" * 40), "not a game file"),
        (lambda path: path.write_bytes(b""), "not a game file"),
    ],
)
def test_a_newer_or_damaged_file_is_refused_by_name_and_left_untouched(path, harm, told):
    skirmish(path=path).close()
    harm(path)
    before = path.read_bytes()
    with pytest.raises(Unreadable, match=told) as refusal, Game.open(path) as game:
        game.orders("Blue", "")
    assert str(path) in str(refusal.value)
    assert path.read_bytes() == before
    assert list(path.parent.iterdir()) == [path]


def test_a_game_goes_on_once_a_full_disk_has_room_again(path):
    with skirmish(path=path, bots=["Red"]) as game:
        game.file.rows("PRAGMA max_page_count = 1")
        with pytest.raises(Unwritable, match="the disk is full"):
            game.orders("Blue", "Vega: +4")
        game.file.rows("PRAGMA max_page_count = 1000000")
        assert game.orders("Blue", "", turn=1).played
        assert game.verify().sound


def test_a_backup_holds_only_what_was_committed(path, tmp_path):
    with skirmish(path=path, bots=["Red"]) as game, GameFile.open(path) as other:
        with game.transaction():
            game.orders("Blue", "")
            other.save_as(tmp_path / "copy.bogey")
        with Game.open(tmp_path / "copy.bogey") as copy:
            assert (copy.status().turn, game.status().turn) == (1, 2)
            assert copy.seats.holder(game.tokens["seats"]["Blue"]).side == "Blue"
