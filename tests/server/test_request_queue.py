"""Requests start in order, and a slow one holds up the rest only briefly."""

import asyncio

import pytest

from bogey.web import request_queue

FOR_EVER = 3600


def played(*paths):
    """What an app saw of requests that all came at once. Each path says how it behaves."""
    seen = []

    async def app(scope, receive, send):
        path = (await receive())["body"]
        if path == "split":
            await receive()
        seen.append(f"start {path}")
        await asyncio.sleep(FOR_EVER if path in ("stuck", "upload") else 0.001)
        if path == "fails":
            raise ValueError
        seen.append(f"answer {path}")
        await send({"type": "http.response.start"})
        await asyncio.sleep(FOR_EVER if path == "stream" else 0)

    async def ask(queue, path):
        pieces = iter([path in ("upload", "split"), False])

        async def receive():
            await asyncio.sleep(FOR_EVER if path == "silent" else 0)
            return {"type": "http.request", "body": path, "more_body": next(pieces)}

        await queue({"type": "http"}, receive, asyncio.Queue().put)

    async def run():
        queue = request_queue.RequestQueue(app)
        *earlier, last = [asyncio.create_task(ask(queue, path)) for path in paths]
        await asyncio.wait_for(last, 20)
        for task in earlier:
            task.cancel()
        await asyncio.gather(*earlier, return_exceptions=True)

    asyncio.run(run())
    return seen


@pytest.fixture
def no_time_limit(monkeypatch):
    monkeypatch.setattr(request_queue, "HEAD_START_SECONDS", FOR_EVER)


def test_each_request_starts_when_the_one_before_has_answered_or_failed(no_time_limit):
    assert played("a", "stream", "fails", "b") == [
        *("start a", "answer a", "start stream", "answer stream"),
        *("start fails", "start b", "answer b"),
    ]


def test_a_slow_sender_takes_no_place_in_the_queue(no_time_limit):
    assert played("silent", "upload", "a") == ["start upload", "start a", "answer a"]


def test_a_request_that_comes_in_pieces_overtakes_none(no_time_limit):
    assert played("a", "b", "split")[2:] == ["start b", "answer b", "start split", "answer split"]


def test_a_request_gets_past_stuck_ones():
    assert played("stuck", "stuck", "a") == ["start stuck"] * 2 + ["start a", "answer a"]
