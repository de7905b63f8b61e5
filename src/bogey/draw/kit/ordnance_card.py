"""The rules and chits for the bolts, missiles, shrouds and mines that a view's own ships carry.

They go with that side's papers, since what a fleet carries is its secret.
"""

from markupsafe import Markup

from bogey.draw.counters import chit
from bogey.referee.table.board import from_edges
from bogey.referee.view import View
from bogey.rules.bolts import DEFENCE_REACH, LAUNCHER
from bogey.rules.heavy_missiles import FLIGHT, MOUNT, NEEDLE_NEEDS, TURNS, Missile
from bogey.rules.log import plural
from bogey.rules.mines import LAYER, SETS_OFF, SWEEPER, SWEEPS
from bogey.rules.notation import course_text
from bogey.rules.shrouds import GLAND

_MOST_CHITS = 24
_CHITS = {LAUNCHER: "bolt", MOUNT: "missile", LAYER: "mine", GLAND: "shroud"}


def rules(view: View) -> list[tuple[str, str]]:
    """A heading and a paragraph for each kind that is carried."""
    game = view.book.rules
    cards = {
        LAUNCHER: (
            "Plasma bolts",
            f'Before ships move, place the bolt within {game.bolt_range:g}" and in arc. It needs a '
            "FireCon, and the launcher rests next turn. Ships and fighters within "
            f'{DEFENCE_REACH:g}" take 1 off its strength for each 6; a scattergun takes 1 on 4 or '
            f'5, and 2 on a 6. Every ship within {game.bolt_radius:g}", friend or foe, then takes '
            "a die for each point left. Screen 1 discards each 6, and screen 2 each 5 and 6.",
        ),
        MOUNT: (
            "Heavy missiles",
            f'Before ships move, each flies up to {FLIGHT}" with up to 2 points of turn halfway, '
            f'for {TURNS} turns. It attacks the nearest enemy within {game.missile_radius:g}" '
            "that is not in its rear arc. Point defence kills it on a 6, and a scattergun on 4+. "
            "Normal: 2 dice, half past armour. EMP: one die less the screen; on 3 or 4 every "
            "system fails on 5+, and on 5 or 6 on 4+. Needle: the system named is lost on "
            f"{NEEDLE_NEEDS}+, and 1 die of damage either way.",
        ),
        GLAND: (
            "Vapour shroud",
            "Written in orders. For the whole turn the ship counts as screen 2, and fires, "
            "launches and recovers nothing.",
        ),
        LAYER: (
            "Mines",
            "Each layer lays one a turn, anywhere on its path. From next turn it attacks the first "
            f'enemy ship to pass within {game.mine_radius:g}", with {game.mine_dice} beam dice, '
            "and is then removed.",
        ),
        SWEEPER: (
            "Minesweeper",
            f'Roll for each enemy mine passed within {game.mine_radius:g}". On {SETS_OFF} it '
            f"attacks, and on {SWEEPS} or more it is removed. Otherwise it stays, and lets the "
            "sweeper by.",
        ),
    }
    carried = {kind for ship in view.ships for kind in ship.design.by_kind}
    carried |= {LAYER} if view.mines else set()
    return [card for kind, card in cards.items() if kind in carried]


def chits(view: View) -> list[Markup]:
    """One for each launcher, missile, shroud and mine."""
    found = []
    for kind, name in _CHITS.items():
        parts = [part for ship in view.ships for part in ship.design.fitted(kind)]
        count = sum(part.level if kind == LAYER else 1 for part in parts)
        count += sum(not mine.laid for mine in view.mines) if kind == LAYER else 0
        found += [chit(name)] * min(count, _MOST_CHITS)
    return found


def on_the_table(view: View) -> list[str]:
    """The missiles in flight, and each mine that is laid or plotted."""
    table, lines = view.book.table, []
    for missile in view.salvoes:
        if isinstance(missile, Missile) and missile.flying:
            lines.append(
                f"{missile.name}: {from_edges(table, missile.x, missile.y)}; course "
                f"{course_text(missile.course)}, {plural(missile.turns, 'turn')} left to fly."
            )
    mines = [(mine.name, mine.x, mine.y) for mine in view.mines]
    mines += [(f"A mine of {mine.side}'s", mine.x, mine.y) for mine in view.picture.mines]
    return lines + [f"{name}: {from_edges(table, x, y)}." for name, x, y in mines]
