"""The kit's three parts, as HTML: the public one, each side's, and the referee's."""

from markupsafe import Markup

from bogey.draw.kit import ordnance_card, rule_card, trays
from bogey.draw.kit.papers import Papers
from bogey.draw.sheet import condition_sheet, design_sheet, ship_sheet
from bogey.draw.standalone import styles, terrain_map
from bogey.draw.templating import environment
from bogey.referee.table.board import from_edges
from bogey.referee.view import REFEREE
from bogey.rules.notation import course_text, system_text
from bogey.sensors.identity import identity

_TEMPLATES = environment()
_TEMPLATES.globals.update(
    condition_sheet=condition_sheet,
    design_sheet=design_sheet,
    ship_sheet=ship_sheet,
    terrain_map=terrain_map,
    identity=identity,
    from_edges=from_edges,
    card=rule_card,
    ordnance_card=ordnance_card,
    trays=trays,
)
_TEMPLATES.filters.update(course=course_text, system=system_text, g="{:g}".format)


def kit_pages(papers: Papers) -> Markup:
    """The pages alone, for a document that links `drawing.css` and `kit.css`."""
    side = papers.view.side
    part = "referee" if side == REFEREE else "side" if side else "public"
    template = _TEMPLATES.get_template(f"kit/{part}.html")
    return Markup(template.render(papers=papers, view=papers.view))


def kit_file(papers: Papers) -> str:
    """A document that needs no other file."""
    document = _TEMPLATES.get_template("kit/file.html")
    return document.render(view=papers.view, css=styles("kit.css"), pages=kit_pages(papers))
