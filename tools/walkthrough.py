"""Plays the battles of docs/three-turns.md, by the commands and orders that the page gives."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import bogey
from bogey.referee.view import View

PAGE = Path(__file__).parent.parent / "docs" / "three-turns.md"


class PlayedTurn(NamedTuple):
    """`text` is the turn's part of the page. `views` are each side's, at the turn's end."""

    number: int
    text: str
    views: list[View]

    def picture(self, view: View) -> str:
        """The path from the page to a side's map."""
        return f"images/turns/{view.book.sensors.name}-{self.number}-{view.side.lower()}.png"


def played_turns() -> Iterator[PlayedTurn]:
    for battle in PAGE.read_text(encoding="utf-8").split("\n## ")[1:]:
        opening, *turns = battle.split("\n### ")
        [(scenario, seed)] = re.findall(r"bogey new (\S+) \S+ --seed (\S+)", opening)
        with bogey.new_game(scenario, seed=seed) as game:
            for number, text in enumerate(turns, 1):
                for side, lines in re.findall(r"\*\*(\w+) writes\*\* (.*)", text):
                    game.orders(side, "\n".join(re.findall("`(.*?)`", lines)), turn=number)
                yield PlayedTurn(number, text, [game.view(side, number) for side in game.sides])
