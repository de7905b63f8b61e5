"""Lines such as `buy Torch as Vega` to `Orders`, typed or in a mail."""

import json
import re
from collections.abc import Iterable
from typing import NamedTuple

from bogey.formats.conditions import read_condition
from bogey.formats.design_table import read_design
from bogey.formats.mail.letters import MailLine, lines_of
from bogey.formats.mail.saved import Mail
from bogey.formats.model import CONDITION
from bogey.formats.muster.basket import Basket
from bogey.formats.muster.files import add_files, is_ship_file
from bogey.formats.orders.reader import check_length
from bogey.formats.orders.scanner import ENDED, Names, Scanner, shortened
from bogey.formats.sections import Section, folded
from bogey.formats.ship_files import ShipFile
from bogey.referee.view import View
from bogey.rules.design import Design
from bogey.rules.orders import Orders
from bogey.rules.purchases import Purchase
from bogey.rules.refusals import Refusal, Stale, Unreadable, remedy

_NUMBER = r"[+-]?[0-9]{1,7}(?:\.[0-9]+)?"
_PLACE = re.compile(rf"at \(?({_NUMBER})(?: ?, ?| )({_NUMBER})\)?")
_COURSE = re.compile(rf"course ([0-9]{{1,2}}){ENDED}")
_COUNT = re.compile(rf"x ?([0-9]{{1,6}}){ENDED}")
_END_OF_NAME = re.compile(
    rf",? (?:at \(?{_NUMBER}(?: ?,| {_NUMBER})|course [0-9]|with \{{|x ?[0-9]+{ENDED})"
    r"|, buy | ?[;#]|\.?$"
)
_PURCHASE = re.compile(r"buy |design .{1,300} \{")
_NEARLY = re.compile(r"(buy|byu|bu|uby|b.y|design|decision)\b")
_BUYS = re.compile(r"^ *buy ", re.IGNORECASE | re.MULTILINE)
_DECISION = re.compile(r"decision:? ?([0-9]{1,9})$")


class FleetRead(NamedTuple):
    """`chat` is the lines that were no purchases, and `notes` what a file's import had to say."""

    orders: Orders
    chat: list[str]
    notes: list[str]


class _Reader:
    def __init__(self, view: View, mates: Iterable[Purchase]) -> None:
        assert view.terms is not None
        self.view = view
        self.basket = Basket(view.terms, mates)
        self.designs = {offer.name: offer.design for offer in view.terms.offers}
        self.headings = {folded(name): name for name in self.designs}
        self.orders = Orders()
        self.buys = False
        self.chat: list[MailLine] = []

    def read(self, text: str) -> Orders:
        """Purchases are in the newest letter that has any: a sheet may be filled in as quoted."""
        lines = [line for line in lines_of(text, _opens_purchase, True) if not line.is_heading]
        age = min((line.age for line in lines if line.named or line.sees("auto$")), default=0)
        own = [line for line in lines if line.age == 0 or (line.age == age and line.named)]
        for line in own:
            if line.named and line.take_word("design"):
                self._read_design(line)
        names = Names.of(self.designs)
        for line in own:
            if line.take_word("buy"):
                self._read_purchase(line, names)
            elif not line.at_end():
                self._read_other(line)
        quoted = [int(found[1]) for line in lines if (found := line.sees(_DECISION))]
        if quoted and self.orders.decision is None:
            self.orders.decision = max(quoted)
        if self.buys:
            self.orders.fleet, self.orders.auto = self.basket.ships(), False
        elif self.chat and not self.orders.auto:
            raise self._buys_nothing(self.chat[0])
        return self.orders

    def _read_other(self, line: MailLine) -> None:
        """Anything else is chat, unless it may be a mistyped purchase."""
        if found := line.take(_DECISION):
            self.orders.decision = int(found[1])
        elif found := line.take(r"turn:? ?([0-9]{1,9})$"):
            if int(found[1]):
                raise Stale(f"these orders are for turn {found[1]}, but fleets are being mustered")
        elif line.take(r"auto\.?$"):
            self.orders.auto = True
        else:
            words = re.sub(r"[ ,.;:!?]+", " ", f" {line.lower.partition('#')[0]} ")
            if line.sees(_NEARLY) or any(f" {name} " in words for name in self.headings):
                raise self._buys_nothing(line)
            self.chat.append(line)

    def _buys_nothing(self, line: MailLine) -> Unreadable:
        form = f"buy {next(iter(self.designs), 'DESIGN')} as Vega"
        cure = f"write a line such as '{form}' for each ship, or put # before a remark"
        return line.refusal(f"'{_rest(line)}' buys nothing; fleets are being mustered, so {cure}")

    def _read_design(self, line: MailLine) -> None:
        heading = _quoted(line) or line.text[line.place :].partition("{")[0].strip()
        line.take(r"[^{]*")
        section = Section({}, f"line {line.number}")
        heading = section.as_name(heading, "design")
        design = read_design(Section(_json(line), f"{section.place}, design {heading}"), heading)
        if not line.at_end():
            raise line.refusal(f"'{_rest(line)}' cannot follow a design; give it a new line")
        self.designs.pop(self.headings.get(folded(heading), ""), None)
        self.designs[heading], self.headings[folded(heading)] = design, heading

    def _read_purchase(self, line: MailLine, names: Names) -> None:
        self.buys = True
        if line.sees(r"(none|nothing)\.? ?(#|$)") and "none" not in names.meanings:
            return
        design, count = self._design(line, names)
        ship = Purchase("", design)
        while not line.at_end():
            line.take("[;,]")
            _check_not_repeated(line, ship, count)
            if found := line.take(_COUNT):
                count = int(found[1])
            elif found := line.take(_PLACE):
                ship.place = (float(found[1]), float(found[2]))
            elif (found := line.take(_COURSE)) and 1 <= int(found[1]) <= 12:
                ship.course = int(found[1])
            elif found:
                raise line.refusal(f"there is no course {found[1]}; give one from 1 to 12")
            elif line.take(r"with (?=\{)"):
                damage = Section(_json(line), f"line {line.number}").only(CONDITION.keys)
                ship.condition = read_condition(damage, design)
            elif not ship.name and line.take_word("as"):
                ship.name = Section({}, f"line {line.number}").as_name(_name(line), "as")
            elif not line.at_end():
                cure = "after the design may come 'x2', 'as NAME', 'at X, Y' and 'course N'"
                raise line.refusal(f"'{line.word()}' cannot be read here; {cure}")
        if count == 0:
            raise line.refusal("x0 buys nothing; take the line out")
        try:
            self.basket.add(ship, count or 1)
        except Refusal as refusal:
            raise line.refusal(str(refusal)) from None

    def _design(self, line: MailLine, names: Names) -> tuple[Design, int | None]:
        """With the number that is written before it, as in `buy 2 Torch`."""
        count = None
        heading = line.take_name(names)
        if not heading and (found := line.take(r"([0-9]{1,6}) ?x? ")):
            count, heading = int(found[1]), line.take_name(names)
        if not heading:
            typed = shortened(
                re.split(r" as | x ?[0-9]| at |#", line.text[line.place :])[0].strip()
            )
            raise line.refusal(f"no design '{typed}' is on sale; {remedy(typed, self.designs)}")
        return self.designs[heading], count


def _check_not_repeated(line: Scanner, ship: Purchase, count: int | None) -> None:
    for what, pattern, is_given in (
        ("count", _COUNT, count is not None),
        ("place", _PLACE, ship.place is not None),
        ("course", _COURSE, bool(ship.course)),
    ):
        if is_given and line.sees(pattern):
            raise line.refusal(f"its {what} is given twice; take one out")


def _opens_purchase(line: Scanner) -> bool:
    return line.sees(_PURCHASE) is not None


def _rest(line: Scanner) -> str:
    return shortened(line.text[line.place :])


def _json(line: Scanner) -> object:
    try:
        value, line.place = json.JSONDecoder().raw_decode(line.text, line.place)
    except (ValueError, RecursionError):
        cure = "keep it on one line, or send a ship file"
        raise line.refusal(f"'{_rest(line)}' is cut off or is not valid JSON; {cure}") from None
    line.take(" ?")
    return value


def _quoted(line: Scanner) -> str:
    return str(_json(line)) if line.sees('"') else ""


def _name(line: Scanner) -> str:
    if line.sees('"'):
        return _quoted(line)
    end = _END_OF_NAME.search(line.lower, line.place)
    assert end is not None
    name, line.place = line.text[line.place : end.start()], end.start()
    line.take(" ?")
    return name


def read_muster(given: str | Mail, view: View, mates: Iterable[Purchase] = ()) -> FleetRead:
    """Understand lines of purchases, a ship file or a share link, without asking if it is legal.

    `mates` are the ships that the side's other players have bought.
    """
    reader, mail = _Reader(view, mates), Mail(given) if isinstance(given, str) else given
    texts = [text for text in mail.attached if is_ship_file(text) or _BUYS.search(text)]
    if not texts or _BUYS.search(mail.text):
        texts.append(mail.text)
    files = [ShipFile(text) for text in texts if is_ship_file(text)]
    if len(texts) > 1 and len(files) < len(texts):
        raise Unreadable("the mail holds more than one fleet; send only the one that you mean")
    if files:
        notes = add_files(reader.basket, view.side, files, renames=len(files) > 1)
        return FleetRead(Orders(fleet=reader.basket.ships()), [], notes)
    (text,) = texts
    check_length(text, "the fleet is", "less")
    orders = reader.read(text)
    if orders.fleet is None and not orders.auto and (mail.unread or mail.attached):
        cure = "attach a ship file as text, or write lines such as 'buy DESIGN as Vega'"
        raise Unreadable(f"no fleet can be read from the mail or from what is attached; {cure}")
    return FleetRead(orders, [line.words for line in reader.chat], [])
