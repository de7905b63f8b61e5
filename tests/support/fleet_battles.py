"""Bot battles between squadrons drawn from any fleets, with a count of what each weapon does."""

from collections import Counter
from random import Random

from support.invariants import Invariants

from bogey.bots.bot import play
from bogey.bots.roster import bot_named
from bogey.referee.scenario import Placement, Scenario
from bogey.referee.sequence import start
from bogey.rules import events as facts
from bogey.rules.movement import Table
from bogey.rules.pricing import price
from bogey.rules.weapon import weapons

POINTS = 900
MOST_SHIPS = 8
_LAUNCHES = {"salvo launched": "salvo", "bolt launched": "pbl", "missile launched": "missile"}
_STRIKES = {facts.SalvoDice: "salvo", facts.BlastDice: "pbl", facts.WarheadDice: "missile"}
_THROWN = {"sml": "salvo", "smr": "salvo", "pbl": "pbl", "missile": "missile"}


def squadron(designs, lot):
    """Ships drawn by lot, for as long as any can be afforded. There is always one."""
    chosen, left = [], POINTS
    costs = {design: price(design).total for design in designs if not design.decoy}
    while len(chosen) < MOST_SHIPS:
        affordable = [design for design, cost in costs.items() if cost <= left or not chosen]
        if not affordable:
            break
        chosen.append(lot.choice(affordable))
        left -= costs[chosen[-1]]
    return chosen


def meeting(blue, red, sensors, movement="cinematic"):
    """Two lists of designs, in lines abreast at either end of a table."""
    ships = [
        Placement(side, f"{side}{n}", design, x, 30 + 4.0 * (n - len(line) / 2), course=c, speed=6)
        for side, line, x, c in (("Blue", blue, 12.0, 3), ("Red", red, 72.0, 9))
        for n, design in enumerate(line, 1)
    ]
    return Scenario("Meeting", sensors, ships, movement=movement, table=Table(84.0, 60.0))


def weapons_of(fleets):
    """The names under which `WeaponCount` will count what these fleets can fire."""
    parts = [part for fleet in fleets for design in fleet.designs for part in design.systems]
    names = {_THROWN[part.kind] for part in parts if part.kind in _THROWN}
    names |= {f"{p.variant} fighters" for p in parts if p.kind == "hangar" and p.variant != "empty"}
    names |= {f"{part.kind} in defence" for part in parts if part.equipment().defends(part)}
    return names | {part.name for part in parts if part.kind in weapons()}


class WeaponCount(Invariants):
    """Reads each turn's logs. A hit is a shot that scores, or a ship that a bolt hurts."""

    def __init__(self):
        super().__init__()
        self.shots, self.hits = Counter(), Counter()

    def turn_ended(self, battle):
        super().turn_ended(battle)
        for event in battle.field.log.events:
            if event.turn == battle.field.turn and event.side >= 0:
                self._count(event, battle.field.fleets[event.side].by_name.get(event.unit))

    def _count(self, event, unit):
        match event.fact:
            case facts.Attack(dice=facts.Gunfire(rolls)):
                for label, rolled in rolls:
                    self._shot(label.partition(".")[0], rolled)
            case facts.Attack(dice=facts.Strafing(rolled)) | facts.FiredOnCraft(_, rolled, ""):
                self._shot(f"{unit.fighters} fighters", rolled)
            case facts.FiredOnCraft(_, rolled, mount):
                self._shot(f"{unit.design.called(mount)[0].kind} in defence", rolled)
            case facts.Attack(dice=dice) if type(dice) in _STRIKES:
                self.hits[_STRIKES[type(dice)]] += event.points > 0
            case facts.Happened(what) if what in _LAUNCHES:
                self.shots[_LAUNCHES[what]] += 1

    def _shot(self, name, rolled):
        self.shots[name] += 1
        self.hits[name] += rolled.points > 0


def fight(fleets, sensors, number):
    """Battle `number`. Every pair of fleets meets in turn, under each kind of movement."""
    lot = Random(f"{sensors} {number}")
    rest, blue = divmod(number, len(fleets))
    rest, red = divmod(rest, len(fleets))
    sides = [squadron(fleets[each].designs, lot) for each in (blue, red)]
    count = WeaponCount()
    scenario = meeting(*sides, sensors, "vector" if rest % 2 else "cinematic")
    battle = start(scenario, f"battle {number}", watcher=count)
    play(battle, [bot_named("default"), bot_named("default")], count)
    return count
