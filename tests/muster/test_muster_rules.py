"""F1-F5, through the game's own methods."""

import json
from math import dist

import pytest
from support.musters import GLAIVE, blind_game, blind_text, fleet_file, given, names

import bogey
from bogey.formats.mail.saved import Mail
from bogey.formats.orders.sheet import order_sheet
from bogey.formats.saving import scenario_toml
from bogey.referee.sequence import start
from bogey.referee.view import view_for

FAR_APART = {
    "top": 'fleets = ["lantern"]',
    "zones": {"Blue": [0, 0, 9, 9], "Red": [900, 0, 940, 40]},
}
SYSTEMS = ["suites", "locks", "classic", "open"]


def on_sale(game, side):
    return [offer["name"] for offer in game.report(side)["muster"]["offers"]]


def test_f1_bought_ships_join_those_given_and_are_then_placed():
    game = blind_game(more=given("Blue", "Vega", "Torch"), blue="speed = 5")
    asked = game.report("Blue")["decision"]
    assert asked["kind"] == "muster"
    assert game.check("Blue", asked["example"]).words[-1].startswith("1 ship for")
    assert not game.orders("Blue", "buy Pharos").played
    game.orders("Blue", "buy Brazier as Rigel at 3, 4 course 2\nBUY 2 taper")
    assert names(game, "Blue") == ["Vega"]
    assert game.orders("Red", "buy Perch x2").played
    assert names(game, "Blue") == ["Rigel", "Taper 1", "Taper 2", "Vega"]
    assert game.decision("Blue") == (2, "deploy")
    ships = {s.name: (s.x, s.y, s.course, s.speed) for s in game.view("Blue").ships}
    assert ships["Rigel"] == (3, 4, 2, 5)
    assert len({place[:2] for place in ships.values()}) == 4
    assert {ship.course for ship in game.view("Red").ships} == {9}
    game.orders("Blue", "Taper 1: place at 1, 1")
    game.orders("Red")
    assert (game.view("Blue").ship("Taper 1").x, game.status().turn) == (1, 1)
    assert game.verify().sound


def test_f1_fighters_count_and_the_last_point_may_be_spent():
    carrier = next(o for o in blind_game().view("Blue").terms.offers if o.name == "Chandelier")
    bill = bogey.rules.pricing.price(carrier.design)
    assert bill.fighter_points
    blind_game(points=bill.total).orders("Blue", "buy Chandelier")
    with pytest.raises(bogey.Illegal, match=f"costs {bill.total} points with its fighters, 1 over"):
        blind_game(points=bill.total - 1).orders("Blue", "buy Chandelier")


def test_f1_a_side_needs_one_ship_in_all():
    game = blind_game(more=given("Red", "Kite", "Perch"))
    with pytest.raises(bogey.Illegal, match="at least one ship"):
        game.orders("Blue", "buy none")
    game.orders("Red", "buy none")
    game.orders("Blue", "buy Torch")
    assert names(game, "Red") == ["Kite"]


@pytest.mark.parametrize(
    ("text", "refusal"),
    [
        ("buy Torhc", "no design 'Torhc' is on sale; did you mean 'Torch'"),
        ("buy Torch as self", "'self' cannot be a ship's name"),
        ("buy Torch as A\nbuy Taper as a", "two ships called a"),
        ("buy Torch as A\nbuy Taper as A/1", "A/1 is kept for what A launches"),
        ("buy Torch at 40, 4", r"\(40, 4\) is outside the zone"),
        ("buy Torch course 13", "no course 13"),
        ("buy Torch x999999", "past the limit of 500 ships"),
        ("buy Torch as A; buy Taper as B", "'buy' cannot be read here"),
        ("buy Torch x0", "x0 buys nothing"),
        ("buy 2 Torch x3", "its count is given twice"),
        ("buy Torch at 1, 2 at 3, 4", "its place is given twice"),
        ("buy Torch course 2 as A course 3", "its course is given twice"),
        ("buy Wisp x2\nbuy Torch", "2 decoys, and real ships for only 1"),
        ("Vega: P1", "fleets are being mustered"),
        ('design A {"mass": 9', "cut off or is not valid JSON"),
        (GLAIVE.replace("30", "20"), "Glaive class is overweight: its parts weigh"),
        (
            GLAIVE.replace('"pds"', '"inert wave-gun"'),
            "Glaive class carries wave-gun, which is inert",
        ),
        (GLAIVE + "decoy = true", "a decoy, which carries no systems"),
        (fleet_file(("A", "Gliave")), "there is no design 'Gliave'"),
        ('fleets = ["mine.toml"]\n' + fleet_file(("A", "Glaive")), "can name no file"),
    ],
)
def test_a_bad_fleet_is_refused_by_name_and_the_last_one_stands(text, refusal):
    game = blind_game(sensors="classic")
    game.orders("Blue", "buy Spark as Kept")
    with pytest.raises(bogey.Refusal, match=refusal):
        game.orders("Blue", text)
    assert [ship["name"] for ship in game.report("Blue")["muster"]["fleet"]] == ["Kept"]


def test_f2_a_design_that_only_an_enemy_uses_is_refused_as_an_invented_one_is():
    designs = "".join(GLAIVE.replace("Glaive", name) for name in ("Spare", "Theirs", "Both"))
    ships = given("Red", "A", "Theirs") + given("Red", "B", "Both") + given("Blue", "C", "Both")
    game = blind_game(more=designs + ships + given("Red", "D", "Torch"))
    assert {"Spare", "Both", "Torch"} <= set(on_sale(game, "Blue"))
    assert "Theirs" in on_sale(game, "Red")
    twin = blind_game(more=designs.replace("Theirs", "Other") + ships.replace("Theirs", "Other"))
    refusals = []
    for each in (game, twin):
        with pytest.raises(bogey.Unreadable) as refused:
            each.orders("Blue", "buy Theirs")
        refusals.append((str(refused.value), each.report("Blue")))
    assert refusals[0] == refusals[1]


def test_f2_without_own_designs_only_a_copy_of_what_is_on_sale_will_do():
    game = blind_game(blue="own_designs = false", more=GLAIVE)
    shuffled = GLAIVE.replace('"pds", "firecon"', '"firecon", "pds"').replace("Glaive", "Mine")
    assert game.orders("Blue", shuffled).text == "buy Glaive as Mine"
    with pytest.raises(bogey.Illegal, match="Glaive class is not on sale"):
        game.orders("Blue", GLAIVE.replace("hull = 9", "hull = 8"))
    game.orders("Red", GLAIVE.replace("hull = 9", "hull = 8"))
    assert game.report("Red")["ships"][0]["hull"] == 8


def test_a_fleet_is_written_as_lines_that_read_back_as_the_same():
    game = blind_game()
    odd = ("Étoile #1", "Torch"), ("Look at 3, 4", "Glaive"), ("as x2", "Taper")
    receipt = game.check(
        "Blue", fleet_file(*odd, designs=GLAIVE + GLAIVE.replace("Glaive", "Torch"))
    )
    again = game.check("Blue", receipt.text)
    assert (again.text, again.words) == (receipt.text, receipt.words)
    assert [line.split(":")[0] for line in again.words[:3]] == [name for name, _ in odd]


@pytest.mark.parametrize("place", ["6, 20.5", "6 20.5", "(6 20.5)"])
def test_a_place_is_not_taken_for_the_end_of_a_name(place):
    receipt = blind_game().check("Blue", f"buy Torch as Old Vega at {place}")
    assert receipt.text == "buy Torch as Old Vega at 6, 20.5"


@pytest.mark.parametrize(
    "line", ["buy Torch x2 as A", "buy torch as A x2", "buy Torch as A x 2", "Buy 2 x Torch as A."]
)
def test_a_count_may_come_anywhere(line):
    assert blind_game().check("Blue", line).text == "buy Torch as A 1\nbuy Torch as A 2"


def test_a_fleet_may_be_attached_to_a_mail_and_chat_alone_buys_nothing():
    game = blind_game()
    receipt = game.check("Blue", Mail("Here it is.", attached=(GLAIVE,)))
    assert receipt.text.endswith("buy Glaive as Glaive")
    for mail in (Mail("Here it is."), Mail("", unread=("fleet.zip",)), Mail("biy Torch\nbuy Gar")):
        with pytest.raises(bogey.Unreadable):
            game.check("Blue", mail)


def test_a_fleet_is_read_out_of_a_reply_to_the_sheet():
    game = blind_game()
    sheet = order_sheet(game.view("Blue"))
    assert game.check("Blue", sheet).words == ["Standing orders buy your fleet."]
    assert game.check("Blue", sheet.replace("# buy Torch", "buy Torch x2")).text.count("buy") == 2
    quoted = "".join(f"> {line}\n" for line in sheet.splitlines())
    mail = f"Hi,\n\nbuy Torch as Vega\n\nThanks, Ann\n\nOn Monday, the referee wrote:\n{quoted}"
    assert game.check("Blue", mail).text == "decision 1\nbuy Torch as Vega"


def test_f3_points_are_public_unless_they_are_not():
    game = blind_game(red="points = 700\npublic = false")
    assert game.report("Blue")["points"] == {"Blue": 900, "Red": None}
    assert game.report("Red")["points"] == {"Blue": 900, "Red": 700}
    assert game.report("public")["points"] == {"Blue": 900, "Red": None}


def test_f3_nothing_shows_what_was_bought_or_left_unspent():
    seen = []
    for points, fleet in ((700, "buy Spark"), (2000, fleet_file(("A", "Glaive"), ("B", "Pharos")))):
        game = blind_game(red=f"points = {points}\npublic = false", **FAR_APART)
        shown = []
        for side, text in [("Red", fleet), ("Blue", "buy Torch"), *[("Red", ""), ("Blue", "")] * 2]:
            game.orders(side, text)
            for audience in ("Blue", "public"):
                shown += [game.report(audience), game.report_text(audience)]
                shown += [game.revision(audience), game.status().waiting]
        seen.append(json.dumps([shown, game.verify().lines]))
    assert seen[0] == seen[1]


def drawn(scenario, seed):
    battle = start(scenario, seed, logged=False)
    for side in (0, 1):
        bogey.referee.sequence.answer(battle, side, bogey.Orders())
    views = [view_for(battle, side) for side in (0, 1)]
    return [(view.spent[0][1], [ship.design for ship in view.ships]) for view in views]


@pytest.mark.parametrize("points", [25, 130, 900, 6000])
@pytest.mark.parametrize(
    "keys",
    [{}, {"top": ""}, {"top": "", "more": GLAIVE}, {"blue": "own_designs = false"}],
    ids=["fleets", "nothing on sale", "one design", "no own designs"],
)
def test_f4_standing_orders_buy_a_legal_fleet_with_most_of_the_points(points, keys):
    if points < 100 and "blue" in keys:
        with pytest.raises(bogey.Unreadable, match="25 will buy no ship; the cheapest costs"):
            blind_game(points=points, **keys)
        return
    scenario = bogey.scenario_from_text(blind_text(points=points, **keys))
    terms = view_for(start(scenario, "terms"), 0).terms
    fleets = set()
    for seed in "abcde":
        spent, designs = drawn(scenario, seed)[0]
        assert 0.85 * points <= spent <= points
        assert not terms.fault([bogey.Purchase(f"S{n}", d) for n, d in enumerate(designs)])
        assert not any(design.merchant or design.decoy for design in designs)
        fleets.add(tuple(design.name for design in designs))
    assert len(fleets) >= (4 if points >= 900 else 1)


def test_f4_the_dearest_fleet_is_found_where_few_reach_the_share():
    big = GLAIVE.replace("Glaive", "Big").replace("30", "75")
    keys = {"top": "", "more": GLAIVE + big, "blue": "own_designs = false"}
    small, large = (
        offer["points"] for offer in blind_game(**keys).report("Blue")["muster"]["offers"]
    )
    keys["more"] += "[rules]\nmuster_share = 100\n"
    points = 7 * small + large
    scenario = bogey.scenario_from_text(blind_text(points=points, **keys))
    assert {drawn(scenario, seed)[0][0] for seed in "abc"} == {points}


def test_f4_a_bots_fleet_comes_from_its_own_dice_alone():
    fleets = []
    for blue in ("", "buy Torch"):
        game = blind_game(bots=["Red"])
        game.orders("Blue", blue)
        fleets.append(game.report("Red")["ships"])
        assert game.verify().sound
    assert fleets[0] == fleets[1]


@pytest.mark.parametrize("sensors", SYSTEMS)
@pytest.mark.parametrize("placing", ["", "all: place at 61, 20"])
def test_f5_labels_go_by_neither_order_nor_name(sensors, placing):
    labels = []
    for classes, ships in (
        ("Pharos Torch Spark Taper", "ABCD"),
        ("Taper Spark Pharos Torch", "WZYX"),
    ):
        game = blind_game(sensors=sensors, zones={"Blue": [50, 20, 52, 22], "Red": [60, 0, 72, 48]})
        game.orders("Red", fleet_file(*zip(ships, classes.split(), strict=True), designs=""))
        game.orders("Blue", "buy Torch")
        game.orders("Red", placing)
        game.orders("Blue")
        tracks = game._battle()[1].umpire.plots[0].by_label
        labels.append(
            {label: (t.ship.design.name, t.ship.x, t.ship.y) for label, t in tracks.items()}
        )
    assert len(labels[0]) == 4
    assert labels[0] == labels[1]


def test_f5_a_name_does_not_decide_where_a_damaged_ship_stands():
    places = []
    for hurt, whole in ("AB", "BA"):
        game = blind_game(bots=["Blue"])
        game.orders("Red", f'buy Torch as {hurt} with {{"hull": 4}}\nbuy Torch as {whole}')
        places.append(game.view("Red").ship(hurt).y)
    assert places[0] == places[1]


@pytest.mark.parametrize("zone", [[60, 0, 72, 48], [0, 36, 72, 48]])
def test_f4_a_bot_does_not_always_line_up_in_the_middle_of_its_zone(zone):
    leaders = set()
    for seed in "abcdefgh":
        game = blind_game(seed=seed, bots=["Red"], zones={"Blue": [0, 0, 12, 12], "Red": zone})
        game.orders("Blue", "buy Torch")
        ships = game.view("Red").ships
        assert all(zone[0] <= s.x <= zone[2] and zone[1] <= s.y <= zone[3] for s in ships)
        leaders.add((sum(s.x for s in ships) / len(ships), sum(s.y for s in ships) / len(ships)))
    assert max(dist(one, other) for one in leaders for other in leaders) > 12


def test_the_text_report_says_what_each_design_on_sale_carries():
    text = " ".join(blind_game(more=GLAIVE).report_text("Blue").split())
    assert "Glaive 30 88 Hull 9, thrust 4, beam-2 FP F FS x2, beam-1, pds, firecon." in text


def test_f5_the_line_up_does_not_give_the_flagship_away():
    places = set()
    for seed in "abcdef":
        game = blind_game(seed=seed, bots=["Blue"])
        game.orders("Red", "buy Pharos as Flag\nbuy Spark x3")
        places.add(game.view("Red").ship("Flag").y)
    assert len(places) > 1


def test_no_bought_ship_starts_inside_a_planet():
    game = blind_game(more='[[terrain]]\nkind = "body"\nat = [6, 24]\nradius = 5\n', bots=["Red"])
    game.orders("Blue", "buy Spark x5\nbuy Torch at 6, 25")
    game.orders("Blue")
    assert all(dist((ship.x, ship.y), (6, 24)) > 4.999 for ship in game.view("Blue").ships)


def test_a_saved_scenario_has_the_same_designs_on_sale(tmp_path):
    (tmp_path / "mine.toml").write_text(GLAIVE)
    ships = given("Red", "A", "Glaive") + given("Red", "B", "Torch") + given("Red", "C", "Secret")
    more = GLAIVE.replace("Glaive", "Spare") + GLAIVE.replace("Glaive", "Secret") + ships
    text = blind_text(top='fleets = ["lantern", "mine.toml"]', more=more, red="public = false")
    (tmp_path / "blind.toml").write_text(text)
    scenario = bogey.load_scenario(tmp_path / "blind.toml")
    saved = bogey.scenario_from_text(scenario_toml(scenario))
    before, after = (bogey.new_game(each) for each in (scenario, saved))
    assert sorted(on_sale(before, "Blue")) == sorted(on_sale(after, "Blue"))
    assert {"Glaive", "Spare", "Torch", "Secret"} - set(on_sale(after, "Blue")) == {"Secret"}
    assert after.report("Blue")["points"]["Red"] is None


@pytest.mark.parametrize(
    ("text", "refusal"),
    [
        (blind_text().replace("zone = [0, 0, 12, 48]", ""), "Blue, zone: it is missing"),
        (blind_text(points=100_001), "from 0 to 100,000"),
        (blind_text(top="", blue="own_designs = false"), "no ship and none to buy"),
        (blind_text(top='for_sale = ["Gliave"]', more=GLAIVE), "did you mean 'Glaive'"),
        (blind_text().split("[side.Red]")[0], r"Blue is the only one; add \[side.Red\]"),
        (blind_text().replace("side.Red", "side.referee"), "the referee's own seat"),
    ],
)
def test_a_scenario_that_cannot_be_mustered_is_refused(text, refusal):
    with pytest.raises(bogey.Unreadable, match=refusal):
        bogey.scenario_from_text(text)
