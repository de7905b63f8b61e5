"""WebKit, Firefox and Chromium behind one interface, each with its back/forward cache on.

with Device("webkit", phone=True) as phone:
    phone.open(server.link(game.id, game.tokens["Blue"]))
    phone.tap("button", "Send orders")
    phone.see("The referee has your orders")
    phone.screenshot("sent.png")
"""

from support.browsers.device import Device
from support.browsers.engines import ENGINES, NotInstalled

__all__ = ["ENGINES", "Device", "NotInstalled"]
