"""`bogey serve`: the browser that it opens, a second one on the folder, and its addresses."""

import os
import re
import time
from types import SimpleNamespace

import pytest
from click.testing import CliRunner
from support.process import server_process
from support.served import Served, eventually, ok
from support.serving import serving

from bogey.cli.main import bogey
from bogey.web.links import lan_addresses

WIFI, CABLE = "http://10.0.0.7:8640/", "http://192.168.1.9:8640/"


def serve_again(folder, monkeypatch):
    """What a second `bogey serve` says, and the address that it gives the browser."""
    opened = []
    monkeypatch.setattr("webbrowser.open", opened.append)
    monkeypatch.setattr("bogey.web.runner.Server.run", lambda *_: None)
    result = CliRunner().invoke(bogey, ["serve", "--data", str(folder), "--port", "0"])
    assert result.exit_code == 0
    return result.output, eventually(lambda: opened)


def test_a_second_server_opens_the_first_and_a_killed_one_leaves_the_folder_free(
    tmp_path, monkeypatch
):
    with server_process(tmp_path) as first:
        output, (address,) = serve_again(tmp_path, monkeypatch)
        assert f"already serving the games in {tmp_path} at {first.url}" in output
        assert first.host_key not in address + output
        ticket = first.client(address.removeprefix(f"{first.url}#ticket="))
        assert ticket.get("api/games").status_code == 401
        assert ok(ticket.post("api/host-key")) == {"key": first.host_key}
        assert ticket.post("api/host-key").status_code == 401

        _, (address,) = serve_again(tmp_path, monkeypatch)
        os.utime(tmp_path / "host.ticket", (time.time() - 600,) * 2)
        assert first.client(address.partition("=")[2]).post("api/host-key").status_code == 401
        first.process.kill()
    assert "Bogey is serving" in serve_again(tmp_path, monkeypatch)[0]


def test_the_hosts_key_is_not_put_on_the_browsers_command_line(tmp_path, monkeypatch):
    _, (address,) = serve_again(tmp_path, monkeypatch)
    assert (tmp_path / "host.key").read_text().strip() not in address


@pytest.mark.parametrize(
    "adapters",
    [
        {"vboxnet0": "192.168.56.1", "docker0": "172.17.0.1", "wlp2s0": "172.20.10.2"},
        {"br-5f1c": "192.168.16.1", "virbr0": "192.168.122.1", "enp3s0": "10.0.0.7"},
        {"VMware Virtual Ethernet Adapter": "192.168.80.1", "Intel(R) Wi-Fi 6": "10.0.0.7"},
        {"Ethernet 2": "192.168.56.1", "Realtek PCIe GbE": "10.0.0.7"},
        {"bridge100": "192.168.64.1", "utun3": "10.8.0.2", "en0": "172.20.10.2"},
    ],
)
def test_the_real_network_comes_before_virtual_ones(adapters, monkeypatch):
    found = [
        SimpleNamespace(name=name, nice_name=name, ips=[SimpleNamespace(ip=ip, is_IPv4=True)])
        for name, ip in {"lo": "127.0.0.1", **adapters}.items()
    ]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: found)
    best, *others = lan_addresses()
    assert [*sorted(others), best] == [*sorted([*adapters.values()][:-1]), [*adapters.values()][-1]]


@pytest.mark.parametrize(
    ("showing", "linked"),
    [
        ({"root": "http://127.0.0.1:8640/"}, WIFI),
        ({"root": CABLE}, CABLE),
        ({"root": "http://localhost:8640/", "address": CABLE}, CABLE),
        ({"root": "http://localhost:8640/", "address": "http://left.test/"}, WIFI),
    ],
)
def test_the_lobby_offers_each_address_and_prefers_the_one_in_use(tmp_path, showing, linked):
    with serving(tmp_path, nearby=lambda: [WIFI, CABLE]) as server:
        lobby = ok(Served(server).host.post("lobby", json=showing))
    assert set(re.findall(r'value="(http[^"]*/)games/', lobby)) == {linked}
    assert set(re.findall(r'<option value="(http[^"]*)"', lobby)) == {WIFI, CABLE}
