"""The load proof in small: every acknowledged order is kept. Nothing is timed."""

import asyncio
import sys
from argparse import Namespace

import pytest
from support.process import server_process

load = pytest.importorskip("proofs.load")


@pytest.mark.skipif(sys.platform != "linux", reason="the proof reads /proc")
def test_games_played_at_once_lose_nothing(tmp_path):
    options = Namespace(games=4, pages=1, rate=16, seconds=1, scenario="line-suites")
    with server_process(tmp_path) as server:
        waits, tables, _ = asyncio.run(load.run(server, options))
    assert len(waits) == 16
    blue, red = [page for table in tables for page in table.pages]
    assert blue.edits
    assert red.edits
    assert "/static/play/editor.js" in blue.files
    assert [load.orders_on_disk(tmp_path, table) for table in tables] == [4, 5, 6, 7]
