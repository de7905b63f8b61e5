"""What a clause is aimed at. Only the side's view is asked, so no refusal can tell a secret."""

import re

from bogey.formats.orders.moves import sees_move
from bogey.formats.orders.names import own_names
from bogey.formats.orders.scanner import ENDED, Names, Scanner, remembered
from bogey.referee.scenario import FARTHEST_POINT
from bogey.referee.view import View
from bogey.rules.orders import (
    BIGGEST,
    FRIEND,
    GROUP,
    MARKER,
    NEAREST,
    PLACE,
    SELECTORS,
    SELF,
    WEAKEST,
    Verb,
)
from bogey.rules.refusals import Unreadable, remedy

MOST_TARGETS = 100

_LABEL = re.compile(rf"[a-wyz][0-9]{{1,6}}{ENDED}")
_COORDINATE = r'([+-]?(?:[0-9]{1,12}(?:\.[0-9]{1,20})?|\.[0-9]{1,20}))(?![0-9])"?'
_PLACE = re.compile(rf"(?:at |to )?\(? ?{_COORDINATE}(?: ?, ?| ){_COORDINATE}(?: ?\))?")
_AFTER_TARGETS = rf"x ?[0-9]+{ENDED}|(with|when|until|if) "
_OR_ELSE = re.compile(r"(?:, ?)?(?:or else|else|or) |,")
_NARROWING = [word for word in SELECTORS if word not in (NEAREST, BIGGEST, WEAKEST, MARKER)]


def read_place(line: Scanner) -> tuple[float, float] | None:
    found = line.take(_PLACE)
    if not found:
        return None
    x, y = float(found[1]), float(found[2])
    if max(abs(x), abs(y)) > FARTHEST_POINT:
        raise line.refusal(f"a place must lie within {FARTHEST_POINT:,} inches of 0, 0")
    if line.sees(r", ?[0-9]+(?![0-9]| ?[-+ps])"):
        raise line.refusal("a place is two numbers, with a point for decimals, as in at 30.5, 12")
    return x, y


class TargetReader:
    """The names by which one side can speak of units."""

    def __init__(self, view: View) -> None:
        self.view = view
        picture = view.picture
        known = picture.contacts + [ghost.contact for ghost in picture.ghosts]
        plotted = {contact.name for contact in picture.contacts}
        named = picture.contacts + [contact for contact in known if contact.name not in plotted]
        self.plotted = {contact.label: contact.name for contact in picture.contacts}
        self.labels = Names.of(contact.label for contact in known)
        self.aliases = remembered(tuple((c.name, c.label) for c in named if c.name))
        self.friends = own_names(view, groups=False)
        self.sides = Names.of(side for side in view.sides if side != view.side)
        self.verbs = list(view.book.verbs())
        self.hangars: dict[str, list[str]] = {}
        for group in view.groups:
            self.hangars.setdefault(group.carrier.name, []).append(group.name)

    def read(self, line: Scanner, verb: Verb, unit: str) -> tuple[str, ...]:
        """One target or a list of them. A comma may also end the clause."""
        first = self._one(line, verb, unit)
        if not first:
            if verb.optional and (line.at_clause_end() or line.sees(_AFTER_TARGETS)):
                return ()
            raise self._unknown(line, verb, unit)
        targets = [first]
        while True:
            comma = line.place
            if not line.take(_OR_ELSE):
                return tuple(targets)
            start, could_be_move = line.place, sees_move(line)
            target = self._one(line, verb, unit)
            in_doubt = could_be_move and _LABEL.match(target.lower())
            if in_doubt and target not in self.plotted and self.view.ship(target) is None:
                line.place = start
                raise line.refusal(f"'{line.word()}' could be a move; put ; before it if it is")
            if target and len(targets) == MOST_TARGETS:
                raise line.refusal(f"a list is past the limit of {MOST_TARGETS} targets; cut it")
            if target:
                targets.append(target)
            elif could_be_move or line.at_clause_end() or line.take_word(*self.verbs, "always"):
                line.place = comma
                return tuple(targets)
            else:
                raise self._unknown(line, verb, unit)

    def _one(self, line: Scanner, verb: Verb, unit: str) -> str:
        target = ""
        if GROUP in verb.targets:
            target = line.take_name(self._groups(unit))
        if FRIEND in verb.targets:
            target = target or line.take_name(self.friends) or line.take_word(SELF)
        if verb.hostile:
            target = target or self._enemy(line)
        elif FRIEND in verb.targets:
            target = target or line.take_word(NEAREST)
        return target

    def _groups(self, carrier: str) -> Names:
        groups = self.hangars.get(carrier, [])
        return Names((alias, name) for name in groups for alias in (name, name.rsplit("/")[-1]))

    def _enemy(self, line: Scanner) -> str:
        """The longer of a label or selector, and a name: the enemy may sail a `Best Hope`."""
        start = line.place
        target = line.take_name(self.labels) or self._selector(line)
        if not target and (found := line.take(_LABEL)):
            target = found[0].upper()
        end, line.place = line.place, start
        if not target or line.lower[start:end].strip() not in self.aliases.meanings:
            alias = line.take_name(self.aliases)
            if line.place > end:
                return alias
        line.place = end
        return target

    def _selector(self, line: Scanner) -> str:
        selector = line.take_word(*SELECTORS)
        if selector == MARKER:
            return f"{MARKER} {line.take_name(self.sides)}".strip()
        return (selector == NEAREST and line.take_word(*_NARROWING)) or selector

    def _unknown(self, line: Scanner, verb: Verb, unit: str) -> Unreadable:
        choices = list(self.hangars.get(unit, [])) if GROUP in verb.targets else []
        if FRIEND in verb.targets:
            choices += [SELF, *(ship.name for ship in self.view.ships)]
        if verb.hostile:
            choices += [*self.plotted, *filter(None, self.plotted.values()), *SELECTORS]
        word = line.word()
        meant = self.view.book.verbs().get(word.lower().removesuffix("s"))
        if verb.name in ("fire", "launch") and meant and meant.hostile and PLACE in meant.targets:
            return line.refusal(f"leave out '{verb.name}', as in '{meant.name} {NEAREST}'")
        if not choices and GROUP in verb.targets:
            return line.refusal(f"{unit} carries no fighter group to {verb.name}")
        if not choices:
            return line.refusal(f"{verb.name} needs a place, as in '{verb.name} at 30, 12'")
        if line.at_clause_end() or line.sees(rf"x ?[0-9]+{ENDED}|with "):
            return line.refusal(f"{verb.name} needs a target, as in '{verb.name} {choices[0]}'")
        if verb.hostile and (own := line.take_name(self.friends)):
            cause = f"{own} is your own ship, and {verb.name} needs an enemy"
            return line.refusal(f"{cause}; {remedy('', choices)}")
        return line.refusal(f"'{word}' is no target for {verb.name}; {remedy(word, choices)}")
