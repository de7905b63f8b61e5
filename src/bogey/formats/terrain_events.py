"""The words for what terrain does."""

from bogey.formats.plain_text import place_text
from bogey.rules.events import Fact, listed
from bogey.rules.log import Event
from bogey.rules.terrain import events as facts


def terrain(fact: Fact, event: Event, place: str) -> str:
    unit = event.unit
    match fact:
        case facts.Evasion(body, speed, needs, die):
            result = "it evades" if fact.succeeds() else "it crashes"
            sure = "slow enough to be sure" if needs <= 1 else "no roll can save it"
            roll = sure if die is None else f"rolled {die}, needing {needs}+"
            return f"{unit} meets {body} at speed {speed}: {roll}, so {result}"
        case facts.Scoured(terrain, dust, speed, dice, points):
            damage = f"{points or 'no'} damage{'' if dust else ', straight to hull'}"
            return f"{unit} meets {terrain} at speed {speed}: rolled {listed(dice)}: {damage}"
        case facts.PutOnEdge(body, x, y):
            return (
                f"{unit} cannot stand inside {body}, and is put on its edge at {place_text(x, y)}"
            )
        case facts.DustRoll(die, needs):
            result = "it fires" if die >= needs else "no shot"
            rolled = f"rolled {die}, needing {needs}+"
            return f"{unit} aims at {event.contact} through dust: {rolled}: {result}"
        case facts.LostBehind(body):
            why = f"If it has flown straight on, {body} is in the way"
            return f"{event.contact} is lost; it was last plotted at {place}. {why}"
    return ""
