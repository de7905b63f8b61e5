"""The HTTP proxy that is a test browser's only way out.

It keeps the browser on loopback, loses requests when told to, and adds a script to each page that
reports the page's errors, since WebKit's driver has no way to read the console.
"""

import re
import socket
import threading
from contextlib import suppress
from http.client import HTTPConnection, HTTPException
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

LOOPBACK_NAMES = ("127.0.0.1", "phone.test")
REPORTER_PATH = "/report-errors.js"
REPORTER = b"""{
  const report = (text) => navigator.sendBeacon("/report-errors.js", String(text));
  const logError = console.error;
  console.error = (...parts) => (report(parts.join(" ")), logError(...parts));
  addEventListener("error", (e) => e.message && report(`${e.message} (${e.filename}:${e.lineno})`));
  addEventListener("unhandledrejection", (e) => report(`Unhandled: ${e.reason}`));
  addEventListener("securitypolicyviolation", (e) => report(`Blocked: ${e.violatedDirective}`));
}"""
REWRITTEN_HEADERS = {"connection", "content-length", "transfer-encoding"}


class Network(ThreadingHTTPServer):
    """`errors` is what pages have reported. `requests` is each "METHOD path" that was passed on."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Relay)
        self.errors = []
        self.upstreams = set()
        self.reset()
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def reset(self):
        """Begin another test. Cookies ignore ports, so those of its server are kept apart here."""
        self.requests = []
        self.cookies = set()
        self.restore()

    def cut(self):
        """Lose the connection altogether, open streams included."""
        self.lose(".")
        for upstream in list(self.upstreams):
            with suppress(OSError):
                upstream.shutdown(socket.SHUT_RDWR)

    def lose(self, pattern, token=""):
        """Lose each request whose "METHOD path" matches; with `token`, only that token's."""
        self.is_lost = lambda request, bearer: re.search(pattern, request) and token in bearer

    def restore(self):
        self.is_lost = lambda request, bearer: False

    def close(self):
        self.cut()
        self.shutdown()
        self.server_close()


class _Relay(BaseHTTPRequestHandler):
    """Passes on one request. Any other method, such as the CONNECT of HTTPS, is refused."""

    def relay(self):
        url = urlsplit(self.path)
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        path = url._replace(scheme="", netloc="").geturl()
        request = f"{self.command} {path}"
        if url.hostname not in LOOPBACK_NAMES:
            self.send_error(403, "Tests reach only loopback")
        elif path == REPORTER_PATH:
            self.server.errors += [body.decode()] if body else []
            self._begin(200, [("Content-Type", "text/javascript"), ("Cache-Control", "no-store")])
            self.wfile.write(REPORTER)
        elif not self.server.is_lost(request, self.headers.get("Authorization", "")):
            self.server.requests.append(request)
            self._pass_on(url.port, path, body)

    do_GET = do_POST = do_PUT = do_PATCH = do_DELETE = relay

    def _pass_on(self, port, path, body):
        upstream = HTTPConnection("127.0.0.1", port)
        cookies = self.server.cookies & set(self.headers.get("Cookie", "").split("; "))
        sent = dict(self.headers) | {"Cookie": "; ".join(cookies)}
        upstream.request(self.command, path, body or None, sent)
        connection = upstream.sock
        self.server.upstreams.add(connection)
        try:
            answer = upstream.getresponse()
            for cookie in answer.headers.get_all("Set-Cookie", []):
                self.server.cookies.add(cookie.partition(";")[0])
            headers = [
                pair for pair in answer.getheaders() if pair[0].lower() not in REWRITTEN_HEADERS
            ]
            if "event-stream" in answer.getheader("Content-Type", ""):
                self._begin(answer.status, headers)
                while chunk := answer.read1():
                    self.wfile.write(chunk)
                return
            content = answer.read()
            if self.command == "GET" and "/api/" not in path:
                script = f'<script src="{REPORTER_PATH}"></script>'.encode()
                content = content.replace(b"<head>", b"<head>" + script, 1)
            self._begin(answer.status, [*headers, ("Content-Length", len(content))])
            self.wfile.write(content)
        finally:
            self.server.upstreams.discard(connection)
            upstream.close()

    def _begin(self, status, headers):
        self.send_response_only(status)
        for name, value in headers:
            self.send_header(name, value)
        self.end_headers()

    def handle(self):
        with suppress(OSError, HTTPException):  # Either end may hang up.
            super().handle()

    def log_message(self, *_):
        pass
