"""A bot battle under each sensor system, written out so that a change of rule is read as a diff.

To write them again: `PYTHONPATH=tests python -m support.playthroughs`.
"""

from pathlib import Path

from bogey.bots.roster import bot_named
from bogey.formats.events import event_text
from bogey.formats.orders.writer import write_orders
from bogey.formats.reports.json import report_json
from bogey.formats.scenarios import load_scenario
from bogey.referee.sequence import answer, start
from bogey.referee.view import view_for
from bogey.referee.watcher import Watcher

FOLDER = Path(__file__).parents[1] / "sensors" / "playthroughs"
SCENARIOS = {"suites": "first-suites", "locks": "first-locks", "classic": "convoy"}
SCENARIOS |= {"open": "first-locks"}
KNOWN = ("level", "size", "category", "mass", "design", "lock")


def _picture(view):
    report = report_json(view)
    for contact in report["contacts"]:
        facts = [f"{key} {contact[key]}" for key in KNOWN if contact.get(key) is not None]
        yield f"{contact['label']} at ({contact['x']:.1f}, {contact['y']:.1f}): {', '.join(facts)}"
    for marker in report["markers"]:
        yield f"{marker['count']} under the {marker['side']} marker"
    for ghost in view.picture.ghosts:
        yield f"the ghost of {ghost.contact.label}, from turn {ghost.turn}"


class Transcript(Watcher):
    def __init__(self):
        self.lines = []

    def add(self, heading, lines):
        self.lines += [heading, *(f"    {line}" for line in list(lines) or ["(nothing)"])]

    def turn_ended(self, battle):
        for side, name in enumerate(battle.scenario.sides):
            view = view_for(battle, side)
            self.add(f"{name} is told", [event_text(e) for e in view.log if e.turn == view.turn])
            self.add(f"{name} sees", _picture(view))


def playthrough(sensors):
    scenario = load_scenario(SCENARIOS[sensors]).varied(sensors=sensors)
    transcript, turn = Transcript(), 0
    transcript.lines.append(f"{scenario.name}, under {sensors}")
    battle = start(scenario, "playthrough", watcher=transcript)
    while battle.outcome is None:
        side = battle.waiting_for()[0]
        view = view_for(battle, side)
        if view.turn != turn:
            turn = view.turn
            transcript.lines += ["", f"=== Turn {turn} ==="]
        orders = bot_named("default").decide(view)
        transcript.add(f"{view.side} orders", write_orders(orders, view).splitlines())
        answer(battle, side, orders, transcript)
    return "\n".join([*transcript.lines, "", event_text(view_for(battle, 0).log[-1]), ""])


if __name__ == "__main__":
    for system in SCENARIOS:
        (FOLDER / f"{system}.txt").write_text(playthrough(system), encoding="utf-8")
