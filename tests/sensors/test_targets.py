"""Which contact a selector such as `nearest` means."""

import pytest
from support.situation import Situation, blue, contact, red

from bogey.sensors.choice import Choice


def chosen(selector, wolf, fox):
    """Vega stands at (30, 20); the others are placed from there."""
    offsets = {"Wolf": wolf, "Fox": fox}
    enemies = [red(name, at=(30 + dx, 20 + dy)) for name, (dx, dy) in offsets.items()]
    table = Situation("open", blue("Vega", at=(30, 20)), *enemies)
    picture = table.now().picture
    found = Choice(table["Vega"], picture).named(selector)
    assert picture.nearest_ship(30.0, 20.0) is found
    return found.name


@pytest.mark.parametrize("selector", ["nearest", "best"])
@pytest.mark.parametrize(("wolf", "fox"), [((3, 4), (-5.1, 0)), ((-4, 3), (0, -5.1))])
def test_the_nearest_is_reckoned_from_the_ship_that_acts(selector, wolf, fox):
    assert chosen(selector, wolf, fox) == "Wolf"


@pytest.mark.parametrize(
    ("left", "right"),
    [((-3, 4), (3, 4)), ((4, 3), (4, -3)), ((3, -4), (-3, -4)), ((-4, -3), (-4, 3)),
     ((3, 4), (4, 3)), ((-3, -4), (-4, -3))],
)  # fmt: skip
def test_of_two_equally_near_the_one_on_the_left_is_taken_from_every_quarter(left, right):
    assert chosen("nearest", left, right) == "Wolf"


def test_of_two_equally_good_the_nearer_is_taken():
    ships = blue("Vega"), red("Wolf", at=(0, 5)), red("Fox", at=(0, 5.5))
    view = Situation("open", *ships).now()
    wolf, fox = contact(view, "B2"), contact(view, "B3")
    assert wolf.beats(fox, 0.0, 0.0, 0.0)
    assert not fox.beats(wolf, 0.0, 0.0, 0.0)
