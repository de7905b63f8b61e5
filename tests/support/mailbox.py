"""A real SMTP server on loopback."""

import socket
from contextlib import contextmanager
from email import message_from_bytes, policy

from aiosmtpd.controller import Controller


class Mailbox:
    def __init__(self):
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.mail = []
        self.refusing = False

    def url(self, player):
        """The Apprise URL that reaches this player here."""
        addresses = f"from=referee@example.org&to={player}@example.org"
        return f"mailto://127.0.0.1:{self.port}?{addresses}"

    def messages(self, player):
        return [message for to, message in list(self.mail) if to == [f"{player}@example.org"]]

    def of(self, player):
        """Subjects and bodies, oldest first."""
        return [(str(it["subject"]), it.get_body().get_content()) for it in self.messages(player)]

    async def handle_DATA(self, server, session, envelope):
        if self.refusing:
            return "451 Try again later"
        message = message_from_bytes(envelope.content, policy=policy.default)
        self.mail.append((envelope.rcpt_tos, message))
        return "250 OK"


@contextmanager
def receiving_mail(**options):
    mailbox = Mailbox()
    smtp = Controller(mailbox, "127.0.0.1", mailbox.port, server_hostname="localhost", **options)
    smtp.start()
    try:
        yield mailbox
    finally:
        smtp.stop()
