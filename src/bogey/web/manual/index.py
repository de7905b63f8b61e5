"""Where the manual explains each rule number, verb and `[rules]` key. It is read from the pages.

A verb has a row in a table of the orders page, and a key in a table of switches. Either leads to
what its row's "Rule" column cites, or else to the row.
"""

from functools import cache

from markdown_it.token import Token

from bogey.sensors.system import SensorSystem
from bogey.web.manual.parsing import RULE_NUMBER, TableRow, address_of, parsed, plain_text
from bogey.web.manual.sources import page_names

_ANY_SYSTEM = ""


def rule_address(name: str, system: type[SensorSystem]) -> str:
    """Under this sensor system. The name may also be the system's own, or one of its headings.

    The manual cannot know what a house rule adds, so that leads to the page on house rules.
    """
    lineage = [base.name for base in system.__mro__ if issubclass(base, SensorSystem)]
    for scope in (*lineage, _ANY_SYSTEM):
        if (scope, name) in _terms():
            return _terms()[scope, name]
    return "house-rules"


@cache
def numbered_rules() -> dict[str, str]:
    return {number: f"{page}#{number}" for page in page_names() for number in parsed(page).rules}


@cache
def _terms() -> dict[tuple[str, str], str]:
    """By the sensor system under which a name holds, and the name."""
    terms = {(_ANY_SYSTEM, number): address for number, address in numbered_rules().items()}
    for page in page_names():
        terms[page, page] = page
        for heading in parsed(page).headings:
            terms[page, heading.anchor] = f"{page}#{heading.anchor}"
            terms.setdefault((heading.text, heading.text), f"{page}#{heading.anchor}")
    for page in page_names():
        for row in parsed(page).rows:
            (head, first), *_ = row.cells.items()
            if page == "orders" and "Rule" in row.cells:
                scope = head if (head, head) in terms else _ANY_SYSTEM
            elif row.anchor:
                scope = _ANY_SYSTEM
            else:
                continue
            terms |= {(scope, name): _cited(row, page) for name in _names(first)}
    return terms


def _names(cell: Token) -> list[str]:
    return [code.content.split()[0] for code in cell.children or () if code.type == "code_inline"]


def _cited(row: TableRow, page: str) -> str:
    if cell := row.cells.get("Rule"):
        for child in cell.children or ():
            if child.type == "link_open" and (to := address_of(str(child.attrs["href"]), page)):
                return to
        if number := RULE_NUMBER.search(plain_text(cell)):
            return numbered_rules()[number[1]]
    return f"{page}#{row.anchor}"
