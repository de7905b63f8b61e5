"""Letting a side's standing orders play until its own picture changes."""

from hashlib import sha256

from bogey.referee.view import View
from bogey.store.game import Game
from bogey.store.services.settings import Setting


class Autoplay:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.pictures = Setting[dict[str, str]](game.file, "autoplay", {})

    def sides(self) -> list[str]:
        return list(self.pictures.get())

    def switch(self, side: str, on: bool) -> None:
        pictures = {other: seen for other, seen in self.pictures.get().items() if other != side}
        if on:
            pictures[side] = gist(self.game.view(side))
        self.pictures.set(pictures)

    def stop_on_news(self) -> list[str]:
        """Switch off each side whose picture has changed, and name them."""
        pictures = self.pictures.get()
        woken = [side for side, seen in pictures.items() if gist(self.game.view(side)) != seen]
        for side in woken:
            self.switch(side, False)
        return woken


def gist(view: View) -> str:
    """A digest of what a player would want to be woken for. Mere movement is not in it."""
    picture = view.picture
    facts = (
        [(c.label, c.level, c.size, c.mass, c.lock, c.class_name) for c in picture.contacts],
        [(c.active, c.ecm, c.signs, c.scored) for c in picture.contacts],
        [(marker.side, marker.count, marker.craft) for marker in picture.markers],
        [(s.name, s.state, s.hull, s.armour, s.status, s.identified) for s in view.ships],
        [(group.name, group.state, group.strength) for group in view.groups],
    )
    return sha256(repr(facts).encode()).hexdigest()
