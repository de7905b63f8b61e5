"""The damage that a Fleet Manager campaign has recorded against one ship."""

from collections.abc import Callable

from bogey.formats.imports.manager_design import ManagerDesign
from bogey.formats.sections import Section, shown
from bogey.formats.system_text import MOST_MASS
from bogey.referee.scenario import MOST_SYSTEMS
from bogey.rules.condition import ShipCondition
from bogey.rules.damage_sheet import DamageSheet
from bogey.rules.systems import System


def read_damage(
    damage: Section, built: ManagerDesign, remark: Callable[[str], object]
) -> ShipCondition | None:
    """None if no hull is left. Figures are losses, and one past the whole means all of it."""
    design, sheet = built.design, DamageSheet(built.design)

    def parts(uid: object) -> list[System]:
        found = [part for part in built.parts.get(str(uid), []) if part.label in sheet.parts]
        if not found:
            remark(f"its damage to {shown(uid)} is left off: Bogey plays no such system")
        return found

    def take(figure: str, count: int) -> int:
        """Gives what the figure could not cover."""
        taken = min(count, sheet.left.get(figure, 0))
        if taken:
            sheet.set(figure, sheet.left[figure] - taken)
        return count - taken

    hull_lost = damage.whole("hull", 0, MOST_MASS, 0)
    if hull_lost >= design.hull:
        return None
    take("hull", hull_lost)
    sheet.set("armour", max(0, design.armour - damage.whole("armour", 0, MOST_MASS, 0)))
    if (hits := damage.whole("drive_hits", 0, 2, 0)) and design.thrust:
        sheet.set("drive", "damaged" if hits == 1 else "dead")
    for key in ("systems_out", "one_shot_used"):
        for part in (part for uid in damage.items(key, MOST_SYSTEMS) for part in parts(uid)):
            used = key == "one_shot_used" and part.equipment().one_shot
            sheet.set(part.label, "spent" if used or not part.equipment().checked else "lost")
    fighters, salvoes = damage.table("fighters_lost"), damage.table("salvos_spent")
    for uid in fighters.given:
        lost = fighters.whole(uid, 0, MOST_MASS, 0)
        for bay in parts(uid) if lost else []:
            lost = take(bay.label, lost)
    for uid in salvoes.given:
        spent = salvoes.whole(uid, 0, MOST_MASS, 0)
        extended = built.salvoes.get(uid, [])[:spent].count("er")
        for store in parts(uid) if spent else []:
            take(f"{store.label} er", extended + take(store.label, spent - extended))
    return sheet.condition()
