"""A backup: one private ZIP file, with the key and the rooms. docs/formats.md has its layout."""

import os
import shutil
import sqlite3
import zlib
from collections.abc import Callable
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path, PureWindowsPath
from tempfile import TemporaryDirectory, mkdtemp
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile, ZipInfo

from webapp.classroom.db import in_use
from webapp.classroom.db.database import FILE_NAME, Database
from webapp.classroom.db.erasing import IS_DELETED, Eraser
from webapp.classroom.db.migrations import UnknownVersion
from webapp.keys import FINGERPRINT_FILE, KEY_FILE, key_as_text, key_in_text
from webapp.private_files import give_to_folders_owner, private_file
from webapp.settings import Settings

VERSION = 1

_VERSION_FILE = "minesweeper-backup"
_LOG = f"{FILE_NAME}-wal"
_PARTS = (_VERSION_FILE, KEY_FILE, FILE_NAME, _LOG)
# A log that stayed would be played over the restored file.
_REPLACED = (_LOG, f"{FILE_NAME}-shm", FILE_NAME, KEY_FILE, FINGERPRINT_FILE)
# What zipfile raises for a file that was cut short or changed.
_DAMAGE = (BadZipFile, zlib.error, EOFError, ValueError)


class Refused(Exception):
    """Its message says why nothing was changed."""


class Contents(NamedTuple):
    key: str
    codes: dict[int, str]  # By the room's id.
    ever_added: dict[str, int]  # How many rooms, pupils, rounds and so on it has ever had.
    has_deleted: bool  # It was copied while a deleted room's rounds were still being erased.


class Restored(NamedTuple):
    contents: Contents
    replaced: Path | None  # The folder that now holds the files which were there before.


def back_up(settings: Settings, target: Path, confirm: Callable[[str], None]) -> Contents:
    """Write a checked backup. The server may be running.

    Before it replaces a backup of other data, `confirm` is told what would be lost.
    """
    is_taken = target.exists() and target.stat().st_size
    if is_taken and not _is_backup(target):
        raise Refused(f"{target} exists and is not a backup. Choose another name.")
    with TemporaryDirectory(prefix=".minesweeper-", dir=target.parent) as name:
        copy, packed = Path(name, FILE_NAME), private_file(Path(name, "backup"))
        _copy_rooms(Database(settings.data_dir), copy)
        contents = _checked_contents(copy, settings.secret_key)
        if is_taken and (loss := _loss(target, contents, settings, Path(mkdtemp(dir=name)))):
            confirm(loss)
        with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
            archive.writestr(_private_entry(_VERSION_FILE), f"{VERSION}\n")
            archive.writestr(_private_entry(KEY_FILE), key_as_text(contents.key))
            archive.write(copy, FILE_NAME)
        _move_whole(packed, target)
    return contents


def restore(source: Path, folder: Path, key_in_settings: str) -> Restored:
    """Check a backup, and put it in the folder. Raise `InUse` if the game is running there."""
    with (
        closing(in_use.hold_alone(folder)),
        TemporaryDirectory(prefix="restoring-", dir=folder) as name,
    ):
        unpacked = Path(name)
        contents = _unpack(source, unpacked, key_in_settings)
        replaced = _set_aside(folder)
        for file in (KEY_FILE, FILE_NAME):
            _move_whole(unpacked / file, folder / file)
            give_to_folders_owner(folder / file)
        if contents.has_deleted:
            Eraser(Database(folder)).remind()
    return Restored(contents, replaced)


def _loss(earlier: Path, now: Contents, settings: Settings, scratch: Path) -> str:
    """Return what only the earlier backup holds, or "" if this data has simply moved on from it."""
    try:
        then = _unpack(earlier, scratch)
    except Refused as refusal:
        return str(refusal)
    lost = []
    if then.key not in (now.key, *settings.old_keys):
        lost.append("another key")
    # Ids only ever grow, so data that moved on has used every id that the backup has, for the same.
    is_ahead = any(count > now.ever_added.get(table, 0) for table, count in then.ever_added.items())
    has_parted = any(now.codes.get(room_id, code) != code for room_id, code in then.codes.items())
    missing = set(then.codes.values()) - set(now.codes.values())
    if missing and (is_ahead or has_parted or not now.codes):
        lost.append(f"classes that are not here ({', '.join(sorted(missing))})")
    elif is_ahead:
        lost.append("pupils, rounds or questions that are newer than any here")
    return f"{earlier} holds {', and '.join(lost)}." if lost else ""


def _copy_rooms(database: Database, copy: Path) -> None:
    """Copy the rooms as they are at one moment. Migrating them would spoil a way back."""
    with closing(sqlite3.connect(private_file(copy))) as into:
        if database.path.exists():
            with closing(database.open_as_it_is()) as rooms:
                rooms.backup(into)


def _checked_contents(path: Path, key: str) -> Contents:
    """Read a database of any version. Raise `DatabaseError` if it is damaged."""
    with closing(sqlite3.connect(path)) as db:
        (verdict,) = db.execute("PRAGMA integrity_check(1)").fetchone()
        if verdict != "ok":
            raise sqlite3.DatabaseError(f"it is damaged: {verdict}")
        if not db.execute("SELECT * FROM sqlite_master WHERE name = 'rooms'").fetchone():
            return Contents(key, {}, {}, has_deleted=False)
        rooms = db.execute(f"SELECT id, code, {IS_DELETED} FROM rooms").fetchall()
        ever_added = dict(db.execute("SELECT name, seq FROM sqlite_sequence"))
    codes = {room_id: code for room_id, code, is_deleted in rooms if not is_deleted}
    return Contents(key, codes, ever_added, has_deleted=len(codes) < len(rooms))


def _is_backup(path: Path) -> bool:
    try:
        with ZipFile(path) as archive:
            return any(PureWindowsPath(name).name == _VERSION_FILE for name in archive.namelist())
    except _DAMAGE:
        return False


def _unpack(source: Path, into: Path, spare_key: str = "") -> Contents:
    """Unpack a backup that this release can serve, from its ZIP file or from a folder."""
    newer = Refused(f"{source} was made by a newer version of the game.")
    version, key_file = into / _VERSION_FILE, into / KEY_FILE
    try:
        (_copy_folder if source.is_dir() else _unzip)(source, into)
        if version.exists():
            if int(version.read_bytes()) > VERSION:
                raise newer
            if missing := [one for one in (KEY_FILE, FILE_NAME) if not (into / one).exists()]:
                raise Refused(f"{source} has lost its {missing[0]}.")
        if not key_file.exists():
            if not spare_key:
                raise Refused(f"{source} holds no key. Set MINESWEEPER_SECRET_KEY to its key.")
            private_file(key_file).write_text(key_as_text(spare_key), encoding="ascii")
        key = key_in_text(key_file.read_text(encoding="ascii"))
        contents = _checked_contents(private_file(into / FILE_NAME), key)
        with closing(Database(into)) as database:
            database.give_back(database.connect())
    except UnknownVersion:
        raise newer from None
    except sqlite3.OperationalError:
        raise  # The fault is the disk's, and not the backup's.
    except (*_DAMAGE, sqlite3.DatabaseError):
        raise Refused(f"{source} is damaged.") from None
    return contents


def _unzip(source: Path, into: Path) -> None:
    if source.name in _PARTS:
        raise Refused(f"{source} is only a part of a backup. Give the name of its folder.")
    if not _is_backup(source):
        raise Refused(f"{source} was not made by `minesweeper backup`, or has been cut short.")
    with ZipFile(source) as archive:
        # Someone may have zipped it again with its folder, and Windows may write either slash.
        entries = {PureWindowsPath(name): name for name in archive.namelist()}
        folders = [path.parent for path in entries if path.name == _VERSION_FILE]
        if len(folders) > 1:
            raise Refused(f"{source} holds several backups. Unzip it, and name one's folder.")
        try:
            for part in _PARTS:
                if name := entries.get(folders[0] / part):
                    with archive.open(name) as packed, private_file(into / part).open("wb") as file:
                        shutil.copyfileobj(packed, file)
        except RuntimeError:
            cause = "has a password, or a compression that Python lacks"
            raise Refused(f"{source} {cause}. Unzip it, and name its folder.") from None


def _copy_folder(source: Path, into: Path) -> None:
    """Copy an unzipped backup, a data folder, or what an earlier restore set aside."""
    if not any((source / part).exists() for part in _PARTS):
        hint = "".join(f" Try {one.parent}." for one in source.glob(f"*/{_VERSION_FILE}"))
        raise Refused(f"{source} holds no key and no classes.{hint}")
    for part in _PARTS:
        if (source / part).exists():
            shutil.copyfile(source / part, private_file(into / part))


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
