"""The Full Thrust Fleet Manager's designs, fleets and catalogs."""

from bogey.formats.bulk import MOST_DESIGNS
from bogey.formats.fleets import Catalog, Fleet
from bogey.formats.imports.intake import Intake
from bogey.formats.model import MOST_THRUST, STREAMLINING
from bogey.formats.sections import Section
from bogey.formats.system_text import ARC_WORDS, MOST_MASS, MOST_POINTS
from bogey.referee.scenario import MOST_SHIPS, MOST_SYSTEMS
from bogey.rules.catalogue import Equipment, catalogue
from bogey.rules.design import Design
from bogey.rules.fighter_types import FIGHTER_TYPES
from bogey.rules.geometry import ALL_ARCS
from bogey.rules.refusals import Unreadable
from bogey.rules.systems import EMPTY, MOST_CLASS, System

_EDITIONS = {"ft2": "second-edition", "ftcd": "Cross Dimensions", "ftpc": "Project Continuum"}
_RACES = {"kravak": "Kra'Vak", "savasku": "Sa'Vasku"}


def designs_by_id(file: Section) -> dict[str, Section]:
    designs = file.tables("designs", "design", MOST_DESIGNS)
    return {design.name("id", design.place): design for design in designs}


def _foreign(design: Section) -> str:
    """Why a design is of a kind that Bogey does not play; empty if it is not."""
    name = design.name("name", "Unnamed")
    ruleset, race = design.name("ruleset", "fb").lower(), design.name("race", "human").lower()
    if ruleset != "fb":
        edition = f"{_EDITIONS[ruleset]} ({ruleset})" if ruleset in _EDITIONS else repr(ruleset)
        return f"{name} is a {edition} design, and Bogey plays Fleet Book ones"
    if race != "human":
        return f"{name} is a {_RACES.get(race, race.title())} design, and Bogey plays human ones"
    return ""


def _unless_all_foreign(fleet: Fleet, foreign: list[str]) -> Fleet:
    if foreign and not fleet.designs:
        raise Unreadable(f"{foreign[0]}; rebuild it as a human Fleet Book ship")
    fleet.remarks += [f"left out: {reason}" for reason in dict.fromkeys(foreign)]
    return fleet


def read_designs(name: str, designs: list[Section]) -> Fleet:
    fleet = Fleet(name)
    for design in designs:
        if not _foreign(design):
            fleet.add_design(*_Design(design, design.table("default_loadout")).read())
    return _unless_all_foreign(fleet, [why for design in designs if (why := _foreign(design))])


def _missing(ship: Section, design_id: str) -> Unreadable:
    if design_id.count(":") < 2:
        return ship.refusal("design_id", f"the file lacks design {design_id}; export it again")
    ruleset, book, _ = design_id.split(":", 2)
    return ship.refusal(
        "design_id",
        f"{design_id} is a catalog design, which a fleet export leaves out; add the Fleet "
        f"Manager's data/catalog/{ruleset}_{book}.json (with --catalog, in a scenario's fleets, "
        "or by importing it in the shipyard first)",
    )


def read_fleet(entry: Section, name: str, designs: Catalog) -> Fleet:
    fleet = Fleet(entry.name("name", name))
    if why := _foreign(entry):
        mixed = entry.switch("allow_race_mixing") and entry.name("ruleset", "fb").lower() == "fb"
        if not mixed:
            raise Unreadable(why.replace(" design,", " fleet,", 1) + "; choose another fleet")
    built: dict[str, Design] = {}
    foreign = []
    for ship in entry.tables("ships", "ship", MOST_SHIPS):
        design_id = ship.name("design_id")
        status = ship.name("status", "ready").lower()
        called = ship.name("name", ship.name("table_id", ""))
        if status == "destroyed":
            fleet.remarks.append(f"left out: {called or design_id} is marked as destroyed")
            continue
        if design_id not in designs:
            raise _missing(ship, design_id)
        source = designs[design_id]
        if why := _foreign(source):
            foreign.append(why)
            continue
        loadout = ship.table("loadout") if "loadout" in ship else source.table("default_loadout")
        fit = f"{design_id} {loadout.given}"
        if fit not in built:
            built[fit], notes = _Design(source, loadout).read()
            fleet.add_design(built[fit], notes)
        fleet.add_ship(called or built[fit].name, built[fit])
        if status != "ready" or any(ship.table("damage").given.values()):
            fleet.remarks.append(f"{called or built[fit].name} starts undamaged and fully loaded")
    return _unless_all_foreign(fleet, foreign)


def _arcs(item: Section) -> int:
    arcs = 0
    for name in item.items("arcs", len(ARC_WORDS)):
        arcs |= 1 << ARC_WORDS.index(Section({"arcs": name}, item.place).word("arcs", ARC_WORDS))
    return arcs or ALL_ARCS


class _Design(Intake):
    def __init__(self, design: Section, loadout: Section) -> None:
        super().__init__(design, design.whole("tmf", 1, MOST_MASS))
        self.items = design.tables("systems", "system", MOST_SYSTEMS)
        self.groups = loadout.tables("fighters", "fighter group", MOST_SYSTEMS)
        self.loads = loadout.tables("magazines", "magazine", MOST_SYSTEMS)
        magazines = [item for item in self.items if item.name("type").lower() == "sm_magazine"]
        self.fed = [magazine.items("feeds", MOST_SYSTEMS) for magazine in magazines]

    def read(self) -> tuple[Design, list[str]]:
        entry = self.entry
        for item in self.items:
            self._item(item, item.name("type").lower())
        for _ in self.groups:
            self.carry("fighters-without-hangar")
        design = Design(
            entry.name("name", "Unnamed"),
            self.mass,
            entry.whole("hull_boxes", 1, MOST_MASS),
            entry.whole("thrust", 0, MOST_THRUST, 0),
            self.systems,
            armour=entry.whole("armour", 0, MOST_MASS, 0),
            ftl=entry.switch("ftl", True),
            role=entry.name("type_label", ""),
            merchant=entry.name("hull_kind", "warship").lower() == "merchant",
            streamlining=STREAMLINING.index(entry.word("streamlining", STREAMLINING, "none")),
        )
        source = entry.table("source")
        stated = source.whole("npv_book", 0, MOST_POINTS) if "npv_book" in source else None
        return self.finish(design, stated)

    def _item(self, item: Section, kind: str) -> None:
        if piece := next((p for p in catalogue().values() if p.manager_name == kind), None):
            key = piece.manager_count
            for _ in range(item.whole(key, 1, MOST_SYSTEMS, 1) if key else 1):
                self._mount(item, piece)
        elif kind == "minelayer":
            self.carry_minelayer(item.whole("mines", 0, MOST_MASS, 0))
        else:
            self.carry("heavy-missile" if kind == "mt_missile" else kind.replace("_", " "))

    def _mount(self, item: Section, piece: Equipment) -> None:
        """An item is read by what its equipment declares."""
        most = MOST_CLASS if piece.number == "class" else MOST_MASS
        system = System(
            piece.name,
            item.whole(piece.manager_number, 1, most) if piece.number else 0,
            _arcs(item) if piece.arcs else ALL_ARCS,
            variant=self._next_group(item) if piece.variant == "fighters" else "",
            feed=self._feed(item) if "feed" in piece.options else 1,
        )
        if "er" in piece.options:
            self._load(item, system)
        self.fit(item, system)

    def _feed(self, launcher: Section) -> int:
        """The link runs from magazine to launcher here."""
        uid = launcher.get("uid")
        feeds = [number for number, launchers in enumerate(self.fed, 1) if uid in launchers]
        if len(feeds) != 1 and self.fed:
            self.note("a launcher not fed by exactly one magazine draws on the first that it can")
        return feeds[0] if feeds else 1

    def _load(self, item: Section, store: System) -> None:
        """A rack's salvo is in the item itself, and a magazine's are in the loadout."""
        loads = [load for load in self.loads if load.get("magazine") == item.get("uid")]
        if not store.level or not loads:
            store.extended = int(item.word("load", ("std", "er"), "std") == "er")
            return
        salvoes = loads[0].items("salvos", MOST_MASS)
        store.extended = sum(str(salvo).lower() == "er" for salvo in salvoes)
        listed, full = len(salvoes), store.standard_salvoes() + store.extended
        if listed != full:
            self.note(f"a magazine with {listed} salvoes in the file starts full, with {full}")

    def _next_group(self, hangar: Section) -> str:
        group = next((g for g in self.groups if g.get("hangar") == hangar.get("uid")), None)
        if group is None:
            return EMPTY
        self.groups.remove(group)
        kind = group.name("type", "standard").lower().replace("_", "-")
        if kind not in FIGHTER_TYPES:
            self.carry(f"{kind}-fighters")
            return EMPTY
        return kind
