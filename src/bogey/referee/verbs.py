"""The orders that every game has, whatever its sensors."""

from typing import Final

from bogey.rules import orders
from bogey.rules.fighters import FIGHTER_VERBS
from bogey.rules.missiles import SALVO
from bogey.rules.orders import DEPLOY, ENEMY, Verb
from bogey.rules.point_defence import COVER, DEFEND
from bogey.rules.repair import REPAIR

FIRE: Final = Verb(
    "fire",
    "Give one FireCon a target. Each weapon takes the first clause that it can.",
    decision=orders.FIRE,
    targets=(ENEMY,),
    mounts=True,
    aimed=True,
)
HOLD: Final = Verb(
    "hold",
    "Fire nothing and launch no salvo. Point defence still works.",
    topic="fire",
    decision=orders.FIRE,
    single=True,
)
JUMP: Final = Verb("jump", "Warm up the FTL drive, and leave the battle next turn.", single=True)
DUMP: Final = Verb(
    "dump", "Dump a damaged power core; the ship is a hulk.", topic="core", single=True
)
ABANDON: Final = Verb(
    "abandon", "Abandon a ship whose power core is damaged.", topic="core", single=True
)
PLACE: Final = Verb(
    "place",
    "Before the first turn: put the ship at a point in the side's zone.",
    decision=DEPLOY,
    targets=(orders.PLACE,),
    single=True,
)
COURSE: Final = Verb(
    "course",
    "Before the first turn: set the ship's course.",
    decision=DEPLOY,
    number="N",
    numbers=(1, 12),
    single=True,
)

BASE_VERBS: Final = [
    FIRE,
    HOLD,
    SALVO,
    DEFEND,
    COVER,
    *FIGHTER_VERBS,
    REPAIR,
    JUMP,
    DUMP,
    ABANDON,
    PLACE,
    COURSE,
]
