"""Every route of the app, found by asking it, so that a new one cannot be left out of a walk."""

import re


def routes_of(router, prefix=""):
    """Pairs of method and path, whether or not they are published as OpenAPI."""
    for route in router.routes:
        if included := getattr(route, "original_router", None):
            yield from routes_of(included, prefix + route.include_context.prefix)
        for method in sorted(getattr(route, "methods", None) or ()):
            if method != "HEAD":
                yield method, prefix + route.path


def filled(path, game_id, **values):
    """A path with a game's id in it, and `values` or else 1 for its other blanks."""
    values = {"game_id": game_id, **values}
    return re.sub(r"\{(\w+)[^}]*\}", lambda blank: str(values.get(blank[1], 1)), path).lstrip("/")
