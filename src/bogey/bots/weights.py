"""How much each thing counts when a bot chooses a move."""

from typing import Final


class Weights:
    """One set for each way of moving."""

    def __init__(self, vector: bool) -> None:
        self.caution = (0.65, 0.8)[vector]
        self.focus = (0.1, 0.25)[vector]
        self.too_far = (0.018, 0.025)[vector]
        self.kite_near = (0.1, 0.1)[vector]
        self.kite_far = (0.05, 0.05)[vector]
        self.kite_caution = (1.2, 1.2)[vector]
        self.kite_when = (0.75, 0.75)[vector]
        self.kite_odds = (2.0, 2.0)[vector]
        self.horizon = (1.0, 1.3)[vector]
        self.braking = (0.15, 0.25)[vector]
        self.bow_on = (0.15, 0.04)[vector]
        self.next_given = (0.25, 0.15)[vector]
        self.next_taken = (0.4, 0.2)[vector]
        self.speed = (0.0015, 0.002)[vector]
        self.cohesion = (0.035, 0.035)[vector]
        self.spread = (2.5, 3.0)[vector]
        self.edge = (0.035, 0.035)[vector]
        self.close = (4.0, 9.0)[vector]
        self.cripple = (0.15, 0.08)[vector]
        self.ahead = (1.4, 1.3)[vector]
        self.behind = (0.6, 0.4)[vector]
        self.foe_turn = (0.5, 0.5)[vector]
        self.foe_speed = (0.8, 0.9)[vector]
        self.foe_brakes = (0.0, 0.4)[vector]
        self.foe_doubt = (0.1, 0.1)[vector]
        self.foe_swing = (0.15, 0.15)[vector]
        self.swing = (0.2, 0.2)[vector]
        self.pivot = (0.5, 0.5)[vector]
        self.blur = (0.3, 0.6)[vector]
        self.blur_speed = (0.08, 0.08)[vector]
        self.still = (0.7, 0.4)[vector]
        self.later = (0.7, 0.7)[vector]
        self.plies = (2.0, 2.0)[vector]
        self.exposure = (0.18, 0.1)[vector]
        self.quarrel = (8.0, 14.0)[vector]
        self.too_near = 0.01
        self.slow = 0.025
        self.follow = 0.7
        self.mean = 0.05
        self.by_hull = 0.5
        self.sure = 0.9
        self.second = 0.0
        self.stern = 7.0
        self.haste = 0.3
        self.flat = (0.0, 0.2)[vector]
        self.astern = (0.35, 0.2)[vector]


WEIGHTS: Final = [Weights(False), Weights(True)]
