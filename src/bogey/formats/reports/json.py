"""A side's report as JSON-ready data. It holds no clock time, token or random id."""

from typing import Any

from bogey.formats.events import event_text
from bogey.formats.muster.report import muster_json
from bogey.formats.orders.sheet import example
from bogey.formats.orders.writer import write_clause
from bogey.formats.reports.campaign import report_keys
from bogey.formats.reports.units import lost_parts
from bogey.referee.battle import Outcome
from bogey.referee.scenario import Goal
from bogey.referee.view import REFEREE, View
from bogey.rules.cloaks import stealth_level
from bogey.rules.design import Design
from bogey.rules.geometry import ALL_ARCS, arc_names
from bogey.rules.heavy_missiles import Missile
from bogey.rules.log import Event
from bogey.rules.mines import LAYER, mines_left
from bogey.rules.terrain.features import Feature
from bogey.rules.units import LOST, SPENT, WORKING, WRECKED, Group, Salvo, Ship, Unit
from bogey.sensors.picture import Contact, Sheet

Json = dict[str, Any]

_STATUS = {WORKING: "working", LOST: "lost", WRECKED: "wrecked", SPENT: "spent"}
_ARC_NAMES = [arc_names(arcs) for arcs in range(ALL_ARCS + 1)]


def _position(x: float, y: float) -> Json:
    return {"x": round(float(x), 9) + 0.0, "y": round(float(y), 9) + 0.0}


def _course(course: float) -> float:
    return int(course) if course == int(course) else round(course, 9)


def _systems(design: Design, status: list[int] | None) -> list[Json]:
    return [
        {
            "name": part.label,
            "arcs": list(_ARC_NAMES[part.arcs]),
            "variant": part.variant or None,
            "status": None if status is None else _STATUS[status[part.index]],
        }
        for part in design.systems
    ]


def _unit(unit: Unit, view: View) -> Json:
    return {
        "name": unit.name,
        "side": view.sides[unit.side],
        "label": unit.label or None,
        "state": unit.state,
        **_position(unit.x, unit.y),
    }


def _standing(unit: Unit, view: View) -> list[str]:
    return [write_clause(clause, view) for clause in unit.standing]


def _ship(ship: Ship, view: View) -> Json:
    design = ship.design
    return {
        **_unit(ship, view),
        "course": _course(ship.course),
        **({"facing": ship.facing} if view.book.vector else {}),
        "speed": ship.speed,
        "hull": 0 if ship.state == "destroyed" else ship.hull,
        "armour": ship.armour,
        "layers": ship.layers(),
        "lost": ship.lost(),
        "design": design.name,
        "mass": design.mass,
        "full_hull": design.hull,
        "full_armour": design.armour,
        "thrust": ship.thrust,
        "advanced_drive": design.advanced_drive,
        "firecons": ship.firecons,
        "screens": ship.screens,
        "rolled": ship.rolled,
        "shrouded": ship.shrouded,
        "recharging": [design.parts[index].label for index in ship.recharging + ship.discharged],
        "mines": sum(mines_left(ship, layer) for layer in design.fitted(LAYER)),
        "active": ship.active,
        "painted": bool(ship.sensor_state.chits().get("painted")),
        "cloak": ship.cloak or None,
        "cloak_turns": ship.cloak_turns,
        "stealth": stealth_level(ship),
        "notes": list(ship.notes),
        "standing": _standing(ship, view),
        "systems": _systems(design, ship.status),
    }


def _group(group: Group, view: View) -> Json:
    return {
        **_unit(group, view),
        "type": group.fighters,
        "strength": group.strength,
        "endurance": group.endurance,
        "standing": _standing(group, view),
    }


def _salvo(salvo: Salvo, view: View) -> Json:
    facts = {**_unit(salvo, view), "kind": salvo.kind(), "strength": salvo.strength}
    if isinstance(salvo, Missile):
        facts |= {"warhead": salvo.warhead, "course": _course(salvo.course), "turns": salvo.turns}
    return facts


def _mines(view: View) -> list[Json]:
    """The side's own, with the turn on which each was laid; then those plotted, as last seen."""
    own = [(m.name, view.sides[m.side], m.x, m.y, m.laid) for m in view.mines]
    plotted = [(None, m.side, m.x, m.y, m.turn) for m in view.picture.mines]
    return [
        {"name": name, "side": side, **_position(x, y), "turn": turn}
        for name, side, x, y, turn in [*own, *plotted]
    ]


def _sheet(sheet: Sheet, design: Design, live: bool) -> Json:
    return {
        "turn": sheet.turn,
        "live": live,
        "hull": sheet.hull,
        "armour": sheet.armour,
        "layers": sheet.layers(),
        "thrust": sheet.thrust,
        "screens": sheet.screens,
        "lost": lost_parts(design, sheet.status),
    }


def _contact(contact: Contact, view: View) -> Json:
    """Every key is there under every system. The contact's reading fills in those of its own."""
    design, sheet = contact.design, contact.sheet
    return {
        "label": contact.label,
        "side": contact.side,
        "kind": contact.kind,
        **_position(contact.x, contact.y),
        "course": _course(contact.course),
        **({"facing": contact.facing} if view.book.vector else {}),
        "speed": contact.speed,
        "level": None,
        "size": None,
        "mass": contact.mass,
        "design": design.name if design else contact.class_name,
        "lock": None,
        "name": contact.name,
        "category": None,
        "strength": contact.strength,
        "ecm": None,
        "stealth": contact.masking.stealth if contact.masking else 0,
        "active": contact.active,
        "painted": False,
        "signs": list(contact.signs),
        "can_be_fired_on": contact.can_be_fired_on,
        "range_shift": 0.0,
        "screen_shift": 0,
        "modifier": 0,
        "fewer_dice": 0,
        "scored": contact.scored,
        "sheet": _sheet(sheet, design, contact.live) if sheet and design else None,
        "systems": _systems(design, sheet.status if sheet else None) if design else None,
        **contact.reading.report(),
    }


def _feature(feature: Feature) -> Json:
    place = _position(feature.x, feature.y)
    return {
        "kind": feature.kind,
        "name": feature.name or None,
        **place,
        "at": [place["x"], place["y"]],
        "radius": float(feature.radius),
        "course": feature.course,
        "speed": float(feature.speed),
    }


def _event(event: Event, view: View) -> Json:
    told = {"side": view.sides[event.side] if event.side >= 0 else None}
    return {
        "turn": event.turn,
        **(told if view.side == REFEREE else {}),
        "kind": event.kind,
        "text": event_text(event),
        "unit": event.unit or None,
        "contact": event.contact or None,
        "points": event.points,
    }


def _goal(goal: Goal) -> Json:
    return {"kind": goal.kind, "text": str(goal), "points": goal.points, "public": goal.public}


def _result(outcome: Outcome) -> Json:
    scores = [
        {
            "side": score.side,
            "destroyed": float(score.destroyed),
            "goal_points": score.goal_points,
            "goals": [{**_goal(goal), "met": met} for goal, met in score.goals],
        }
        for score in outcome.scores
    ]
    return {
        "winner": outcome.winner,
        "reason": outcome.reason,
        "scores": scores,
        "seed": outcome.seed or None,
    }


def _decision(view: View) -> Json | None:
    decision = view.decision
    if decision is None:
        return None
    return {
        "id": decision.id,
        "kind": decision.kind,
        "example": example(view),
        "answered": decision.answered,
    }


def report_json(view: View) -> Json:
    """Whatever the side does not know is None."""
    picture, table, zone = view.picture, view.book.table, view.zone
    return {
        "side": view.side,
        "turn": view.turn,
        "over": view.over,
        "decision": _decision(view),
        "ships": [_ship(ship, view) for ship in view.ships],
        "groups": [_group(group, view) for group in view.groups],
        "salvoes": [_salvo(salvo, view) for salvo in view.salvoes],
        "mines": _mines(view),
        "contacts": [_contact(contact, view) for contact in picture.contacts],
        "markers": [
            {"side": m.side, "x": round(m.x, 9), "y": round(m.y, 9)}
            | {"count": m.count, "craft": m.craft}
            for m in picture.markers
        ],
        "ghosts": [{**_contact(g.contact, view), "turn": g.turn} for g in picture.ghosts],
        "terrain": [_feature(feature) for feature in view.space.features()],
        "log": [_event(event, view) for event in view.log],
        "scenario": view.title,
        "sides": list(view.sides),
        "sensors": view.book.sensors.name,
        "movement": view.book.movement.name,
        "pace": view.pace,
        "turns": view.turns,
        "table": [float(table.width), float(table.height)] if table else None,
        "zone": [*map(float, (zone.left, zone.bottom, zone.right, zone.top))] if zone else None,
        "points": dict(view.points),
        "spent": dict(view.spent),
        "muster": muster_json(view),
        "initiative": list(view.initiative),
        "briefing": view.briefing,
        "goals": [_goal(goal) for goal in view.goals],
        "public_goals": {side: [*map(_goal, goals)] for side, goals in view.public_goals.items()},
        "commitment": view.commitment,
        "result": _result(view.outcome) if view.outcome else None,
        **report_keys(view),
    }
