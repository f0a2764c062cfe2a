"""`minesweeper rooms`. It takes the same write lock as the server, which can be running."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from math import inf
from unicodedata import combining, normalize

import click
from flask import current_app

from webapp.app import build_app
from webapp.classroom.db.connection import database, eraser, get_db, writing
from webapp.classroom.db.failures import explain
from webapp.classroom.rooms.codes import read_code
from webapp.classroom.rooms.events import note_event
from webapp.classroom.rooms.names import folded
from webapp.classroom.rooms.room import Room
from webapp.classroom.rooms.store import pupils, teacher_links
from webapp.classroom.rooms.store import rooms as room_store
from webapp.classroom.rounds.rules import DAY
from webapp.classroom.rounds.store import rounds
from webapp.classroom.sets import store as sets
from webapp.classroom.words import round_name
from webapp.cli.shared import LOOPBACK, checked_settings, port_option

_NAMES_SHOWN = 3
_AT_A_TIME = 50


@click.group(invoke_without_command=True)
@click.pass_context
def rooms(context: click.Context) -> None:
    """List this server's classes, find a pupil, get back into a class, or delete one."""
    if context.invoked_subcommand is None:
        context.invoke(list_rooms)


@rooms.command("list")
def list_rooms() -> None:
    """List the classes, newest first. This is the default."""
    with _app_context():
        lines = [_line(room) for room in _every_room()]
        click.echo("\n".join(lines) or "There are no classes.")


@rooms.command()
@click.argument("name", nargs=-1, required=True)
def find(name: tuple[str, ...]) -> None:
    """List the pupils who have each word of NAME in their name, with their classes."""
    words = _plain(" ".join(name)).replace(",", " ").split()
    with _app_context():
        lines = [
            f"{pupil.name}{' (withdrawn)' * pupil.is_withdrawn}  {_heading(room)}"
            for room in _every_room()
            for pupil in pupils.ever_in(get_db(), room)
            if all(word in _plain(f"{pupil.name} {pupil.former_name or ''}") for word in words)
        ]
        click.echo("\n".join(lines) or "No pupil has that name.")


@rooms.command()
@click.argument("code")
@port_option
def link(code: str, port: int) -> None:
    """Print a class's private link, for a teacher who has lost her cookie."""
    with _app_context():
        room = _room_with(code)
        home = current_app.config["PUBLIC_URL"] or f"http://{LOOPBACK}:{port}"
        values = {"code": room.code, "key": room.teacher_key}
        note_event(f"The private link of class {room.id} was printed by a command.")
        click.echo("Whoever opens this link can control the class:", err=True)
        click.echo(home + current_app.url_map.bind("").build("classes.take_control", values))


@rooms.command()
@click.argument("code")
@click.option("--yes", is_flag=True, help="Do not ask first.")
def delete(code: str, yes: bool) -> None:
    """Erase a class, with its names and results."""
    with _app_context():
        room = _room_with(code)
        if not yes:
            question = f"{_line(room)}\n{_sets_lost([room])}Erase it, with its names and results?"
            get_db().rollback()  # An open read would hold the server up while she thinks.
            click.confirm(question, abort=True)
        with writing(erases=True) as db:
            room_store.delete(db, room)
        _report_erased([room])


@rooms.command("delete-idle")
@click.argument("days", type=click.IntRange(min=1, max=36500))
@click.option("--yes", is_flag=True, help="Do not ask first.")
def delete_idle(days: int, yes: bool) -> None:
    """List the classes that nobody has used for DAYS days, and then erase them."""
    since = time.time() - days * DAY
    with _app_context():
        idle = room_store.idle_since(get_db(), since) if database().path.exists() else []
        click.echo("\n".join(map(_line, idle)) or f"No class has been idle for {days} days.")
        click.echo(_sets_lost(idle) if idle else "", nl=False)
        if idle and not yes:
            get_db().rollback()
            click.confirm("Erase these, with their names and marks?", abort=True)
        deleted = []
        for start in range(0, len(idle), _AT_A_TIME):  # Pupils' moves come in between.
            with writing(erases=True) as db:
                for room in idle[start : start + _AT_A_TIME]:
                    if room_store.is_idle_since(db, room, since):
                        room_store.delete(db, room)
                        deleted.append(room)
        if deleted:
            _report_erased(deleted)


def _report_erased(deleted: list[Room]) -> None:
    """Say "erased" only of what is off the disk. Another program's reading can delay that."""
    get_db().rollback()
    eraser().wipe()
    state = "erased" if eraser().wait() else "deleted, but not yet wiped from the disk"
    for room in deleted:
        note_event(f"Class {room.id} was deleted by a command.")
        click.echo(f"Class {room.code} is {state}.")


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
    raise click.ClickException(f"{database().path.parent} holds no class with the code {typed}.")


def _sets_lost(doomed: list[Room]) -> str:
    count = len(sets.only_in(get_db(), doomed))
    return f"Sets of questions that no other class holds, which go too: {count}\n" if count else ""


def _plain(name: str) -> str:
    """Return a name as it may be typed in a search: without its capitals and accents."""
    return "".join(part for part in normalize("NFKD", folded(name)) if not combining(part))


def _heading(room: Room) -> str:
    """The numbers are those that the log gives."""
    links = teacher_links.of_room(get_db(), room)
    teachers = ", ".join(f"teacher {one.id}{f' ({one.name})' if one.name else ''}" for one in links)
    parts = room.code, room.title, f"class {room.id}", teachers or "teacher not known yet"
    return "  ".join(filter(None, parts))


def _line(room: Room) -> str:
    seated = pupils.in_room(get_db(), room)
    names = [pupil.name for pupil in seated]
    used_at = max([room.active_at, *(pupil.seen_at for pupil in seated)])
    used = f"used {datetime.fromtimestamp(used_at, UTC):%Y-%m-%d %H:%M} UTC"
    played = "no round yet"
    if latest := rounds.latest(get_db(), room):
        state = "running" if latest.is_running and time.time() < (latest.ends_at or inf) else "over"
        played = f"round {latest.number} {state} ({round_name(latest.rules)})"
    some = ", ".join(names[:_NAMES_SHOWN] + ["…"] * (len(names) > _NAMES_SHOWN))
    count = f"pupils: {len(names)}{f' ({some})' if some else ''}"
    return "  ".join(filter(None, [_heading(room), used, played, count]))
