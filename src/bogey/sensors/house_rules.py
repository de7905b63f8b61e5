"""Checking what a house rule returns, so that a slip is named at once and is never saved."""

from typing import Any, Final

_INCHES: Final = ("lock_range", "passive_range", "scan_range", "active_range", "range_modifier")
_WHOLE: Final = ("lock_modifier", "dice_lost", "size", "mass_of", "points_of")


def check_overrides(system: type) -> None:
    """Has each of the class's overrides of Bogey's own arithmetic check its answer."""
    ours = [vars(base) for base in system.__mro__[1:] if base.__module__.startswith("bogey.")]
    for name in _INCHES + _WHOLE:
        if name in vars(system) and any(name in methods for methods in ours):
            setattr(system, name, _checked(system, name))


def _checked(system: type, name: str) -> Any:
    method, whole = vars(system)[name], name in _WHOLE

    def checked(instance: object, *arguments: object, **named: object) -> object:
        answer = method.__get__(instance)(*arguments, **named)
        if isinstance(answer, int) or (isinstance(answer, float) and not whole):
            return answer
        wanted = "a whole number" if whole else "inches"
        raise TypeError(f"{system.__name__}.{name} must return {wanted}, not {answer!r}")

    return checked
