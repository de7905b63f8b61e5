"""An order for contacts in which the first of equals can be taken, from either end of the table."""

from bogey.rules.units import Ship
from bogey.sensors.picture import Contact


def nearest_first(contacts: list[Contact], ship: Ship) -> list[int]:
    """Their places in the list. The picture's own order would favour one end."""
    places: list[int] = []
    for place, contact in enumerate(contacts):
        low, high = 0, place
        while low < high:
            middle = (low + high) >> 1
            if contact.beats(contacts[places[middle]], 0.0, ship.x, ship.y):
                high = middle
            else:
                low = middle + 1
        places.insert(low, place)
    return places
