"""Rendering the order editor's panels, with the helpers that their templates call."""

from bogey.draw.legend import legend
from bogey.draw.sheet import contact_sheet, ship_sheet
from bogey.draw.sides import side_class
from bogey.draw.symbols import badge, mark_of
from bogey.draw.templating import environment
from bogey.formats.reports.campaign import dossier_words, dossiers, known_of
from bogey.planner.controls import choices, sections
from bogey.planner.edits import edit
from bogey.planner.odds import SKIPPED
from bogey.planner.refinements import menus, mount_buttons
from bogey.planner.steering import can_steer, helm
from bogey.referee.choices import budgets
from bogey.rules.geometry import inches, length
from bogey.rules.log import plural
from bogey.rules.notation import course_text

_TEMPLATES = environment("bogey.planner")
_CONTROLS = (budgets, can_steer, choices, helm, menus, mount_buttons, sections)
_TEMPLATES.globals.update({helper.__name__: helper for helper in _CONTROLS}, SKIPPED=SKIPPED)

HELPERS = {
    helper.__name__: helper
    for helper in (
        *(badge, contact_sheet, legend, mark_of, ship_sheet, side_class),
        *(dossier_words, dossiers, known_of),
        *(course_text, edit, inches, length, plural),
    )
}


def panel(name: str, /, **context: object) -> str:
    return _TEMPLATES.get_template(f"planner/{name}.html").render(**HELPERS, **context).strip()
