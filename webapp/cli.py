"""The `minesweeper` command."""

import errno
import socket
import sys
from functools import partial
from io import TextIOWrapper
from random import Random, SystemRandom

import click
import segno
from babel import default_locale

from webapp import server
from webapp.console import Console
from webapp.game.sizes import LEVELS, ImpossibleSize, Size
from webapp.lan import EVERY_ADDRESS, lan_addresses
from webapp.settings import BadSetting, load_settings
from webapp.solver.dealer import Deal
from webapp.words.language import LANGUAGES, _, closest_language, speak
from webapp.words.names import why_impossible

# In gettext's order. Babel's own puts LC_CTYPE, which names only an encoding, before LANG.
_LANGUAGE_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")

_LOOPBACK = "127.0.0.1"
# Windows has numbers of its own for these, and words that a teacher cannot use.
_PORT_FAULTS: dict[int | None, str] = {
    errno.EADDRINUSE: "Address already in use",
    getattr(errno, "WSAEACCES", errno.EACCES): "The system reserves it",
}


@click.group(invoke_without_command=True)
@click.version_option(package_name="minesweeper-nojs")
@click.pass_context
def main(context: click.Context) -> None:
    """Minesweeper that needs no JavaScript. With no command, it serves the game."""
    # Before Python 3.15, Windows gives a file or a pipe a code page with no Chinese or QR blocks.
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    if context.invoked_subcommand is None:
        context.invoke(serve)


@main.command()
@click.option("--port", type=click.IntRange(1, 65535), default=8000, show_default=True)
@click.option("--lan", is_flag=True, help="Let other devices on this network play.")
def serve(port: int, lan: bool) -> None:
    """Serve the game to browsers."""
    host = EVERY_ADDRESS if lan else _LOOPBACK
    try:
        settings = load_settings({})
    except BadSetting as error:
        raise click.ClickException(str(error)) from None
    _check_port(host, port)
    server.serve(settings, host, port, partial(_announce, port, lan, settings.public_url))


def _check_port(host: str, port: int) -> None:
    # Windows and macOS would share the port with a server on loopback, which the teacher would get.
    for address in {host, _LOOPBACK}:
        try:
            socket.create_server((address, port)).close()
        except OSError as error:
            cause = _PORT_FAULTS.get(error.errno, error.strerror)
            complaint = f"Cannot listen on port {port}: {cause}. Choose another with --port."
            raise click.ClickException(complaint) from None


def _announce(port: int, lan: bool, public_url: str) -> None:
    home = f"http://{_LOOPBACK}:{port}/"
    click.echo(f"Minesweeper is running at {home} (Ctrl-C stops it).")
    if not lan:
        return
    addresses = [public_url] if public_url else [f"http://{ip}:{port}" for ip in lan_addresses()]
    if addresses:
        _invite(*addresses)
        click.echo(f"\nNext, open this page to make a room: {home}rooms/new")
    else:
        click.echo("This computer is on no network, so pupils cannot reach it yet.")
        click.echo(f"\nNext, join the pupils' network and open this page: {home}rooms/new")


def _invite(likeliest: str, *others: str) -> None:
    click.echo(f"Pupils join at {likeliest}/join")
    for other in others:
        click.echo(f"  or, on another of this computer's networks, {other}/join")
    segno.make_qr(f"{likeliest}/join").terminal(compact=True)


@main.command()
@click.option("--level", type=click.Choice(list(LEVELS), case_sensitive=False))
@click.option("--rows", type=int)
@click.option("--columns", type=int)
@click.option("--mines", type=int)
@click.option("--no-guess", is_flag=True, help="Deal boards that never need a guess.")
@click.option("--seed", type=int, help="Deal the same boards for the same first moves.")
@click.option("--language", type=click.Choice(list(LANGUAGES), case_sensitive=False))
def console(
    level: str | None,
    rows: int | None,
    columns: int | None,
    mines: int | None,
    no_guess: bool,
    seed: int | None,
    language: str | None,
) -> None:
    """Play at a prompt. The default is the starter level."""
    speak(language or closest_language([default_locale(_LANGUAGE_VARIABLES) or ""]))
    rng = SystemRandom() if seed is None else Random(seed)
    deal = Deal.NO_GUESS if no_guess else Deal.ORDINARY
    Console(_chosen_size(level, rows, columns, mines), deal, rng).run()


def _chosen_size(
    level: str | None, rows: int | None, columns: int | None, mines: int | None
) -> Size:
    if rows is None and columns is None and mines is None:
        return LEVELS[level or "starter"]
    if level or rows is None or columns is None or mines is None:
        raise click.UsageError(_("Give either --level, or all of --rows, --columns and --mines."))
    try:
        return Size(rows, columns, mines)
    except ImpossibleSize as error:
        raise click.UsageError(why_impossible(error)) from None
