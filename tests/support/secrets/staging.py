"""A secret, as two battles that differ in it and a careless referee who gives it away."""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from pkgutil import iter_modules
from typing import NamedTuple

from support.twins import BLUE, Leak, compare, everything

from bogey.referee import codec
from bogey.referee.view import view_for
from bogey.rules.record import Record
from bogey.rules.units import Unit


class Secret(NamedTuple):
    """`twin(0)` and `twin(1)` are battles. `leak(battle, view)` spoils a copy of Blue's view."""

    name: str
    twin: Callable
    leak: Callable

    def check(self, shown=everything):
        """Raises `Leak` if Blue can tell the twins apart, or cannot once the leak is planted."""
        twins = [self.twin(which) for which in (0, 1)]
        compare(*({"wait": battle.waiting_for()} for battle in twins), self.name)
        views = [codec.copy(view_for(battle, BLUE)) for battle in twins]
        compare(*map(shown, views), self.name)
        for battle, view in zip(twins, views, strict=True):
            self.leak(battle, view)
        if codec.encode(views[0]) == codec.encode(views[1]):
            raise Leak(f"{self.name}: its planted leak was not caught")
        return twins


def described(value, within=()):
    """As plain data. A unit stands as its name, so that one record does not bring in them all."""
    if isinstance(value, Unit):
        return value.roller
    if isinstance(value, Record):
        if id(value) in within:
            return "..."
        names = codec.layout_of(type(value)).names(value)
        return [described(getattr(value, name), (*within, id(value))) for name in names]
    if isinstance(value, dict):
        return {key: described(item, within) for key, item in value.items()}
    return [described(item, within) for item in value] if isinstance(value, list | tuple) else value


def leaking(read):
    """The plainest leak: what `read` takes from the battle is put in Blue's briefing."""

    def leak(battle, view):
        view.briefing = repr(described(read(battle)))

    return leak


_STAGED = []


def secret(leak, name=""):
    """Declares a function that makes twin 0 or twin 1."""

    def declare(twin):
        _STAGED.append(Secret((name or twin.__name__).replace("_", " "), twin, leak))
        return twin

    return declare


@cache
def staged():
    package = import_module("support.secrets.staged")
    for module in iter_modules(package.__path__):
        import_module(f"{package.__name__}.{module.name}")
    return sorted(_STAGED, key=lambda each: each.name)
