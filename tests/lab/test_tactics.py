"""The search for tactics, on made-up games whose answers are known."""

from random import Random

import pytest

from bogey.bots.doctrine import read_doctrine
from bogey.formats.scenarios import load_scenario
from bogey.lab.tactics import heats
from bogey.lab.tactics.arenas import Arena
from bogey.lab.tactics.equilibrium import safest_mix
from bogey.lab.tactics.games import Game
from bogey.lab.tactics.heats import Budget, Pairing, draws_for
from bogey.lab.tactics.search import Search
from bogey.lab.tactics.study import best_tactics
from bogey.lab.trials.matchups import Matchup
from bogey.lab.trials.plans import carry_out
from bogey.lab.trials.workers import WorkerPool


@pytest.fixture
def searched(skirmish, monkeypatch):
    """Runs a search in which a battle's lead is `edge(first, second)` and some luck."""

    def search(edge, battles, games=None, reserve=0):
        def lead(arena, leg, seed):
            luck = Random(f"{seed}{leg.bots}").gauss(0, 0.3)
            return edge(*map(read_doctrine, leg.bots)) + luck

        monkeypatch.setattr(heats, "_lead", lead)
        found = Search(
            Arena([load_scenario(skirmish)]), games or [Game()], "s", Budget(battles + reserve)
        )
        carry_out(found.run(battles), WorkerPool())
        assert found.budget.played <= battles + reserve / 2
        return found

    return search


def mean(mix, parameter):
    return sum(read_doctrine(name).values[parameter] * chance for name, chance in mix.items())


def test_the_safest_mix_is_the_games_equilibrium():
    stone_counts_double = [[0, -1, 2], [1, 0, -1], [-2, 1, 0], [-3, -3, -3]]
    mix = safest_mix(["stone", "paper", "scissors", "resign"], stone_counts_double)
    assert mix == pytest.approx({"paper": 0.5, "stone": 0.25, "scissors": 0.25})
    assert next(iter(mix)) == "paper"


def test_each_player_finds_its_own_best_doctrine(searched):
    search = searched(lambda a, b: abs(b.guard - 0.1) - abs(a.caution - 0.9), 12_000)
    first, second = search.games[0].mixes
    assert mean(first, "caution") == pytest.approx(0.9, abs=0.11)
    assert mean(second, "guard") == pytest.approx(0.1, abs=0.11)
    assert search.still_to_gain().value < 0.08


def test_where_every_doctrine_has_an_answer_the_players_mix(searched):
    def hide_and_seek(hider, seeker):
        return 0.4 if (hider.emission > 0.45) != (seeker.emission > 0.45) else -0.4

    for mix in searched(hide_and_seek, 20_000).games[0].mixes:
        loud = sum(chance for name, chance in mix.items() if read_doctrine(name).emission > 0.45)
        assert loud == pytest.approx(0.5, abs=0.15)


def test_luck_alone_gains_nothing(searched):
    search = searched(lambda a, b: 0, 3000)
    assert search.games[0].mixes == [{"default": 1.0}] * 2
    assert search.still_to_gain().holds(0)


def test_a_search_that_is_cut_short_says_how_much_is_left(searched, monkeypatch):
    monkeypatch.setattr("bogey.lab.tactics.search.MOST_ROUNDS", 2)
    search = searched(lambda a, b: 2 * abs(a.caution - b.caution) - 0.3, 6000)
    assert search.still_to_gain().low > 0.05
    longer = searched(lambda a, b: 2 * abs(a.caution - b.caution) - 0.3, 6000, reserve=4000)
    assert (search.rounds, longer.rounds) == (2, 3)


def either_way(verb):
    return [Game([[verb], []]), Game([[], [verb]])]


def test_games_that_differ_only_by_luck_end_alike(searched):
    first, second = searched(lambda a, b: a.guard - b.guard, 4000, either_way("hide")).games
    assert first.mixes == second.mixes != Game().mixes


def test_a_player_adapts_to_its_ban(searched):
    def edge(*players):
        first, second = ((it.guard - 0.5) * (1 if it.allows("protect") else -1) for it in players)
        return (first - second) / 2

    for banned, game in enumerate(searched(edge, 6000, either_way("protect")).games):
        assert mean(game.mixes[banned], "guard") < 0.2
        assert mean(game.mixes[1 - banned], "guard") > 0.8


def test_a_player_leaves_unused_an_option_that_harms_it(searched):
    def edge(first, second):
        return (second.allows("hide") - first.allows("hide")) / 2

    for banned, game in enumerate(searched(edge, 3000, either_way("hide")).games):
        assert not any(read_doctrine(name).allows("hide") for name in game.mixes[1 - banned])


def test_a_mix_is_played_in_its_proportions_and_a_player_keeps_its_sight_at_either_end(skirmish):
    pairing = Pairing([{"silent": 0.75, "active": 0.25}, {"escort": 1.0}], seer=0)
    leg = Matchup(load_scenario(skirmish), [], subject=1)
    seated = [pairing.seated(leg, draws_for(str(seed))) for seed in range(400)]
    assert {(each.bots[0], each.seer) for each in seated} == {("escort", 1)}
    assert sum(each.bots[1] == "silent" for each in seated) == pytest.approx(300, abs=25)


def test_one_question_can_take_several_scenarios_and_a_ban(skirmish):
    no_paint = {"active_range": 0, "reach_step": 0}
    locks = load_scenario(skirmish).varied(sensors="locks", rules=no_paint)
    scenarios = [locks, locks.varied(turns=6)]
    found = best_tactics(scenarios, 60, "s", WorkerPool(), banned=[[], ["lock", "paint"]])
    assert found.score.low > 0.5
    assert found.still_to_gain == [None, None]
