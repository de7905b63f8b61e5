"""A side's report for a terminal or a plain e-mail. It leads with what has changed."""

from itertools import groupby

from bogey.formats.muster.report import muster_text
from bogey.formats.orders.sheet import example, question
from bogey.formats.plain_text import WIDTH, bullets, capitalised, paragraphs, wrapped
from bogey.formats.reports.campaign import FOG_STAYS, report_lines
from bogey.formats.reports.map import text_map
from bogey.formats.reports.news import log_line, news
from bogey.formats.reports.terrain import terrain_list
from bogey.formats.reports.units import contact_table, craft_list, faint_list, mine_list, ship_table
from bogey.referee.battle import Outcome
from bogey.referee.view import REFEREE, View
from bogey.rules.log import plural


def _section(title: str, lines: list[str]) -> list[str]:
    return ["", *wrapped(title.upper()), *lines] if lines else []


def _heading(view: View) -> list[str]:
    book = view.book
    reader = {REFEREE: "The truth, for the referee", "": "For everyone"}.get(view.side, view.side)
    when = f"turn {view.turn} of {view.turns}" if view.turn else "set-up"
    ground = f'{book.table.width:g} x {book.table.height:g}" table' if book.table else "open space"
    return [
        *wrapped(f"{view.title} - {reader} - {when}"),
        "=" * WIDTH,
        *wrapped(f"Sensors: {book.sensors.name}. Movement: {book.movement.name}, {ground}."),
    ]


def _result(outcome: Outcome) -> list[str]:
    verdict = f"{outcome.winner} wins." if outcome.winner else "A draw."
    reason = capitalised(outcome.reason).rstrip(".")
    items = []
    for score in outcome.scores:
        goals = [f" {goal} ({'met' if met else 'not met'})." for goal, met in score.goals]
        points = f", and has {plural(score.goal_points, 'goal point')}" if score.goals else ""
        tally = f"accounted for {score.destroyed:.10g} points of ships{points}"
        items.append(f"{score.side} {tally}.{''.join(goals)}")
    return [*wrapped(f"{verdict} {reason}."), *bullets(items)]


def _question(view: View) -> list[str]:
    decision = view.decision
    if decision is None:
        return []
    if decision.answered:
        return wrapped(
            f"Your orders for decision {decision.id} are in. You may still replace them."
        )
    lines = wrapped(f"Decision {decision.id}: {question(view, decision)}.")
    if view.turn and not any(ship.flying or ship.state == "due" for ship in view.ships):
        return lines + wrapped(
            "You have no ship in play. You are still asked, or the others could tell. "
            "Send empty orders, or concede so that nobody waits for you."
        )
    return lines + wrapped(f"An example of an answer is: {example(view)}")


def _mission(view: View) -> list[str]:
    opening = [view.about, view.briefing] if view.turn <= 1 else []
    lessons = [lesson.text for lesson in view.lessons if lesson.turn == view.turn and not view.over]
    goals = [f"{goal} ({plural(goal.points, 'point')})." for goal in view.goals]
    for side, public in view.public_goals.items():
        goals += [f"{side}'s goal: {goal}." for goal in public if side != view.side]
    prose = "\n\n".join(text for text in [*opening, *lessons] if text)
    return [*_section("Briefing", paragraphs(prose)), *_section("Goals", bullets(goals))]


def _forces(view: View) -> list[str]:
    lines = []
    for index, side in enumerate(view.sides):
        ships = [ship for ship in view.ships if ship.side == index]
        groups = [group for group in view.groups if group.side == index]
        salvoes = [salvo for salvo in view.salvoes if salvo.side == index]
        if ships:
            title = f"{side}'s ships" if view.side == REFEREE else "Your ships"
            lines += _section(title, ship_table(ships, view) + craft_list(groups, salvoes))
    if view.side != REFEREE:
        seen = contact_table(view) + faint_list(view)
        lines += _section("Contacts", seen or ["Nothing on the sensors."])
    return lines


def _log(view: View) -> list[str]:
    lines = []
    for turn, events in groupby(view.log, lambda event: event.turn):
        title = f"Log of turn {turn}" if turn else "Log of set-up"
        lines += _section(title, bullets([log_line(event, view) for event in events]))
    return lines


def _dice(view: View) -> list[str]:
    lines = ["The SHA-256 of the seed, fixed before the first roll:", view.commitment]
    if view.outcome is not None:
        lines += ["The seed:", *wrapped(view.outcome.seed)] if view.outcome.seed else [FOG_STAYS]
    return lines


def report_text(view: View) -> str:
    quiet = ["Nothing of note."] if view.turn > 1 and not view.over else []
    lines = [
        *_heading(view),
        *_section("The game is over", _result(view.outcome) if view.outcome else []),
        *_section("What changed", bullets(news(view)) or quiet),
        *_section("Your move", _question(view)),
        *_mission(view),
        *_section("Fleets", muster_text(view) if view.turn <= 1 else []),
        *_forces(view),
        *_section("Campaign", report_lines(view)),
        *_section("Mines", mine_list(view)),
        *_section("Terrain", terrain_list(view)),
        *_section("Map", text_map(view)),
        *_log(view),
        *_section("Dice", _dice(view)),
    ]
    return "\n".join(lines) + "\n"
