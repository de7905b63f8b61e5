"""The links that are handed to players. A token goes after the `#`, which is never sent."""

import re
from ipaddress import IPv4Address
from urllib.parse import quote

import ifaddr
import segno
from markupsafe import Markup

LOCAL_NETWORKS = ("192.168.", "10.", "172.")
"""Likeliest first: container bridges are usually in the last."""
_VIRTUAL = re.compile(
    r"^(br-|bridge|cni|docker|lxc|lxd|podman|tailscale|tap|tun|utun|vbox|veth|virbr|vmnet|wg|zt)"
    r"|hyper-v|virtual|vmware|vpn|wireguard|wsl|zerotier",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"^(wl|en0$)|wi-?fi|wireless|802\.11", re.IGNORECASE)
_VIRTUAL_NETWORKS = ("192.168.56.", "172.17.")
"""VirtualBox's and Docker's own, whatever their adapters are called."""


def game_link(game_id: str, token: str, page: str = "") -> str:
    """Relative to the app's root."""
    return f"games/{quote(game_id, safe='')}/{page}{token and '#'}{token}"


def is_local(link: str) -> bool:
    """Whether an address works on this machine only."""
    return re.search(r"//(127\.[\d.]+|0\.0\.0\.0|localhost|\[::1?\])(:|/|$)", link) is not None


def qr_code(link: str) -> Markup:
    """An inline SVG that takes its size from the page."""
    code = segno.make_qr(link, error="l")
    return Markup(code.svg_inline(omitsize=True, light="#fff", svgclass="qr", lineclass=None))


def lan_addresses() -> list[str]:
    """This machine's addresses, the likeliest for a phone first. Nothing is sent to find them."""
    found = [
        (_unlikelihood(adapter.nice_name, ip.ip), ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
        and not (IPv4Address(ip.ip).is_loopback or IPv4Address(ip.ip).is_link_local)
    ]
    return [ip for _, ip in sorted(found, key=lambda pair: pair[0])]


def _unlikelihood(adapter: str, ip: str) -> list[bool]:
    """Wi-Fi comes first, a hotspot's virtual adapter included, and other virtual ones last."""
    is_virtual = bool(_VIRTUAL.search(adapter)) or ip.startswith(_VIRTUAL_NETWORKS)
    networks = [not ip.startswith(start) for start in LOCAL_NETWORKS]
    return [not _WIRELESS.search(adapter), is_virtual, *networks]
