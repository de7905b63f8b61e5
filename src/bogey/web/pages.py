"""HTML from templates. Everything is escaped unless it is `Markup`."""

from fastapi import Request
from fastapi.responses import HTMLResponse

from bogey.draw.templating import environment
from bogey.formats.events import event_text

templates = environment("bogey.web", "bogey.planner")
templates.filters["worded"] = event_text


def render(template: str, /, **context: object) -> str:
    """A panel, or any other piece of a page."""
    return templates.get_template(template).render(context)


def page(request: Request, template: str, /, **context: object) -> HTMLResponse:
    """A whole page. Its `root` climbs to the app's root, wherever a proxy has put that."""
    root = "../" * (request.scope["path"].count("/") - 1) or "./"
    return HTMLResponse(render(template, root=root, **context))
