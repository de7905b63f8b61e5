"""The text of a mail that came only as HTML, with `>` before what it quotes."""

import re
import warnings

from bs4 import BeautifulSoup, UnusualUsageWarning
from markdownify import MarkdownConverter

from bogey.rules.refusals import Unreadable

MOST_TAGS = 20_000

_UNCLOSED = re.compile(r"<(?!!--|[^<>]*>)")
"""The parser's time grows with the square of their number."""
_WORD_CONDITION = re.compile(r"<!\[(?:if [^<>]*|endif)\]>")
"""Outlook puts these round each bullet."""
_BLOCKS = ["h1", "h2", "h3", "h4", "h5", "h6", "table", "tr", "pre"]
"""Markdown would make a comment of a heading, and one long line of a table's cells."""
_CONVERTED = ["blockquote", "br", "div", "p", "ul", "ol", "li", "hr", "s", "del"]


def text_of_html(html: str) -> str:
    """Struck-out text keeps its marks, so that it is refused and not played."""
    if html.count("<") > MOST_TAGS:
        limit = f"{MOST_TAGS:,} HTML tags"
        raise Unreadable(f"this mail is past the limit of {limit}; send it as plain text")
    with warnings.catch_warnings(action="ignore", category=UnusualUsageWarning):
        soup = BeautifulSoup(_UNCLOSED.sub("&lt;", _WORD_CONDITION.sub("", html)), "html.parser")
    for tag in soup.find_all(["title", "style", "script"]):
        tag.decompose()
    for tag in soup.select("pre"):
        for text in list(tag.strings):
            first, *others = text.split("\n")
            breaks = [piece for other in others for piece in (soup.new_tag("br"), other)]
            text.replace_with(first, *breaks)
    for tag in soup.select("td, th"):
        tag.name = "span"
        tag.append(" ")
    for tag in soup.select("strike, [style*=line-through]"):
        tag.name = "s"
    for tag in soup.select(", ".join(_BLOCKS)):
        tag.name = "div"
    converter = MarkdownConverter(
        convert=_CONVERTED,
        escape_asterisks=False,
        escape_underscores=False,
        bullets="*",
        wrap=True,
        wrap_width=None,
    )
    return str(converter.convert_soup(soup))
