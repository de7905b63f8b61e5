"""A design that `extends` another, and so lists only what is different."""

from bogey.formats.design_table import check_count, design_table, listed_systems, playable
from bogey.formats.model import DESIGN, EXTENSION
from bogey.formats.sections import Section, folded, shown
from bogey.rules.design import Design
from bogey.rules.refusals import remedy
from bogey.rules.systems import System


def extended(base: Design, section: Section, name: str) -> Design:
    """Its figures replace the base's, and its systems are added to those that it keeps."""
    added, kept = listed_systems(section), _kept(base, section)
    if any(system.kind == "suite" for system in added):  # A ship has only one.
        kept = [system for system in kept if system.kind != "suite"]
    systems = _refed(kept, base) + added
    check_count(section, systems)
    own = {key: section.get(key) for key in DESIGN.keys if key in section}
    figures = Section(design_table(base) | own, section.place)
    return playable(section, DESIGN.read(figures, name=section.name("name", name), systems=systems))


def _kept(base: Design, section: Section) -> list[System]:
    """A name that several systems share takes out the last of them, so the rest keep theirs."""
    kept = list(base.systems)
    for given in EXTENSION.value(section, "without") or []:
        name, _, count = folded(section.as_name(given, "without")).partition(" ")
        count = count.removeprefix("x").strip() or "1"
        if not count.isdecimal() or len(count) > 9 or not int(count):
            wanted = 'name it as on the sheet, as in "beam-2.1" or "pds x2"'
            raise section.refusal("without", f"{shown(given)} will not do; {wanted}")
        named = [system for system in kept if system.is_called(name)]
        if len(named) < int(count):
            lack = f"only {len(named)} of" if named else "no"
            advice = remedy(name, [system.label for system in kept])
            raise section.refusal("without", f"{base.name} has {lack} {shown(name)}; {advice}")
        gone = named[len(named) - int(count) :]
        kept = [system for system in kept if system not in gone]
    return kept


def _refed(kept: list[System], base: Design) -> list[System]:
    """Each launcher stays with its magazine. One that has lost it draws on the first."""
    numbers = [n for n, magazine in enumerate(base.fitted("magazine"), 1) if magazine in kept]
    feeds = {old: new for new, old in enumerate(numbers, 1)}
    return [system.replace(feed=feeds.get(system.feed, 1)) for system in kept]
