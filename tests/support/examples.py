"""The `flares` example, known to Bogey only while a test wants it."""

from contextlib import contextmanager

from support.served import scenario, ship


@contextmanager
def flares_installed():
    """A system with no name is in no list, so other tests see only the built-in ones."""
    from examples.flares import Flares

    Flares.name = "flares"
    try:
        yield
    finally:
        Flares.name = ""


def night(*more, rules=""):
    """Two ships 20 inches apart, and so out of each other's sight."""
    ships = [ship("Blue", "Vega", 0), ship("Red", "Kestrel", 20, course=9), *more]
    return scenario(*ships, sensors="flares") + f"[rules]\n{rules}\n"
