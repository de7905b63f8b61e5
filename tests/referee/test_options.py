"""The legal options of a unit: what is listed is accepted, and what can be chosen is listed."""

from random import Random

import pytest
from support.random_play import VARIANTS, random_scenario
from support.ships import design

from bogey.formats.orders.readback import clause_words
from bogey.formats.orders.writer import write_clause
from bogey.referee.checks import check
from bogey.referee.options import legal_options
from bogey.referee.scenario import Placement, Scenario
from bogey.referee.sequence import answer, start
from bogey.referee.view import view_for
from bogey.rules.orders import Budget, Clause, Move, Orders, UnitOrders, Verb, counted
from bogey.rules.refusals import Illegal
from bogey.sensors.open import Open


def chosen_line(rng, view, unit):
    """Built up one option at a time, as a search would."""
    line = UnitOrders(unit.name)
    for _ in range(2):
        options = legal_options(view, unit, line)
        if options.moves and rng.random() < 0.4:
            line.move = rng.choice(options.moves)
        elif options.clauses:
            line.clauses.append(rng.choice(options.clauses))
    return line


@pytest.mark.parametrize(("sensors", "movement", "pace"), VARIANTS)
def test_any_orders_made_from_the_options_are_accepted(sensors, movement, pace):
    rng, given = Random(0), 0
    battle = start(random_scenario(3, sensors, movement, turns=2), "options", pace)
    while battle.outcome is None:
        side = battle.waiting_for()[0]
        view = view_for(battle, side)
        lines = [chosen_line(rng, view, unit) for unit in [*view.ships[:2], *view.groups[:1]]]
        orders = Orders([line for line in lines if line.move or line.clauses], auto=True)
        check(view, orders)
        given += len(orders.units)
        answer(battle, side, orders)
    assert given >= 4


def duel(systems):
    ships = [
        Placement("Blue", "Vega", design(systems, thrust=2), 10.0, 10.0, course=12, speed=4),
        Placement("Red", "Rigel", design("firecon"), 10.0, 30.0, course=6, speed=0),
    ]
    view = view_for(start(Scenario("Duel", "open", ships), "options", "turn"), 0)
    return view, view.ships[0]


def listed(view, ship, line=None):
    return [write_clause(clause, view) for clause in legal_options(view, ship, line).clauses]


def test_a_ship_is_offered_what_it_is_fitted_for():
    view, ship = duel("beam-2, firecon, smr F")
    label = view.picture.contacts[0].label
    assert listed(view, ship) == [
        *(f"fire {label}", "fire best", "fire nearest", "fire biggest", "fire weakest", "hold"),
        *(f"salvo {label}", "salvo nearest", "salvo biggest", "salvo weakest"),
        *("jump", "salvo none", "repair none"),
    ]
    options = legal_options(view, ship)
    assert [verb.name for verb in options.point_verbs] == ["salvo"]
    plain = {"+0", "+1", "+2", "-1", "-2", *(f"{t}1{a}" for t in "PS" for a in ("", "+1", "-1"))}
    assert {str(move) for move in options.moves if not move.roll} == plain


def test_the_options_shrink_as_a_line_is_written():
    view, ship = duel("beam-2, firecon")
    firing = UnitOrders(ship.name, clauses=[Clause("fire", ("best",))])
    assert listed(view, ship, firing) == ["repair none"]
    assert "jump" not in listed(view, ship, UnitOrders(ship.name, Move(accel=1)))
    jumping = UnitOrders(ship.name, clauses=[Clause("jump")])
    assert [str(move) for move in legal_options(view, ship, jumping).moves] == ["+0"]


class Flare(Verb):
    def budget(self, ship, clauses):
        return Budget("flares", counted(clauses, self.name), 2)

    def unfitness(self, unit, context):
        return "" if unit.count("pds") else "it has nothing to throw one with"


class Flares(Open):
    name = ""  # So that it is offered to no other test.
    verbs = (
        Flare("flare", "Light up.", counted=True, phrase="light up", unit=("flare", "flares")),
    )


def test_a_new_verb_brings_its_own_availability_budget_and_wording():
    view, ship = duel("pds")
    view.book.sensors = Flares(view.book.rulings, False)
    assert "flare x1" in listed(view, ship)
    assert clause_words(Clause("flare", count=2), view) == "light up with 2 flares"
    with pytest.raises(Illegal, match="these orders take 3 flares; it has 2"):
        check(view, Orders([UnitOrders(ship.name, clauses=[Clause("flare", count=3)])]))
    ship.set_status(ship.design.parts[0], 1)
    with pytest.raises(Illegal, match="it has nothing to throw one with"):
        check(view, Orders([UnitOrders(ship.name, clauses=[Clause("flare")])]))
