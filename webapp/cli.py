"""The `minesweeper` command."""

import os
import socket
from functools import partial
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


@click.group(invoke_without_command=True)
@click.version_option(package_name="minesweeper-nojs")
@click.pass_context
def main(context: click.Context) -> None:
    """Minesweeper that needs no JavaScript. With no command, it serves the game."""
    if context.invoked_subcommand is None:
        context.invoke(serve)


@main.command()
@click.option("--port", type=click.IntRange(1, 65535), default=8000, show_default=True)
@click.option("--lan", is_flag=True, help="Let other devices on this network play.")
def serve(port: int, lan: bool) -> None:
    """Serve the game to browsers."""
    host = EVERY_ADDRESS if lan else "127.0.0.1"
    try:
        settings = load_settings({})
        # gunicorn would retry a taken port for five seconds, and bury the cause in its log.
        socket.create_server((host, port)).close()
    except BadSetting as error:
        raise click.ClickException(str(error)) from None
    except OSError as error:
        cause = f"Cannot listen on port {port}: {os.strerror(error.errno or 0)}."
        raise click.ClickException(f"{cause} Choose another with --port.") from None
    server.serve(settings, host, port, partial(_announce, port, lan, settings.public_url))


def _announce(port: int, lan: bool, public_url: str) -> None:
    click.echo(f"Minesweeper is running at http://127.0.0.1:{port}/ (Ctrl-C stops it).")
    if not lan:
        return
    addresses = [public_url] if public_url else [f"http://{ip}:{port}" for ip in lan_addresses()]
    if not addresses:
        click.echo("This computer is on no network, so pupils cannot reach it yet.")
        return
    click.echo(f"Open a room at http://127.0.0.1:{port}/rooms/new")
    click.echo(f"Pupils join at {addresses[0]}/join")
    for other in addresses[1:]:
        click.echo(f"  or, on another of this computer's networks, {other}/join")
    segno.make_qr(f"{addresses[0]}/join").terminal(compact=True)
    click.echo()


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
