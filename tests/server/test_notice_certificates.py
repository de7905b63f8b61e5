"""A notice holds a side's secrets, so it goes only to a mail server that proves who it is."""

import socket
import ssl

import pytest
import trustme
from aiosmtpd.controller import Controller
from support.mailbox import Mailbox

from bogey.web.notice_sender import service


@pytest.mark.parametrize("trusted", [True, False])
def test_mail_goes_only_to_a_server_whose_certificate_is_trusted(trusted, tmp_path, monkeypatch):
    authority, context = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert("127.0.0.1").configure_cert(context)
    (authority if trusted else trustme.CA()).cert_pem.write_to_path(tmp_path / "roots.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "roots.pem"))
    monkeypatch.setattr(socket, "getfqdn", lambda *_: "localhost")
    mailbox = Mailbox()
    smtp = Controller(mailbox, "127.0.0.1", mailbox.port, tls_context=context)
    smtp.start()
    try:
        service(mailbox.url("ann").replace("mailto:", "mailtos:")).notify(body="Turn 2")
    finally:
        smtp.stop()
    assert len(mailbox.of("ann")) == trusted
