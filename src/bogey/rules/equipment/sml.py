"""Salvo missile launchers, each of which draws on one magazine."""

from bogey.rules.design import Design
from bogey.rules.missiles import Launcher
from bogey.rules.systems import System


class SalvoLauncher(Launcher):
    title = "salvo missile launcher"
    order = 100
    options: tuple[str, ...] = ("feed",)
    mass = 3
    urgency = 22
    symbol = "M0-9l3 4V5l3 3H-6l3-3V-5z"
    builder_name = "salvoLauncher"
    manager_name = "sm_launcher"

    def store(self, design: Design, mount: System) -> System | None:
        magazines = design.fitted("magazine")
        return magazines[mount.feed - 1] if magazines else None

    def misfit(self, part: System, design: Design) -> str:
        magazines = len(design.fitted("magazine"))
        if 1 <= part.feed <= max(1, magazines):
            return ""
        return f"{part.label} draws on magazine {part.feed}, of {magazines} fitted"

    def warning(self, design: Design) -> str:
        fed = design.fitted("magazine")
        return "" if fed else "it has a salvo launcher and no magazine to feed it"

    def caption(self, part: System) -> str:
        return f"mag. {part.feed}" if part.feed > 1 else ""
