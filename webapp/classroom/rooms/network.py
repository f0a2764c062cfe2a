"""Whether pupils can reach a server that runs on the teacher's own computer."""

from threading import Event
from typing import NamedTuple

from flask import Flask, current_app, request

from webapp.lan import Network, lan_addresses, networks
from webapp.web.addresses import listens_on_lan


class NetworkCheck(NamedTuple):
    networks: list[Network]  # For the teacher to pick from.
    is_reached: bool


def init_app(app: Flask) -> None:
    app.extensions["reached"] = Event()
    app.before_request(_note_another_device)


def network_check() -> NetworkCheck | None:
    """Return None unless pupils come over this computer's own network."""
    if not listens_on_lan():
        return None
    return NetworkCheck([] if current_app.config["PUBLIC_URL"] else networks(), is_reached())


def is_reached() -> bool:
    """Return whether another device has asked this process for a page since it started."""
    return bool(current_app.extensions["reached"].is_set())


def _note_another_device() -> None:
    may_be_first = listens_on_lan() and not is_reached()
    if may_be_first and request.remote_addr not in ("127.0.0.1", "::1", *lan_addresses()):
        current_app.extensions["reached"].set()
