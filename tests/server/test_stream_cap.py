"""The cap on all of a server's streams, whichever games and tokens they are for."""

from support.served import Served, Stream, eventually, give, ok


def test_a_full_server_refuses_a_stream_but_takes_orders_and_frees_places(own_server, monkeypatch):
    monkeypatch.setattr("bogey.web.api.events.MOST_STREAMS", 2)
    one, other = Served(own_server), Served(own_server)
    with Stream(one.blue) as first:
        first.next()
        with Stream(one.red) as second:
            second.next()
            with Stream(other.blue) as refused:
                assert refused.response.status_code == 429
                assert refused.response.headers["retry-after"] == "5"
            ok(give(one.red))
            assert first.next()["waiting"] == ["Blue"]

        def is_admitted():
            with Stream(other.blue) as third:
                return third.response.is_success

        eventually(is_admitted)
