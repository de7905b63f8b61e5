"""Rendering the game page's panels, with the helpers that their templates call."""

from bogey.draw.legend import legend
from bogey.draw.sheet import contact_sheet, ship_sheet
from bogey.draw.sides import side_class
from bogey.draw.symbols import badge, mark_of
from bogey.formats.plain_text import course_text
from bogey.rules.geometry import inches, length
from bogey.rules.log import plural
from bogey.web.pages import render
from bogey.web.play.edits import edit

_HELPERS = {
    helper.__name__: helper
    for helper in (
        *(badge, contact_sheet, legend, mark_of, ship_sheet, side_class),
        *(course_text, edit, inches, length, plural),
    )
}


def panel(name: str, /, **context: object) -> str:
    return render(f"play/{name}.html", **_HELPERS, **context).strip()
