"""One suite for every piece of equipment in the catalogue. A new one is tested as it is found."""

import json
from collections import Counter
from fractions import Fraction
from pathlib import Path

import pytest
from support.forecasts import odds_shown
from support.serving import serving
from support.ship_files import fleets_in, heron, managed_heron
from support.ships import design
from support.situation import Situation, blue, red
from support.tabletop import TABLE, Tabletop

from bogey.bots.bot import play
from bogey.bots.roster import bot_named
from bogey.draw.glyphs import glyph
from bogey.draw.kit.rule_card import unusual_rules, unusual_weapons, weapon_rows
from bogey.draw.sheet import design_sheet
from bogey.formats.fleets import Fleet
from bogey.formats.orders.reader import read_orders
from bogey.formats.saving import fleet_toml
from bogey.referee import codec
from bogey.referee.scenario import Scenario
from bogey.referee.sequence import start
from bogey.referee.table.arms import arms
from bogey.rules import equipment
from bogey.rules.catalogue import catalogue, listed_equipment
from bogey.rules.damage import Damage, DamageTaken, threshold_check
from bogey.rules.dice import Cup, Dice
from bogey.rules.geometry import arc_count, arc_names
from bogey.rules.missiles import Launcher
from bogey.rules.notation import system_text
from bogey.rules.pricing import price, system_item
from bogey.rules.repair import repairable
from bogey.rules.systems import usual_system
from bogey.rules.units import WORKING, Ship
from bogey.rules.weapon import Shot, weapons

OFFERED = [name for name, piece in listed_equipment().items() if piece.played]
FIGHTING = [name for name, piece in catalogue().items() if piece.name in weapons()]
FIGHTING += [name for name, piece in catalogue().items() if isinstance(piece, Launcher)]
FIGHTING += ["pbl", "missile"]

every_piece = pytest.mark.parametrize("kind", [n for n, p in catalogue().items() if p.played])
every_offered_piece = pytest.mark.parametrize("kind", OFFERED)
every_weapon = pytest.mark.parametrize("kind", weapons())


def text_of(kind):
    return system_text(usual_system(kind))


def fitted_with(kind):
    """A design, and its part of this kind."""
    built = design(text_of(kind) if kind in OFFERED else "")
    return built, built.fitted(kind)[0]


def test_the_catalogue_has_each_module_in_a_fixed_order():
    files = [file.stem for path in equipment.__path__ for file in Path(path).glob("[a-z]*.py")]
    assert sorted(catalogue()) == sorted(file.replace("_", "-") for file in files)
    assert list(weapons())[:4] == ["beam", "submunition", "torpedo", "needle"]


@every_piece
def test_it_can_be_built_and_is_on_the_bill(kind):
    built, part = fitted_with(kind)
    assert built.fault() == ""
    item = system_item(part, built)
    billed = [(each.mass, each.points) for each in price(built).items if each.name == part.label]
    assert billed == ([] if part.equipment().core else [(item.mass, item.points)])
    assert item.mass + item.points > 0 or part.equipment().core


@every_piece
def test_it_is_drawn_with_a_title_and_a_symbol_of_its_own(kind):
    built, part = fitted_with(kind)
    piece, sheet = part.equipment(), design_sheet(built, core=True)
    assert glyph(part, str(built.thrust) if kind == "drive" else "") in sheet
    assert f"<title>{part.label}: {piece.title}</title>" in sheet
    for other in catalogue().values():
        assert other is piece or (other.symbol != piece.symbol and other.title != piece.title)


class Sixes(Cup):
    def roll(self, faces=6):
        return 6


@every_piece
def test_it_is_lost_and_repaired_as_it_declares(kind):
    built, part = fitted_with(kind)
    ship, wound = Ship(0, "Blue", "Vega", built), DamageTaken(0, 0)
    wound.fails_on = 5
    threshold_check(ship, wound, Sixes(), True)
    assert ship.works(part) != part.equipment().checked
    assert (part in repairable(ship)) == (part.equipment().checked and part.equipment().repairable)
    for lost in wound.lost:
        ship.set_status(lost, WORKING)
    ship.changes = 0
    assert codec.encode(ship) == codec.encode(Ship(0, "Blue", "Vega", built))


@every_offered_piece
def test_it_survives_a_saved_game_and_a_fleet_file(kind):
    built, _ = fitted_with(kind)
    saved = codec.decode(json.loads(json.dumps(codec.encode(built))), type(built))
    [fleet] = fleets_in(fleet_toml(Fleet("Trial", [built])).encode())
    for copy in (saved, *fleet.designs):
        assert [system_text(system) for system in copy.systems] == [text_of(kind)]
        assert price(copy).total == price(built).total


@pytest.mark.parametrize("kind", [kind for kind in OFFERED if catalogue()[kind].builder_name])
def test_it_is_imported_from_ft_ship_builder(kind):
    system = usual_system(kind)
    name, *marks = system.equipment().builder_name.split()
    item = {"name": name}
    for mark in marks:
        item |= {mark: True} if mark in ("advanced", "area", "heavy") else {"type": mark}
    if system.equipment().number == "class":
        item["class"] = system.level
    if system.equipment().arcs:
        item |= {"leftArc": arc_names(system.arcs)[0], "numArcs": arc_count(system.arcs)}
    [fleet] = fleets_in(heron(systems=[item], weapons=[], ordnance=[], fighters=[]))
    [read] = fleet.designs[0].systems
    assert (read.kind, read.arcs) == (kind, system.arcs)
    assert read.level == system.level or system.equipment().number != "class"


@pytest.mark.parametrize("kind", [kind for kind in OFFERED if catalogue()[kind].manager_name])
def test_it_is_imported_from_the_fleet_manager(kind):
    system, piece = usual_system(kind), catalogue()[kind]
    item = {"type": piece.manager_name, piece.manager_number: system.level}
    item["arcs"] = arc_names(system.arcs)
    [fleet] = fleets_in(managed_heron(systems=[item], default_loadout={}, ruleset="ftpc"))
    [read] = fleet.designs[0].systems
    assert (read.name, read.arcs) == (system.name, system.arcs)


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("data")) as server:
        yield server.host()


@every_offered_piece
def test_the_shipyard_lists_it_and_fits_it(host, kind):
    draft = host.get("api/shipyard/design").json() | {"rows": []}
    draft["looking"]["kind"], change = kind, {"do": "add"}
    bench = host.post("api/shipyard/design/draft", json={"draft": draft, "change": change}).json()
    assert bench["fault"] == ""
    assert f'<option value="{kind}"' in bench["panels"]["form"]
    assert f'data-part="{fitted_with(kind)[1].label}"' in bench["panels"]["sheet"]


class OutOfDice(Exception):
    pass


class Script(Cup):
    def __init__(self, dice):
        self.dice = list(dice)

    def roll(self, faces=6):
        if not self.dice:
            raise OutOfDice
        return self.dice.pop(0)


def scored(kind, shot, cup):
    damage = Damage()
    weapons()[kind].fire(usual_system(kind), shot, cup, damage, False)
    return damage.total()


def every_fall(kind, shot, most_dice=5):
    """The chance of each total over all ways in which a few dice can fall, and what is left."""
    chances, open_rolls = Counter(), [()]
    for dice in open_rolls:
        try:
            chances[scored(kind, shot, Script(dice))] += Fraction(1, 6 ** len(dice))
        except OutOfDice:
            open_rolls += [(*dice, face) for face in range(1, 7) if len(dice) < most_dice]
    return chances, 1 - chances.total()


@every_weapon
@pytest.mark.parametrize(
    ("screen", "modifier", "rerolls"), [(0, 0, True), (1, -1, True), (2, 1, False)]
)
def test_its_odds_are_those_of_every_way_that_its_dice_can_fall(kind, screen, modifier, rerolls):
    weapon, mount = weapons()[kind], usual_system(kind)
    too_many = max(0, weapon.dice_by_band(mount)[-1] - 2)
    shot = Shot(weapon.reach(mount), screen, modifier, too_many, rerolls)
    odds, (chances, left) = weapon.odds(mount, shot), every_fall(kind, shot)
    assert left < 0.05
    assert max(chances) < len(odds.chances)
    for total, chance in enumerate(odds.chances):
        assert chances[total] <= chance <= chances[total] + left
    mean = sum(total * chance for total, chance in enumerate(odds.chances))
    assert odds.mean == weapon.expected_damage(mount, shot) == pytest.approx(mean, abs=1e-6)


@every_weapon
def test_it_scores_its_expected_damage_in_each_band_and_nothing_beyond(kind):
    weapon, mount = weapons()[kind], usual_system(kind)
    cup = Dice("conformance").cup("Blue", kind)
    for edge in weapon.bands(mount):
        shot = Shot(edge, 1)
        rolled = sum(scored(kind, shot, cup) for _ in range(4000)) / 4000
        assert rolled == pytest.approx(float(weapon.expected_damage(mount, shot)), rel=0.12)
    assert weapon.dice(mount, Shot(weapon.reach(mount) + 0.1)) == 0
    assert weapon.dice(mount, Shot(1.0, fewer_dice=1)) == weapon.dice(mount, Shot(1.0)) - 1


@every_weapon
def test_the_log_has_every_die_that_it_rolled(kind):
    dice, damage = [6, *[5] * 20], Damage()
    cup = Script(dice)
    rolled = weapons()[kind].fire(usual_system(kind), Shot(1.0), cup, damage, True)
    assert [*rolled.dice, *rolled.rerolls, *rolled.damage_dice, *cup.dice] == dice
    assert rolled.points == damage.total() > 0
    assert str(rolled).count("5") >= dice.count(5) - len(cup.dice)


@every_weapon
def test_the_page_shows_its_expected_damage(kind):
    ships = blue("Vega", f"{text_of(kind)}, firecon"), red("Wolf", "screen", at=(0, 5))
    view = Situation("open", *ships).now()
    [(_, _, shown)] = odds_shown(view, read_orders("Vega: fire nearest", view))
    expected = weapons()[kind].expected_damage(usual_system(kind), Shot(5.0, 1))
    assert f"{float(expected):.1f} damage" in shown


@pytest.mark.parametrize("kind", FIGHTING)
def test_a_bot_closes_and_fights_with_it(kind):
    armed = blue("Vega", f"{text_of(kind)} x6, magazine-12, firecon", at=(0, 0))
    scenario = Scenario("Trial", "locks", [armed, red("Hulk", "", at=(0, 50), thrust=0)], turns=14)
    battle = start(scenario, "conformance", "turn", False)
    play(battle, [bot_named("default"), bot_named("default")])
    [hulk] = battle.field.fleets[1].ships
    assert hulk.hull < hulk.design.hull


@every_weapon
def test_a_table_offers_it_and_scores_typed_dice_as_a_screen_would(kind):
    mount, damage, cup = usual_system(kind), Damage(), Script([6, *[5] * 20])
    rolled = weapons()[kind].fire(mount, Shot(5.0, 1), cup, damage, True)
    ships = [blue("Vega", f"{text_of(kind)}, firecon"), red("Kite", "screen", at=(0, 5))]
    table = Tabletop(Scenario("Club night", "locks", ships, table=TABLE))
    table("initiative", side="Blue", rolls="first")
    table("overrule", target="Kite", verdict="painted")
    table("close locks")
    [arm] = [name for name in arms() if mount.is_called(name)]
    dice = [*rolled.dice, *rolled.rerolls, *rolled.damage_dice]
    volley = {"weapon": arm, "count": len(rolled.dice), "dice": dice, "inches": 5.0}
    assert f" {damage.total()} damage" in table("fire", "Vega", "Kite", **volley).lines[-1]


@every_weapon
def test_the_rule_card_has_it(kind):
    title = weapons()[kind].title.lower()
    rows = weapon_rows() + unusual_weapons([Ship(0, "Blue", "Vega", fitted_with(kind)[0])])
    assert len([row for row in rows if row[0].lower().startswith(title)]) == 1


@every_offered_piece
def test_its_owners_kit_has_its_rule_if_it_is_not_of_the_base_game(kind):
    built, part = fitted_with(kind)
    rules = unusual_rules([Ship(0, "Blue", "Vega", built)]).values()
    assert (part.equipment().rule in rules) == bool(part.equipment().origin)
