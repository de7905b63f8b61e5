"""What changed: the news that leads a report and the game page."""

from support.situation import Situation, blue, red
from support.skirmish import BLUE, RED, ship, skirmish

from bogey.formats.reports.news import news
from bogey.referee.interventions import DamageShip, RemoveShip, Tell
from bogey.web.play.moment import moment

GREEN = [ship("Green", name, 60 + 3 * n) for n, name in enumerate(("Moss", "Fern", "Reed", "Ivy"))]


def page_news(game, side="Blue", seen=0):
    return moment(game, side, None, seen).panels["news"]


def test_a_ship_that_the_referee_removed_is_news():
    game = skirmish()
    game.intervene(RemoveShip("Blue", "Rigel"))
    assert "Rigel is taken off by the referee." in news(game.view("Blue"))


def test_a_ship_that_jumped_out_is_news():
    game = skirmish((*BLUE, *RED))
    game.orders("Blue", "Vega: jump")
    game.force()
    game.force()
    assert "Vega jumps out." in news(game.view("Blue"))


def lock_news(table, die):
    table.turn("Vega: lock B2; hold fire", "Wolf: hold fire", dice={"Vega lock": [die]})
    return [item.split(": ")[-1] for item in news(table.now()) if "tries to lock" in item]


def test_a_mass_or_class_is_news_when_it_is_first_learnt():
    table = Situation("locks", blue("Vega", "firecon"), red("Wolf", "firecon", at=(0, 30)))
    told = [lock_news(table, die) for die in (3, 5, 5, 6, 6)]
    assert told == [
        [],
        ["lock and mass (40)."],
        [],
        ["lock and class (Lancer class, mass 40)."],
        [],
    ]


def test_a_scan_is_news_when_it_goes_deeper_than_any_before():
    scout = blue("Vega", "enhanced-sensors, firecon")
    table = Situation("classic", scout, red("Wolf", "firecon", at=(0, 50)))
    told = []
    for die in (3, 3, 6):
        table.turn("Vega: active", "", dice={"Vega scan": [die]})
        told.append(sum("Vega scans" in item for item in news(table.now())))
    assert told == [1, 0, 1]


def test_damage_from_the_referee_is_put_down_to_the_referee():
    game = skirmish()
    game.intervene(DamageShip("Blue", "Rigel", 1))
    assert news(game.view("Blue"))[0].startswith("Rigel is hit by the referee's ruling")


def test_a_private_message_says_that_it_is_private():
    game = skirmish()
    game.intervene(Tell("blue", "Psst."))
    game.intervene(Tell("", "Lunch."))
    assert news(game.view("Blue"))[:2] == [
        "The referee tells Blue alone: Psst.",
        "The referee says: Lunch.",
    ]


def play_turn(game):
    for side in game.sides:
        game.orders(side, "")


def quiet_game():
    """Three turns, in each of which the referee says which it is."""
    game = skirmish((BLUE[0], ship("Red", "Kestrel", 900)), turns=3)
    for word in ("First", "Second", "Third"):
        game.intervene(Tell("", f"{word}."))
        if word != "Third":
            play_turn(game)
    return game


def test_the_ending_tells_of_the_last_turn_alone():
    game = quiet_game()
    play_turn(game)
    assert news(game.view("Blue")) == ["The referee says: Third."]
    last, away = page_news(game, seen=1).split("While you were away")
    assert [word in last for word in ("First.", "Second.", "Third.")] == [False, False, True]
    assert "Turn 1: The referee says: First." in away
    assert "Turn 2: The referee says: Second." in away


def test_the_last_turn_of_a_conceded_game_is_the_last_that_was_played():
    game = quiet_game()
    game.concede("Red")
    said = ["The referee says: Second.", "The referee says: Third.", "Red concedes."]
    assert news(game.view("Blue")) == said


def test_a_concession_in_mid_turn_is_not_crowded_off_the_page():
    game = skirmish((*BLUE, *RED, *GREEN), sensors="open", pace="step")
    game.force()
    game.concede("Green")
    assert "Green concedes." in page_news(game)


def test_a_concession_on_the_first_turn_is_shown_unfolded():
    game = skirmish((*BLUE, *RED, *GREEN))
    game.concede("Green")
    assert 'id="news-1" open' in page_news(game)
    assert "Green concedes." in page_news(game)
