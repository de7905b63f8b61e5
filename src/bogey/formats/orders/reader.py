"""Order text to `Orders`. Every line is understood or refused: a typo never becomes no orders."""

import re
from collections.abc import Collection
from difflib import get_close_matches

from bogey.formats.orders.clauses import ClauseReader
from bogey.formats.orders.mail import MailLine, lines_of
from bogey.formats.orders.moves import MoveReader, sees_move
from bogey.formats.orders.scanner import ENDED, Names, Scanner, shortened, tidy
from bogey.referee.checks import check
from bogey.referee.view import View
from bogey.rules.orders import Clause, Orders, UnitOrders
from bogey.rules.refusals import Illegal, Stale, Unreadable, remedy
from bogey.rules.units import Group, Unit

MOST_CHARACTERS = 200_000
MOST_LINES = 5_000
MOST_CLAUSES = 10_000
"""In all, counting those of an `all:` line once for each ship, and a long one as several."""

_ALL = "all"
_SIDE_WORDS = ("first", "last", "auto", "pass", "decision", "turn")
_COLON = re.compile(" ?:")
_HEADING = re.compile(r"([^:;#]{1,80}):")
_AFTER_NAME = re.compile(r":|- (?=[a-z+-])")
_NO_MOVE = re.compile(r"\+?[0-9][-0-9 ()]{5}|0")
"""A telephone number in a signature, or a miss in a quoted log."""
_BETWEEN_CLAUSES = re.compile(r"(?:[;, ]|\. )+")


class _Sheet:
    """What one unit has been told so far."""

    def __init__(self, unit: Unit, line: MailLine) -> None:
        self.unit = unit
        self.line = line.number
        self.depth: int | None = None
        self.moves = MoveReader(unit.name)
        self.clauses: list[Clause] = []
        self.always: list[Clause] = []
        self.forget = False

    def fall_back_on(self, general: "_Sheet") -> None:
        """Take from an `all:` line whatever the unit's own lines leave open."""
        if not self.moves.lines:
            self.moves = general.moves
        for own, others in ((self.clauses, general.clauses), (self.always, general.always)):
            topics = {clause.topic for clause in own}
            own.extend(clause for clause in others if clause.topic not in topics)
        self.forget |= general.forget

    def orders(self) -> UnitOrders:
        move = self.moves.move if self.moves.lines else None
        always = self.always or None
        return UnitOrders(self.unit.name, move, self.clauses, always=always, forget=self.forget)


class _Reader:
    def __init__(self, view: View, ships: Collection[str] | None) -> None:
        self.view = view
        self.units = view.units()
        self.names = Names.of(self.units)
        self.commanded = {ship.name for ship in view.ships} if ships is None else set(ships)
        self.clauses = ClauseReader(view)
        self.orders = Orders()
        self.sheets: dict[str, _Sheet] = {}
        self.general: dict[str, _Sheet] = {}
        self.running_on: list[_Sheet] | None = None
        """The units of the line above, if it ended in mid-air or itself ran on from another."""
        self.answered: list[int] = []
        """The decisions that the mail quotes."""
        self.dated = False
        self.work = 0

    def read(self, text: str) -> Orders:
        if len(text) > MOST_CHARACTERS or len(text.splitlines()) > MOST_LINES:
            limit = f"{MOST_CHARACTERS:,} characters or {MOST_LINES:,} lines"
            raise Unreadable(f"the orders are past the limit of {limit}; send only the orders")
        under_name = False
        for line in lines_of(text, self._opens_with_name, self._has_order_word):
            if line.aside:
                self._pass_over(line, under_name)
            else:
                self._read_line(line)
            under_name = line.is_bare_name
        self._check_answered()
        for name, general in self.general.items():
            if self.sheets.setdefault(name, general) is not general:
                self.sheets[name].fall_back_on(general)
        self.orders.units = [sheet.orders() for sheet in self.sheets.values()]
        return self.orders

    def _opens_with_name(self, line: Scanner) -> bool:
        start = line.place
        name = line.take_name(self.names, _COLON)
        line.place = start
        return bool(name)

    def _has_order_word(self, line: Scanner) -> bool:
        """Whether any word of a line is a verb, a unit's name or a side's word, or nearly so."""
        known = [*_SIDE_WORDS, *self.clauses.verbs, *self.names.meanings, "roll", "forget"]
        words = re.findall(r"\w+", line.lower)
        return any(get_close_matches(word, known, 1, 0.75) for word in words)

    def _sees_clause(self, line: Scanner) -> bool:
        return line.sees_word("always", "forget") or sees_move(line) or self.clauses.sees_verb(line)

    def _read_line(self, line: MailLine) -> None:
        sheets = self._addressees(line)
        if sheets is None:
            self._read_side_line(line)
        start = line.place
        for sheet in sheets or []:
            line.place = start
            self.read_clauses(line, sheet)
        if sheets == []:
            raise line.refusal("none of your ships is in play for 'all' to mean; leave it out")
        if sheets is not self.running_on:
            in_mid_air = line.lower[: line.place].rstrip().endswith((";", ",", ":"))
            self.running_on = sheets if in_mid_air else None

    def _addressees(self, line: MailLine) -> list[_Sheet] | None:
        """Whom a line is for; None if it is the side's own."""
        name = line.take_name(self.names, _COLON)
        if not name:
            if line.take(f"[\"']?{_ALL} ?:"):
                return self._everyone(line)
            if line.sees_word(*_SIDE_WORDS):
                return None
            if self.running_on and self._sees_clause(line):
                return self.running_on
            name = line.take_name(self.names)
        if not name:
            raise self._unknown_unit(line)
        line.take(_AFTER_NAME)
        unit = self.units[name]
        if (unit.carrier if isinstance(unit, Group) else unit).name not in self.commanded:
            cure = "give orders only to your own ships"
            raise Illegal(f"line {line.number}: {name} is another player's; {cure}")
        return [self.sheets.setdefault(name, _Sheet(unit, line))]

    def _everyone(self, line: MailLine) -> list[_Sheet]:
        ships = [ship for ship in self.view.line if ship.name in self.commanded]
        self._count(line, len(ships) * (1 + len(line.text) // 200))
        return [self.general.setdefault(ship.name, _Sheet(ship, line)) for ship in ships]

    def read_clauses(self, line: MailLine, sheet: _Sheet) -> None:
        while True:
            line.take(_BETWEEN_CLAUSES)
            if line.at_end():
                return
            start = line.place
            self._note_depth(line, sheet)
            self._read_clause(line, sheet)
            self._count(line, 1 + (line.place - start) // 20)
            if not line.at_clause_end() and not self.clauses.sees_verb(line):
                raise line.refusal(f"'{line.word()}' cannot be read here; put ; between clauses")

    def _read_clause(self, line: MailLine, sheet: _Sheet) -> None:
        if self.clauses.sees_verb(line):
            sheet.clauses.append(self.clauses.read(line, sheet.unit))
        elif sees_move(line):
            sheet.moves.read(line)
        elif line.take_word("forget"):
            sheet.forget = True
        elif line.take_word("always"):
            if sees_move(line) or line.at_clause_end():
                raise line.refusal("always keeps a clause but no move, as in 'always fire nearest'")
            sheet.always.append(self.clauses.read(line, sheet.unit))
        elif word := line.take_word(*_SIDE_WORDS[:-1]):
            raise line.refusal(f"'{word}' belongs to the side; put it on a line of its own")
        elif self._opens_with_name(line):
            raise line.refusal(f"'{line.word()}' starts another ship's orders; give it a new line")
        else:
            sheet.clauses.append(self.clauses.read(line, sheet.unit))

    def _note_depth(self, line: MailLine, sheet: _Sheet) -> None:
        """A quoted line beside a fresh one for the same unit may well be last turn's."""
        if sheet.depth not in (None, line.depth):
            cause = f"{sheet.unit.name} has orders both inside and outside the quoted text"
            raise line.refusal(f"{cause}; delete those that you do not mean")
        sheet.depth = line.depth

    def _count(self, line: MailLine, work: int) -> None:
        self.work += work
        if self.work > MOST_CLAUSES:
            raise line.refusal(f"the orders are past the limit of {MOST_CLAUSES:,} clauses")

    def _read_side_line(self, line: MailLine) -> None:
        orders = self.orders
        while not line.at_end():
            typed, word = line.word(), line.take_word(*_SIDE_WORDS)
            if word in ("first", "last"):
                if orders.initiative not in ("", word):
                    raise line.refusal("both first and last are given; keep one")
                orders.initiative = word
            elif word in ("auto", "pass"):
                orders.auto |= word == "auto"
                orders.passes |= word == "pass"
                if orders.auto and orders.passes:
                    raise line.refusal("both auto and pass are given; keep one")
            elif word:
                self._read_date(line, word)
            else:
                cure = "a ship's orders go on a line of their own, after its name"
                raise line.refusal(f"'{typed}' cannot go on a line of the side's; {cure}")
            line.take(_BETWEEN_CLAUSES)

    def _read_date(self, line: MailLine, word: str) -> None:
        found = line.take(rf":? ?([0-9]{{1,9}}){ENDED}( orders)?:?")
        if not found:
            raise line.refusal(f"{word} needs its number, as in '{word} 7'")
        number, turn = int(found[1]), self.view.turn
        self.dated = True
        if word == "decision":
            if self.orders.decision not in (None, number):
                raise line.refusal("two decisions are named; keep the one that you are answering")
            self.orders.decision = number
        elif number != turn:
            cause = f"these orders are for turn {number}, but it is turn {turn}"
            raise Stale(f"line {line.number}: {cause}; read the new report, and send new orders")

    def _pass_over(self, line: MailLine, under_name: bool) -> None:
        """Let a line of a signature or an earlier mail go, unless it could be meant as orders."""
        typed = shortened(line.text[line.place :])
        if found := line.sees("decision ([0-9]{1,9})$"):
            self.answered.append(int(found[1]))
        elif self._reads_as_orders(line, under_name):
            cause = f"'{typed}' stands below a signature or in an earlier mail"
            raise line.refusal(f"{cause}; move it up if you mean it, and delete it if not")

    def _reads_as_orders(self, line: MailLine, under_name: bool) -> bool:
        if line.sees("(first|last|auto|pass)$"):
            return True
        if line.named:
            line.take_name(self.names, _COLON)
            line.take(":")
            return not line.at_end()
        name = line.take_name(self.names)
        if not (name or line.take(_HEADING) or under_name) or not self._sees_clause(line):
            return False
        if not self.units or line.sees(_NO_MOVE):
            return False
        try:
            self.read_clauses(line, _Sheet(self.units.get(name) or self.view.ships[0], line))
        except Unreadable:
            return False
        return True

    def _check_answered(self) -> None:
        """A reply to an old order sheet is late, unless it says itself what it is for."""
        decision = self.view.decision
        if decision and self.answered and decision.id not in self.answered and not self.dated:
            raise Stale(
                f"this mail answers decision {self.answered[0]}, but {self.view.side}'s open "
                f"decision is {decision.id}; if it is meant for that, start it with a line "
                f"'decision {decision.id}'"
            )

    def _unknown_unit(self, line: MailLine) -> Unreadable:
        heading = _HEADING.match(line.text, line.place)
        if self._sees_clause(line):
            ship = min(self.commanded, default="Vega")
            return line.refusal(f"these orders name no ship; start with one, as in '{ship}: '")
        own = [name for name in self.units if name.rsplit("/")[0] in self.commanded] or self.units
        if heading:
            word = shortened(heading[1].strip())
            remark = " (put # before a remark)" * (word.count(" ") > 2)
            return line.refusal(f"you have no ship '{word}'{remark}; {remedy(word, [*own, _ALL])}")
        word = line.word()
        cure = remedy(word, [*own, *_SIDE_WORDS])
        return line.refusal(f"'{word}' is no ship of yours (put # before a remark); {cure}")


def read_orders(text: str, view: View, ships: Collection[str] | None = None) -> Orders:
    """Understand `text`, without asking if it is legal. `ships` are those that it may command."""
    return _Reader(view, ships).read(text)


def read_line(text: str, view: View, unit: Unit) -> UnitOrders:
    """Understand what is typed for one unit, with or without its name."""
    line = MailLine(tidy(text), 0)
    if line.take_name(Names.of([unit.name]), _COLON):
        line.take(":")
    sheet = _Sheet(unit, line)
    _Reader(view, None).read_clauses(line, sheet)
    return sheet.orders()


def checked_orders(text: str, view: View, ships: Collection[str] | None = None) -> Orders:
    """Understand `text` and check it against the rules, naming the line of any fault."""
    reader = _Reader(view, ships)
    orders = reader.read(text)
    check(view, orders, {name: sheet.line for name, sheet in reader.sheets.items()})
    return orders
