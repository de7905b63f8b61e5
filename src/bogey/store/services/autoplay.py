"""Letting a seat's standing orders play until its side's picture changes."""

from hashlib import sha256

from bogey.referee.view import View
from bogey.store import teams
from bogey.store.game import Game
from bogey.store.seats import Seat
from bogey.store.services.settings import Setting


class Autoplay:
    """Each player switches it on for their own ships alone."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.pictures = Setting[dict[str, str]](game.file, "autoplay", {})
        """By seat id, the `gist` of the picture when it was switched on."""

    def is_on(self, seat: Seat) -> bool:
        return str(seat.id) in self.pictures.get()

    def switch(self, seat: Seat, on: bool) -> None:
        pictures = {key: seen for key, seen in self.pictures.get().items() if key != str(seat.id)}
        if on:
            pictures[str(seat.id)] = gist(self.game.view(seat.side))
        self.pictures.set(pictures)
        self.game.touch(seat.side)

    def due(self) -> list[Seat]:
        """The seats to answer for now, which is only once no person is waited for.

        So no team-mate is hurried, and no enemy can tell from the ready list that it is on.
        """
        idle = [seat for seat in self._seats() if not seat.ready]
        waiting = self.game.status().waiting if idle else []
        for side in waiting:
            own = {seat for seat in idle if seat.side == side}
            if not own or set(teams.owing(self.game.seats.all(side), self.game.view(side))) - own:
                return []
        return [seat for seat in idle if seat.side in waiting]

    def stop_on_news(self) -> list[str]:
        """Switch off each seat whose picture has changed, and name their sides."""
        pictures = self.pictures.get()
        woken = [s for s in self._seats() if gist(self.game.view(s.side)) != pictures[str(s.id)]]
        for seat in woken:
            self.switch(seat, False)
        return sorted({seat.side for seat in woken})

    def _seats(self) -> list[Seat]:
        pictures = self.pictures.get()
        return [s for s in self.game.seats.all() if str(s.id) in pictures] if pictures else []


def gist(view: View) -> str:
    """A digest of what a player would want to be woken for. Mere movement is not in it."""
    picture = view.picture
    facts = (
        [(c.label, c.mass, c.class_name, c.reading.report()) for c in picture.contacts],
        [(c.active, c.signs, c.scored) for c in picture.contacts],
        [(marker.side, marker.count, marker.craft) for marker in picture.markers],
        [(s.name, s.state, s.hull, s.armour, s.status, s.identified) for s in view.ships],
        [(group.name, group.state, group.strength) for group in view.groups],
    )
    return sha256(repr(facts).encode()).hexdigest()
