"""A drawing as a PNG, for mail programs and chats, which show no SVG.

The renderer knows SVG 1.1, and our style sheets are modern CSS. So each element is first given its
styles outright, as attributes.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any
from xml.etree import ElementTree

import cssselect2
import font_roboto
import resvg_py
import tinycss2

from bogey.draw.svg import NAMESPACE

ZOOM = 1.5
"""Pixels of the picture to one of the drawing, so that labels stay sharp on a phone."""

_VARIABLE = re.compile(r"var\((--[\w-]+)(?:, ?([^()]*))?\)")
_NUMBER = re.compile(r"[0-9.]+")
_FONTS = [font_roboto.font_files[name] for name in ("Roboto", "RobotoBold", "RobotoItalic")]

Styles = dict[str, str]


def png_of(svg: str) -> bytes:
    """`svg` is a whole file from `standalone`. We bring a font, as a server may have none."""
    root = ElementTree.fromstring(svg)
    sheet = root.find(f"{{{NAMESPACE}}}style")
    assert sheet is not None
    root.remove(sheet)
    styled = list(_styled(cssselect2.ElementWrapper.from_xml_root(root), _rules(sheet.text), {}))
    for element, styles in styled:
        element.attrib.pop("style", None)
        element.attrib.update(styles)
    return bytes(
        resvg_py.svg_to_bytes(
            ElementTree.tostring(root, "unicode"),
            zoom=ZOOM,
            font_files=_FONTS,
            font_family="Roboto",
            skip_system_fonts=all(text < "\u0500" for text in "".join(root.itertext())),
        )
    )


def _declared(css: Any) -> Styles:
    found = tinycss2.parse_blocks_contents(css, skip_comments=True, skip_whitespace=True)
    declarations = [it for it in found if it.type == "declaration"]
    return {it.name: tinycss2.serialize(it.value).strip() for it in declarations}


@lru_cache(maxsize=1)
def _rules(css: str) -> Any:
    matcher = cssselect2.Matcher()
    for rule in tinycss2.parse_stylesheet(css, skip_comments=True, skip_whitespace=True):
        if rule.type == "qualified-rule":
            for selector in cssselect2.compile_selector_list(rule.prelude):
                matcher.add_selector(selector, _declared(rule.content))
    return matcher


def _styled(node: Any, rules: Any, inherited: Styles) -> Iterator[tuple[Any, Styles]]:
    """Each element with its attributes. `inherited` has the styles of its parents."""
    own: Styles = {}
    for *_, pseudo_element, styles in rules.match(node):
        own |= {} if pseudo_element else styles
    own |= _declared(node.etree_element.get("style", ""))
    known = inherited | {name: value for name, value in own.items() if name.startswith("--")}
    for name, value in own.items():
        while found := _VARIABLE.search(value):
            outer = inherited if found[1] == name else known
            value = value.replace(found[0], outer.get(found[1]) or found[2] or "inherit")
        own[name] = known[name] = value
    yield node.etree_element, _attributes(own, known)
    for child in node.iter_children():
        yield from _styled(child, rules, known)


def _attributes(own: Styles, known: Styles) -> Styles:
    attributes = {name: value for name, value in own.items() if not name.startswith("--")}
    if font := attributes.pop("font", ""):
        attributes["font-size"] = font.split()[0]
    if "transform" in own:
        attributes["transform"] = own["transform"].replace("px", "")
    if own.get("font-weight", "").isdigit():
        attributes["font-weight"] = "bold" if int(own["font-weight"]) > 500 else "normal"
    if attributes.pop("vector-effect", "") == "non-scaling-stroke":
        scale = float(known["--k"])
        for name, default in (("stroke-width", "1"), ("stroke-dasharray", "none")):
            lengths = known.get(name, default)
            attributes[name] = _NUMBER.sub(lambda n: f"{float(n[0]) * scale:f}", lengths)
    return attributes
