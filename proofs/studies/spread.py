"""The battles on which the findings rest: built-in scenarios, and fleets mustered in secret."""

from collections.abc import Callable
from typing import Final

from bogey.formats.scenarios import built_in_scenario
from bogey.lab.prices.questions import suite
from bogey.lab.trials.variations import mustered, resuited, with_suite, without_goals
from bogey.referee.scenario import Scenario
from bogey.rules.design import Design

SCATTER: Final = 10
CRUISER: Final = 50
"""The least mass of a cruiser."""

LIGHT: Final = "light gunships"
HEAVY: Final = "heavy gunships"
ON_SALE: Final[dict[str, tuple[Callable[[Design], bool], int]]] = {
    LIGHT: (lambda design: _is_gunship(design) and design.mass < CRUISER, 400),
    HEAVY: (lambda design: _is_gunship(design) and design.mass >= CRUISER, 900),
    "any ships": (lambda design: True, 700),
}
"""What is on sale in each kind of muster, and each side's points."""
SET_PIECES: Final = ("hunt", "rock-garden", "blockade-runner")


def _is_gunship(design: Design) -> bool:
    return not any(design.fitted(kind) for kind in ("hangar", "sml", "smr"))


def built_in(name: str) -> Scenario:
    """It goes by the name that is typed, and not by its title."""
    return built_in_scenario(name).replace(name=name)


def blind_battle() -> Scenario:
    """Both sides muster afresh for each battle, among terrain."""
    return built_in("blind-battle").replace(scatter=SCATTER)


def convention() -> Scenario:
    """The largest game that is meant for a table under `locks`."""
    return built_in("convention-locks")


def suites_spread() -> list[Scenario]:
    """Every ship has a suite, since an option is not fairly tried by a fleet with no dice."""
    scenarios = [built_in("line-suites"), blind_battle(), *map(built_in, SET_PIECES)]
    return [_fitted_out(scenario) for scenario in scenarios]


def locks_spread() -> list[Scenario]:
    others = map(built_in, ("missile-ambush", "recon", "shell-game"))
    return [built_in("line-locks"), blind_battle().varied(sensors="locks"), *others]


def _fitted_out(scenario: Scenario) -> Scenario:
    def fitted(design: Design) -> Design:
        bought = suite(3 if design.mass >= CRUISER else 2)
        return design if design.fitted("suite") else resuited(design, bought)

    return scenario.varied(
        ships=[ship.refitted(fitted(ship.design)) for ship in scenario.ships],
        offers=tuple(offer.replace(design=fitted(offer.design)) for offer in scenario.offers),
    )


def drawn_fleets(seed: str) -> list[Scenario]:
    """Fleets with no suites, bought in secret by standing orders, on an open table and in cover."""
    blind, drawn = built_in("blind-battle"), []
    plain = [offer.replace(design=resuited(offer.design, None)) for offer in blind.offers]
    for hulls, (is_sold, points) in ON_SALE.items():
        offers = tuple(offer for offer in plain if is_sold(offer.design))
        forces = [force.replace(points=points, own_designs=False) for force in blind.forces]
        for name, scatter in ((hulls, 0), (f"{hulls}, terrain", SCATTER)):
            terms = blind.replace(name=name, offers=offers, forces=forces, scatter=scatter)
            drawn.append(without_goals(mustered(terms, f"{seed}/{name}")))
    return drawn


def set_pieces() -> list[Scenario]:
    """Scenarios with their goals and terrain, and their suites taken out."""
    return [with_suite(built_in(name), None) for name in (*SET_PIECES, "carrier-strike")]
