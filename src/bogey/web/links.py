"""The links that are handed to players. A token goes after the `#`, which is never sent."""

from ipaddress import IPv4Address
from urllib.parse import quote

import ifaddr
import segno
from markupsafe import Markup

LOCAL_NETWORKS = ("192.168.", "10.", "172.")
"""Likeliest first: container bridges are usually in the last."""


def game_link(game_id: str, token: str, page: str = "") -> str:
    """Relative to the app's root."""
    return f"games/{quote(game_id, safe='')}/{page}#{token}"


def qr_code(link: str) -> Markup:
    """An inline SVG that takes its size from the page."""
    code = segno.make_qr(link, error="l")
    return Markup(code.svg_inline(omitsize=True, light="#fff", svgclass="qr", lineclass=None))


def lan_addresses() -> list[str]:
    """This machine's addresses, the likeliest for a phone first. Nothing is sent to find them."""
    found = [
        IPv4Address(ip.ip) for adapter in ifaddr.get_adapters() for ip in adapter.ips if ip.is_IPv4
    ]
    usable = [str(ip) for ip in found if not (ip.is_loopback or ip.is_link_local)]
    return sorted(usable, key=lambda ip: [not ip.startswith(start) for start in LOCAL_NETWORKS])
