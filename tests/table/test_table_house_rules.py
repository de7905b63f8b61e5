"""A subclass of `Locks` or `Suites` plays at a table, which follows its methods."""

import pytest
from support.house_rules import house_rules_installed
from support.served import ok, picket
from support.serving import serving
from support.tabletop import VEGA, ServedTable, Tabletop, rostered

from bogey.rules.refusals import Illegal


@pytest.fixture(autouse=True)
def house_rules():
    with house_rules_installed():
        yield


def test_a_locks_house_rule_is_on_the_pad_and_in_the_roll(tmp_path):
    with serving(tmp_path) as server:
        (tmp_path / "library/scenarios").mkdir(parents=True, exist_ok=True)
        (tmp_path / "library/scenarios/club.toml").write_text(picket(sensors="short"))
        draft = ok(server.host().post("api/tables/draft", json={"saved": "club"}))
        table = ServedTable(server, **draft | {"seed": "table"})
        table.step("initiative", side="Blue", rolls="first")
        screen = ok(table.master.get("screen", params={"ship": VEGA, "target": "Red\tShrike"}))
        assert "Needs 20&#34; or less" in screen["parts"]["pad"]
    table = Tabletop(rostered("short"))
    table("initiative", side="Blue", rolls="first")
    assert "+1 house rule = 3: lock" in table("attempt", "Vega", "Kite", dice=[2]).lines[0]


def test_a_suites_house_rule_decides_what_is_put_down():
    assert Tabletop(rostered("murky")).piece("Rigel") is None
    assert Tabletop(rostered("samesuites")).piece("Rigel").looks == "size 2"


def test_other_systems_have_no_table():
    with pytest.raises(Illegal, match="played with locks or suites, not sameopen"):
        Tabletop(rostered("sameopen"))
