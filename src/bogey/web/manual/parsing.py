"""One page's Markdown as tokens, with an anchor on each thing that can be linked to.

Addresses are relative to `manual/`, as in `locks#L9`.
"""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from typing import NamedTuple
from urllib.parse import urlsplit

from markdown_it import MarkdownIt
from markdown_it.token import Token

from bogey.web.manual.sources import CONTENTS, addresses, sources

MARKDOWN = MarkdownIt("js-default")
RULE_NUMBER = re.compile(r"\b([GSLF][1-9][0-9]?)\b")
_STATES_A_RULE = re.compile(rf"{RULE_NUMBER.pattern}($|[.,]| \()")


class Heading(NamedTuple):
    level: int
    text: str
    anchor: str


class TableRow(NamedTuple):
    """`cells` are by the text at the head of their columns. Only a switch has an `anchor`."""

    cells: dict[str, Token]
    anchor: str


class ParsedPage(NamedTuple):
    """`rules` are the numbers of those that the page states."""

    tokens: list[Token]
    headings: list[Heading]
    rows: list[TableRow]
    rules: list[str]


@cache
def parsed(name: str) -> ParsedPage:
    text = sources()[name].read_text(encoding="utf-8")
    if name == CONTENTS:
        text = "# Manual\n" + text.split("\n## Manual\n")[1].split("\n## ")[0]
    tokens = MARKDOWN.parse(text)
    return ParsedPage(tokens, _anchor_headings(tokens), [*_rows(tokens)], _anchor_rules(tokens))


def address_of(link: str, page: str) -> str | None:
    """Where a link in a page's Markdown leads. None if that is outside the manual."""
    scheme, _, path, _, anchor = urlsplit(link)
    address = addresses().get((sources()[page].parent / path).resolve()) if path else page
    return None if scheme or address is None else address + (anchor and f"#{anchor}")


def plain_text(inline: Token) -> str:
    return "".join(child.content for child in inline.children or ())


def _anchor_headings(tokens: list[Token]) -> list[Heading]:
    """Anchors are spelt as GitHub spells them, so that one link serves there and here."""
    headings, seen = [], Counter[str]()
    for opening, inline in pairwise(tokens):
        if opening.type == "heading_open":
            text = plain_text(inline)
            slug = re.sub(r"[^\w\- ]", "", text.lower()).replace(" ", "-")
            opening.attrs["id"] = anchor = f"{slug}-{seen[slug]}" if seen[slug] else slug
            seen[slug] += 1
            headings.append(Heading(int(opening.tag[1]), text, anchor))
    return headings


def _anchor_rules(tokens: list[Token]) -> list[str]:
    """A rule is stated where its number is first in bold, or heads a table's row."""
    rules = []
    for outer, inner, inline in zip(tokens, tokens[1:], tokens[2:], strict=False):
        children = inline.children or []
        if heads_a_row := outer.type == "tr_open" and inner.type == "td_open":
            texts = children[:1]
        else:
            texts = [text for mark, text in pairwise(children) if mark.type == "strong_open"]
        for text in texts:
            if stated := _STATES_A_RULE.match(text.content):
                text.meta["states"] = True
                if stated[1] not in rules:
                    (outer if heads_a_row or inner.hidden else inner).attrs["id"] = stated[1]
                    rules.append(stated[1])
    return rules


def _rows(tokens: list[Token]) -> Iterator[TableRow]:
    heads: list[str] = []
    cells: list[Token] = []
    opening = tokens[0]
    for before, token in pairwise(tokens):
        if token.type == "thead_open":
            heads = []
        elif token.type == "tr_open":
            opening, cells = token, []
        elif before.type == "th_open":
            heads.append(plain_text(token))
        elif before.type == "td_open":
            cells.append(token)
        elif token.type == "tr_close" and cells:
            anchor = ""
            if heads[:2] == ["Key", "Default"] and "Sets" in heads:
                opening.attrs["id"] = anchor = plain_text(cells[0])
            yield TableRow(dict(zip(heads, cells, strict=True)), anchor)
