"""Play the studies behind the manual's findings, and write the page: `python -m proofs.findings`.

Every figure and verdict on the page comes from this run.
"""

import argparse
from collections.abc import Sequence
from pathlib import Path
from textwrap import fill

from support.bot_play import mirrored

from bogey.formats.scenarios import load_scenario
from bogey.lab.playtests.arms import arms_for
from bogey.lab.playtests.study import ArmResult, Playtest
from bogey.lab.playtests.tally import DETECTED, FIRED_ON, IDENTIFIED
from bogey.lab.prices import results as prices
from bogey.lab.prices.study import PriceStudy
from bogey.lab.prices.topics import TOPICS
from bogey.lab.reports.charts import Chart
from bogey.lab.reports.figures import Figure, percent, tenths
from bogey.lab.reports.results import Cell, Table
from bogey.lab.trials.stats import Estimate
from bogey.lab.trials.workers import WorkerPool, cores
from bogey.referee.rulebook import RULES_VERSION
from bogey.referee.scenario import Scenario
from bogey.rules.log import joined

SEED = "findings"
BATTLES = 2400
SYSTEMS = ("suites", "locks", "classic", "open")
LOCK_RULINGS: list[dict[str, object]] = [
    {},
    {"passive_penalty": "one-die"},
    {"lock_timing": "movement"},
    {"class_roll": 7},
    {"fire_penalty": 0},
]


class Page:
    """Markdown, and the charts that it shows."""

    def __init__(self) -> None:
        self.blocks: list[str] = []
        self.charts: dict[str, Chart] = {}

    def say(self, *sentences: str) -> None:
        self.blocks.append(fill(" ".join(sentences), 100, break_on_hyphens=False))

    def bullets(self, items: Sequence[str]) -> None:
        lines = (
            fill(f"- {item}", 100, subsequent_indent="  ", break_on_hyphens=False) for item in items
        )
        self.blocks.append("\n".join(lines))

    def table(self, table: Table) -> None:
        rows = [table.heads, ["---"] * len(table.heads), *table.rows]
        lines = (f"| {' | '.join(map(str, row))} |" for row in rows)
        self.blocks += [f"**{table.title}**", "\n".join(lines)]

    def chart(self, name: str, chart: Chart) -> None:
        path = f"images/findings-{name}.svg"
        self.charts[path] = chart
        self.blocks.append(f"![{chart.title}]({path})")

    def write(self, folder: Path) -> None:
        (folder / "images").mkdir(parents=True, exist_ok=True)
        for path, chart in self.charts.items():
            (folder / path).write_text(chart.svg() + "\n", "utf-8")
        (folder / "findings.md").write_text("\n\n".join(self.blocks) + "\n", "utf-8")


def prices_section(page: Page, study: PriceStudy) -> None:
    page.say("## Is 5 points a mass a fair price?")
    page.say(*prices.price_verdict(study), prices.variation_verdict(study, "hull"))
    page.say(
        "A price is fair if a fleet that pays it wins half its battles against one that spends as",
        "much on beams and hull. The [doctrines](bots.md) are each side's best.",
    )
    page.chart("prices", prices.price_chart(study))
    page.table(prices.prices_table(study))
    page.say("### A better formula")
    page.chart("hulls", prices.price_chart(study, "hull"))
    page.table(prices.variation_table(study, "hull"))
    if fitted := prices.fitted_formulas(study):
        page.say(prices.formula_verdict(fitted))
        page.table(prices.formula_table(fitted))
    else:
        page.say("Too few prices were found to try a formula on.")
    page.say("### What else moves the price")
    for topic in study.topics[1:]:
        page.say(prices.variation_verdict(study, topic))
        page.table(prices.variation_table(study, topic))


def played(pool: WorkerPool, scenario: Scenario, battles: int, *bots: str) -> ArmResult:
    return Playtest(scenario, battles, SEED, arms_for(scenario, bots)).run(pool).arms[0]


def turn_reached(arm: ArmResult, stage: str, share: float) -> str:
    """The first turn by whose end that share of the ships had reached the stage."""
    turns = [turn for turn, so_far in enumerate(arm.by_turn(stage)) if so_far.value >= share]
    return "never" if not turns else f"turn {turns[0]}" if turns[0] else "set-up"


def fog_table(title: str, head: str, arms: dict[str, ArmResult]) -> Table:
    rows: list[list[Cell]] = [
        [
            name,
            turn_reached(arm, DETECTED, 0.5),
            turn_reached(arm, IDENTIFIED, 0.5),
            turn_reached(arm, IDENTIFIED, 0.9),
            turn_reached(arm, FIRED_ON, 0.5),
            Figure(arm.mean("turns"), tenths),
            Figure(arm.share("drawn"), percent),
        ]
        for name, arm in arms.items()
    ]
    found = ["Half detected", "Half identified", "90% identified", "Half fired on"]
    return Table(title, [head, *found, "Turns", "Drawn"], rows)


def fog_chart(title: str, arms: dict[str, ArmResult]) -> Chart:
    curves = {name: arm.by_turn(IDENTIFIED) for name, arm in arms.items()}
    turns = [str(turn) for turn in range(max(map(len, curves.values())))]
    return Chart(title, turns, curves, percent, "End of turn", lines=True, span=(0, 1))


def fog_section(page: Page, pool: WorkerPool, line: Scenario, battles: int) -> None:
    arms = {bot: played(pool, line, battles, bot, bot) for bot in ("silent", "default", "active")}
    usual, quiet = arms["default"], arms["silent"]
    page.say("## Under `locks`, how long does the fog last?")
    page.say(
        f"With the default bots, half the ships' classes are known by "
        f"{turn_reached(usual, IDENTIFIED, 0.5)}, and half the ships have been fired on by "
        f"{turn_reached(usual, FIRED_ON, 0.5)}. If nobody ever paints, half are known by "
        f"{turn_reached(quiet, IDENTIFIED, 0.5)} and half fired on by "
        f"{turn_reached(quiet, FIRED_ON, 0.5)}."
    )
    page.chart("fog", fog_chart("Ships identified under locks, by doctrine", arms))
    page.table(fog_table("Both sides play the same doctrine", "Doctrine", arms))


def painting_section(page: Page, pool: WorkerPool, line: Scenario, battles: int) -> None:
    rivals = ("silent", "guarded", "adaptive")
    shares: dict[str, list[Estimate | None]] = {}
    for rules in LOCK_RULINGS:
        name = ", ".join(f"`{key} = {value}`" for key, value in rules.items()) or "As ruled"
        duels = (played(pool, line.varied(rules=rules), battles, "active", bot) for bot in rivals)
        shares[name] = [duel.share("subject of decided") for duel in duels]
    page.say("## Does painting always pay?")
    page.say(
        "`active` paints once whenever an enemy is in reach, and puts its spare FireCons on boost.",
        "`silent` never paints, and boosts its passive locks; `guarded` never paints, and runs",
        "ECM; `adaptive` paints too, but spends its spare FireCons on ECM or a second paint.",
    )
    said = []
    for place, rival in enumerate(rivals):
        ways = {name: _way(row[place]) for name, row in shares.items()}
        usual = ways.pop("As ruled")
        others = [f"with {name} it {way}" for name, way in ways.items() if way != usual]
        but = f"; {joined(others)}" if others else ", under every ruling tried"
        said.append(f"Against `{rival}`, `active` {usual}{but}.")
    every_way = {_way(share) for row in shares.values() for share in row[:2]}
    ruled = {_way(share) for share in shares["As ruled"][:2]}
    if ruled == {"wins"}:
        but = "under every ruling tried" if every_way == ruled else "but not under every ruling"
        page.say(f"As ruled, painting beats both doctrines that never paint, {but}.")
    else:
        page.say("Even as ruled, painting does not clearly beat both doctrines that never paint.")
    page.bullets(said)
    rows: list[list[Cell]] = [
        [name, *(Figure(share, percent) for share in row)] for name, row in shares.items()
    ]
    heads = ["Rules", *(f"Against `{rival}`" for rival in rivals)]
    page.table(Table("Decided battles won by `active`", heads, rows))


def _way(share: Estimate | None) -> str:
    if share is None or share.holds(0.5):
        return "cannot be told from even"
    return "wins" if share.low > 0.5 else "loses"


def systems_section(page: Page, pool: WorkerPool, battles: int) -> None:
    page.say("## How do they compare with `classic` and `open`?")
    page.say(
        "Under `classic` and `open` the bots fight from further off, so a battle's length owes",
        "something to their tactics as well as to the rules.",
    )
    for name, what in (("line-suites", "A line of battle"), ("hunt", "A hunt in open space")):
        scenario = load_scenario(name)
        arms = {each: played(pool, scenario.varied(sensors=each), battles) for each in SYSTEMS}
        known = [f"{turn_reached(arms[s], IDENTIFIED, 0.5)} under `{s}`" for s in SYSTEMS[:-1]]
        page.say(
            f"{what} (`{name}`): half the ships are identified by {joined(known)}.",
            *(_length(each, arms[each], arms["open"]) for each in SYSTEMS[:-1]),
        )
        page.table(fog_table(f"{what}, with the default bots", "Sensors", arms))
        page.chart(name, fog_chart(f"{what}: ships identified", arms))


def _length(name: str, arm: ArmResult, baseline: ArmResult) -> str:
    turns, plain = arm.mean("turns"), baseline.mean("turns")
    if turns is None or plain is None or not turns.differs_from(plain):
        return f"Cannot tell whether it lasts longer under `{name}` than under `open`."
    change = turns.value - plain.value
    way = "longer" if change > 0 else "shorter"
    return f"It is {abs(change):.1f} turns {way} under `{name}` than under `open`."


def findings(pool: WorkerPool, battles: int) -> Page:
    """Each price takes `battles` battles, and each playtest a third as many."""
    page, few = Page(), max(2, battles // 3)
    study = PriceStudy(battles=battles, seed=SEED, vary=list(TOPICS)).run(pool)
    line = mirrored(load_scenario("line-locks"))
    page.say("# Findings")
    page.say(
        "What the two posts' rules do when they are played many times. **Bots played, not",
        "people**, and better players might find other answers. Brackets hold 95% intervals.",
        f"`python -m proofs.findings --battles {battles}` writes this page (seed `{SEED}`, rules",
        f"version {RULES_VERSION}); [the lab](lab.md) asks the same questions of your own variant.",
    )
    prices_section(page, study)
    fog_section(page, pool, line, few)
    painting_section(page, pool, line, few)
    systems_section(page, pool, few)
    page.say("## Assumptions")
    masses = [ship.design.mass for ship in study.scenario.ships if ship.side == "Blue"]
    assumed = [
        f"Prices come from two like fleets of beam ships, of mass {joined(masses)}, that meet head "
        'on across a 72 x 48" table. They have no fighters or missiles.',
        *prices.assumptions(study)[1:],
        f"Each playtest is {few:,} battles. Those under `locks` set the Blue fleet of `line-locks` "
        "against its double, and doctrines that differ swap sides on the same seed.",
    ]
    page.bullets(assumed)
    return page


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--battles", type=int, default=BATTLES, help="for each price")
    parser.add_argument("--workers", type=int, default=cores())
    parser.add_argument("--out", type=Path, default=Path(__file__).parent.parent / "docs")
    asked = parser.parse_args()
    with WorkerPool(asked.workers) as pool:
        page = findings(pool, asked.battles)
        if pool.interrupted:
            raise SystemExit("interrupted; nothing is written")
    page.write(asked.out)
    print(f"Wrote {asked.out / 'findings.md'}")


if __name__ == "__main__":
    main()
