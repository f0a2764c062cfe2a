"""`minesweeper rooms`. It opens the database as a worker does, so the server can be running."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime

import click
from flask import current_app

from webapp.app import build_app
from webapp.classroom import admin, words
from webapp.classroom.store.database import Database
from webapp.classroom.views.access import database
from webapp.cli.options import LOOPBACK, checked_settings, port_option
from webapp.web.errors import RequestRefused

_NAMES_SHOWN = 3


@click.group(invoke_without_command=True)
@click.pass_context
def rooms(context: click.Context) -> None:
    """List this server's rooms, get back into one, or delete one."""
    if context.invoked_subcommand is None:
        context.invoke(list_rooms)


@rooms.command("list")
def list_rooms() -> None:
    """List the rooms, newest first. This is the default."""
    with _opened() as stored:
        lines = list(map(_line, admin.listings(stored)))
        click.echo("\n".join(lines) or "There are no rooms.")


@rooms.command()
@click.argument("code")
@port_option
def link(code: str, port: int) -> None:
    """Print a room's private link, for a teacher who has lost her cookie."""
    with _opened() as stored:
        room = admin.find(stored, code).room
        home = current_app.config["PUBLIC_URL"] or f"http://{LOOPBACK}:{port}"
        values = {"code": room.code, "key": room.host_key}
        click.echo("Whoever opens this link can control the room:", err=True)
        click.echo(home + current_app.url_map.bind("").build("opening.take_control", values))


@rooms.command()
@click.argument("code")
@click.option("--yes", is_flag=True, help="Do not ask first.")
def delete(code: str, yes: bool) -> None:
    """Erase a room, with its names and results."""
    with _opened() as stored:
        listing = admin.find(stored, code)
        if not yes:
            click.confirm(f"{_line(listing)}\nErase it, with its names and results?", abort=True)
        admin.delete(stored, listing.room)
        click.echo(f"Room {listing.room.code} is erased.")


@contextmanager
def _opened() -> Iterator[Database]:
    settings = checked_settings()
    with build_app(settings).app_context():
        try:
            yield database()
        except admin.NoSuchRoom as error:
            complaint = f"{settings.data_dir} holds no room with the code {error}."
            raise click.ClickException(complaint) from None
        except RequestRefused as error:
            raise click.ClickException(str(error)) from None


def _line(listing: admin.Listing) -> str:
    room, names, latest = listing
    used = f"used {datetime.fromtimestamp(room.active_at, UTC):%Y-%m-%d %H:%M} UTC"
    played = "no round yet"
    if latest:
        state = "running" if latest.is_running and not latest.is_overdue(time.time()) else "over"
        played = f"round {latest.number} {state} ({words.round_name(latest.rules)})"
    some = ", ".join(names[:_NAMES_SHOWN] + ["…"] * (len(names) > _NAMES_SHOWN))
    return f"{room.code}  {used}  {played}  pupils: {len(names)}{f' ({some})' if some else ''}"
