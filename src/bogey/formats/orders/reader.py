"""Order text to `Orders`. Every line is understood or refused: a typo never becomes no orders."""

import re
from collections.abc import Collection

from bogey.formats.mail.letters import MailLine
from bogey.formats.mail.saved import Mail
from bogey.formats.orders.clauses import ClauseReader
from bogey.formats.orders.moves import MoveReader, sees_move
from bogey.formats.orders.names import ALL, SIDE_WORDS
from bogey.formats.orders.scanner import ENDED, Names, shortened, tidy
from bogey.formats.orders.shapes import AFTER_NAME, COLON, EVERYONE, HEADING, Shapes
from bogey.formats.orders.sifting import Sifter
from bogey.referee.checks import check
from bogey.referee.view import View
from bogey.rules.orders import Clause, Orders, UnitOrders
from bogey.rules.refusals import Illegal, Stale, Unreadable, remedy
from bogey.rules.units import Group, Unit

MOST_CHARACTERS = 200_000
MOST_LINES = 5_000
MOST_CLAUSES = 10_000
"""In all, counting those of an `all:` line once for each ship, and a long one as several."""

_BETWEEN_CLAUSES = re.compile(r"(?:[;, ]|\. )+")
_FAILED_FORMULA = re.compile(r"#(?:ERROR!|\xbf?[A-Z\u0410-\u042f]{3,6}\?)(?![^,; ])")
"""`#NAME?` in any of a spreadsheet's languages, which would pass for a remark."""


def check_length(text: str, subject: str, instead: str) -> None:
    """A refusal opens with `subject`, and says to send `instead`."""
    if len(text) > MOST_CHARACTERS or len(text.splitlines()) > MOST_LINES:
        limit = f"{MOST_CHARACTERS:,} characters or {MOST_LINES:,} lines"
        raise Unreadable(f"{subject} past the limit of {limit}; send {instead}")


class _Sheet:
    """What one unit has been told so far."""

    def __init__(self, unit: Unit, line: MailLine) -> None:
        self.unit = unit
        self.line = line.number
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
        self.commanded = {ship.name for ship in view.ships} if ships is None else set(ships)
        self.clauses = ClauseReader(view)
        self.shapes = Shapes(view, self.clauses, self._can_read)
        self.orders = Orders()
        self.sheets: dict[str, _Sheet] = {}
        self.general: dict[str, _Sheet] = {}
        self.above: list[_Sheet] = []
        """The units of the last line read."""
        self.chat: list[str] = []
        self.work = 0

    def read(self, given: str | Mail) -> Orders:
        """A `Mail` may have chat in it. Plain text is read strictly."""
        mail = given if isinstance(given, Mail) else Mail(given)
        check_length("\n".join([mail.text, *mail.attached]), "the orders are", "only the orders")
        sifter = Sifter(self.shapes, is_strict=mail is not given)
        for line in sifter.orders_in(mail):
            self._read_line(line)
        self.chat = sifter.chat
        for name, general in self.general.items():
            if self.sheets.setdefault(name, general) is not general:
                self.sheets[name].fall_back_on(general)
        self.orders.units = [sheet.orders() for sheet in self.sheets.values()]
        return self.orders

    def _can_read(self, line: MailLine, unit: Unit) -> bool:
        """Try a line out. It is left at the place where reading stopped."""
        work = self.work
        try:
            self.read_clauses(line, _Sheet(unit, line))
        except Unreadable:
            return False
        finally:
            self.work = work
        return True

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
        self.above = sheets or []

    def _addressees(self, line: MailLine) -> list[_Sheet] | None:
        """Whom a line is for; None if it is the side's own."""
        if line.carries_on:
            return self.above
        name = line.take_name(self.shapes.names, COLON)
        if not name:
            if line.take(EVERYONE):
                return self._everyone(line)
            if line.sees_word(*SIDE_WORDS):
                return None
            name = self.shapes.take_unit(line)
        if not name:
            raise self._unknown_unit(line)
        line.take(AFTER_NAME)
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
            if failed := _FAILED_FORMULA.match(line.text, line.place):
                cause = (
                    f"'{failed[0]}' is what a spreadsheet makes of orders that start with + or -"
                )
                raise line.refusal(f"{cause}; format the cell as text, and type them again")
            if line.at_end():
                return
            start = line.place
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
        elif word := line.take_word(*SIDE_WORDS[:-1]):
            raise line.refusal(f"'{word}' belongs to the side; put it on a line of its own")
        elif self.shapes.opens_with_name(line):
            raise line.refusal(f"'{line.word()}' starts another ship's orders; give it a new line")
        else:
            sheet.clauses.append(self.clauses.read(line, sheet.unit))

    def _count(self, line: MailLine, work: int) -> None:
        self.work += work
        if self.work > MOST_CLAUSES:
            raise line.refusal(f"the orders are past the limit of {MOST_CLAUSES:,} clauses")

    def _read_side_line(self, line: MailLine) -> None:
        orders = self.orders
        while not line.at_end():
            typed, word = line.word(), line.take_word(*SIDE_WORDS)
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
        if word == "decision":
            if self.orders.decision not in (None, number):
                raise line.refusal("two decisions are named; keep the one that you are answering")
            self.orders.decision = number
        elif number != turn:
            cause = f"these orders are for turn {number}, but it is turn {turn}"
            raise Stale(f"line {line.number}: {cause}; read the new report, and send new orders")

    def _unknown_unit(self, line: MailLine) -> Unreadable:
        heading = HEADING.match(line.text, line.place)
        if self.shapes.sees_clause(line):
            ship = min(self.commanded, default="Vega")
            return line.refusal(f"these orders name no ship; start with one, as in '{ship}: '")
        own = [name for name in self.units if name.rsplit("/")[0] in self.commanded] or self.units
        if heading:
            word = shortened(heading[1].strip())
            remark = " (put # before a remark)" * (word.count(" ") > 2)
            return line.refusal(f"you have no ship '{word}'{remark}; {remedy(word, [*own, ALL])}")
        word = line.word()
        cure = remedy(word, [*own, *SIDE_WORDS])
        return line.refusal(f"'{word}' is no ship of yours (put # before a remark); {cure}")


def read_orders(text: str, view: View, ships: Collection[str] | None = None) -> Orders:
    """Understand `text`, without asking if it is legal. `ships` are those that it may command."""
    if view.terms is not None:
        from bogey.formats.muster.reader import read_muster  # It is built on this module.

        return read_muster(text, view)[0]
    return _Reader(view, ships).read(text)


def read_line(text: str, view: View, unit: Unit) -> UnitOrders:
    """Understand what is typed for one unit, with or without its name."""
    line = MailLine(tidy(text), 0)
    if line.take_name(Names.of([unit.name]), COLON):
        line.take(":")
    sheet = _Sheet(unit, line)
    _Reader(view, None).read_clauses(line, sheet)
    return sheet.orders()


def checked_orders(text: str, view: View, ships: Collection[str] | None = None) -> Orders:
    """Understand `text` and check it against the rules, naming the line of any fault."""
    return orders_and_chat(text, view, ships)[0]


def orders_and_chat(
    given: str | Mail, view: View, ships: Collection[str] | None = None
) -> tuple[Orders, list[str]]:
    """The checked orders, and the lines that were read past."""
    reader = _Reader(view, ships)
    orders = reader.read(given)
    check(view, orders, {name: sheet.line for name, sheet in reader.sheets.items()})
    return orders, reader.chat
