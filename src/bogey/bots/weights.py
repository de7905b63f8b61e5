"""How much each thing counts when a bot chooses a move."""

from typing import Final


class Weights:
    """One set for each way of moving."""

    def __init__(self, vector: bool) -> None:
        self.caution = 0.8
        self.focus = 0.2
        self.too_far = 0.03
        self.too_near = 0.01
        self.kite_near = 0.1
        self.kite_far = 0.05
        self.kite_caution = 1.5
        self.horizon = 1.0
        self.braking = 0.3
        self.bow_on = 0.05 if vector else 0.2
        self.next_given = 0.3
        self.next_taken = 0.2
        self.speed = 0.002
        self.cohesion = 0.02
        self.spread = 4.0
        self.edge = 0.03
        self.close = 6.0
        self.cripple = 0.15
        self.ahead = 1.0
        self.behind = 0.7
        self.foe_turn = 0.7
        self.foe_speed = 0.9
        self.foe_arcs = 0.2 if vector else 0.6
        self.foe_aside = 0.3
        self.blur = 0.4
        self.blur_speed = 0.15
        self.aside = 1.0
        self.later = 0.7
        self.depth = 0.0
        self.kite_depth = 2.0
        self.order = 0.0


WEIGHTS: Final = [Weights(False), Weights(True)]
