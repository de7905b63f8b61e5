"""`bogey serve`: the web app, for every game in a folder."""

import contextlib
import socket
import sys
from pathlib import Path
from urllib.parse import urlsplit

import click
from platformdirs import user_data_path

from bogey.cli.main import command_named
from bogey.concurrency import start_thread
from bogey.rules.refusals import Illegal
from bogey.web.folder_lock import FolderLock
from bogey.web.lab.process import Studies

STUDIES = Studies(command_named, "bogey.cli.study_process")
LOOPBACK = "127.0.0.1"
EVERYWHERE = ("0.0.0.0", "::")
USUAL_PORTS = range(8640, 8660)
"""Always the same if it is free, since a browser keeps its seats by address and port."""


@click.command()
@click.option("--host", help=f"The address to listen on.  [default: {LOOPBACK}]")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    help=f"The port to listen on.  [default: the first free one from {USUAL_PORTS[0]}]",
)
@click.option(
    "--data",
    type=click.Path(file_okay=False, path_type=Path),
    help="The folder of game files.  [default: your data folder]",
)
@click.option("--lan", is_flag=True, help="Let other devices on this network join.")
@click.option(
    "--url", default="", help="The address behind a proxy, such as https://example.org/bogey/."
)
@click.option("--no-open", is_flag=True, help="Do not open a browser.")
def serve(
    host: str | None, port: int | None, data: Path | None, lan: bool, url: str, no_open: bool
) -> None:
    """Serve the web app for every game in a folder, or open the server that already does."""
    _check_url(url)
    data = data or user_data_path("bogey", appauthor=False)
    data.mkdir(mode=0o700, parents=True, exist_ok=True)
    lock = FolderLock(data)
    if (running := lock.take()) is not None:
        click.echo(f"Bogey is already serving the games in {data} at {running}")
        if host or port or lan or url:
            click.echo("To serve them with other options, stop it first.")
        if not no_open:
            _open_browser(running, data)
        return
    with contextlib.closing(lock):
        _run(lock, host or (EVERYWHERE[0] if lan else LOOPBACK), port, url, lan, not no_open)


def _run(lock: FolderLock, host: str, port: int | None, url: str, lan: bool, opens: bool) -> None:
    from bogey.web.app import create_app
    from bogey.web.handles import raise_handle_limit
    from bogey.web.links import lan_addresses
    from bogey.web.memory import collect_less_often, share_one_heap
    from bogey.web.runner import Server, log_sparingly

    share_one_heap()
    data = lock.folder
    with _listen(host, port) as listener:
        bound: int = listener.getsockname()[1]
        here = _address({EVERYWHERE[0]: LOOPBACK, "::": "::1"}.get(host, host), bound)

        def nearby() -> list[str]:
            """Found afresh each time, since the laptop may join a hotspot after it starts."""
            return [_address(ip, bound) for ip in lan_addresses()] if host in EVERYWHERE else []

        own_names = [socket.gethostname(), f"{socket.gethostname()}.local"]
        names = [host, *own_names] if host in EVERYWHERE else [host]
        app = create_app(data, STUDIES, url=url, names=names, nearby=nearby)
        site = app.state.site
        front = site.url if url else here
        lock.publish(front)

        click.echo(f"Bogey is serving the games in {data} at {here}")
        if sys.stdout.isatty():
            click.echo(f"The host's own link, not to be shared: {front}#host={site.host_key}")
        else:  # This output is likely to be a log, where no key belongs.
            click.echo(f"To be the host, add #host= and the key in {data / 'host.key'} to that.")
        if lan:
            _show_way_in(nearby())
        click.echo("Press Ctrl+C to stop. Every game is saved as it is played.")
        if opens:
            start_thread(lambda: _open_browser(front, data))
        log_sparingly()
        raise_handle_limit()
        collect_less_often()
        with contextlib.suppress(KeyboardInterrupt):
            Server(app).run([listener])


def _open_browser(address: str, data: Path) -> None:
    """As the host, by a ticket. Where none can be written, the browser must have the key."""
    import webbrowser

    from bogey.store.disk import Unwritable
    from bogey.web.host_key import issue_ticket

    with contextlib.suppress(Unwritable):
        address += f"#ticket={issue_ticket(data)}"
    webbrowser.open(address)


def _check_url(url: str) -> None:
    with contextlib.suppress(ValueError):
        parts = urlsplit(url)
        plain = parts.hostname and not (parts.query or parts.fragment)
        if not url or (parts.scheme in ("http", "https") and plain):
            return
    raise Illegal(f"--url: '{url}' is no web address; write it like https://example.org/bogey/")


def _address(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def _listen(host: str, port: int | None) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for candidate in USUAL_PORTS if port is None else [port]:
        try:
            listener = socket.create_server((host, candidate), family=family, backlog=2048)
        except OSError as error:
            cause = (error.strerror or "").partition(" (while")[0]
        else:
            # Connections inherit this. Without it a body waits 40 ms for the ACK of its headers.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return listener
    raise Illegal(
        f"cannot listen on {host}, port {candidate}: {cause}; choose another --port or --host"
    )


def _show_way_in(addresses: list[str]) -> None:
    import segno

    if not addresses:
        click.echo("No other device can reach this one. Join a network or a hotspot.")
        return
    click.echo(f"Other devices on this network reach it at {' or '.join(addresses)}")
    with contextlib.suppress(UnicodeEncodeError):  # Not every terminal has block characters.
        segno.make_qr(addresses[0]).terminal(compact=True, border=2)
    click.echo("Each seat's own link and QR code is in its game's lobby.")
