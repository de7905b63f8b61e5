"""One design of the Fleet Manager's, under its Fleet Book or Project Continuum rules."""

from bogey.formats.imports.builder_fighters import fighter_type
from bogey.formats.imports.intake import Intake
from bogey.formats.model import MOST_THRUST, STREAMLINING
from bogey.formats.sections import Section
from bogey.formats.system_text import ARC_WORDS, MOST_MASS, MOST_POINTS
from bogey.referee.scenario import MOST_SYSTEMS
from bogey.rules.armour import layered
from bogey.rules.catalogue import Equipment, catalogue
from bogey.rules.design import HULL_ROWS, Design
from bogey.rules.geometry import ALL_ARCS, FP, FS, F, arc_names
from bogey.rules.pricing import percent, price
from bogey.rules.systems import EMPTY, MOST_CLASS, System

_SAME_AS: dict[str, dict[str, object]] = {
    "heavy_missile": {"type": "mt_missile"},
    "plasma_bolt": {"type": "plasma_bolt_launcher"},
    "hangar_bay": {"type": "hangar"},
    "fighter_rack": {"type": "hangar"},
    "troop_berthing": {"type": "hold"},
    "passenger_berthing": {"type": "hold"},
    "lrpt": {"type": "pulse_torpedo", "range": "long"},
    "dcp": {"type": "damage_control_party"},
}
"""The Fleet Manager's second names for things."""


def _plain(item: Section, continuum: bool) -> Section:
    """An item under the name that our equipment knows it by."""
    kind = item.name("type").lower()
    changes = _SAME_AS.get(kind, {"type": kind})
    if kind == "graser" and not continuum:  # Outside Continuum, the only graser is the heavy one.
        changes = {"type": "heavy_graser", "intensity": "" if item.switch("no_reroll") else "high"}
    elif kind == "boat_bay":
        changes = {"type": "tender_bay", "capacity": item.get("mass")}
    return Section({key.lower(): value for key, value in item.given.items()} | changes, item.place)


def _listed_arcs(item: Section) -> int:
    arcs = 0
    for name in item.items("arcs", len(ARC_WORDS)):
        arcs |= 1 << ARC_WORDS.index(Section({"arcs": name}, item.place).word("arcs", ARC_WORDS))
    return arcs


class ManagerDesign(Intake):
    """A design with one loadout. Once made it has the `design`, and its `notes`.

    By an item's uid, `parts` has the systems that it became, and `salvoes` a magazine's load.
    """

    def __init__(self, entry: Section, loadout: Section) -> None:
        super().__init__(entry, entry.whole("tmf", 1, MOST_MASS))
        self.continuum = entry.name("ruleset", "fb").lower() == "ftpc"
        self.is_kravak = entry.name("race", "human").lower() == "kravak"
        listed = entry.tables("systems", "system", MOST_SYSTEMS)
        self.items = [_plain(item, self.continuum) for item in listed]
        self.groups = loadout.tables("fighters", "fighter group", MOST_SYSTEMS)
        self.loads = loadout.tables("magazines", "magazine", MOST_SYSTEMS)
        self.settings = loadout.tables("pulsers", "pulser", MOST_SYSTEMS)
        self.fed = [each.items("feeds", MOST_SYSTEMS) for each in self._of_type("sm_magazine")]
        self.turrets = self._of_type("turret")
        self.salvoes: dict[str, list[str]] = {}
        places: dict[str, slice] = {}
        for item in self.items:
            first = len(self.systems)
            self._item(item, item.name("type"))
            places[str(item.get("uid"))] = slice(first, len(self.systems))
        for _ in self.groups:
            self.carry("fighters-without-hangar")
        for _ in loadout.items("gunboats", MOST_SYSTEMS):
            self.carry("gunboats")
        self.design, self.notes = self._finished()
        self.parts = {uid: self.design.systems[place] for uid, place in places.items()}

    def _of_type(self, kind: str) -> list[Section]:
        return [item for item in self.items if item.get("type") == kind]

    def _finished(self) -> tuple[Design, list[str]]:
        entry, layers = self.entry, self._layers()
        self.fit(entry, System("stealth"), entry.whole("stealth_hull", 0, 2, 0))
        if self.continuum:
            self.note("it is a Project Continuum design, played and priced by Bogey's own rules")
            if entry.switch("armour_regen") and any(layers):
                self.carry("armour-regeneration", (0, 2 * sum(layers)))
            if entry.switch("ftl_advanced"):
                self.carry("advanced-ftl", (0, percent(self.mass, 10)))
        three_rows = self.continuum and entry.switch("hull_advanced")
        design = Design(
            entry.name("name", "Unnamed"),
            self.mass,
            entry.whole("hull_boxes", 1, MOST_MASS),
            entry.whole("thrust", 0, MOST_THRUST, 0),
            self.systems,
            **layered(layers),
            hull_rows=3 if three_rows else entry.whole("hull_rows", 3, 6, HULL_ROWS),
            advanced_drive=self.is_kravak or (self.continuum and entry.switch("drive_advanced")),
            ftl=entry.switch("ftl", True),
            role=entry.name("type_label", ""),
            merchant=entry.name("hull_kind", "warship").lower() == "merchant",
            streamlining=STREAMLINING.index(entry.word("streamlining", STREAMLINING, "none")),
        )
        if design.hull <= 3 and design.hull_rows != HULL_ROWS:
            dearer = price(design.replace(hull_rows=HULL_ROWS)).points - price(design).points
            why = f"its {design.hull_rows} hull rows set the price of its boxes, however few"
            self.reprice("so small a hull", dearer, why)
        return self.finish(
            design, entry.table("source").whole("npv_book", 0, MOST_POINTS, 0) or None
        )

    def _layers(self) -> list[int]:
        """`armour` is the total, and no list of layers can add to it."""
        listed = [
            Section({"armour_layers": boxes}, self.entry.place).whole("armour_layers", 0, MOST_MASS)
            for boxes in self.entry.items("armour_layers", 20, "layers")
        ]
        total = left = self.entry.whole("armour", 0, MOST_MASS, min(sum(listed), MOST_MASS))
        if sum(listed) > total:
            self.note(f"its layers have {sum(listed)} boxes, and are cut to its armour of {total}")
        layers = []
        for boxes in listed:
            layers.append(min(left, boxes))
            left -= layers[-1]
        return self.within_the_limit([left + sum(layers[:1]), *layers[1:]])

    def _item(self, item: Section, kind: str) -> None:
        piece = next((p for p in catalogue().values() if p.manager_name == kind), None)
        if piece and self._is_played(item, piece):
            key = piece.manager_count
            for _ in range(item.whole(key, 1, MOST_SYSTEMS, 1) if key else 1):
                self._mount(item, piece)
        elif kind == "turret":
            self.note(
                "a weapon in a turret has the turret's arcs, and is priced as a mount with them"
            )
        elif kind == "age_penalty":
            self.carry("mass lost to age", (item.whole("mass", 0, MOST_MASS, 0), 0))
        elif kind == "tug_drive":
            mass = percent(item.whole("tow_mass", 0, MOST_MASS, 1), 20)
            self.carry("tug-drive", (mass, 2 * mass))
        else:
            for _ in range(item.whole("count", 1, MOST_SYSTEMS, 1)):
                self.carry(kind.replace("_", " "))

    def _is_played(self, item: Section, piece: Equipment) -> bool:
        """A class, range or stage that the piece does not come in makes it another system."""
        if piece.number == "class" or not piece.number:
            most = piece.most_class if piece.number else 1
            if item.whole("class", 0, MOST_CLASS, 1) > most:
                return False
        elif item.get(piece.manager_number) == 0:
            return False
        has_variant = not piece.manager_variant or self._variant(item, piece)
        return bool(has_variant) and item.whole("stages", 1, 9, 1) == 1

    def _mount(self, item: Section, piece: Equipment) -> None:
        """An item is read by what its equipment declares."""
        system = System(
            piece.name,
            item.whole(piece.manager_number, 1, MOST_MASS) if piece.number else 0,
            variant=self._variant(item, piece),
            feed=self._feed(item) if "feed" in piece.options else 1,
        )
        if piece.arcs:
            self.aim(system, self._arcs(item, system))
        if "er" in piece.options:
            self._load(item, system)
        self.fit(item, system)

    def _variant(self, item: Section, piece: Equipment) -> str:
        """A hangar's fighters and a pulser's setting are in the loadout."""
        if piece.variant == "fighters":
            return self._next_group(item)
        holder = next((s for s in self.settings if s.get("pulser") == item.get("uid")), item)
        key = piece.manager_variant
        return piece.variant_from(str(holder.get(key) or "").lower()) if key else ""

    def _arcs(self, item: Section, mount: System) -> int:
        piece, arcs = mount.equipment(), _listed_arcs(item)
        for turret in self.turrets:
            if item.get("uid") in turret.items("mounts", MOST_SYSTEMS) and arcs != ALL_ARCS:
                arcs = _listed_arcs(turret) or arcs
        if arcs or piece.builder_arcs(mount.level) == [6]:
            return arcs or ALL_ARCS
        arcs = F if piece.direct_fire else FP | F | FS
        self.note(f"a {mount.name} with no arcs in the file has {' '.join(arc_names(arcs))}")
        return arcs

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
        salvoes = [str(salvo).lower() for salvo in loads[0].items("salvos", MOST_MASS)]
        self.salvoes[str(item.get("uid"))] = salvoes
        store.extended = salvoes.count("er")
        listed, full = len(salvoes), store.standard_salvoes() + store.extended
        if listed != full:
            self.note(f"a magazine with {listed} salvoes in the file is filled up, to {full}")

    def _next_group(self, hangar: Section) -> str:
        group = next((g for g in self.groups if g.get("hangar") == hangar.get("uid")), None)
        if group is None:
            return EMPTY
        self.groups.remove(group)
        kind = group.name("type", "standard").lower().replace("_", "-")
        extras = [group.as_name(extra, "extras").lower() for extra in group.items("extras", 10)]
        return fighter_type(self, kind, [extra.replace("_", "") for extra in extras])
