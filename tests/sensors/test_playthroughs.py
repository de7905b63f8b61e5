import pytest
from support.playthroughs import FOLDER, playthrough

from bogey.sensors.catalogue import sensor_systems

BUILT_IN = [name for name, kind in sensor_systems().items() if kind.__module__.startswith("bogey.")]


@pytest.mark.parametrize("sensors", BUILT_IN)
def test_a_battle_reads_as_it_did(sensors):
    """If the change is meant, run `PYTHONPATH=tests python -m support.playthroughs`."""
    recorded = (FOLDER / f"{sensors}.txt").read_text(encoding="utf-8")
    assert playthrough(sensors).splitlines() == recorded.splitlines()
