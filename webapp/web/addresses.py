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
    """This page's address with a new query. A value of None is left out."""
    given = {name: value for name, value in query.items() if value is not None}
    return quote(request.script_root + request.path) + (f"?{urlencode(given)}" if given else "")


def this_page(**changes: object) -> str:
    """This page's address, with some of its query changed."""
    return this_path(**request.args.to_dict() | changes)


def can_be_revisited() -> bool:
    """Whether a link to this request's address would lead to a page."""
    if request.method == "GET":
        return request.endpoint is not None
    return current_app.url_map.bind("").test(request.path, "GET")


def public_url(endpoint: str, **values: Any) -> str:
    """An address that works on another device, even if this one is browsing on localhost."""
    path = url_for(endpoint, **values)
    if configured := current_app.config["PUBLIC_URL"]:
        return f"{configured}{path.removeprefix(request.script_root)}"
    listens_on_lan = request.environ["SERVER_NAME"] == EVERY_ADDRESS
    if listens_on_lan and is_local(request.host_url) and (addresses := lan_addresses()):
        return f"{request.scheme}://{addresses[0]}:{request.environ['SERVER_PORT']}{path}"
    return f"{request.scheme}://{request.host}{path}"


def is_local(url: str) -> bool:
    return urlsplit(url).hostname in _THIS_COMPUTER
