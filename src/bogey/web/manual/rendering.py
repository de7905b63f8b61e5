"""A page of the manual as HTML, whose links are relative to the app's root."""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise

from markdown_it.token import Token
from markupsafe import Markup, escape

from bogey.web.manual.index import numbered_rules
from bogey.web.manual.parsing import MARKDOWN, RULE_NUMBER, address_of, parsed, plain_text

_SCROLLER = '<div class="scroll" tabindex="0">'
"""A table that is wider than a phone scrolls by itself, and a keyboard can reach it."""

_SENTENCE = 45
"""A cell of more characters needs most of a phone's width."""


@cache
def html_of(name: str) -> Markup:
    tokens = [token.copy(attrs=dict(token.attrs)) for token in parsed(name).tokens]
    _mark_wide_tables(tokens)
    for token in tokens:
        token.children = token.children and [*_linked(token.children, name)]
    html = MARKDOWN.renderer.render(tokens, MARKDOWN.options, {})
    return Markup(
        html.replace("<table", f"{_SCROLLER}<table").replace("</table>", "</table></div>")
    )


def _mark_wide_tables(tokens: list[Token]) -> None:
    """On a phone, a table with sentences in one of several columns is shown a row to a block."""
    table = tokens[0]
    heads: list[str] = []
    for opening, inline in pairwise(tokens):
        if opening.type == "table_open":
            table, heads = opening, []
        elif opening.type == "tr_open":
            columns = iter(heads)
        elif opening.type == "th_open":
            heads.append(plain_text(inline))
        elif opening.type == "td_open":
            opening.attrs["data-head"] = next(columns)
            if len(heads) > 2 and len(plain_text(inline)) > _SENTENCE:
                table.attrs["class"] = "wide"


def _linked(inline: list[Token], page: str) -> Iterator[Token]:
    in_link = False
    for token in inline:
        in_link = token.type == "link_open" or (in_link and token.type != "link_close")
        if token.type in ("link_open", "image"):
            attribute = "src" if token.type == "image" else "href"
            link = str(token.attrs[attribute])
            address = address_of(link, page)
            served = link if address is None else f"manual/{address}"
            yield token.copy(attrs=token.attrs | {attribute: served})
        elif token.type == "text" and not in_link and "states" not in token.meta:
            yield Token("html_inline", "", 0, content=_citing(token.content))
        else:
            yield token


def _citing(text: str) -> str:
    """Each rule's number becomes a link to the rule."""
    rules = numbered_rules()
    return Markup().join(
        Markup('<a href="manual/{}">{}</a>').format(rules[part], part)
        if part in rules
        else escape(part)
        for part in RULE_NUMBER.split(text)
    )
