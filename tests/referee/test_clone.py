import pytest
from support.examples import flares_installed

from bogey.bots.bot import play
from bogey.bots.roster import bot_named
from bogey.formats.reports.json import report_json
from bogey.formats.scenarios import load_scenario
from bogey.referee.clone import clone
from bogey.referee.codec import encode
from bogey.referee.sequence import accept, start
from bogey.referee.view import truth, view_for


@pytest.mark.parametrize("sensors", ["suites", "locks", "classic", "open", "flares"])
def test_a_clone_made_in_mid_turn_plays_out_alike_and_leaves_the_original_alone(sensors):
    bot = bot_named("default")
    with flares_installed():
        battle = start(load_scenario("carrier-strike").replace(sensors=sensors), "seed", "step")
        while battle.field.turn < 4 or battle.step != "fire":
            side = battle.waiting_for()[0]
            accept(battle, side, bot.decide(view_for(battle, side)))
        before, twin = encode(battle), clone(battle)
        assert twin.scenario is battle.scenario
        play(twin, [bot, bot])
        assert encode(battle) == before
        play(battle, [bot, bot])
        assert report_json(truth(twin)) == report_json(truth(battle))
