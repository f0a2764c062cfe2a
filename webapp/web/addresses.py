"""Addresses of pages: for this browser, and for other people's devices."""

from typing import Any
from urllib.parse import quote, urlencode, urlsplit

from flask import Flask, current_app, redirect, request, url_for
from werkzeug import Response

from webapp.lan import EVERY_ADDRESS, lan_addresses

_THIS_COMPUTER = ("localhost", "127.0.0.1", "::1", EVERY_ADDRESS)


def init_app(app: Flask) -> None:
    app.add_template_global(this_path)
    app.add_template_global(this_page)


def see_other(endpoint: str, **values: Any) -> Response:
    return redirect(url_for(endpoint, **values), 303)


def this_path(**query: object) -> str:
    """Return this page's address with a new query. A value of None is left out."""
    path = quote(request.script_root + request.path)
    given = {name: value for name, value in query.items() if value is not None}
    return f"{path}?{urlencode(given)}" if given else path


def this_page(**changes: object) -> str:
    """Return this page's address, with some of its query changed."""
    return this_path(**request.args.to_dict() | changes)


def can_be_revisited() -> bool:
    """Return whether a link to this request's address would lead to a page."""
    if request.method == "GET":
        return request.endpoint is not None
    return current_app.url_map.bind("").test(request.path, "GET")


def public_url(endpoint: str, *, picked: str | None = None, **values: Any) -> str:
    """Return an address that works on another device, even if this one is browsing on localhost.

    `picked` is the one of this computer's network addresses that the teacher chose. It is ignored
    once the computer no longer has it.
    """
    path = url_for(endpoint, **values)
    if configured := current_app.config["PUBLIC_URL"]:
        return f"{configured}{path.removeprefix(request.script_root)}"
    if listens_on_lan() and (picked or is_local(request.host_url)):
        addresses = lan_addresses()
        if picked not in addresses:
            picked = next(iter(addresses), None) if is_local(request.host_url) else None
        if picked:
            return f"{request.scheme}://{picked}:{request.environ['SERVER_PORT']}{path}"
    return f"{request.scheme}://{request.host}{path}"


def listens_on_lan() -> bool:
    return bool(request.environ["SERVER_NAME"] == EVERY_ADDRESS)


def is_local(url: str) -> bool:
    return urlsplit(url).hostname in _THIS_COMPUTER


def is_from_this_computer() -> bool:
    return request.remote_addr == "127.0.0.1"
