"""The editor, without a browser: what each control does to a draft."""

import json
from contextlib import suppress
from html.parser import HTMLParser
from random import Random

import pytest
from support.served import Served, give, ok
from support.serving import serving
from support.situation import Situation, blue, red

from bogey.formats.orders.reader import checked_orders
from bogey.formats.scenarios import load_scenario
from bogey.planner.draft import Draft
from bogey.planner.editor import OrderEditor
from bogey.planner.edits import Edit, apply
from bogey.planner.selection import Focus
from bogey.referee.sequence import answer, start
from bogey.referee.view import view_for
from bogey.rules.orders import ENEMY, Budget, Verb, counted
from bogey.rules.refusals import Refusal
from bogey.sensors.open import OpenUmpire
from bogey.sensors.system import SensorSystem

CRUISER = "beam-2 x2, firecon x2, suite-2"


class Controls(HTMLParser):
    """The edits that an editor's enabled controls make, and the things that they open."""

    def __init__(self, shown):
        super().__init__()
        self.edits, self.looks, self.menu = [], [], {}
        self.feed("".join([*shown.panels.values(), *shown.overlay.values()]))
        self.edits += map(json.loads, shown.aiming.picks.values())

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        if "data-edit" in given and "aria-disabled" not in given:
            self.edits.append(json.loads(given["data-edit"]))
        elif "data-look" in given:
            self.looks.append(json.loads(given["data-look"]))
        elif "data-choose" in given:
            self.menu = json.loads(given["data-choose"])
        elif tag == "option":
            self.edits.append(self.menu | {"text": given["value"]})
        elif given.get("data-pick") == "move":
            self.edits.append({"action": "move", "text": given["data-name"]})


def drafted(view, text=""):
    draft = Draft(view, [ship.name for ship in view.ships])
    draft.retype(text)
    return draft


def shown(draft, **focus):
    editor = OrderEditor(draft.view, draft.ships)
    editor.draft.restore(draft.text())
    return editor.update(Focus(**focus))


def after(view, text, action, words="", place=0):
    draft = drafted(view, text)
    remark = apply(draft, "Vega", Edit(action=action, text=words, place=place))
    return draft.text(), remark


def facing(sensors="suites", parts=CRUISER, **options):
    ships = blue("Vega", parts, speed=4), blue("Rigel", "beam-1, firecon", at=(3, 0), thrust=2)
    return Situation(sensors, *ships, red("A", at=(0, 10)), red("B", at=(2, 12)), **options)


@pytest.mark.parametrize(
    ("name", "pace"),
    [
        ("carrier-strike", "step"),
        ("convoy", "turn"),
        ("first-locks", "step"),
        ("missile-ambush", "turn"),
        ("recon", "phase"),
        ("three-sided", "turn"),
    ],
)
def test_every_enabled_control_works_and_every_send_button_is_accepted(name, pace):
    battle, luck = start(load_scenario(name), name, pace), Random(name + pace)
    for _ in range(14 if pace == "step" else 6):
        if battle.outcome:
            break
        side = battle.waiting_for()[0]
        view = view_for(battle, side)
        draft, focus = drafted(view), {}
        for _ in range(6):
            editor = shown(draft, **focus)
            controls, focus = Controls(editor), editor.focus.model_dump()
            edits = [change for change in controls.edits if change["action"] != "repeat"]
            if edits and luck.random() < 0.6:
                action = luck.choice(sorted({change["action"] for change in edits}))
                change = luck.choice([change for change in edits if change["action"] == action])
                apply(draft, focus["unit"], Edit(**change))
                draft = drafted(view, draft.text())
            else:
                enemies = [{"enemy": f"contact:{c.label}"} for c in view.picture.contacts[:2]]
                focus |= luck.choice(controls.looks + enemies)
        sends = [checked_orders(text, view) for text in shown(draft, **focus).sends.values()]
        answer(battle, side, sends[0])
    assert battle.field.turn >= 1


@pytest.mark.parametrize(
    ("before", "action", "words", "wanted"),
    [
        ("Vega: P1", "steer", "faster", "Vega: P1+1"),
        ("Vega: P1+1", "steer", "starboard", "Vega: +1"),
        ("Vega: active", "move", "S2", "Vega: S2; active"),
        ("Vega: hold", "add", "fire C1", "Vega: fire C1"),
        ("Vega: fire C1; fire C2", "add", "hold", "Vega: hold"),
        ("Vega: fire C1; fire C2", "add", "fire nearest", "Vega: fire C1; fire nearest"),
        ("Vega: active; hide self", "add", "hide self", "Vega: active; hide self x2"),
        ("Vega: active; hide self x2", "add", "expose C1",
         "Vega: active; hide self x1; expose C1 x1"),
        ("Vega: active; scan C1; fire C1", "add", "passive", "Vega: fire C1; passive"),
        ("Vega: active; scan C1; fire C1", "drop", "", "Vega: fire C1"),
        ("Vega: active; scan C1", "keep", "", "Vega: scan C1; always active"),
        ("Vega: hold", "line", "vega: p1;\n active", "Vega: P1; active"),
        ("Vega: hold\nRigel: +1", "clear", "", "Rigel: +1"),
        ("Vega: +1; hold", "copy", "", "Vega: +1; hold\nRigel: +1; hold"),
        ("first\nVega: hold", "initiative", "last", "last\nVega: hold"),
    ],
)  # fmt: skip
def test_an_edit(before, action, words, wanted):
    assert after(facing().now(), before, action, words)[0] == wanted


def test_orders_that_make_way_are_named():
    view = facing().now()
    assert "no longer scan C1" in after(view, "Vega: active; scan C1", "add", "passive")[1]
    assert after(view, "Vega: +4; hold", "copy") == (
        "Vega: +4; hold\nRigel: hold",
        "Rigel could not take all of it.",
    )


@pytest.mark.parametrize(
    ("action", "words", "cause"),
    [
        ("steer", "faster", "takes 5 thrust"),
        ("add", "scan C1", "only an active ship"),
        ("add", "hold; jump", "one order at a time"),
        ("line", "fier C1", "did you mean 'fire'"),
        ("drop", "", "no longer there"),
        ("retype", "Vega: hold\npass", "'pass'"),
    ],
)
def test_a_refused_edit_changes_nothing(action, words, cause):
    draft = drafted(facing().now(), "Vega: +4")
    with pytest.raises(Refusal, match=cause):
        apply(draft, "Vega", Edit(action=action, text=words))
    assert draft.text() == "Vega: +4"


def test_a_draft_keeps_what_is_still_legal_when_its_ships_change_hands_or_are_hit():
    situation = facing()
    situation.knock_out("Vega", "firecon.1")
    draft = Draft(situation.now(), ["Vega"])
    draft.restore("Vega: +1; fire C1; fire C2\nRigel: +1")
    assert draft.text() == "Vega: +1; fire C1"


def test_changing_one_standing_order_leaves_the_others():
    situation = facing("open")
    situation.turn("Vega: always hold; always repair none\nRigel: hold")
    view = situation.now()
    assert after(view, "", "swap", "fire nearest")[0] == "Vega: always fire nearest"
    assert after(view, "", "drop")[0] == "Vega: forget; always repair none"
    assert after(view, "Vega: always fire nearest", "swap", "hold", place=0)[0] == ""


def test_lost_systems_are_offered_for_repair():
    situation = facing()
    situation.knock_out("Vega", "beam-2.2")
    edits = Controls(shown(drafted(situation.now()), unit="Vega", verb="repair")).edits
    assert {"action": "add", "text": "repair beam-2.2 x1"} in edits


def test_leak_6_a_hidden_ship_changes_no_panel_plot_or_odds():
    def editors(*hidden):
        ships = blue("Vega", CRUISER, speed=70), red("A", at=(10, 10)), *hidden
        draft = drafted(Situation("suites", *ships).now(), "Vega: +4; active; fire nearest")
        looks = [{"verb": verb} for verb in draft.view.book.verbs()]
        return [shown(draft, **look) for look in [*looks, {"place": 1}, {"enemy": "contact:C1"}]]

    assert editors() == editors(red("Lurker", at=(0, 200)))
    assert editors() != editors(red("Lurker", at=(0, 20)))


def test_a_new_sensor_system_gets_its_controls_from_its_declaration():
    class Sonar(SensorSystem):
        name = "desk-sonar"
        verbs = (Verb("ping", "Ping an enemy.", targets=(ENEMY,), counted=True),)

        def umpire(self, field):
            return OpenUmpire(field)

        def budgets(self, ship, clauses):
            return [Budget("pings", counted(clauses, "ping"), 2)]

    try:
        view = facing("desk-sonar").now()
    finally:
        Sonar.name = ""
    editor = shown(drafted(view, "Vega: ping nearest"), unit="Vega", verb="ping")
    assert "Pings" in editor.panels["unit"]
    assert '"1 of 2 used"' in editor.panels["unit"]
    assert len(editor.aiming.picks) == 2


def crowd(count=30):
    ours = [blue(f"Ship{n}", CRUISER, at=(n, 0), speed=4) for n in range(count)]
    return Situation("open", *ours, *(red(f"Foe{n}", at=(n, 10)) for n in range(count))).now()


def test_a_tap_is_answered_with_only_what_it_changed_and_that_adds_up_to_the_whole():
    view, luck = crowd(), Random(1)
    editor = OrderEditor(view, [ship.name for ship in view.ships])
    last = editor.update(Focus())
    page = {name: dict(getattr(last, name)) for name in ("panels", "states", "overlay")}
    for _ in range(20):
        unit = luck.choice(view.ships[:4]).name
        action, text = luck.choice([("steer", "port"), ("add", "hold"), ("clear", "")])
        with suppress(Refusal):
            apply(editor.draft, unit, Edit(action=action, text=text))
        last = editor.update(Focus(unit=unit), last.edition)
        assert not last.whole
        assert "fleet" not in last.panels
        assert last.states.keys() <= {unit}
        assert last.overlay.keys() <= {f"ship:{unit}", "ranges", "moves", "move"}
        for name, parts in page.items():
            parts |= getattr(last, name)
        assert page == shown(editor.draft, unit=unit).model_dump(include=set(page))
    assert editor.update(Focus(), "another tab's edition").whole


def test_an_earlier_draft_comes_back_in_its_own_order():
    draft = drafted(crowd(), "Ship2: +1\nShip1: hold")
    draft.restore(text := "last\nShip0: P1\nShip1: hold\nShip3: +2\nShip2: +1")
    assert draft.text() == text
    draft.restore("Ship1: hold\nNobody: +1\nShip3: +9; hold\nShip4: fier\nShip5: +1")
    assert set(draft.text().splitlines()) == {"Ship1: hold", "Ship3: hold", "Ship5: +1"}


def test_the_nearest_targets_are_listed_and_all_can_be_picked():
    view = crowd()
    farthest = view.picture.contacts[-1].label
    editor = shown(drafted(view, f"Ship0: fire {farthest}"), unit="Ship0", verb="fire")
    assert len(editor.aiming.picks) == 30
    assert json.loads(editor.aiming.picks[f"contact:{farthest}"]) == {"action": "drop"}
    assert editor.panels["unit"].count(" off</span>") == 13
    assert "17 more are farther off" in editor.panels["unit"]


def test_the_desk_follows_the_referee_and_outlasts_a_bot(tmp_path):
    with serving(tmp_path) as server:
        game = Served(server)
        first, present = ok(game.blue.post("desk", json={})), ok(game.blue.get("moment"))
        tap = {"stamp": first["stamp"], "edition": first["edition"], "draft": "Vega: +1"}
        ok(give(game.blue, "Vega: +1"))
        sent = ok(game.blue.post("desk", json=tap))
        assert not sent["whole"]
        assert "The referee has your orders" in sent["panels"]["receipt"]
        assert ok(game.blue.get("moment", params={"edition": present["edition"]})) is None

        with game.services() as services:
            services.game.announce("Lunch")
        now = ok(game.blue.get("moment", params={"edition": present["edition"]}))
        assert "Lunch" in now["panels"]["log"]
        assert ok(game.blue.post("desk", json=tap | {"edition": sent["edition"]}))["whole"]

        ok(game.blue.put("bot", json={"on": True}))
        assert ok(game.blue.post("desk", json={}))["focus"]["unit"] == "Vega"


def test_a_change_to_orders_that_were_sent_can_be_sent_too():
    editor = OrderEditor(facing().now(), ["Vega"])
    editor.draft.restore("Vega: +1")
    editor.catch_up(1, "Vega: +1", ["Rigel: P1"])
    now = editor.update(Focus())
    assert now.sends == {}
    assert "plot mate" in now.overlay["ship:Rigel"]
    apply(editor.draft, "Vega", Edit(action="steer", text="faster"))
    now = editor.update(Focus(), now.edition)
    assert now.sends == {"send": "Vega: +2"}
    assert "Changes not sent" in now.panels["receipt"]


def test_a_typed_line_may_name_its_ship_and_is_refused_with_no_line_number():
    view = facing().now()
    assert after(view, "", "line", "vega : P1") == after(view, "", "line", "P1") == ("Vega: P1", "")
    with pytest.raises(Refusal, match=r"^there is no order 'actve'"):
        after(view, "", "line", "actve")


def test_the_panel_says_what_standing_orders_will_spend():
    armed = facing(parts="beam-1, firecon, missile, pbl-1 FP F FS").now()
    plain = facing(parts="beam-1, firecon").now()
    assert "and uses its bolts and missiles when they should hit." in str(shown(drafted(armed)))
    assert "it fires at the best target." in str(shown(drafted(plain)))
