"""The files of the data folder, which are private to its owner."""

import os
import sys
from contextlib import suppress
from pathlib import Path


def make_private_file(path: Path) -> None:
    """Make an empty file that only the folder's owner can read. Raise if it exists."""
    path.touch(mode=0o600, exist_ok=False)
    give_to_folders_owner(path)


def give_to_folders_owner(path: Path) -> None:
    """Let the server open a file that was made by a command run with sudo."""
    if sys.platform != "win32" and os.geteuid() == 0:
        folder = path.parent.stat()
        with suppress(PermissionError):  # Some disks have no owners.
            os.chown(path, folder.st_uid, folder.st_gid, follow_symlinks=False)


def private_file(path: Path) -> Path:
    """Return the path, after making the file if it is missing."""
    with suppress(FileExistsError):
        make_private_file(path)
    return path
