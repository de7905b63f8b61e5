"""Sending through the referee's own mail server, which must prove who it is."""

import os
import smtplib
import ssl
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from email.message import Message
from email.utils import formatdate, make_msgid
from ipaddress import ip_address
from urllib.parse import urlsplit

import click

from bogey.rules.refusals import Illegal, Refusal

PASSWORD = "BOGEY_SMTP_PASSWORD"
TIMEOUT_SECONDS = 60

_SUBMISSION_PORT, _TLS_PORT = 587, 465


class Undelivered(Refusal):
    """The mail server could not be reached, or would not take a mail."""


class MailServer:
    """`where` is `HOST` or `HOST:PORT`. Port 465, or `smtps://` before it, means TLS throughout."""

    def __init__(self, where: str, user: str | None) -> None:
        if "@" in where:
            cure = f"give the name with --user, and the password in {PASSWORD} or when asked"
            raise Illegal(f"--smtp takes no name or password; {cure}")
        try:
            url = urlsplit(where if "://" in where else f"smtp://{where}")
            self.port = url.port or (_TLS_PORT if url.scheme == "smtps" else _SUBMISSION_PORT)
            self.host = (url.hostname or "").encode("idna").decode()
        except ValueError:
            self.host = ""
        if not self.host or url.scheme not in ("smtp", "smtps"):
            raise Illegal("--smtp cannot be read; write it like mail.example.org:587")
        self.starts_secure = url.scheme == "smtps" or self.port == _TLS_PORT
        self.user = user

    @contextmanager
    def connected(self, sender: str) -> Iterator["Connection"]:
        password, context = self._password(), ssl.create_default_context()
        place = (self.host, self.port, sender.rpartition("@")[2])
        with self.explained():
            smtp = (
                smtplib.SMTP_SSL(*place, timeout=TIMEOUT_SECONDS, context=context)
                if self.starts_secure
                else smtplib.SMTP(*place, timeout=TIMEOUT_SECONDS)
            )
        with closing(smtp):
            with self.explained():
                smtp.ehlo_or_helo_if_needed()
                if not self.starts_secure:
                    self._secure(smtp, context)
                if self.user:
                    smtp.login(self.user, password)
            yield Connection(self, smtp, sender)
            with suppress(OSError):
                smtp.quit()

    def _secure(self, smtp: smtplib.SMTP, context: ssl.SSLContext) -> None:
        """Only a server on this machine may go without, since nothing then crosses a network."""
        if smtp.has_extn("starttls"):
            smtp.starttls(context=context)
        elif not (smtp.sock and ip_address(smtp.sock.getpeername()[0]).is_loopback):
            cure = "try its port 587 or 465"
            raise Undelivered(f"{self.host} offers no encryption, so it was sent nothing; {cure}")

    def _password(self) -> str:
        if not self.user:
            return ""
        password = os.environ.get(PASSWORD)
        if password is None and not (sys.stdin and sys.stdin.isatty()):
            raise Illegal(f"{self.user} needs a password; put it in {PASSWORD}")
        password = password or click.prompt(f"Password for {self.user}", hide_input=True, err=True)
        if not f"{self.user}{password}".isascii():
            raise Illegal("the name and password must be ASCII; make an app password for Bogey")
        return str(password)

    @contextmanager
    def explained(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise Undelivered(f"{self.host}:{self.port}: {_reason(error)}") from None


def _reason(error: OSError) -> str:
    if isinstance(error, ssl.SSLCertVerificationError):
        cure = "check its name, or name your own authority's file in SSL_CERT_FILE"
        return f"its certificate is not trusted ({error.verify_message}); {cure}"
    if isinstance(error, smtplib.SMTPAuthenticationError):
        return "it refused the name or password; many servers need an app password"
    if isinstance(error, smtplib.SMTPRecipientsRefused):
        return f"it refused the address {', '.join(error.recipients)}; check --to and --user"
    if isinstance(error, smtplib.SMTPResponseException):
        said = error.smtp_error
        words = said.decode(errors="replace") if isinstance(said, bytes) else said
        return f"it answered '{error.smtp_code} {words[:200]}'"
    return f"{error.strerror or error}; check the host and port"


class Connection:
    def __init__(self, server: MailServer, smtp: smtplib.SMTP, sender: str) -> None:
        self.server = server
        self.smtp = smtp
        self.sender = sender

    def send(self, message: Message) -> None:
        """Raises `Undelivered` unless the server takes it for every recipient."""
        del message["X-Unsent"], message["From"]
        message["From"] = self.sender
        message["Date"] = formatdate(localtime=True)
        message["Message-ID"] = make_msgid(domain=self.sender.rpartition("@")[2])
        with self.server.explained():
            if refused := self.smtp.send_message(message):
                raise smtplib.SMTPRecipientsRefused(refused)
