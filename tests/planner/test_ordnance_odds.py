"""What a player is shown of bolts, heavy missiles, shrouds and mines, before and after."""

import pytest
from support.forecasts import odds_shown
from support.invariants import Invariants
from support.situation import Situation, blue, red

from bogey.bots.bot import play
from bogey.bots.roster import bot_named
from bogey.draw.legend import legend
from bogey.draw.map import draw_map
from bogey.draw.sheet import ship_sheet
from bogey.formats.orders.reader import read_orders
from bogey.formats.reports.json import report_json
from bogey.formats.reports.text import report_text
from bogey.referee import codec
from bogey.referee.cautions import cautions
from bogey.referee.rehearsal import Rehearsal
from bogey.referee.scenario import Scenario
from bogey.referee.sequence import start

ARMS = "pbl-2 FP F FS, missile x2, missile emp, missile needle, minelayer-2, shroud, firecon"


def odds(view, text):
    return odds_shown(view, read_orders(text, view))[0][2]


def warnings(view, text):
    orders = read_orders(text, view)
    return cautions(view, orders, [s.name for s in view.ships], lambda _: Rehearsal(view, orders))


@pytest.mark.parametrize(
    ("order", "shown"),
    [
        ("bolt nearest", "4.6 damage to B2, through 1 die of defence"),
        ("bolt at 0, 9", 'as things stand, nothing will be within 6"'),
        ("missile nearest x2", "B2: 12.8 damage"),
        ("missile nearest with missile.3", "B2: 16% for each system to fail"),
        ("missile nearest at pds", "B2: 2.9 damage and 42% to wreck its pds"),
        ("missile at 0, 9", 'no attack this turn: it ends 11.0" from B2, with 2 turns left to fly'),
        ("mine", "it will lie at (0.0, 0.0), and averages 3.2 damage on an unscreened ship"),
        ("shroud", "a beam die at it averages 0.47, against 0.80 without"),
    ],
)
def test_each_order_has_its_exact_odds(order, shown):
    view = Situation("open", blue("Vega", ARMS), red("Wolf", "screen, pds", at=(0, 20))).now()
    others = [f"{verb} none" for verb in ("bolt", "missile") if not order.startswith(verb)]
    assert odds(view, "; ".join([f"Vega: {order}", *others])) == shown


def test_defence_against_a_bolt_and_a_missile_has_its_odds():
    wolf = red("Wolf", "pbl-2 FP F FS, missile, firecon", at=(0, 20))
    table = Situation("open", blue("Vega", "pds x2"), wolf, pace="step")
    view = table.turn(red="Wolf: bolt at 0, -5; missile nearest").now()
    assert odds(view, "Vega: defend M1 x2") == "leaves strength 1.7 on average, 3% none"
    assert odds(view, "Vega: defend M2 x2") == "31% to shoot it down"


def test_a_bolt_that_will_catch_a_friend_is_warned_of():
    ships = blue("Vega", ARMS), blue("Rigel", at=(0, 8), speed=10), red("Wolf", at=(0, 22))
    view = Situation("open", *ships).now()
    assert warnings(view, "Vega: bolt B3; missile none") == [
        "Vega's bolt from pbl-2 will catch your own Rigel in its blast."
    ]
    assert warnings(view, "Vega: bolt nearest; missile none") == []


def test_a_move_through_a_plotted_mine_is_warned_of():
    wolf = red("Wolf", "minelayer-1", at=(0, 10), course=3, speed=40)
    view = Situation("locks", blue("Vega", "screen"), wolf).turn(red="Wolf: mine at 0, 10").now()
    assert warnings(view, "Vega: +4") == []
    view.ships[0].speed = 4
    assert warnings(view, "Vega: +4") == [
        "Vega will set off 1 plotted mine: 2.5 damage on average."
    ]


def test_reports_the_sheet_and_the_map_show_them():
    table = Situation("open", blue("Vega", ARMS), red("Wolf", at=(0, 90)))
    view = table.turn("Vega: bolt at 20, 20; missile nearest; mine").now()
    report, text = report_json(view), " ".join(report_text(view).split())
    assert report["mines"] == [{"name": "Vega's mine 1", "side": "Blue", "x": 0, "y": 0, "turn": 1}]
    assert [(each["kind"], each["turns"]) for each in report["salvoes"]] == [("missile", 2)]
    assert (report["ships"][0]["recharging"], report["ships"][0]["mines"]) == (["pbl-2"], 1)
    assert all(words in text for words in ("pbl-2 (recharging)", "2 turns left to fly", "Yours at"))
    assert all(words in ship_sheet(view.ships[0]) for words in ("recharging", "1 mine left"))
    assert draw_map(view).count("danger-zone") == 2
    assert "Mine, with" in legend(table.now("Red"))


@pytest.mark.parametrize("sensors", ["open", "classic", "locks", "suites"])
@pytest.mark.parametrize(("movement", "pace"), [("cinematic", "step"), ("vector", "turn")])
def test_bots_use_them_all_and_never_burn_a_friend(sensors, movement, pace):
    arms = f"{ARMS}, pds, beam-2 FP F FS, minesweeper"
    ships = [blue(f"Vega {n}", arms, at=(8 * n, 0), speed=6) for n in range(2)]
    ships += [red(f"Wolf {n}", arms, at=(8 * n, 60), speed=6) for n in range(2)]
    watcher, burnt = Invariants(), []
    scenario = Scenario("Trial", sensors, ships, movement=movement, turns=7)
    battle = start(scenario, "ordnance", pace, True, watcher)
    ended = watcher.turn_ended

    def turn_ended(battle):
        ended(battle)
        burnt.extend(
            e for e in battle.field.log.events if getattr(e.fact, "cause", "") == "plasma bolt"
        )

    watcher.turn_ended = turn_ended
    play(battle, [bot_named("default"), bot_named("default")], watcher)
    assert burnt == []
    assert {"bolt", "missile", "mine"} <= set(battle.field.fleets[0].actions)
    assert codec.encode(codec.copy(battle)) == codec.encode(battle)


def test_a_bot_closes_under_its_shroud_while_it_is_outranged():
    vega = blue("Vega", "beam-1, shroud, firecon", speed=4)
    view = Situation("open", vega, red("Wolf", "beam-3 F, firecon", at=(0, 36))).now()
    [line] = bot_named("default").plot(view).units
    assert [clause.verb for clause in line.clauses] == ["shroud"]
