"""How much each thing counts when a bot chooses a move."""

from typing import Final


class Weights:
    """Where a weight is a pair, the first is for cinematic movement and the second for vector.

    They were fitted by play against the bot itself and the sparring opponents, on many fleets.
    Results change little near these values.
    """

    def __init__(self, vector: bool) -> None:
        # The fleet's plan.
        self.close = (7.4, 6.0)[vector]
        """The inches of range that it seeks if it does not kite."""
        self.caution = (0.52, 0.79)[vector]
        self.kite_caution = 1.7
        self.kite_odds = 2.5
        """It kites only at a range where it does this many times the harm that it takes."""
        self.kite_when = 0.75
        """The caution with which it compares ranges."""
        self.ahead = (1.2, 1.8)[vector]
        self.behind = 0.35
        """The share by which its caution has risen, or fallen, by the last turn."""
        self.focus = 0.14
        """The share by which damage to its focus counts for more."""
        self.quarrel = (16.0, 7.8)[vector]
        """A ship leaves the focus for an enemy that is so many inches nearer."""
        self.cripple = (0.13, 0.073)[vector]
        """A ship leaves the line when its shares of boxes and guns multiply to less than this."""
        self.spread = (3.6, 2.6)[vector]
        """The inches from its centre within which a fleet of five keeps."""

        # The enemy's fire this turn counts three ways.
        self.mean = (0.67, 0.54)[vector]
        """A ship's even share of it."""
        self.follow = (0.69, 0.59)[vector]
        """What it draws beyond the ships already steered, if this share of the rest follow it."""
        self.exposure = (0.22, 0.096)[vector]
        """What it draws beyond a ship at the fleet's centre."""
        self.flat = (0.17, 0.45)[vector]
        """How far a ship values its boxes as the fleet's mean, and not as its own."""

        # Next turn's fire, against this turn's.
        self.next_given = (0.17, 0.14)[vector]
        self.next_taken = (0.33, 0.0)[vector]
        self.later = 0.7
        """In a running fight, where next turn's move is worked out."""
        self.swing = (0.31, 0.13)[vector]
        """How far its arcs may have swung by then: a share of the range for each point of turn."""
        self.pivot = (0.98, 0.21)[vector]
        """How much of the way to its best arc a ship at rest will have turned."""

        # Costs of position, in turns of the ship's own fire.
        self.too_far = 0.017
        self.too_near = (0.05, 0.0053)[vector]
        self.kite_far = 0.045
        self.kite_near = (0.1, 0.2)[vector]
        self.tailing = 0.06
        """Each for an inch from where it would be, some turns on."""
        self.horizon = (0.89, 1.2)[vector]
        self.braking = (0.14, 0.33)[vector]
        """Those turns are `horizon`, and `braking` more for each that it would take to stop."""
        self.cohesion = (0.018, 0.069)[vector]
        """For each inch beyond `spread`."""
        self.edge = (0.035, 0.066)[vector]
        self.speed = (0.001, 0.0023)[vector]
        self.kite_speed = 0.002
        """Each for its speed squared over its thrust."""
        self.bow_on = 0.08
        self.astern = (0.32, 0.22)[vector]

        # What an enemy is expected to do.
        self.foe_turn = (0.66, 0.27)[vector]
        """The share that it makes of the turn towards our nearest ship."""
        self.foe_speed = (0.81, 0.89)[vector]
        """The share of its speed that it keeps."""
        self.foe_brakes = (0.0, 0.62)[vector]
        """The share of its thrust with which it slows as it comes into range."""
        self.foe_doubt = (0.17, 0.082)[vector]
        self.foe_swing = (0.11, 0.28)[vector]
        """As `swing`, this turn and next."""
        self.blur = (0.36, 0.91)[vector]
        self.blur_speed = (0.21, 0.084)[vector]
        """Inches by which its place is in doubt, for each point of thrust and of speed."""
        self.still = (0.82, 0.3)[vector]
        """The share of that doubt for a ship at rest."""


WEIGHTS: Final = [Weights(False), Weights(True)]
