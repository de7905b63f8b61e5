"""Terrain in a text report."""

from math import hypot

from bogey.formats.plain_text import bullets, place_text, wrapped
from bogey.referee.view import View
from bogey.rules.log import plural
from bogey.rules.terrain.features import BODY, DEBRIS, DUST, KINDS, Feature

SIGNS = {DUST: ".", DEBRIS: ":", BODY: "#"}
"""What fills each kind on a map in characters. A later one covers an earlier."""
_MOST_LISTED = 50


def terrain_list(view: View) -> list[str]:
    """Each piece; or of very many, those nearest the side's ships."""
    features = view.space.features()
    left_out = len(features) - _MOST_LISTED
    if left_out > 0 and view.line:
        ships = view.line[:: len(view.line) // _MOST_LISTED + 1]
        features = sorted(
            features, key=lambda f: min(hypot(f.x - s.x, f.y - s.y) - f.radius for s in ships)
        )
    lines = bullets([_worded(feature) for feature in features[:_MOST_LISTED]])
    if left_out > 0:
        lines += wrapped(f"The JSON report has {plural(left_out, 'more piece')}.")
    dusty = [ship.name for ship in view.line if ship.in_dust]
    dusty += [contact.label for contact in view.picture.contacts if contact.in_dust]
    return lines + (wrapped(f"In dust: {', '.join(dusty)}.") if dusty else [])


def _worded(feature: Feature) -> str:
    what = (
        f"{feature.name}: a {KINDS[feature.kind]}" if feature.name else f"A {KINDS[feature.kind]}"
    )
    drift = f', drifting {feature.speed:g}" a turn on course {feature.course}'
    place = place_text(feature.x, feature.y)
    return f'{what} at {place}, radius {feature.radius:g}"{drift if feature.speed else ""}.'


def sign_at(view: View, x: float, y: float, reach: float) -> str:
    """The sign for a character's cell, which is `reach` inches from its middle to its top."""
    kinds = {
        feature.kind
        for feature in view.space.features_near(x, y, reach)
        if hypot(feature.x - x, feature.y - y) <= max(feature.radius, reach)
    }
    return next((SIGNS[kind] for kind in reversed(SIGNS) if kind in kinds), " ")
