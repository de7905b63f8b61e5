"""A design being edited. The browser holds it between requests, and it may be half typed."""

from typing import Annotated, Literal

from pydantic import Field, field_validator

from bogey.formats.bodies import Body
from bogey.formats.design_table import design_table, read_design
from bogey.formats.model import DESIGN
from bogey.formats.sections import Section
from bogey.formats.system_text import MOST_MASS
from bogey.referee.scenario import MOST_SYSTEMS
from bogey.rules.catalogue import listed_equipment
from bogey.rules.design import Design
from bogey.rules.equipment.suite import base_arcs
from bogey.rules.geometry import ALL_ARCS, arc_count, arc_span, arcs_adjoin
from bogey.rules.notation import system_runs, system_text
from bogey.rules.refusals import Illegal, Refusal
from bogey.rules.systems import MOST_CLASS, System, usual_system
from bogey.store.library import version_of
from bogey.web.shipyard.drafts import Figure, as_on_the_form, draft_of
from bogey.web.shipyard.suite_fit import ways_to_fit

Arcs = Annotated[int, Field(ge=1, le=ALL_ARCS)]


def dialled(arcs: int, arc: int, most: int) -> int:
    """The arcs after a press on a dial: that arc is toggled, or else the mount swings to it."""
    toggled = arcs ^ (1 << arc)
    if toggled and arc_count(toggled) <= most and arcs_adjoin(toggled):
        return toggled
    count = min(arc_count(arcs), most)
    return arc_span((arc - count // 2) % 6, count)


class SystemRow(Body):
    """A run of like systems."""

    kind: str
    level: Figure = 0
    arcs: Arcs = ALL_ARCS
    count: Figure = 1
    variant: str = ""
    extended: Figure = 0
    feed: Figure = 1
    mass: int = 0
    points: int = 0

    @field_validator("kind")
    @classmethod
    def _is_known(cls, kind: str) -> str:
        if kind not in listed_equipment():
            raise ValueError("there is no such kind of system")
        return kind

    @classmethod
    def of(cls, system: System, count: int) -> "SystemRow":
        figures = {name: getattr(system, name) for name in cls.model_fields if name != "count"}
        return cls(count=count, **figures)

    def text(self) -> str:
        """As a file lists it. A blank or a fraction is refused, and never taken for another."""
        piece = listed_equipment()[self.kind]
        count = Section({"count": self.count}, piece.title).whole("count", 1, MOST_SYSTEMS)
        fields = self.model_dump(exclude={"count"})
        labels = {"level": piece.number, "extended": "ER salvoes", "feed": "magazine"}
        for name, label in labels.items():
            fields[name] = Section({label: fields[name]}, piece.title).whole(label, 0, MOST_MASS)
        return system_text(System(**fields), count)


class DesignChange(Body):
    """`row` is a place in the list of systems; `number` is an arc, a class or a way to fit."""

    do: Literal["add", "remove", "arc", "suite-class", "suite-arc", "fit"]
    row: int = Field(default=0, ge=0)
    number: int = Field(default=0, ge=0, le=MOST_CLASS)


class Candidates(Body):
    """What the page is offering, which is no part of the design: a system to add, a suite."""

    kind: str = "beam"
    suite_class: int = Field(default=2, ge=1, le=MOST_CLASS)
    suite_arcs: Arcs = base_arcs(2)


class DesignDraft(draft_of(DESIGN)):  # type: ignore[misc]
    """A design, with its systems in `rows`. `version` is that of the one it was opened from."""

    name: str = "New design"
    mass: Figure = 40
    hull: Figure = 12
    thrust: Figure = 4
    rows: list[SystemRow] = Field(default=[SystemRow(kind="firecon")], max_length=MOST_SYSTEMS)
    version: str = ""
    looking: Candidates = Field(default_factory=Candidates)

    @classmethod
    def of(cls, design: Design) -> "DesignDraft":
        draft = cls(version=version_of(design_table(design)))
        draft.take(design)
        return draft

    def take(self, design: Design) -> None:
        for key in DESIGN.keys.values():
            if key.control:
                setattr(self, key.name, key.of(design))
        self.rows = [SystemRow.of(system, count) for system, count in system_runs(design.systems)]
        for suite in design.fitted("suite"):
            self.looking.suite_class, self.looking.suite_arcs = suite.level, suite.arcs

    def design(self) -> Design:
        """Read as a file would be, so that the page refuses just what a file does."""
        try:
            table = self.model_dump() | {"systems": [row.text() for row in self.rows]}
            return read_design(Section(DESIGN.table(table)), "Unnamed")
        except Refusal as refusal:
            raise as_on_the_form(refusal, DESIGN) from None

    def suite(self) -> System:
        return System("suite", self.looking.suite_class, self.looking.suite_arcs)

    def apply(self, change: DesignChange) -> None:
        kinds = listed_equipment()
        match change.do:
            case "add" if (kind := self.looking.kind) in kinds and kinds[kind].played:
                self._add(SystemRow.of(usual_system(kind), 1))
            case "remove" if change.row < len(self.rows):
                del self.rows[change.row]
            case "arc" if change.row < len(self.rows) and change.number < 6:
                row = self.rows[change.row]
                most = kinds[row.kind].most_arcs(int(row.level or 1))
                row.arcs = dialled(row.arcs, change.number, most)
            case "suite-class" if change.number:
                self.looking.suite_class = change.number
                self.looking.suite_arcs = base_arcs(change.number)
            case "suite-arc" if change.number < 6:
                self.looking.suite_arcs = dialled(self.looking.suite_arcs, change.number, 6)
            case "fit":
                ways = ways_to_fit(self.design(), self.suite())
                self.take(ways[min(change.number, len(ways) - 1)].design)
            case _:
                raise Illegal("the design has changed since that was offered; try again")

    def _add(self, new: SystemRow) -> None:
        """A mount gets a row of its own, so that it can be given other arcs."""
        piece = listed_equipment()[new.kind]
        for row in self.rows:
            if row.kind == new.kind and not piece.arcs and not piece.number:
                row.count = (row.count or 0) + 1
                return
        self.rows.append(new)
