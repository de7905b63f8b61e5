import random

import pytest

pytest.importorskip("resource", reason="the crash proofs need a POSIX system")

from proofs import crashes


def test_kills_at_random_moments_lose_nothing(tmp_path):
    assert crashes.kills(tmp_path, 6, random.Random(1))["kills"] == 6


def test_a_full_disk_gives_a_refusal_and_an_intact_game(tmp_path):
    assert crashes.full_disk(tmp_path, 4, random.Random(1))["refusals"] == 4


def test_the_command_and_the_server_can_race_on_one_file(tmp_path):
    assert crashes.race(tmp_path, 6, random.Random(1))["orders acknowledged"] >= 6
