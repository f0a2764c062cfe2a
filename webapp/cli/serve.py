"""`minesweeper serve`."""

import errno
import socket
from contextlib import nullcontext, suppress

import click
import segno

from webapp import server
from webapp.app import build_app
from webapp.classroom.classes.views import this_computer
from webapp.cli import browser
from webapp.cli.shared import LOOPBACK, checked_settings, port_option, system_language
from webapp.keys import note_key_in_use
from webapp.lan import EVERY_ADDRESS, lan_addresses
from webapp.settings import Settings
from webapp.words.language import _, speak

_PORTS_TRIED = 200  # Windows reserves them by the hundred.

# Windows has numbers of its own for these, and words that a teacher cannot use.
_PORT_FAULTS: dict[int | None, str] = {
    errno.EADDRINUSE: "Address already in use",
    getattr(errno, "WSAEACCES", errno.EACCES): "The system reserves it",
}


@click.command()
@port_option
@click.option("--lan", is_flag=True, help="Let other devices on this network play.")
@click.option(
    "--open",
    "opens",
    is_flag=True,
    help="Open a browser in control of every class here. If the port is busy, take the next.",
)
def serve(port: int, lan: bool, opens: bool) -> None:
    """Serve the game to browsers."""
    settings = checked_settings()
    if opens:  # The window is then a teacher's, and not a host's log.
        speak(system_language())
    with browser.running_port(settings.data_dir) if opens else nullcontext() as running:
        if running:
            click.echo(
                _(
                    "Minesweeper is already running at {address}. To start it afresh, close its "
                    "first window.",
                    address=_home(running),
                )
            )
            browser.open_classes(settings.data_dir, running)
        else:
            _run(settings, port, lan, opens)


def _run(settings: Settings, wanted_port: int, lan: bool, opens: bool) -> None:
    host = EVERY_ADDRESS if lan else LOOPBACK
    port = _free_port(host, wanted_port) if opens else wanted_port
    _check_port(host, port)
    note_key_in_use(settings.data_dir, settings.secret_key)
    app = build_app(settings)
    if opens:
        app.register_blueprint(this_computer.blueprint)

    def when_ready() -> None:
        _announce(port, lan, settings.public_url)
        if opens:
            _advise_teacher(port, wanted_port)
            browser.open_when_serving(settings.data_dir, port)
        elif lan:
            click.echo(f"\nNext, open this page to open a class: {_home(port)}rooms/new")

    server.serve(app, host, port, when_ready)
    app.extensions["rooms"].settle()


def _free_port(host: str, wanted: int) -> int:
    """Go up in order, so that the address on the pupils' cards is likely to be the same again."""
    for port in range(wanted, min(wanted + _PORTS_TRIED, 65536)):
        with suppress(click.ClickException):
            _check_port(host, port)
            return port
    return wanted


def _check_port(host: str, port: int) -> None:
    # Windows and macOS would share the port with a server on loopback, which the teacher would get.
    for address in {host, LOOPBACK}:
        try:
            socket.create_server((address, port)).close()
        except OSError as error:
            cause = _PORT_FAULTS.get(error.errno, error.strerror)
            complaint = f"Cannot listen on port {port}: {cause}. Choose another with --port."
            raise click.ClickException(complaint) from None


def _home(port: int) -> str:
    return f"http://{LOOPBACK}:{port}/"


def _announce(port: int, lan: bool, public_url: str) -> None:
    click.echo(_("Minesweeper is running at {address} (Ctrl-C stops it).", address=_home(port)))
    if not lan:
        return
    addresses = [public_url] if public_url else [f"http://{ip}:{port}" for ip in lan_addresses()]
    if addresses:
        _invite(*(f"{address}/join" for address in addresses))
    else:
        click.echo(_("This computer is on no network, so pupils cannot reach it yet. Join theirs."))


def _invite(likeliest: str, *others: str) -> None:
    click.echo(_("Pupils join at {address}", address=likeliest))
    for other in others:
        click.echo("  " + _("or, on another of this computer's networks, {address}", address=other))
    segno.make_qr(likeliest).terminal(compact=True)


def _advise_teacher(port: int, wanted_port: int) -> None:
    click.echo()
    if port != wanted_port:
        click.echo(
            _(
                "Another program is using port {usual}, so today's address has {port} instead. "
                "Pupils' codes still work there.",
                usual=str(wanted_port),
                port=str(port),
            )
        )
    click.secho(
        _("Keep this window open during the lesson. Close it to stop Minesweeper."), bold=True
    )
