"""The fuzzer's targets. Each makes an input from a seed, and uses it as Bogey would.

Reading may raise a `Refusal` and nothing else. What is then done with an accepted input, such as
playing it, may raise nothing at all.
"""

import json
from functools import cache
from random import Random
from urllib.parse import quote
from xml.etree import ElementTree

from support import fuzz_samples as samples
from support.forecasts import cautions
from support.mutations import Grafter, as_toml, mutated_bytes, mutated_text, tokens_of
from support.random_play import VARIANTS, random_orders, random_scenario
from support.replies import random_reply
from support.ship_files import packed, zipped
from support.tabletop import ROSTER, TABLE, Tabletop

from bogey.bots.roster import BOTS, bot_named
from bogey.draw.sheet import design_sheet, ship_sheet
from bogey.draw.standalone import map_image
from bogey.formats.built_ins import built_in_files
from bogey.formats.design_table import design_warnings
from bogey.formats.files import text_of
from bogey.formats.fleets import merged
from bogey.formats.mail.mime import envelope_of
from bogey.formats.mail.saved import mail_of
from bogey.formats.orders.readback import read_back
from bogey.formats.orders.reader import checked_orders, orders_and_chat
from bogey.formats.orders.sheet import order_sheet
from bogey.formats.orders.writer import write_orders
from bogey.formats.reports.json import report_json
from bogey.formats.reports.text import report_text
from bogey.formats.roster import read_roster
from bogey.formats.roster_ships import roster_ships
from bogey.formats.saving import fleet_toml
from bogey.formats.scenarios import scenario_from_text
from bogey.formats.ship_files import ShipFile
from bogey.referee import sequence
from bogey.referee.battle import PACES
from bogey.referee.codec import copy
from bogey.referee.scenario import Scenario
from bogey.referee.view import truth, view_for
from bogey.rules.orders import Orders
from bogey.rules.refusals import Refusal
from bogey.store.game import REFEREE, Game

LONGEST_REFUSAL = 2000


def _saved(text):
    """A lone surrogate makes bytes that are not UTF-8."""
    return text.encode("utf-8", "surrogatepass")


class Target:
    def __init__(self, seed):
        self.rng = Random(f"{type(self).__name__} {seed}")
        self.data = self.make(self.rng)

    def run(self):
        """Whether the input was accepted."""
        try:
            understood = self.read(self.data)
        except Refusal as refusal:
            message = str(refusal)
        else:
            self.use(understood)
            return True
        assert 0 < len(message) < LONGEST_REFUSAL, message[:300]
        assert "\x1b" not in message, "a terminal would act on this"
        return False


@cache
def _moments(variant):
    """Decisions from one random battle, each with the text of a legal answer."""
    sensors, movement, pace = VARIANTS[variant]
    battle = sequence.start(random_scenario(variant, sensors, movement, 3), "fuzz", pace)
    moments = {}
    while battle.outcome is None:
        side = _asked(battle)
        view = view_for(battle, side)
        orders = random_orders(view, variant, one_by_one=False)
        if (moment := (view.turn, view.decision.kind)) not in moments:
            moments[moment] = copy(battle), side, write_orders(orders, view)
        sequence.answer(battle, side, orders)
    return list(moments.values())


def _asked(battle):
    decisions = enumerate(side.decision for side in battle.sides)
    return next(side for side, decision in decisions if decision and not decision.answered)


class OrderText(Target):
    variants = len(VARIANTS)

    def make(self, rng):
        self.battle, self.side, text = rng.choice(_moments(rng.randrange(self.variants)))
        self.view = view_for(self.battle, self.side)
        verbs = [f"; {verb} " for verb in self.view.book.verbs()]
        text = rng.choice(samples.MAILS).format(text)
        return _saved(mutated_text(rng, text, [*tokens_of(text), *verbs, *samples.ORDER_PHRASES]))

    def read(self, data):
        return checked_orders(data.decode("utf-8", "surrogatepass"), self.view)

    def use(self, orders):
        _saved("".join([*read_back(orders, self.view), *cautions(self.view, orders)]))
        checked_orders(write_orders(orders, self.view), self.view)
        battle = copy(self.battle)
        sequence.answer(battle, self.side, orders)
        while battle.outcome is None and battle.field.turn <= max(1, self.view.turn):
            sequence.answer(battle, _asked(battle), Orders(auto=True))
        report_text(view_for(battle, self.side)).encode()


class SavedMail(OrderText):
    PIECES = (
        *(
            "\n> ",
            "\n\n",
            "\n ",
            "=\n",
            "=?utf-8?b?",
            "?=",
            "; charset=",
            "idna",
            "utf-7",
            "<",
            '"',
        ),
        *("\nContent-Type: multipart/mixed; boundary=", "\nContent-Type: message/rfc822", "\n--"),
        *(
            "\nContent-Disposition: attachment; filename*0*=",
            "\nDate: 1 Jan 99999 25:61",
            "<![",
            "&#",
        ),
    )

    def make(self, rng):
        self.battle, self.side, text = rng.choice(_moments(rng.randrange(self.variants)))
        self.view = view_for(self.battle, self.side)
        data = random_reply(rng, text, order_sheet(self.view)[:600])
        if rng.random() < 0.3:
            return mutated_bytes(rng, data)
        text = data.decode("latin-1")
        return mutated_text(rng, text, [*tokens_of(text), *self.PIECES]).encode(
            "latin-1", "replace"
        )

    def read(self, data):
        envelope_of(data)
        orders, chat = orders_and_chat(mail_of(data), self.view)
        _saved("".join(chat))
        return orders


@cache
def _toml_grafter():
    return Grafter([*samples.scenarios(), *samples.toml_files(), *samples.toml_files("fleets")])


def _spoilt_toml(rng, tables, folder=""):
    if rng.random() < 0.8:
        return _saved(as_toml(_toml_grafter().mutated(rng, rng.choice(tables))))
    text = rng.choice(list(built_in_files(folder).values())).read_text("utf-8")
    if rng.random() < 0.2:
        return mutated_bytes(rng, text.encode())
    return _saved(mutated_text(rng, text, tokens_of(text)))


class Scenarios(Target):
    def make(self, rng):
        if rng.random() < 0.4:
            return _saved(as_toml(samples.extreme_scenario(rng)))
        return _spoilt_toml(rng, [*samples.scenarios(), *samples.toml_files()])

    def read(self, data):
        return scenario_from_text(text_of(data), warn=str.encode)

    def use(self, scenario):
        """Bots play two turns. The strong bot and the game file are slow, so they come seldom."""
        rng = self.rng
        names = [*sorted(set(BOTS) - {"strong"}) * 10, "strong"]
        bots = {side: rng.choice(names) for side in scenario.sides}
        play = _play_in_file if rng.random() < 0.1 else _play_in_memory
        view = play(scenario, rng.choice(PACES), bots, rng.random() < 0.3)
        json.dumps(report_json(view), allow_nan=False)
        report_text(view).encode()
        ElementTree.fromstring(map_image(view))
        for ship in view.ships[:1]:
            ElementTree.fromstring(ship_sheet(ship))


def _play_in_memory(scenario, pace, bots, as_referee):
    battle = sequence.start(scenario, "fuzz", pace)
    players = [bot_named(name) for name in bots.values()]
    while battle.outcome is None and battle.field.turn < 3:
        side = _asked(battle)
        sequence.answer(battle, side, players[side].decide(view_for(battle, side)))
    return truth(battle) if as_referee else view_for(battle, 0)


def _play_in_file(scenario, pace, bots, as_referee):
    """The first side types its bot's orders."""
    side = scenario.sides[0]
    bot = bot_named(bots.pop(side))
    with Game.create(None, scenario, "fuzz", pace, bots) as game:
        while game.decision(side) and (view := game.view(side)).turn < 3:
            order_sheet(view).encode()
            game.orders(side, write_orders(bot.decide(view), view))
        return game.view(REFEREE if as_referee else side)


class Rosters(Target):
    def make(self, rng):
        text = ROSTER.replace(",", rng.choice(",,;\t|"))
        words = [*tokens_of(text), "Thrust", " FP F FS", "class ", "level ", "n/a", "0", "Green"]
        return _saved(mutated_text(rng, text, words))

    def read(self, data):
        ships, faults = roster_ships(read_roster(text_of(data)).rows, TABLE)
        if faults:
            raise Refusal(faults[0].message)
        sensors = self.rng.choice(["locks", "suites"])
        return Tabletop(Scenario("Club night", sensors, ships, table=TABLE), "fuzz").game

    def use(self, game):
        copy(game).board()


@cache
def _json_grafter():
    return Grafter(samples.json_ship_files())


def _spoilt_json(rng, sample):
    if rng.random() < 0.9:
        return json.dumps(_json_grafter().mutated(rng, sample))
    return mutated_text(rng, json.dumps(sample), _json_grafter().words)


def _spoilt_backup(rng):
    designs, fleet = samples.manager_files()
    members = {"designs/a.json": designs[0], "designs/b.json": designs[1], "fleets/a.json": fleet}
    name = rng.choice(list(members))
    match rng.randrange(4):
        case 0:
            members[name] = _saved(_spoilt_json(rng, members[name]))
        case 1:
            other = mutated_text(rng, name)[:300].encode(errors="replace").decode()
            members[f"x/{other}"] = members.pop(name)
        case _:
            return mutated_bytes(rng, zipped(members))
    return zipped(members)


class ShipFiles(Target):
    def make(self, rng):
        match rng.randrange(8):
            case 0:
                return _spoilt_toml(rng, samples.toml_files("fleets"), "fleets")
            case 1 | 2 | 3:
                return _spoilt_backup(rng)
            case _:
                return _saved(_spoilt_json(rng, rng.choice(samples.json_ship_files())))

    def read(self, data):
        return merged(ShipFile(data, "ships").fleets())

    def use(self, fleet):
        """What the shipyard does with an import: price it, draw it, save it and open it again."""
        for design in fleet.designs[:3]:
            "".join(design_warnings(design)).encode()
            ElementTree.fromstring(design_sheet(design))
        assert self.read(fleet_toml(fleet).encode()).points() >= 0


class ShareLinks(ShipFiles):
    def make(self, rng):
        ship = rng.choice(samples.builder_ships())
        spoil_link = rng.random() < 0.6
        text = json.dumps(ship) if spoil_link else _spoilt_json(rng, ship)
        code = packed(text.encode(errors="replace").decode()[:20_000])
        link = rng.choice(["{}", "https://ships.test/?ship={}", "<www.ships.test/?a=1&ship={}#b>"])
        link = link.format(rng.choice([code, quote(code)]))
        return _saved(mutated_text(rng, link, tokens_of(link)) if spoil_link else link)


TARGETS = {
    "orders": OrderText,
    "mail": SavedMail,
    "scenarios": Scenarios,
    "rosters": Rosters,
    "ships": ShipFiles,
    "links": ShareLinks,
}
