"""`minesweeper backup` and `minesweeper restore`."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from webapp import backup as backups
from webapp.classroom.db.database import FILE_NAME
from webapp.classroom.db.in_use import InUse
from webapp.cli.shared import checked_settings
from webapp.keys import KEY_FILE, server_has_another_key
from webapp.settings import data_folder, writable_folder
from webapp.startup_checks import CannotStart, check_system


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--yes", is_flag=True, help="Replace even a backup of other data, without asking.")
def backup(file: Path, yes: bool) -> None:
    """Save the classes and the key in FILE. The server may be running."""
    folder = data_folder()

    def confirm(loss: str) -> None:
        if not yes:
            click.confirm(f"{loss}\nReplace it, and lose that for good?", abort=True, err=True)

    with _failures_explained(folder, "No backup was made."):
        # Most likely sudo has dropped the setting. A backup of nothing must not pass for one.
        if not any((folder / name).exists() for name in (KEY_FILE, FILE_NAME)):
            raise backups.Refused(
                f"{folder} holds no key and no classes. Set MINESWEEPER_DATA_DIR as for the server."
            )
        if not (_key_in_settings() or (folder / KEY_FILE).exists()):
            raise backups.Refused(
                f"{folder} holds no key. Set MINESWEEPER_SECRET_KEY as for the server."
            )
        if not file.parent.is_dir():
            raise backups.Refused(f"There is no folder {file.parent}.")
        settings = checked_settings()
        if server_has_another_key(folder, settings.secret_key):
            raise backups.Refused(
                "The server was last started with another key than this command has. Set or unset "
                "MINESWEEPER_SECRET_KEY as for the server."
            )
        saved = backups.back_up(settings, file.resolve(), confirm)
    click.echo(f"Saved the key and {_classes(saved)} from {folder} in {file}.")
    click.echo("Keep it private: it holds pupils' names, and the means to control every class.")


@click.command()
@click.argument("file", type=click.Path(exists=True, path_type=Path))
def restore(file: Path) -> None:
    """Replace the classes and the key with those in FILE, which may be a folder.

    Stop the server first. What was there is set aside, and can be restored in its turn.
    """
    folder = data_folder()
    with _failures_explained(folder, "Nothing was restored."):
        check_system()
        restored = backups.restore(file, writable_folder(folder), _key_in_settings())
    click.echo(f"Restored the key and {_classes(restored.contents)} to {folder}.")
    if restored.replaced:
        click.echo(f"What was there is now in {restored.replaced}. Delete that when all is well.")
        click.echo("To undo this, restore that folder.")
    if _key_in_settings() not in ("", restored.contents.key):
        click.echo("MINESWEEPER_SECRET_KEY holds another key. Unset it to use the restored one.")


@contextmanager
def _failures_explained(folder: Path, outcome: str) -> Iterator[None]:
    try:
        yield
    except InUse:
        cause = f"The game is running on {folder}. Stop it first."
    except backups.Refused as refusal:
        cause = str(refusal)
    except (CannotStart, OSError) as error:
        cause = f"{str(error).removesuffix('.')}."
    except sqlite3.Error as error:
        cause = f"The class database could not be copied: {error}."
    else:
        return
    raise click.ClickException(f"{cause} {outcome}")


def _key_in_settings() -> str:
    return os.environ.get("MINESWEEPER_SECRET_KEY", "").strip()


def _classes(contents: backups.Contents) -> str:
    count = len(contents.codes)
    return "1 class" if count == 1 else f"{count} classes"
