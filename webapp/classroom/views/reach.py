"""Whether pupils can reach a server that runs on the teacher's own computer."""

import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from flask import Flask, current_app, request

from webapp.lan import Network, lan_addresses, networks
from webapp.web.addresses import listens_on_lan

_SECONDS_BETWEEN_NOTES = 60


class Reach(NamedTuple):
    networks: list[Network]  # To pick from.
    is_reached: bool  # By another device, since the server started.


class _Doormat:
    """An empty file, touched when another device comes, since any worker may be the one to see."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._noted_at = 0.0
        self._before = self._touched_at()

    def note_visit(self) -> None:
        is_due = abs(time.time() - self._noted_at) > _SECONDS_BETWEEN_NOTES
        if is_due and listens_on_lan() and _is_another_device():
            self._noted_at = time.time()
            with suppress(OSError):  # A solo game needs no disk.
                self._path.touch()

    @property
    def is_trodden(self) -> bool:
        return self._touched_at() != self._before

    def _touched_at(self) -> int:
        return self._path.stat().st_mtime_ns if self._path.exists() else 0


def init_app(app: Flask) -> None:
    app.extensions["doormat"] = doormat = _Doormat(app.config["DATA_DIR"] / "reached")
    app.before_request(doormat.note_visit)


def reach() -> Reach | None:
    """None if this server's own network is not how pupils come."""
    if not listens_on_lan():
        return None
    return Reach([] if current_app.config["PUBLIC_URL"] else networks(), is_reached())


def is_reached() -> bool:
    return bool(current_app.extensions["doormat"].is_trodden)


def _is_another_device() -> bool:
    address = request.remote_addr
    return address not in ("127.0.0.1", "::1") and address not in lan_addresses()
