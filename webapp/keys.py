"""The server's key, and the keys derived from it for each purpose."""

import os
import re
import secrets
import tempfile
from base64 import urlsafe_b64encode
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from cryptography.fernet import Fernet, MultiFernet
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF

# The version is part of the key, so the file's whole text can be pasted into a setting.
_KEY_FILE = re.compile(r"v1\.[\w-]{43}")


def key_in_file(path: Path) -> str:
    """Make the key if there is none. Raise ValueError if the file holds something else."""
    if not path.exists():
        # Workers race to get here. A link appears whole or not at all, and only the first wins.
        with tempfile.NamedTemporaryFile("w", dir=path.parent) as draft, suppress(FileExistsError):
            draft.write(f"v1.{secrets.token_urlsafe(32)}\n")
            draft.flush()
            os.fsync(draft.fileno())
            os.link(draft.name, path)
    key = path.read_text(encoding="ascii").strip()
    if not _KEY_FILE.fullmatch(key):
        raise ValueError("not a key file")
    return key


def derived(key: str, purpose: str) -> bytes:
    return HKDF(SHA256(), length=32, salt=None, info=purpose.encode()).derive(key.encode())


@lru_cache(maxsize=16)
def sealer(purpose: str, *keys: str) -> MultiFernet:
    """It seals with the first key, and opens what any of them sealed."""
    return MultiFernet(Fernet(urlsafe_b64encode(derived(key, purpose))) for key in keys)
