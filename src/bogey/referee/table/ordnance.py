"""Scoring bolts, heavy missiles and mines at a table, where the players say what has hit."""

from typing import Final

from bogey.referee.casualties import damage_words, suffer
from bogey.referee.ordnance import set_shroud
from bogey.referee.table.battle import TableBattle
from bogey.referee.table.firing import aims
from bogey.referee.table.step import SharedStep, StepResult
from bogey.referee.warheads import screens_met
from bogey.rules.bolts import BLAST_TABLES
from bogey.rules.damage import Damage
from bogey.rules.design import ON_PAPER
from bogey.rules.events import Cause, listed
from bogey.rules.heavy_missiles import EMP, WEAPONS, Detonation
from bogey.rules.mines import SETS_OFF, SWEEPS
from bogey.rules.refusals import Illegal, Stale, check_choice
from bogey.rules.scoring import beam_table, throw
from bogey.rules.shrouds import GLAND
from bogey.rules.systems import MOST_CLASS
from bogey.rules.units import Salvo, Ship
from bogey.sensors.umpire import NOBODY

ORDNANCE: Final = {
    "bolt": "a plasma bolt",
    **WEAPONS,
    "mine": "a mine",
    "sweep": "a mine that it sweeps",
}
"""What one step can score, in words."""
_CAUSES: Final[dict[str, Cause]] = {"bolt": "plasma bolt", "mine": "mine", "sweep": "mine"}


class Blast(SharedStep, kind="blast"):
    """One of `ORDNANCE` has got through to a ship. It is `side`'s, or else the first enemy's.

    `count` is the strength that a bolt has left, and `aim` is a needle missile's.
    """

    target: str
    weapon: str
    side: str = ""
    count: int = 1
    aim: str = ""

    def apply(self, battle: TableBattle, result: StepResult) -> None:
        victim, phase = battle.ship(self.target), battle.phase
        check_choice(self.weapon, ORDNANCE, "there is no weapon")
        if self.aim:
            check_choice(self.aim, aims(), "a needle cannot aim at")
        if self.weapon == "bolt" and not 1 <= self.count <= MOST_CLASS:
            raise Illegal(f"a bolt rolls a die for each point of strength, from 1 to {MOST_CLASS}")
        self.object_if(phase != "fire", f"nothing is scored in the {phase} phase", result)
        side = battle.side_named(self.side) if self.side else int(victim.side == 0)
        harmless = side == victim.side and self.weapon != "bolt"
        self.object_if(harmless, "missiles and mines attack only enemy ships", result)
        damage, words = self._roll(battle, victim, screens_met(battle, side, victim))
        battle.shots_fired = True
        if damage.total() and side != victim.side:
            battle.last_attacker[victim.roller] = side
            if contact := battle.umpire.plots[side].contact_of(victim):
                contact.scored += damage.total()
        if not battle.on_paper(victim) and (damage.total() or damage.pulse or damage.needled):
            suffer(battle, victim, damage, _CAUSES.get(self.weapon, "heavy missile"))
        called = battle.called(victim)
        told = result.lines if called else result.secrets
        told.append(f"{called or battle.named(victim)} meets {ORDNANCE[self.weapon]}: {words}.")

    def _roll(self, battle: TableBattle, victim: Ship, screen: int) -> tuple[Damage, str]:
        """The damage, and what came of the dice in words that do not name the screen."""
        damage, cup = Damage(), battle.dice.cup(victim.roller, "fire")
        if self.weapon in WEAPONS:
            aim = self.aim or ("" if battle.keeps_hulls else "system named")
            hit = Detonation(self.weapon, aim, screen, victim.advanced_screens(), cup)
            return hit.damage, _warhead_words(hit)
        if self.weapon == "bolt":
            thrown = throw(cup, self.count, BLAST_TABLES[screen])
            damage.add(thrown.total())
            return damage, f"rolled {listed(thrown.dice)}. {damage_words(damage)}"
        rules, die = battle.field.rules, cup.roll() if self.weapon == "sweep" else 0
        if die > SETS_OFF:
            fate = "is removed" if die >= SWEEPS else "stays live, but lets the sweeper by"
            return damage, f"rolled {die}, so it {fate}"
        thrown = throw(cup, rules.mine_dice, beam_table(screen, 0, rules.rerolls))
        damage.add_throw(thrown)
        sweep = f"rolled {die}, so it goes off, and " if die else ""
        return damage, f"{sweep}rolled {thrown.rolled().faces()}. {damage_words(damage)}"


def _warhead_words(hit: Detonation) -> str:
    if hit.warhead == EMP:
        check = f"Every system checks, and fails on {hit.damage.pulse}+"
        return f"rolled {hit.die}. {check if hit.damage.pulse else 'No effect'}"
    mark = f"the {hit.aim} is {'wrecked' if hit.damage.needled else 'missed'}"
    aimed = f"rolled {hit.die}, so {mark}, and " if hit.aim else ""
    return f"{aimed}rolled {listed(hit.dice)}. {damage_words(hit.damage)}"


class Shroud(SharedStep, kind="shroud"):
    """A ship shows that it has `raised` its vapour shroud, which falls at the end of the turn."""

    ship: str
    raised: bool = True

    def apply(self, battle: TableBattle, result: StepResult) -> None:
        ship = battle.ship(self.ship)
        lacks = self.raised and ship.design.role != ON_PAPER and not ship.count(GLAND)
        self.object_if(lacks, "it has no working vapour shroud", result)
        battle.field.fleets[ship.side].has_ordnance = True
        set_shroud(battle, ship, self.raised)
        result.secrets.append(f"{battle.named(ship)} is {'' if self.raised else 'not '}shrouded.")


def missiles_on_table(battle: TableBattle) -> dict[str, Salvo]:
    """The heavy missiles that Bogey is flying and both sides can see to be such, by their keys."""
    found = {}
    for plot in battle.umpire.plots:
        for contact in plot.picture.contacts:
            marker = plot.by_label[contact.label].unit
            if contact.kind == "missile" and isinstance(marker, Salvo):
                found[battle.called(marker)] = marker
    return found


class SpendMissile(SharedStep, kind="spend missile"):
    """A heavy `missile` has attacked or been shot down, and so flies no further."""

    missile: str

    def apply(self, battle: TableBattle, result: StepResult) -> None:
        missile = missiles_on_table(battle).get(self.missile)
        if missile is None:
            raise Stale(f"there is no missile '{self.missile}' on the table")
        missile.become("destroyed")
        battle.umpire.gone(missile, "", NOBODY)
        result.lines.append(f"{self.missile} is spent.")
