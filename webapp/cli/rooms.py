"""`minesweeper rooms`. It takes the same write lock as the server, which can be running."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime

import click
from flask import current_app

from webapp.app import build_app
from webapp.classroom.db.connection import database, get_db, writing
from webapp.classroom.db.failures import explain
from webapp.classroom.rooms.codes import read_code
from webapp.classroom.rooms.room import Room
from webapp.classroom.rooms.store import pupils
from webapp.classroom.rooms.store import rooms as room_store
from webapp.classroom.rounds.store import rounds
from webapp.classroom.rounds.words import round_name
from webapp.cli.options import LOOPBACK, checked_settings, port_option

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
    with _app_context():
        lines = [_line(room) for room in _every_room()]
        click.echo("\n".join(lines) or "There are no rooms.")


@rooms.command()
@click.argument("code")
@port_option
def link(code: str, port: int) -> None:
    """Print a room's private link, for a teacher who has lost her cookie."""
    with _app_context():
        room = _room_with(code)
        home = current_app.config["PUBLIC_URL"] or f"http://{LOOPBACK}:{port}"
        values = {"code": room.code, "key": room.teacher_key}
        click.echo("Whoever opens this link can control the room:", err=True)
        click.echo(home + current_app.url_map.bind("").build("rooms.take_control", values))


@rooms.command()
@click.argument("code")
@click.option("--yes", is_flag=True, help="Do not ask first.")
def delete(code: str, yes: bool) -> None:
    """Erase a room, with its names and results."""
    with _app_context():
        room = _room_with(code)
        if not yes:
            question = f"{_line(room)}\nErase it, with its names and results?"
            get_db().rollback()  # An open read would hold the server up while she thinks.
            click.confirm(question, abort=True)
        with writing(erases=True) as db:
            room_store.delete(db, room)
        click.echo(f"Room {room.code} is erased.")


@contextmanager
def _app_context() -> Iterator[None]:
    with build_app(checked_settings()).app_context():
        try:
            yield
        except sqlite3.DatabaseError as error:
            raise click.ClickException(explain(error)) from None


def _every_room() -> list[Room]:
    # A database that this command made might belong to the wrong user.
    return room_store.newest_first(get_db()) if database().path.exists() else []


def _room_with(typed: str) -> Room:
    for room in _every_room():
        if room.code == read_code(typed):
            return room
    raise click.ClickException(f"{database().path.parent} holds no room with the code {typed}.")


def _line(room: Room) -> str:
    names = [pupil.name for pupil in pupils.in_room(get_db(), room)]
    used = f"used {datetime.fromtimestamp(room.active_at, UTC):%Y-%m-%d %H:%M} UTC"
    played = "no round yet"
    if latest := rounds.latest(get_db(), room):
        state = "running" if latest.is_running and not latest.is_overdue else "over"
        played = f"round {latest.number} {state} ({round_name(latest.rules)})"
    some = ", ".join(names[:_NAMES_SHOWN] + ["…"] * (len(names) > _NAMES_SHOWN))
    return f"{room.code}  {used}  {played}  pupils: {len(names)}{f' ({some})' if some else ''}"
