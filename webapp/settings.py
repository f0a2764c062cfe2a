"""The `MINESWEEPER_*` settings, checked before anything starts."""

import os
import re
import secrets
from collections.abc import Mapping
from configparser import ConfigParser
from dataclasses import dataclass, field
from pathlib import Path

from platformdirs import user_data_dir

from webapp.keys import KEY_FILE, key_in_file, key_in_text
from webapp.startup_checks import CannotStart, check_system

PREFIX = "MINESWEEPER_"
NAMES = (
    "DATA_DIR",
    "SECRET_KEY",
    "OLD_KEYS",
    "PUBLIC_URL",
    "PROXIES",
    "ROOM_PASSWORD",
    "WORKERS",
    "ANALYSER",
)
SHORTEST_KEY = 16

_ADDRESS = re.compile(r"https?://([\w.-]+|\[[0-9a-f:]+\])(:\d{1,5})?(/[\w.~%-]+)*", re.IGNORECASE)


class BadSetting(CannotStart):
    def __init__(self, name: str, complaint: str) -> None:
        super().__init__(f"{PREFIX}{name} {complaint}")


@dataclass(frozen=True)
class Settings:
    data_dir: Path
    secret_key: str = field(repr=False)
    old_keys: list[str] = field(repr=False)
    room_password: str = field(repr=False)
    public_url: str
    proxies: int
    workers: int  # For gunicorn alone. `minesweeper serve` is always one process.
    analyser: bool


def load_settings(overrides: Mapping[str, object]) -> Settings:
    """Return the settings, or raise `CannotStart`. An empty value counts as unset."""
    check_system()
    if unknown := overrides.keys() - NAMES:
        raise BadSetting(min(unknown), "is not a setting")
    values = {name: overrides.get(name, os.environ.get(PREFIX + name)) for name in NAMES}
    given = {name: "" if value is None else str(value).strip() for name, value in values.items()}
    data_dir = writable_folder(data_folder(given["DATA_DIR"]))
    return Settings(
        data_dir=data_dir,
        secret_key=_long_key("SECRET_KEY", given["SECRET_KEY"] or _stored_key(data_dir)),
        old_keys=[_old_key(key) for key in given["OLD_KEYS"].split()],
        room_password=given["ROOM_PASSWORD"],
        public_url=_address(given["PUBLIC_URL"]),
        proxies=_number("PROXIES", given["PROXIES"] or "0", range(10)),
        workers=_number("WORKERS", given["WORKERS"] or "2", range(1, 65)),
        analyser=_switch("ANALYSER", given["ANALYSER"] or "on"),
    )


def unknown_settings() -> list[str]:
    """Return variables that look like ours but are not, which are usually typos."""
    ours = [name for name in os.environ if name.startswith(PREFIX)]
    return sorted(name for name in ours if name.removeprefix(PREFIX) not in NAMES)


def data_folder(name: str = "") -> Path:
    """Return the folder with this name, or else the one in the settings. It may not exist."""
    name = name or os.environ.get(f"{PREFIX}DATA_DIR", "").strip()
    return Path(name or user_data_dir("minesweeper-nojs", False)).expanduser().absolute()


def writable_folder(folder: Path) -> Path:
    """Return the folder, made if need be. Raise `BadSetting` if it cannot be written."""
    # On Windows, tempfile takes a refusal for a name that is in use, and may try two billion more.
    probe = folder / f"probe-{secrets.token_hex(8)}"
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        probe.touch(exist_ok=False)
        probe.unlink()
    except OSError as error:
        complaint = f"is {folder}, which is not a writable folder: {error.strerror}"
        raise BadSetting("DATA_DIR", complaint) from None
    return folder


def _stored_key(folder: Path) -> str:
    path = folder / KEY_FILE
    try:
        return key_in_file(path)
    except (OSError, ValueError) as error:
        cause = error.strerror if isinstance(error, OSError) else "it is damaged"
        raise BadSetting("DATA_DIR", f"holds {path}, which cannot be used: {cause}") from None


def _old_key(text: str) -> str:
    """Return a key that was given as it is, or as the text of its file."""
    try:
        return key_in_text(text)
    except ValueError:
        return _long_key("OLD_KEYS", text)


def _long_key(name: str, key: str) -> str:
    if len(key) < SHORTEST_KEY:
        raise BadSetting(name, f"is too short: a key needs {SHORTEST_KEY} characters or more")
    return key


def _address(text: str) -> str:
    address = text.rstrip("/")
    if address and not _ADDRESS.fullmatch(address):
        raise BadSetting("PUBLIC_URL", "must be an address like http://192.168.1.20:8000")
    return address


def _number(name: str, text: str, allowed: range) -> int:
    if text not in map(str, allowed):
        raise BadSetting(name, f"must be a number from {allowed[0]} to {allowed[-1]}, not {text!r}")
    return int(text)


def _switch(name: str, text: str) -> bool:
    if (is_on := ConfigParser.BOOLEAN_STATES.get(text.lower())) is None:
        raise BadSetting(name, f"must be on or off, not {text!r}")
    return is_on
