"""Jinja, set up the same way for files and for served pages."""

from jinja2 import ChoiceLoader, Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from bogey.formats.events import event_text
from bogey.formats.plain_text import capitalised
from bogey.rules.cloaks import hiding_notes, why_no_cloak


def _attributes(given: dict[str, object]) -> Markup:
    """`data_x` is written `data-x`, true is the bare name, and false and None are left out."""
    return Markup().join(
        Markup(" {}" if value is True else ' {}="{}"').format(name.replace("_", "-"), str(value))
        for name, value in given.items()
        if value is not None and value is not False
    )


def environment(*packages: str) -> Environment:
    """The templates of `packages`, and those of this one. All but `Markup` is escaped.

    Every template may use the macros of `parts.html` without importing them.
    """
    templates = Environment(
        loader=ChoiceLoader([PackageLoader(package) for package in (*packages, "bogey.draw")]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    templates.filters.update(attributes=_attributes, capitalised=capitalised, worded=event_text)
    parts = vars(templates.get_template("parts.html").module)
    macros = ("icon", "icon_button", "map_frame", "rule_link")
    templates.globals.update({name: parts[name] for name in macros})
    templates.globals.update(hiding_notes=hiding_notes, why_no_cloak=why_no_cloak)
    return templates
