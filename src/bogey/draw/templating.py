"""Jinja, set up the same way for files and for served pages."""

from jinja2 import ChoiceLoader, Environment, PackageLoader, StrictUndefined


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
    parts = vars(templates.get_template("parts.html").module)
    templates.globals.update(icon=parts["icon"], map_frame=parts["map_frame"])
    return templates
