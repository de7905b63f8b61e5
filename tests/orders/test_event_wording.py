"""The words for each fact. Tests of the rules assert on the facts alone."""

import copy
from typing import get_args

import pytest

from bogey.formats.events import event_text
from bogey.referee import codec
from bogey.rules import events as e
from bogey.rules.events import Happened, Rolled
from bogey.rules.log import Event, Log
from bogey.rules.terrain import events as t
from bogey.sensors import events as s
from bogey.sensors.locks.rules import CLASS, LOCK, MASS, PAINTED
from bogey.sensors.suites.state import Effect


def lock(result, die=4, boost=0, ecm=0, capped=0):
    return s.LockRoll(die, boost, ecm, capped, capped, result)


def ew(verb, *figures, pooled=False, **done):
    effect = Effect(0, verb, 0)
    for name, value in done.items():
        setattr(effect, name, value)
    return s.EwDice(verb, "C1", *figures, effect=effect, pooled=pooled)


def attack(dice, destroyed=False, seen=None):
    return e.Attack("B2", dice, destroyed, seen)


def gunfire(rolled, effective=9.0, *penalty):
    return attack(e.Gunfire([("gun", rolled)], 9.0, effective, *penalty))


FOUR = Rolled([4], 1)
SIZE_2 = s.Appearance("ship", False, 2)
# fmt: off
WORDS = {
    "Vega meets Ceres at speed 9: rolled 5, needing 5+, so it evades.": t.Evasion("Ceres", 9, 5, 5),
    "Vega meets Ceres at speed 12: no roll can save it, so it crashes.":
        t.Evasion("Ceres", 12, 8, None),
    "Vega meets Ceres at speed 2: slow enough to be sure, so it evades.":
        t.Evasion("Ceres", 2, -2, None),
    "Vega meets Scree at speed 12: rolled 2, 5: 7 damage, straight to hull.":
        t.Scoured("Scree", False, 12, [2, 5], 7),
    "Vega meets Veil at speed 13: rolled 3: no damage.": t.Scoured("Veil", True, 13, [3], 0),
    "Vega is hit by debris: 7 hull, leaving 3 of 10.": e.Hit("debris", 0, 7, 3, 10),
    "Vega cannot stand inside Ceres, and is put on its edge at (3.0, 4.2).":
        t.PutOnEdge("Ceres", 3.0, 4.21),
    "Vega aims at B2 through dust: rolled 3, needing 4+: no shot.": t.DustRoll(3, 4),
    "B2 is lost; it was last plotted at (3.0, 4.2). If it has flown straight on, Ceres is in the "
    "way.": t.LostBehind("Ceres"),
    "Vega moves S1 to keep safe from Ceres: now at (3.0, 4.2), course 4, speed 8.":
        e.Moved("S1", True, 4.0, 8, None, "Ceres"),
    "B2 goes active: Lancer class, locked by enemies with a clear line.":
        Happened("active in part", "Lancer"),
    "B2 goes active, but none of your ships has a clear line to it.": Happened("active unseen"),
    "Vega warms up its FTL drive.": Happened("warming up"),
    "Vega cannot jump: its FTL drive or bridge is out.": Happened("cannot jump"),
    "Vega fails to jump: another ship is too near, and it rolled 1.": Happened("jump failed"),
    "Vega launches Vega/1.": Happened("group launched", "Vega/1"),
    "Vega launches a salvo from sml at (3.0, 4.2).": Happened("salvo launched", "sml"),
    "A {salvo} is lost.": Happened("salvo lost", "A {salvo}"),
    "A salvo finds nothing.": Happened("salvo found nothing", "A salvo"),
    "Vega loses its nerve, and does not attack B3.": Happened("lost nerve", "B3"),
    "Vega is lost with its bay.": Happened("lost with bay"),
    "Vega loses screen to a needle beam.": Happened("needled", "screen"),
    "Vega is back under control.": Happened("back in control"),
    "Vega has run out of air, and is a hulk.": Happened("out of air"),
    "Vega dumps its power core, and is a hulk.": Happened("core dumped"),
    "Lure is left out: it is a decoy, and these sensors play none.":
        Happened("decoy left out", "Lure"),
    "Red concedes.": Happened("conceded", "Red"),
    "Vega cloaks, until the end of its move on turn 4.": Happened("cloaked", "4"),
    "Vega drops its cloak.": Happened("uncloaked"),
    "Vega loses its cloak to damage.": Happened("cloak failed"),
    "Vega has half of its cloaking field left, which works as a device.":
        Happened("cloak weakened"),
    "Vega is too fast for its cloaking device, which drops.": Happened("cloak voided"),
    "B2 cloaks; it was last plotted at (3.0, 4.2).": Happened("seen to cloak"),
    "B2 comes out of its cloak, and you still have a passive lock on it.": Happened("still locked"),
    "B2 comes out of its cloak, which gives you a passive lock.": Happened("locked as it uncloaks"),
    "Vega is scanned, and vanishes.": Happened("decoy scanned"),
    "B2 goes active: Fort class, locked by all its enemies.": Happened("went active", "Fort"),
    "Vega can no longer paint B2, which falls to a passive lock.": Happened("paint lapsed"),
    "Vega scans the Red marker.": Happened("scanned", "the Red marker"),
    "B2 is lost; it was last plotted at (3.0, 4.2).": Happened("contact lost"),
    "Vega jumps out.": e.Gone("jumps out"),
    "Vega leaves the table by the right edge.": e.Gone("leaves the table", "right"),
    "Vega skips 'fire B9': it cannot.": e.Skipped("clause", "it cannot", "fire B9"),
    "Vega flies straight on: it cannot.": e.Skipped("move", "it cannot"),
    "Vega does not fire: it cannot.": e.Skipped("fire", "it cannot"),
    "Initiative: Blue 5 then 4, Red 5 then 3. Blue wins.":
        e.Initiative({"Blue": [5, 4], "Red": [5, 3]}, "Blue"),
    "Red rolls its sensors last.": Happened("sensors last", "Red"),
    "Red rolls its sensors first.": Happened("sensors first", "Red"),
    "You have bought 1 ship, for 880 of 1,000 points.": e.Mustered(1, 880, 1000, False),
    "Standing orders have bought 4 ships, for 88 of 90 points.": e.Mustered(4, 88, 90, True),
    "Vega in dock, week 2: rolled 5 and restored 3 hull and 2 armour; pds rolled 3, mended; "
    "drive rolled 1, still out; restocked.": e.Docked(
        2, 5, 3, 2, ["pds", "drive"], [3, 1], 3, True
    ),
    "The game is over: time is up. Red wins.": e.GameOver("time is up", "Red"),
    "The game is over: time is up. It is a draw.": e.GameOver("time is up", None),
    "Vega flies on: now at (3.0, 4.2), course 1.93, speed 6, facing 2.":
        e.Moved("", False, 1.933, 6, 2),
    "Vega moves S2 to stay on the table: now at (3.0, 4.2), course 4, speed 6.":
        e.Moved("S2", True, 4.0, 6, None),
    "Vega flies (attack B2) to (3.0, 4.2).": Happened("flew", "attack B2"),
    "Vega makes a secondary move to (3.0, 4.2).": Happened("secondary move"),
    'Vega arrives by FTL at (3.0, 4.2), 5" off its mark towards 11.': e.Arrived(5, 11.0),
    "Vega launches a plasma bolt from pbl-2 at (3.0, 4.2).": Happened("bolt launched", "pbl-2"),
    "Vega bursts at (3.0, 4.2), with strength 2.": Happened("bolt bursts", "2"),
    "Vega is destroyed by a plasma bolt.": Happened("lost to a bolt"),
    "Vega launches missile.1.": Happened("missile launched", "missile.1"),
    "Vega flies to (3.0, 4.2).": Happened("missile flew"),
    "Vega has found nothing, and burns out.": Happened("missile spent"),
    "Vega loses pds to a needle missile.": Happened("needled by a missile", "pds"),
    "Vega raises its vapour shroud.": Happened("shroud raised"),
    "Vega lays a mine at (3.0, 4.2).": Happened("mine laid"),
    "Vega, at (3.0, 4.2), is swept.": Happened("mine swept"),
    "A mine of Red's is plotted at (3.0, 4.2).": Happened("mine plotted", "Red"),
    "The mine of Red's at (3.0, 4.2) is gone.": Happened("mine gone", "Red"),
    "Vega sets off a mine: 3 damage.": Happened("mine on paper", "3 damage"),
    "Vega is shot down.": e.ShotDown(0),
    "Vega is shot down to strength 2.": e.ShotDown(2),
    "Vega sweeps a mine at (3.0, 4.2): rolled 1, so it goes off.": e.Sweeping(1),
    "Vega sweeps a mine at (3.0, 4.2): rolled 3, so it is removed.": e.Sweeping(3),
    "Vega is hit by a mine: 2 hull, leaving 5 of 9.": e.Hit("mine", 0, 2, 5, 9),
    "Vega is hit by an EMP missile from M1.":
        e.Hit("attack", 0, 0, 9, 9, "M1", ["an EMP missile"], True),
    "Vega attacks B2: rolled 6, 2. Scored 2.": e.Attack("B2", e.BlastDice([6, 2]), False),
    "Vega attacks B2: rolled 4. Scored 2.": e.Attack("B2", e.MineDice(FOUR), False),
    "Vega attacks B2: rolled 5 for its pulse. Scored 2.":
        e.Attack("B2", e.WarheadDice("emp", 5, []), False),
    "Vega attacks B2: aimed at pds, rolled 4: on the mark; rolled 2 for damage. Scored 2.":
        e.Attack("B2", e.WarheadDice("needle", 4, [2], "pds", True), False),
    "Vega jumps too near another ship, and rolled 5.": e.JumpBlast(5),
    "Vega lands on Ark: rolled 3, so it will be ready on turn 9.": e.Landed("Ark", 3, 9),
    "Vega lands on Ark: rolled 1, so it will not fly again.": e.Landed("Ark", 1, None),
    "B2 is on an arc line of Vega: rolled 2, so it is in AS.": e.ArcLine(2, "AS"),
    'Vega attacks B2: range 9.0"; gun rolled 6 (re-rolls 1): 2. Scored 2.':
        gunfire(Rolled([6], 2, [1])),
    'Vega attacks B2: range 9.0", 15.0" after EW; gun rolled 2, needing 4: miss. Scored 2.':
        gunfire(Rolled([2], 0, needs=4), 15.0),
    'Vega attacks B2: range 9.0", -1 on each die for a passive lock; gun rolled 4: 1. Scored 2.':
        gunfire(FOUR, 9.0, -1),
    'Vega attacks B2: range 9.0", -1 dice for a passive lock; gun rolled 4: 1. Scored 2.':
        gunfire(FOUR, 9.0, 0, 1),
    "Vega attacks B2: on a passive lock, launched torpedoes, rolled 4: 1. Scored 2.":
        attack(e.Strafing(FOUR, True, True)),
    "Vega attacks B2: rolled 4: 1. Scored 2. That is 1 armour and 1 hull; pds, ftl lost.":
        attack(e.Strafing(FOUR, False, False), seen=(1, 1, ["pds", "ftl"])),
    "Vega attacks B2: 2 on target, 2 shot down; rolled no dice. Scored 2. It is destroyed.":
        attack(e.SalvoDice(2, 2, []), True, (0, 2, [])),
    "Vega turns pds on M1: rolled 4: 1 kill.": e.FiredOnCraft(["M1"], FOUR, "pds"),
    "Vega fires at F1 and F2: rolled 4: 1 kill.": e.FiredOnCraft(["F1", "F2"], FOUR),
    "Vega is missed by beams and needle beams from B2.":
        e.Hit("attack", 0, 0, 9, 9, "B2", ["beams", "needle beams"]),
    "Vega is hit by the shock of jumping too near: 3 hull, leaving 6 of 9.":
        e.Hit("jump", 0, 3, 6, 9),
    "Vega is hit by the referee's ruling: 1 armour and 3 hull, leaving 6 of 9.":
        e.Hit("referee", 1, 3, 6, 9),
    "Vega loses 2 fighters to point defence: 4 left.": e.FightersLost("point defence", 4),
    "Vega loses 2 fighters to F1: the group is destroyed.": e.FightersLost("attack", 0, "F1"),
    "Vega checks thresholds, failing on 6+ (pds 5, ftl 1), and loses nothing.":
        e.Threshold(6, [("pds", 5), ("ftl", 1)], []),
    "Vega is out of control for good.": e.Countdown("bridge", None),
    "Vega has air for 1 turn.": e.Countdown("life-support", 1),
    "Vega puts 1 party on pds: rolled 5, needing 6: still out.": e.Repair("pds", 1, 5, 6),
    "Vega puts 2 parties on pds: rolled 5, needing 5: repaired.": e.Repair("pds", 2, 5, 5),
    "Vega puts 3 parties on drive: rolled 4, needing 4: thrust 2.": e.Repair("drive", 3, 4, 4, 2),
    "Vega rolls 4 for its power core, which fails on 4+: it explodes.": e.CoreCheck(4, 4),
    "Vega rolls 3 for its power core, which fails on 4+: it holds.": e.CoreCheck(3, 4),
    "New on the table: B2, Red salvo, at (3.0, 4.2).": s.NewOnTable("Red", "salvo"),
    "B2 is revealed: Fort class (it has scanned).": s.Revealed("Fort", ""),
    "B2 is revealed: Fort class (scanned by Ark).": s.Revealed("Fort", "Ark"),
    'B2 is revealed: Fort class (9.0" from Ark; passive sensors reach 36").':
        s.Revealed("Fort", "Ark", (9.0, 36.0)),
    "Vega scans B2: rolled 6, +2 superior, -1 own ECM, less its ECM: mass.":
        s.ScanRoll(6, 2, 1, True, 1),
    'Vega tries to lock B2 at 9.0": rolled 4, +1 boost, -2 ECM = 3: lock.':
        s.LockAttempt(False, 9.0, lock(LOCK, 4, 1, -2, -1), None, None),
    "Vega tries to lock B2: rolled 5: lock and mass (40).":
        s.LockAttempt(False, None, lock(MASS, 5), 40, None),
    "Vega tries to lock B2: rolled 4, +4 boost, held to +2 = 6: lock and class (X class, mass 9).":
        s.LockAttempt(False, None, lock(CLASS, 4, 4, 0, 2), 9, "X"),
    "Vega tries to paint B2: rolled 4: painted (X class, mass 9).":
        s.LockAttempt(True, None, lock(PAINTED), 9, "X"),
    'Fighters within 6" lock B2.': s.FighterLock(6.0),
    "Vega (B1) is painted.": Happened("painted", "B1"),
    "Vega (B1) is no longer painted.": Happened("no longer painted", "B1"),
    'New contact B2: size 2. It is 40.0" from Ark, whose class 0 suite gives size to 48".':
        s.Sighted(SIZE_2, True, s.Sensing("Ark", 0, 40.0, 0.0, 2, 48.0)),
    'B2: Wolf, Fort class, mass 40, active. It is 90.0" (-24" by EW) from Ark, whose scan gives '
    'all to 96" on an active ship.':
        s.Sighted(s.Appearance("ship", True, None, "Wolf", "Fort", 40), False,
                  s.Sensing("Ark", None, 90.0, -24.0, 3, 96.0)),
    "New contact B2: small craft. It gave itself away by attacking.":
        s.Sighted(s.Appearance("craft", False), True, attacked=True),
    "B2: 6 fast fighters.":
        s.Sighted(s.Appearance("fighters", False, class_name="fast", strength=6), False),
    "B2: a salvo.": s.Sighted(s.Appearance("salvo", False), False),
    "Red marker: 1 ship and 2 small craft near (3, 4.21).": s.Marked("Red", 1, 2),
    "Vega, reveal on the Red marker: 1 hit.": s.EwDice("reveal", "the Red marker", Rolled([], 1)),
    'Vega, expose on C1: 2 dice, less 1 at 30.0": rolled 4: 1 hit; firing range -6", -1 screen.':
        ew("expose", FOUR, 2, 1, 30.0, inches=-6.0, screens=-1),
    'Vega, reveal on C1: 1 die: rolled 4: 1 hit; 2 count: sensor range -24".':
        ew("reveal", FOUR, 1, pooled=True, hits=2, inches=-24.0),
    "Vega, disguise on C1: 1 die: rolled 4: 1 hit; size moves up to 1.":
        ew("disguise", FOUR, 1, classes=1),
    'Vega, hide on C1: 1 die, less 1 at 30.0": none to roll: 0 hits; no effect.':
        ew("hide", Rolled([], 0), 1, 1, 30.0),
}
# fmt: on


def saved_event(fact):
    log = Log(kept=True)
    log.record(0, "sensor", fact, "Vega", "B2", [(0.0, 0.0), (3.0, 4.21)], 2)
    return codec.copy(log).events[0]


@pytest.mark.parametrize(("words", "fact"), WORDS.items())
def test_a_fact_is_worded_after_a_save(words, fact):
    assert event_text(saved_event(fact)) == words


def test_every_fact_has_its_words_here():
    parts = {Rolled, s.LockRoll, s.Appearance, s.Sensing, *get_args(e.AttackDice)}
    assert {type(fact) for fact in WORDS.values()} == set(e.Fact.__subclasses__()) - parts
    happenings = {fact.what for fact in WORDS.values() if isinstance(fact, Happened)}
    assert happenings == set(get_args(e.Happening))


def test_a_loss_that_is_only_seen_is_told_by_its_label():
    event = Event(1, 0, "destroyed", e.Gone("is destroyed"))
    event.contact = "B2"
    assert event_text(event) == "B2 is destroyed."


def test_free_text_is_given_as_it_is():
    log = Log(kept=True)
    log.tell(0, "sensor", "{unit} lights a flare", "Vega")
    assert [event_text(event) for event in log.events] == ["{unit} lights a flare"]


def test_a_fact_survives_pythons_own_copying():
    assert copy.deepcopy(saved_event(gunfire(FOUR))).fact == gunfire(FOUR)
