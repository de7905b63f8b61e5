from functools import cache
from typing import ClassVar

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.skirmish import BLUE, RED, ship, skirmish

from bogey.formats.orders.readback import read_back
from bogey.formats.orders.reader import MOST_CHARACTERS, checked_orders, read_orders
from bogey.formats.orders.sheet import example, order_sheet
from bogey.formats.orders.writer import write_orders
from bogey.referee import codec
from bogey.rules.orders import ENEMY, Verb
from bogey.rules.refusals import Illegal, Refusal, Stale, Unreadable
from bogey.sensors.open import Open


@cache
def view(ships=(*BLUE, *RED), **scenario):
    return skirmish(ships, **scenario).view("Blue")


def canonical(text, seen=None):
    seen = seen or view()
    written = write_orders(read_orders(text, seen), seen)
    assert write_orders(read_orders(written, seen), seen) == written
    return written


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("P2+4", "P2+4"),
        ("p2 + 4", "P2+4"),
        ("2P+4", "P2+4"),
        ("2 p, +4", "P2+4"),
        ("+4; port 2", "P2+4"),
        ("1S", "S1"),
        ("-3", "-3"),
        ("0", "+0"),
        ("8P2+4: 12", "8P2+4: 12"),
        ("8 P2 +4 : 12", "8P2+4: 12"),
        ("8P2", "8P2"),
        ("8-3: 5", "8-3: 5"),
        ("roll", "roll"),
        ("ROLL, S1-1", "S1-1 roll"),
        ("TP3, MD6", "TP3 MD6"),
        ("rp3md2; RS1 ps1", "TP3 MD2 TS1 PS1"),
        ("fire c1, NEAREST; Active; P1", "P1; fire C1, nearest; active"),
        ("P1, active, fire at C1 else nearest.", "P1; active; fire C1, nearest"),
        ("fire C1, hold until damaged", "fire C1; hold until damaged"),
        ("hold fire", "hold"),
        ("scan none; dice none", "scan none; dice none"),
        ("as Class 2", "as class-2"),
        ("protect rigel x 2; hide self", "protect Rigel x2; hide self x1"),
        ("disguise size-1 x2", "disguise size-1 x2"),
        ("scan marker red, marker", "scan marker Red, marker"),
        ("scan nearest unidentified", "scan unidentified"),
        ("fire KESTREL", "fire C1"),
        ("fire C77", "fire C77"),
        ("fire C1 with Beam-2.1 and beam-1", "fire C1 with beam-2.1, beam-1"),
        ("fire C1 with needle at FireCon", "fire C1 with needle at firecon"),
        ("repair firecon.2 x2", "repair firecon.2 x2"),
        ("salvo at (20.5, -3)", "salvo at 20.5, -3"),
        ("salvo 20 24 with smr", "salvo at 20, 24 with smr"),
        ("passive until identified", "passive until identified"),
        ('hold until within 12"', "hold until within 12"),
        ("always fire painted, nearest; forget", "forget; always fire painted, nearest"),
        ("P1 # then; fire C9", "P1"),
    ],
)
def test_a_line_as_players_type_it(typed, meant):
    assert canonical(f"vega: {typed}") == f"Vega: {meant}"


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("", ""),
        ("# nothing\n\n", ""),
        ("Vega P1", "Vega: P1"),
        ("LAST\ndecision 1; turn 1", "decision 1\nlast"),
        ("Vega: P1\nRigel:\nVega: +2; hold", "Vega: P1+2; hold\nRigel:"),
        ("Ark: launch\nark/1: attack C1", "Ark: launch\nArk/1: attack C1"),
        ("Ark: launch 2; launch ark/1", "Ark: launch Ark/2; launch Ark/1"),
        ("Ark/2: goto 30, 12\nArk/1: return", "Ark/2: goto at 30, 12\nArk/1: return"),
        (
            "all: +1; active; hold\nRigel: S1; passive",
            "Rigel: S1; passive; hold\nVega: +1; active; hold\nArk: +1; active; hold",
        ),
        ("Vega: P1; active;\n  fire C1", "Vega: P1; active; fire C1"),
        ("Turn 1 orders:\nVega:\n  P1\n  active\nRigel: -2", "Vega: P1; active\nRigel: -2"),
        ("Vega - P1. Active. Fire C1.\nRigel - 2", "Vega: P1; active; fire C1\nRigel: -2"),
    ],
)
def test_whole_texts(typed, meant):
    assert canonical(typed) == meant


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("\nVgea: P1", "line 2: you have no ship 'Vgea'; did you mean 'Vega'?"),
        ("Vega: actve", "line 1: there is no order 'actve'; did you mean 'active'?"),
        ("Vega: fire neerest", "did you mean 'nearest'?"),
        ("Vega: fire C1, neerest", "did you mean 'nearest'?"),
        ("Vega: fire", "fire needs a target"),
        ("Vega: fire Rigel", "Rigel is your own ship"),
        ("Vega: protect C1", "'C1' is no target for protect"),
        ("Vega: launch missiles at C1", "leave out 'launch', as in 'missile nearest'"),
        ("Vega: fire bolt at 3, 4", "leave out 'fire', as in 'bolt nearest'"),
        ("Vega: fire C1 x2", "'x2' does not belong"),
        ("Vega: fire C1, P2", "'P2' could be a move"),
        ("Vega: fire C1 with bean-2", "did you mean 'beam-2'?"),
        ("Vega: fire C1 at firecom", "did you mean 'firecon'?"),
        ("Vega: fire none", "write 'hold'"),
        ("Vega: scan C1 fire C1", "put ; between clauses"),
        ("Vega: paint C1", "an order under locks, and this game uses suites"),
        ("Vega: ecm x1", "an order under classic or locks, and this game uses suites"),
        ("Vega: jam C1", "switched off"),
        ("Vega: P1\nVega: S1", "line 2: Vega already has a turn on line 1"),
        ("Vega: MD1\nVega: MD2", "already has a move on line 1"),
        ("Vega: P1.5", "cannot be read as a move"),
        ("Vega: 4", "cannot be read as a move"),
        ("Vega: port two", "cannot be read as a move"),
        ("Vega: always P1", "no move"),
        ("Vega: hold until dawn", "there is no 'until dawn'"),
        ("Vega: salvo at 20,5, 12", "a point for decimals"),
        ("Vega: salvo at 9999999999, 0", "2,000,000,000 inches"),
        ("Vega: first", "a line of its own"),
        ("first\nlast", "keep one"),
        ("frist", "did you mean 'first'?"),
        ("P2+4", "name no ship"),
        ("Vega: P1; Rigel: S1", "'Rigel' starts another ship's orders; give it a new line"),
        ("\x1b[2J: P1", "'?[2J'"),
        ("#" * (MOST_CHARACTERS + 1), "past the limit"),
        ("\n" * 5001, "past the limit"),
        ("all: " + "hold;" * 3400, "past the limit of 10,000 clauses"),
        ("Vega: " + "MD1 " * 25, "past the limit of 24 steps"),
        ("Vega: fire " + "C1, " * 101, "past the limit of 100 targets"),
    ],
    ids=lambda text: text[:30],
)
def test_what_cannot_be_read_is_refused_with_place_and_remedy(typed, told):
    with pytest.raises(Unreadable) as refusal:
        read_orders(typed, view())
    assert told in str(refusal.value)


def test_an_illegal_order_is_given_its_line():
    with pytest.raises(Illegal, match=r"^line 2: Rigel: P4 turns 4 points; thrust 6 allows 3"):
        checked_orders("Vega: P1\nRigel: P4", view())


def test_orders_headed_with_another_turn_or_decision_are_stale():
    for heading in ("turn 2", "decision 2"):
        with pytest.raises(Stale):
            checked_orders(f"{heading}\nVega: P1", view())


def test_all_and_the_blank_sheet_leave_the_order_of_the_line_as_it_is():
    game = skirmish(bots=["Red"])
    game.orders("Blue", "Ark:\nRigel:\nVega:")
    seen = game.view("Blue")
    for text in ("all: hold", order_sheet(seen)):
        assert [unit.name for unit in read_orders(text, seen).units][:3] == ["Ark", "Rigel", "Vega"]


def test_a_seat_commands_only_its_own_ships():
    assert [unit.name for unit in read_orders("all: hold", view(), ["Ark"]).units] == ["Ark"]
    with pytest.raises(Illegal, match="Ark/1 is another player's"):
        read_orders("Ark/1: return", view(), ["Vega"])


def test_a_hidden_ship_s_name_is_refused_as_an_invented_one_is():
    refusals = []
    for hidden in ("Shrike", "Other"):
        seen = view((*BLUE, *RED, ship("Red", hidden, 900)))
        with pytest.raises(Unreadable) as refusal:
            read_orders("Vega: fire Shrike", seen)
        refusals.append(str(refusal.value))
    assert refusals[0] == refusals[1]


@pytest.mark.parametrize(
    "name",
    ["No. 1; #2", "A: B, C", 'The "Fox"', "O\u2019Hare", "> Arrow", "# 1", "Vega II", "first",
     "Sent from my ship", "--", "\u00d8rn \u0130zmir", "hold", "C1", "8P2"],
)  # fmt: skip
def test_a_ship_s_name_may_hold_any_character(name):
    seen = view((*BLUE, ship("Blue", name, 5), *RED))
    text = f"{name}: P1; protect {name}, Vega x2; fire C1"
    assert canonical(text, seen) == canonical(f"> {text.upper()} # note", seen) == text
    assert not any(unit.clauses for unit in checked_orders(order_sheet(seen), seen).units)


def test_a_new_sensor_system_s_verbs_need_no_edit_to_the_parser():
    class Dazzling(Open):
        verbs: ClassVar = [
            Verb("dazzle", "", topic="glare", targets=(ENEMY,), number="band", counted=True),
            Verb("dim", "", topic="glare", system=True, declinable=True),
        ]
        name = ""

    seen = codec.copy(view(sensors="open"))
    seen.book.sensors = Dazzling(seen.book.rulings, False)
    typed = "Vega: DAZZLE kestrel band 3 x2; dim pds.1\nRigel: glare none"
    label = seen.picture.contacts[0].label
    assert canonical(typed, seen) == f"Vega: dazzle {label} band-3 x2; dim pds.1\nRigel: glare none"
    assert read_back(read_orders(typed, seen), seen)[0] == (
        f"Vega: dazzle {label} (Kestrel) band 3 x2; dim its pds.1."
    )


def test_orders_are_read_back_in_plain_words():
    typed = "last\nVega: S1-2; active; protect self x2; fire C1, nearest; always hold when damaged"
    assert read_back(checked_orders(typed, view()), view()) == [
        "Vega: turn 1 point to starboard and slow down by 2, ending at (5.6, 22.5) at speed 6; "
        "go active; protect itself with 2 dice; fire at C1 (Kestrel), or else the nearest target; "
        "from now on, hold fire when it is damaged.",
        "If you win the initiative, you go last.",
        "Standing orders decide for Rigel and Ark.",
    ]


@pytest.mark.parametrize("sensors", ["suites", "locks", "classic", "open"])
@pytest.mark.parametrize("movement", ["cinematic", "vector"])
def test_the_example_and_the_blank_sheet_are_legal_at_every_decision(sensors, movement):
    game = skirmish(sensors=sensors, movement=movement, pace="step", bots=["Red"], turns=2)
    kinds = set()
    while not game.over:
        seen = game.view("Blue")
        kinds.add(seen.decision.kind)
        game.check("Blue", example(seen))
        game.orders("Blue", order_sheet(seen))
    assert {"orders", "allocate", "fire"} <= kinds


WORDS = """Vega: all: Ark/1: Ark: ; ; , # > -- P2 +4 8 : 2P MD roll fire scan protect self C1 with
beam-2 at 3.5 x2 none dice always forget until within launch goto marker nearest decision " (
""".replace("\n", " \n ").split(" ")


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(st.lists(st.sampled_from(WORDS) | st.text(max_size=3), max_size=9))
def test_any_text_is_refused_or_survives_a_round_trip(words):
    try:
        orders = read_orders("Vega: " + " ".join(words), view())
    except Refusal as refusal:
        told = str(refusal)
    else:
        told = "line"
        again = read_orders(write_orders(orders, view()), view())
        assert codec.encode(again) == codec.encode(orders)
    assert told.startswith("line")
