"""The server's key, and the keys derived from it for each purpose."""

import os
import re
import secrets
import time
from base64 import urlsafe_b64decode, urlsafe_b64encode
from contextlib import suppress
from pathlib import Path

from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF

from webapp.private_files import make_private_file, private_file

KEY_FILE = "secret-key"
FINGERPRINT_FILE = "key-fingerprint"

# The version is part of the key, so the file's whole text can be pasted into a setting.
_OUR_KEY = re.compile(r"v1\.[\w-]{43}", re.ASCII)
# A key that someone chose in the settings gets into the file by way of a backup.
_CHOSEN_KEY = re.compile(r"v2\.([\w-]{22,}=*)", re.ASCII)
_LONGEST_WAIT = 1.0  # Seconds.


def key_in_file(path: Path) -> str:
    """Return the key in this file, made first if need be. Raise ValueError if it is no key."""
    # Workers race to get here. Only the first makes the file, and the others wait for its text.
    with suppress(FileExistsError):
        _make_key_file(path)
    deadline = time.monotonic() + _LONGEST_WAIT
    while not (text := path.read_text(encoding="ascii")) and time.monotonic() < deadline:
        time.sleep(0.01)
    return key_in_text(text)


def key_in_text(text: str) -> str:
    """Return the key in a key file's text. Raise ValueError if it is no key."""
    if _OUR_KEY.fullmatch(line := text.strip()):
        return line
    if chosen := _CHOSEN_KEY.fullmatch(line):
        return urlsafe_b64decode(chosen[1]).decode()
    raise ValueError("not a key file")


def key_as_text(key: str) -> str:
    """Return the text of a key file that holds this key."""
    line = key if _OUR_KEY.fullmatch(key) else f"v2.{urlsafe_b64encode(key.encode()).decode()}"
    return f"{line}\n"


def _make_key_file(path: Path) -> None:
    """Write a new key in place. Linking a finished file would fail on a memory stick's exFAT."""
    make_private_file(path)
    try:
        with path.open("wb") as file:
            file.write(f"v1.{secrets.token_urlsafe(32)}\n".encode())
            file.flush()
            os.fsync(file.fileno())
    except BaseException:
        path.unlink()  # The next start would take an empty file for a damaged one.
        raise


def note_key_in_use(folder: Path, key: str) -> None:
    """Leave the server's key's fingerprint, since a command may be run without its settings."""
    with suppress(OSError):  # Solo games still work on a full disk.
        if _noted_fingerprint(folder) != _fingerprint(key):
            private_file(folder / FINGERPRINT_FILE).write_bytes(_fingerprint(key))


def server_has_another_key(folder: Path, key: str) -> bool:
    return _noted_fingerprint(folder) not in (b"", _fingerprint(key))


def _noted_fingerprint(folder: Path) -> bytes:
    path = folder / FINGERPRINT_FILE
    return path.read_bytes() if path.exists() else b""


def _fingerprint(key: str) -> bytes:
    return f"v1.{derived(key, 'fingerprint').hex()}\n".encode()


def derived(key: str, purpose: str) -> bytes:
    """Return a key for one purpose, which gives away nothing about the server's key."""
    return HKDF(SHA256(), length=32, salt=None, info=purpose.encode()).derive(key.encode())
