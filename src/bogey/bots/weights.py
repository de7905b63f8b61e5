"""How much each thing counts when a bot chooses a move.

The weights were fitted by play against the bot itself and scripted opponents, on many fleets.
Results change little near these values.
"""

from typing import Final


class MoveWeights:
    """How a ship weighs its moves, when it closes with the enemy and when it `keeps_off`.

    Of four numbers, the first two are for closing and the last two for keeping off. Of each two,
    the first is for cinematic movement and the second for vector.
    """

    def __init__(self, vector: bool, keeps_off: bool) -> None:
        column = 2 * keeps_off + vector
        self.foes = (3, 3, 6, 6)[column]
        """It weighs the fire of so many of the nearest enemies."""

        # This turn's fire.
        self.any_target = (0.49, 0.64, 0.0, 0.0)[column]
        """How far it counts its mean shot at those enemies, and not its best."""
        self.mean = (0.98, 0.86, 0.73, 0.6)[column]
        """Its even share of their fire."""
        self.follow = (0.53, 0.49, 0.69, 0.59)[column]
        """What it draws beyond the ships already steered, if this share of the rest follow it."""
        self.flat = (0.56, 0.78, 0.17, 0.45)[column]
        """How far it values its boxes as the fleet's mean, and not as its own."""

        # Next turn's fire, against this turn's.
        self.next_given = (0.27, 0.19, 0.25, 0.14)[column]
        self.next_taken = (0.0, 0.0, 0.24, 0.0)[column]
        self.later = 0.54
        """In a running fight, where next turn's move is worked out."""
        self.own_brakes = 0.0 if keeps_off else 1.0
        """The share of its thrust by which it will have slowed."""
        self.foe_coast = (0.25, 0.65, 1.0, 1.0)[column]
        """The share of its speed that the target will have kept."""
        self.swing = (0.23, 0.05, 0.31, 0.13)[column]
        """How far its arcs may have swung: a share of the range for each point of turn."""
        self.pivot = (1.0, 0.17, 0.98, 0.21)[column]
        """How much of the way to its best arc a ship at rest will have turned."""

        # Costs of position, in turns of the ship's own fire.
        self.too_far = (0.024, 0.012, 0.026, 0.045)[column]
        self.too_near = (0.03, 0.0069, 0.075, 0.2)[column]
        self.tailing = 0.06
        """Each for an inch from where it would be, some turns on."""
        self.horizon = (1.1, 0.56, 0.5, 1.2)[column]
        self.braking = (0.046, 0.54, 0.02, 0.33)[column]
        """Those turns are `horizon`, and `braking` more for each that it would take to stop."""
        self.spread = (1.9, 0.61, 3.6, 2.6)[column]
        self.cohesion = (0.062, 0.084, 0.009, 0.069)[column]
        """For each inch beyond `spread` from the centre of a fleet of five."""
        self.company = (0.054, 0.018, 0.0, 0.0)[column]
        """For each inch from the centre of the ships already steered."""
        self.edge = (0.036, 0.072, 0.043, 0.066)[column]
        self.speed = (0.0054, 0.0042, 0.002, 0.002)[column]
        """For its speed squared over its thrust. If it closes, the speed of a chase is free."""
        self.bow_on = (0.16, 0.038, 0.01, 0.08)[column]
        self.astern = (0.24, 0.36, 0.0, 0.0)[column]


def _darting(vector: bool) -> MoveWeights:
    weights = MoveWeights(vector, False)
    weights.speed, weights.company, weights.cohesion, weights.spread = 0.0005, 0.0, 0.02, 3.0
    return weights


class Weights:
    """Where a weight is a pair, the first is for cinematic movement and the second for vector."""

    def __init__(self, vector: bool) -> None:
        self.closing = MoveWeights(vector, False)
        self.darting = _darting(vector)
        """As `closing`, for a ship that needs speed and room: to dodge salvoes, or to tail."""
        self.keeping_off = MoveWeights(vector, True)

        # The fleet's plan.
        self.close = (4.1, 4.9)[vector]
        """The inches of range that it seeks if it does not kite."""
        self.caution = (0.51, 0.77)[vector]
        self.kite_caution = (2.5, 1.7)[vector]
        self.kite_odds = 2.5
        """It kites only at a range where it does this many times the harm that it takes."""
        self.kite_when = 0.75
        """The caution with which it compares ranges."""
        self.ahead = 1.8
        self.behind = 0.35
        """The share by which its caution has risen, or fallen, by the last turn."""
        self.focus = (0.45, 0.39)[vector]
        """The share by which damage to its focus counts for more."""
        self.foe_guns = (0.8, 0.8)[vector]
        """How far it values an enemy's boxes by that ship's weapons, and not by its mass."""
        self.quarrel = (13.0, 8.1)[vector]
        """A ship leaves the focus for an enemy that is so many inches nearer."""
        self.cripple = (0.12, 0.1)[vector]
        """A ship leaves the line when its shares of boxes and guns multiply to less than this."""

        # What an enemy is expected to do.
        self.foe_turn = (0.73, 0.18)[vector]
        """The share that it makes of the turn towards our nearest ship."""
        self.foe_speed = (0.75, 0.98)[vector]
        """The share of its speed that it keeps."""
        self.foe_brakes = (0.45, 0.87)[vector]
        """The share of its thrust with which it slows as it comes into range."""
        self.foe_doubt = (0.16, 0.14)[vector]
        self.foe_swing = (0.11, 0.28)[vector]
        """As `MoveWeights.swing`, this turn and next."""
        self.blur = (0.7, 0.75)[vector]
        self.blur_speed = (0.34, 0.067)[vector]
        """Inches by which its place is in doubt, for each point of thrust and of speed."""
        self.still = (0.3, 0.19)[vector]
        """The share of that doubt for a ship at rest."""


WEIGHTS: Final = [Weights(False), Weights(True)]
