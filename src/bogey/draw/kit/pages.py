"""The kit's three parts, as HTML: the public one, each side's, and the referee's."""

from functools import cache

from jinja2 import Environment
from markupsafe import Markup

from bogey.draw.kit import rule_card, trays
from bogey.draw.kit.papers import Papers
from bogey.draw.sheet import design_sheet, ship_sheet
from bogey.draw.standalone import asset, styles
from bogey.draw.templating import environment
from bogey.referee.table.board import from_edges
from bogey.referee.view import REFEREE
from bogey.rules.notation import course_text, system_text
from bogey.sensors.identity import identity


def kit_pages(papers: Papers) -> Markup:
    """The pages alone, for a document that links `drawing.css` and `kit.css`."""
    side = papers.view.side
    part = "referee" if side == REFEREE else "side" if side else "public"
    template = _templates().get_template(f"kit/{part}.html")
    return Markup(template.render(papers=papers, view=papers.view))


def kit_file(papers: Papers) -> str:
    """A document that needs no other file."""
    css = styles(ink=True) + Markup(asset("kit.css"))
    document = _templates().get_template("kit/file.html")
    return document.render(view=papers.view, css=css, pages=kit_pages(papers))


@cache
def _templates() -> Environment:
    templates = environment()
    helpers = (design_sheet, ship_sheet, from_edges, identity)
    templates.globals.update({helper.__name__: helper for helper in helpers})
    templates.globals.update(card=rule_card, trays=trays)
    templates.filters.update(course=course_text, system=system_text, g="{:g}".format)
    return templates
