"""A backup: one private ZIP file, with the key and the rooms. docs/formats.md has its layout."""

import os
import shutil
import sqlite3
import zlib
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile, ZipInfo

from webapp.classroom.db import in_use
from webapp.classroom.db.database import FILE_NAME, Database
from webapp.classroom.db.migrations import UnknownVersion
from webapp.files import give_to_folders_owner, private_file
from webapp.keys import KEY_FILE, key_as_text, key_in_text

VERSION = 1

_VERSION_FILE = "minesweeper-backup"
# A log that stayed would be played over the restored file.
_REPLACED = (f"{FILE_NAME}-wal", f"{FILE_NAME}-shm", FILE_NAME, KEY_FILE)
# What zipfile raises for a file that was cut short or changed.
_DAMAGE = (BadZipFile, zlib.error, EOFError, KeyError, ValueError, RuntimeError)


class Refused(Exception):
    """Its message says why nothing was changed."""


class Restored(NamedTuple):
    rooms: int
    key: str
    replaced: Path | None  # The folder that now holds the files which were there before.


def back_up(folder: Path, key: str, target: Path) -> int:
    """Write a checked backup, and return its number of rooms. The server may be running."""
    if target.exists() and target.stat().st_size and not _is_backup(target):
        raise Refused(f"{target} exists and is not a backup. Choose another name.")
    with TemporaryDirectory(prefix=".minesweeper-", dir=target.parent) as name:
        copy, packed = Path(name, FILE_NAME), private_file(Path(name, "backup"))
        _copy_rooms(Database(folder), copy)
        rooms = _count_sound_rooms(copy)
        with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
            archive.writestr(_private_entry(_VERSION_FILE), f"{VERSION}\n")
            archive.writestr(_private_entry(KEY_FILE), key_as_text(key))
            archive.write(copy, FILE_NAME)
        _move_whole(packed, target)
    return rooms


def restore(source: Path, folder: Path) -> Restored:
    """Check a backup, and put it in the folder. Raise `InUse` if the game is running there."""
    with (
        closing(in_use.hold_alone(folder)),
        TemporaryDirectory(prefix="restoring-", dir=folder) as name,
    ):
        unpacked = Path(name)
        key, rooms = _unpack(source, unpacked)
        replaced = _set_aside(folder)
        for file in (KEY_FILE, FILE_NAME):
            _move_whole(unpacked / file, folder / file)
            give_to_folders_owner(folder / file)
    return Restored(rooms, key, replaced)


def _copy_rooms(database: Database, copy: Path) -> None:
    """Copy the rooms as they are at one moment. Migrating them would spoil a way back."""
    with closing(sqlite3.connect(private_file(copy))) as into:
        if database.path.exists():
            with closing(database.open_as_it_is()) as rooms:
                rooms.backup(into)


def _count_sound_rooms(path: Path) -> int:
    """Return the number of rooms in a database. Raise `DatabaseError` if it is damaged."""
    with closing(sqlite3.connect(path)) as db:
        (verdict,) = db.execute("PRAGMA integrity_check(1)").fetchone()
        if verdict != "ok":
            raise sqlite3.DatabaseError(f"it is damaged: {verdict}")
        is_used = db.execute("SELECT * FROM sqlite_master WHERE name = 'rooms'").fetchone()
        return int(db.execute("SELECT count(*) FROM rooms").fetchone()[0]) if is_used else 0


def _is_backup(path: Path) -> bool:
    try:
        with ZipFile(path) as archive:
            return _VERSION_FILE in archive.namelist()
    except _DAMAGE:
        return False


def _unpack(source: Path, into: Path) -> tuple[str, int]:
    """Unpack a backup that this release can serve, and return its key and number of rooms."""
    if not _is_backup(source):
        raise Refused(f"{source} was not made by `minesweeper backup`, or has been cut short.")
    newer = Refused(f"{source} was made by a newer version of the game.")
    try:
        with ZipFile(source) as archive:
            if int(archive.read(_VERSION_FILE)) > VERSION:
                raise newer
            for file in (KEY_FILE, FILE_NAME):
                with archive.open(file) as packed, private_file(into / file).open("wb") as plain:
                    shutil.copyfileobj(packed, plain)
        key = key_in_text((into / KEY_FILE).read_text(encoding="ascii"))
        rooms = _count_sound_rooms(into / FILE_NAME)
        with closing(Database(into)) as database:
            database.give_back(database.connect())
    except UnknownVersion:
        raise newer from None
    except sqlite3.OperationalError:
        raise  # The fault is the disk's, and not the backup's.
    except (*_DAMAGE, sqlite3.DatabaseError):
        raise Refused(f"{source} is damaged.") from None
    return key, rooms


def _set_aside(folder: Path) -> Path | None:
    """Move the present key and rooms into a new folder, in case the wrong backup was chosen."""
    if not (present := [file for file in _REPLACED if (folder / file).exists()]):
        return None
    aside = Path(mkdtemp(prefix=f"replaced-{datetime.now(UTC):%Y-%m-%d}-", dir=folder))
    for file in present:
        (folder / file).rename(aside / file)
    return aside


def _private_entry(name: str) -> ZipInfo:
    entry = ZipInfo(name)
    entry.external_attr = 0o600 << 16
    return entry


def _move_whole(file: Path, target: Path) -> None:
    """Flush a file to the disk and then rename it, so that a power cut leaves no half of it."""
    with file.open("r+b") as opened:
        os.fsync(opened.fileno())
    file.replace(target)
