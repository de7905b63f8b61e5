"""The campaign page as HTML: for the server, or as one file to print."""

from collections.abc import Mapping, Sequence

from markupsafe import Markup

from bogey.draw.sheet import contact_sheet
from bogey.draw.sides import side_class
from bogey.draw.standalone import styles
from bogey.draw.templating import environment
from bogey.formats.reports import campaign
from bogey.referee.campaign.records import filed_under
from bogey.referee.view import View
from bogey.sensors.identity import identity

_STYLES = ("bogey.css", "surfaces.css", "controls.css", "campaign.css")
_TEMPLATES = environment()


def campaign_body(
    public: View,
    views: Sequence[View],
    notes: Mapping[str, str] | None = None,
    replays: str = "",
) -> Markup:
    """What all know, and then the record of each of `views`.

    `notes` are the reader's own, by sighting, and go with the first view. `replays` is the address
    of the replay page, if there is one to link to.
    """
    known = {
        name
        for view in views[:1]
        for each in campaign.intelligence(view)
        for name in each.sightings
    }
    if notes and views and views[0].final_intelligence is not None:
        number = campaign.campaign_in(public).number()
        notes = {filed_under(label, number): text for label, text in notes.items()}
    earlier = {label: text for label, text in (notes or {}).items() if " of battle " in label}
    return Markup(
        _TEMPLATES.get_template("campaign/body.html").render(
            facts=campaign,
            public=public,
            views=views,
            notes=notes,
            other_notes={label: text for label, text in earlier.items() if label not in known},
            replays=replays,
            contact_sheet=contact_sheet,
            identity=identity,
            side_class=side_class,
        )
    )


def campaign_file(public: View, views: Sequence[View]) -> str:
    """One HTML file that opens offline, and whose policy lets it fetch nothing."""
    return _TEMPLATES.get_template("campaign/file.html").render(
        title=campaign.campaign_in(public).name,
        body=campaign_body(public, views),
        styles=styles(*_STYLES),
    )
