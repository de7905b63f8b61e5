from support.served import Served, Stream, give, ok


def test_what_changed_tells_a_player_of_the_deadline_that_they_missed(server):
    game = Served(server, clock=86400)
    ok(give(game.blue, "Vega: +2"))
    with Stream(game.blue) as stream:
        stream.next()
        game.leave_seconds(0.05)
        assert stream.next()["turn"] == 2
    with game.services() as services:
        changed = services.game.report_text("Red").split("WHAT CHANGED")[1].split("YOUR MOVE")[0]
    assert "Standing orders acted for Red on turn 1" in changed
