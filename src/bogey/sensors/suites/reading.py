"""The part of a contact that belongs to `suites`: its level, its size, and the EW on it."""

from bogey.rules.masking import MOST_STEALTH
from bogey.rules.units import MOST_SCREENS
from bogey.sensors.picture import Contact, Reading


class SuiteReading(Reading):
    """How well a side senses a unit. `size` is the size class that it shows, which may be false."""

    saved_as = "SuiteReading"
    level: int = 0
    size: int = 0
    range_shift: float = 0.0
    """Inches that `protect` and `expose` add to the range of this side's fire at it."""
    screen_shift: int = 0
    """Levels that they add to its screens."""

    def most_stealth(self, contact: Contact) -> int:
        return MOST_STEALTH

    def extra_range(self) -> float:
        return self.range_shift

    def likely_screens(self, contact: Contact) -> int:
        return max(0, min(MOST_SCREENS, super().likely_screens(contact) + self.screen_shift))

    def evident_systems(self, contact: Contact) -> list[str]:
        return []

    def likely_mass(self) -> float:
        return 2.5 * (1 << 2 * self.size)

    def looks(self) -> str:
        return f"size {self.size}"

    def notes(self, contact: Contact) -> list[str]:
        notes = super().notes(contact)
        if self.range_shift:
            notes.append(f'range {self.range_shift:+g}"')
        if self.screen_shift:
            notes.append(f"screens {self.screen_shift:+d}")
        return notes

    def outline(self) -> tuple[int, str] | None:
        return self.size, str(self.size)

    def report(self) -> dict[str, object]:
        return {
            "level": self.level,
            "size": self.size,
            "range_shift": float(self.range_shift),
            "screen_shift": self.screen_shift,
        }


def suite_reading(contact: Contact) -> SuiteReading:
    """The reading of a contact in a game of `suites`."""
    reading = contact.reading
    assert isinstance(reading, SuiteReading)
    return reading
