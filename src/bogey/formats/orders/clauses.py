"""Reading one clause, by nothing but its verb's declaration."""

import re

from bogey.formats.orders.scanner import ENDED, Names, Scanner
from bogey.formats.orders.sheet import usage
from bogey.formats.orders.targets import TargetReader, read_place
from bogey.referee.view import View
from bogey.rules.catalogue import catalogue
from bogey.rules.orders import CONDITIONS, DECLINE, PLACE, Clause, Condition, Verb, declined
from bogey.rules.refusals import Unreadable, remedy
from bogey.rules.units import Ship, Unit
from bogey.sensors.catalogue import sensor_systems

_NUMBER = rf"([0-9]{{1,6}}){ENDED}"
_COUNT = re.compile(rf"(?:x ?)?{_NUMBER}")
_INCHES = re.compile(rf'([0-9]{{1,7}}(?:\.[0-9]{{1,20}})?)(?:"|{ENDED})')
_AIM = re.compile(rf"([a-z]+(?:-[a-z]+)*)(?:-[0-9]{{1,4}})?(?:\.[0-9]{{1,3}})?{ENDED}")


def _systems(unit: Unit) -> list[str]:
    """Every word for a part of the ship: `beam`, `beam-2` and `beam-2.1`."""
    parts = unit.design.parts if isinstance(unit, Ship) else []
    words = [word for part in parts for word in (part.kind, part.name, part.label)]
    only_ones = [f"{part.name}.1" for part in parts if part.label == part.name]
    return list(dict.fromkeys(words + only_ones))


class ClauseReader:
    """Reads the clauses of one game's language, for one side."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.verbs = view.book.verbs()
        self.declinable = sorted({verb.topic for verb in self.verbs.values() if verb.declinable})
        self.targets = TargetReader(view)
        self._parts: dict[str, Names] = {}

    def sees_verb(self, line: Scanner) -> bool:
        return line.sees_word(*self.verbs, *self.declinable)

    def read(self, line: Scanner, unit: Unit) -> Clause:
        start = line.place
        topic = line.take_word(*self.declinable)
        if topic and line.take_word(DECLINE):
            clause, form = declined(topic), f"{topic} {DECLINE}"
        else:
            line.place = start
            verb = self.verbs.get(line.take_word(*self.verbs))
            if verb is None:
                raise self._unknown(line)
            clause, form = self._arguments(line, verb, unit), usage(verb)
        clause.condition = self._condition(line)
        if not line.at_clause_end():
            cure = "put ; between clauses" if self.sees_verb(line) else f"write {form}"
            raise line.refusal(f"'{line.word()}' does not belong in this clause; {cure}")
        return clause

    def _arguments(self, line: Scanner, verb: Verb, unit: Unit) -> Clause:
        clause = Clause(verb.name, topic=verb.topic)
        if line.sees_word(DECLINE):
            raise line.refusal(f"there is no '{verb.name} {DECLINE}'; {self._declining(verb)}")
        if PLACE in verb.targets:
            clause.place = read_place(line)
        if verb.targets and clause.place is None:
            line.take_word("at", "on")
            clause.targets = self.targets.read(line, verb, unit.name)
        elif not verb.targets and verb.topic != verb.name and verb.topic in self.verbs:
            line.take_word(verb.topic)  # As in `hold fire`.
        if verb.number:
            word = "" if verb.number == "N" else rf"(?:{re.escape(verb.number)} ?-? ?)?"
            found = line.take(word + _NUMBER)
            if not found:
                raise line.refusal(f"{verb.name} needs a whole number; write {usage(verb)}")
            clause.number = int(found[1])
        if verb.system:
            clause.systems = (self._system(line, unit),)
        self._options(line, verb, unit, clause)
        return clause

    def _options(self, line: Scanner, verb: Verb, unit: Unit, clause: Clause) -> None:
        """`with`, `at` and `xN`, each once and in any order."""
        mounts, aimed, counted = verb.mounts, verb.aimed, verb.counted
        while True:
            if mounts and line.take_word("with"):
                clause.systems, mounts = clause.systems + self._mounts(line, unit), False
            elif aimed and line.take_word("at"):
                clause.aim, aimed = self._aim(line), False
            elif counted and (found := line.take(_COUNT)):
                clause.count, counted = int(found[1]), False
            else:
                return

    def _system(self, line: Scanner, unit: Unit) -> str:
        if unit.name not in self._parts:
            self._parts[unit.name] = Names.of(_systems(unit))
        if system := line.take_name(self._parts[unit.name]):
            return system
        systems, word = _systems(unit), line.word()
        cause = "a system must be named" if line.at_clause_end() else f"{unit.name} has no '{word}'"
        raise line.refusal(f"{cause}; {remedy(word, systems)}")

    def _mounts(self, line: Scanner, unit: Unit) -> tuple[str, ...]:
        mounts = [self._system(line, unit)]
        while True:
            comma = line.place
            if not line.take(",|and ") or line.at_clause_end() or self.sees_verb(line):
                line.place = comma
                return tuple(mounts)
            mounts.append(self._system(line, unit))

    def _aim(self, line: Scanner) -> str:
        """Any kind of system will do, since what the enemy carries may be a secret."""
        word = line.word()
        found = line.take(_AIM)
        if not found or found[1] not in catalogue():
            raise line.refusal(f"'{word}' is no system to aim at; {remedy(word, catalogue())}")
        return found[0]

    def _condition(self, line: Scanner) -> Condition | None:
        opening = line.take_word("when", "if", "until")
        if not opening:
            return None
        word, what = line.word(), line.take_word(*CONDITIONS)
        if not what:
            raise line.refusal(f"there is no '{opening} {word}'; {remedy(word, CONDITIONS)}")
        condition = Condition(what, until=opening == "until")
        if what == "within":
            found = line.take(_INCHES)
            if not found:
                raise line.refusal(f"within needs a range, as in '{opening} within 12'")
            condition.inches = float(found[1])
        return condition

    def _declining(self, verb: Verb) -> str:
        if verb.topic in self.declinable:
            return f"write '{verb.topic} {DECLINE}'"
        for other in self.verbs.values():
            if other.topic == verb.topic and other is not verb and not other.targets:
                return f"write '{other.name}'"
        return f"write {usage(verb)}, or leave the clause out"

    def _unknown(self, line: Scanner) -> Unreadable:
        word, sensors = line.word(), self.view.book.sensors
        homes = [
            name
            for name, system in sensor_systems().items()
            if any(verb.name == word.lower() for verb in system.verbs)
        ]
        if sensors.name in homes:
            cause = f"'{word}' is switched off by this game's [rules]"
        elif homes:
            home = " or ".join(homes)
            cause = f"'{word}' is an order under {home}, and this game uses {sensors.name}"
        elif word.lower() in self.declinable:
            return line.refusal(f"'{word}' only goes in '{word.lower()} {DECLINE}'")
        elif re.fullmatch(r"[a-z]{0,2}[-+0-9][-+.\w]*|[ps]|port|starboard", word.lower()):
            form = "TP3 MD4" if self.view.book.vector else "P2+4, S1 or -3"
            return line.refusal(f"'{word}' cannot be read as a move; write as in {form}")
        else:
            cause = f"there is no order '{word}'"
        return line.refusal(f"{cause}; {remedy(word, [*self.verbs, 'roll', 'always', 'forget'])}")
