"""How code outside the rules follows a battle."""

from mypy_extensions import mypyc_attr

from bogey.referee.battle import Battle


@mypyc_attr(allow_interpreted_subclasses=True)
class Watcher:
    """Looks on from outside the rules: the game file and the lab's statistics are watchers."""

    def turn_ended(self, battle: Battle) -> None:
        """Called once set-up is over, as turn 0, and after each turn, before its locks lapse."""
