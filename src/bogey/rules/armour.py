"""Armour in layers, which are always listed from the innermost."""

from typing import Any, Final

MOST_LAYERS: Final = 5


def layered(layers: list[int]) -> dict[str, Any]:
    """The fields of a design that has these layers. Empty ones on the outside are dropped."""
    while layers and not layers[-1]:
        layers = layers[:-1]
    return {"armour": sum(layers), "outer_layers": tuple(layers[1:])}


def layers_of(armour: int, outer_layers: tuple[int, ...]) -> list[int]:
    """The boxes in each layer. The innermost has what the outer ones leave of the total."""
    return [armour - sum(outer_layers), *outer_layers]


def stripped(layers: list[int], boxes: int) -> list[int]:
    """What is left when so many boxes are taken from the outside in."""
    return [max(0, min(layer, sum(layers[n:]) - boxes)) for n, layer in enumerate(layers)]
