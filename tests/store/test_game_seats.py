import pytest
from support.skirmish import RED, ship, skirmish

from bogey.bots.bot import Bot
from bogey.referee.interventions import AddShip
from bogey.referee.scenario import Placement
from bogey.rules.orders import Move, Orders, UnitOrders
from bogey.rules.refusals import Illegal

TEAM = (ship("Blue", "Vega", 14, player="Ann"), ship("Blue", "Rigel", 14, 26, player="Bo"), *RED)


def speeds(game, side="Blue"):
    return [ship["speed"] for ship in game.report(side)["ships"]]


def test_team_mates_orders_merge_when_all_are_in():
    game = skirmish(TEAM, bots=["Red"])
    ann, bo = game.seats.all("Blue")
    game.orders(ann, "all: +1")
    game.orders(ann, "all: +2")
    assert [(seat.ready, seat.text) for seat in game.seats.all("Blue")] == [
        (True, "Vega: +2"),
        (False, ""),
    ]
    for trespass in ("Vega: -1", Orders([UnitOrders("Vega")])):
        with pytest.raises(Illegal, match="another player's"):
            game.orders(bo, trespass)
    assert game.orders(bo, "all: -1").played
    assert speeds(game) == [10, 7]
    assert not any(seat.ready for seat in game.seats.all("Blue"))


def test_one_seat_replaces_only_its_own_part_of_the_side_s_orders():
    game = skirmish(TEAM)
    game.orders("Blue", "Rigel: +3\nVega: +3")
    game.orders(game.seats.all("Blue")[0], "Vega: -3")
    game.force()
    assert speeds(game) == [5, 11]


def test_a_seat_s_readiness_is_news_to_its_own_side_alone():
    game = skirmish(TEAM)
    before = [game.revision(side) for side in game.sides]
    game.orders(game.seats.all("Blue")[0], "")
    game.add_seat("Blue", "Cy")
    assert game.revision("Blue") > before[0]
    assert game.revision("Red") == before[1]


@pytest.mark.parametrize(
    ("ann_says", "bo_says", "shooters"),
    [("pass", "auto", {"Rigel"}), ("auto", "auto", {"Vega", "Rigel"}), ("pass", "pass", set())],
)
def test_a_pass_in_the_fire_phase_binds_only_its_own_seat(ann_says, bo_says, shooters):
    game = skirmish(TEAM, sensors="open", pace="step", bots=["Red"])
    ann, bo = game.seats.all("Blue")
    game.orders("Blue", "all: +6; salvo none")
    while game.status().phase != "fire":
        game.orders("Blue", "")
    assert not game.orders(ann, ann_says).played
    assert game.orders(bo, bo_says).played
    log = game.report("Blue", 1)["log"]
    assert {event["unit"] for event in log if event["kind"] == "shot"} == shooters
    assert game.verify().sound


def test_a_ship_that_changes_hands_takes_its_new_player_s_orders():
    game = skirmish(TEAM)
    game.orders("Blue", "all: +1")
    cy = game.add_seat("blue", "Cy", ["rigel"])
    assert [seat.ships for seat in game.seats.all("Blue")] == [("Vega",), (), ("Rigel",)]
    assert not game.orders("Red", "").played
    assert game.orders(cy, "Rigel: -1").played
    assert speeds(game) == [9, 7]
    game.remove_seat(cy.id)
    assert game.seats.all("Blue")[0].ships == ("Vega", "Rigel")


def test_a_ship_that_the_referee_adds_goes_to_the_first_seat_until_a_rewind():
    game = skirmish(TEAM)
    game.intervene(AddShip(Placement("Blue", "Nova", game.view("Blue").ships[0].design, 0, 0)))
    assert game.seats.all("Blue")[0].ships == ("Vega", "Nova")
    assert game.verify().sound
    game.rewind(1)
    assert game.seats.all("Blue")[0].ships == ("Vega",)


@pytest.mark.parametrize("pace", ["turn", "phase", "step"])
def test_a_seat_can_go_to_a_bot_and_come_back(pace):
    game = skirmish(TEAM, pace=pace, bots=["Red"], turns=2)
    ann, bo = game.seats.all("Blue")
    game.set_bot(bo.id, "charger")
    with pytest.raises(Illegal, match="a bot has this seat"):
        game.orders(bo, "")
    while game.status().turn == 1:
        game.orders(ann, "")
    game.set_bot(bo.id, "")
    assert not game.orders(ann, "").played
    game.set_bot(ann.id)
    game.set_bot(bo.id)
    assert game.over
    assert game.verify().sound


def test_a_caller_s_own_bot_plays_a_side():
    class Sprinter(Bot):
        def plot(self, view):
            return Orders([UnitOrders(ship.name, Move(accel=1)) for ship in view.ships])

    game = skirmish(bots={"red": Sprinter()})
    game.orders("Blue", "")
    assert speeds(game, "Red") == [9]


def test_tokens_open_one_seat_are_stored_hashed_and_end_when_reissued(tmp_path):
    with skirmish(path=tmp_path / "g.bogey") as game:
        blue, referee = game.tokens["seats"]["Blue"], game.tokens["referee"]
        seat = game.seats.holder(blue)
        spare = game.seats.invite(seat.id)
        assert (seat.side, game.seats.holder(spare)) == ("Blue", seat)
        assert [game.seats.is_referee(token) for token in (referee, blue, "")] == [
            True,
            False,
            False,
        ]
        assert game.seats.holder(referee) is None
        assert not any(token.encode() in game.path.read_bytes() for token in (blue, spare, referee))
        fresh = game.seats.reissue(seat.id)
        assert [game.seats.holder(token) for token in (blue, spare, fresh)] == [None, None, seat]
        assert game.seats.holder(game.tokens["seats"]["Red"]).side == "Red"
