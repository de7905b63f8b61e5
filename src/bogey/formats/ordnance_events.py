"""The words for what bolts, heavy missiles, shrouds and mines do."""

from bogey.rules import events as facts
from bogey.rules.log import Event
from bogey.rules.mines import SETS_OFF, SWEEPS

HAPPENINGS: dict[facts.Happening, str] = {
    "bolt launched": "{unit} launches a plasma bolt from {name} at {place}",
    "bolt bursts": "{unit} bursts at {place}, with strength {name}",
    "lost to a bolt": "{unit} is destroyed by a plasma bolt",
    "missile launched": "{unit} launches {name}",
    "missile flew": "{unit} flies to {place}",
    "missile spent": "{unit} has found nothing, and burns out",
    "needled by a missile": "{unit} loses {name} to a needle missile",
    "shroud raised": "{unit} raises its vapour shroud",
    "mine laid": "{unit} lays a mine at {place}",
    "mine swept": "{unit}, at {place}, is swept",
    "mine plotted": "A mine of {name}'s is plotted at {place}",
    "mine gone": "The mine of {name}'s at {place} is gone",
    "mine on paper": "{unit} sets off a mine: {name}",
}


def ordnance(fact: facts.Fact, event: Event, place: str) -> str:
    match fact:
        case facts.ShotDown(left):
            return f"{event.unit} is shot down" + (f" to strength {left}" if left else "")
        case facts.Sweeping(die):
            result = "it goes off" if die == SETS_OFF else "it stays live, but lets the sweeper by"
            result = "it is removed" if die >= SWEEPS else result
            return f"{event.unit} sweeps a mine at {place}: rolled {die}, so {result}"
    return ""


def ordnance_dice(dice: facts.AttackDice | None) -> str:
    """The dice of one of their attacks."""
    match dice:
        case facts.BlastDice(faces):
            return f"rolled {facts.listed(faces)}"
        case facts.MineDice(rolled):
            return f"rolled {rolled.faces()}"
        case facts.WarheadDice("emp", die):
            return f"rolled {die} for its pulse"
        case facts.WarheadDice(_, die, faces, aim, on_the_mark):
            mark = "on the mark" if on_the_mark else "off the mark"
            aimed = f"aimed at {aim}, rolled {die}: {mark}; " if aim else ""
            return f"{aimed}rolled {facts.listed(faces)} for damage"
    return ""
