"""HTML from templates. Everything is escaped unless it is `Markup`."""

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse

from bogey.draw.sheet import condition_sheet
from bogey.draw.sides import side_class
from bogey.draw.templating import environment
from bogey.formats.bodies import MOST_MESSAGE
from bogey.formats.sections import LONGEST_NAME
from bogey.rules.log import plural
from bogey.store import seats
from bogey.store.services.roster import who
from bogey.web.links import game_link, is_local, qr_code

templates = environment("bogey.web", "bogey.planner")
_forms = vars(templates.get_template("forms.html").module)
templates.globals.update({name: _forms[name] for name in ("input_field", "select_field")})
templates.globals.update(side_class=side_class, condition_sheet=condition_sheet, plural=plural)
templates.globals.update(game_link=game_link, is_local=is_local, qr_code=qr_code, who=who)
templates.globals.update(
    MOST_MESSAGE=MOST_MESSAGE, LONGEST_NAME=LONGEST_NAME, LONGEST_PLAYER=seats.LONGEST_NAME
)


def render(template: str, /, **context: object) -> str:
    """A panel, or any other piece of a page."""
    return templates.get_template(template).render(context)


def page(request: Request, template: str, /, **context: object) -> HTMLResponse:
    """A whole page. Its `root` climbs to the app's root, wherever a proxy has put that."""
    root = "../" * (request.scope["path"].count("/") - 1) or "./"
    return HTMLResponse(render(template, root=root, **context))


def add_page(router: APIRouter, path: str, template: str, /, **context: object) -> None:
    """Serve a page that is the same for everyone. Its script asks the API for the rest."""

    @router.get(path, include_in_schema=False)
    def shell(request: Request) -> HTMLResponse:
        return page(request, template, **context)
