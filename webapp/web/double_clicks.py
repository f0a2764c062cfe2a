"""Telling a page that a press has led to from one that has only refreshed itself.

The second half of a double click would land on the first kind, so base.css covers it for a moment.
The browser names the page that it came from, and a page that refreshes itself names its own
address. Nothing here waits, so programs are not slowed.
"""

import secrets
from urllib.parse import unquote, urlsplit

from flask import Flask, Response, request

from webapp.web.cookies import FORM_SENT


def init_app(app: Flask) -> None:
    app.add_template_global(follows_a_press)
    app.after_request(_lead_elsewhere)
    app.after_request(_renew_the_analysers_forms)


def follows_a_press() -> bool:
    is_refresh = request.method == "GET" and _came_from(request.url)
    return bool(request.referrer) and not is_refresh


def _lead_elsewhere(response: Response) -> Response:
    """Change the address of a redirect to the very page that was pressed on.

    Otherwise the answer to a press would pass for a refresh.
    """
    if response.location and _came_from(response.location):
        address = urlsplit(response.location)
        query = f"{address.query}&pressed" if address.query else "pressed"
        response.location = address._replace(query=query).geturl()
    return response


def _renew_the_analysers_forms(response: Response) -> Response:
    """Until a cookie changes, Chromium's Back restores a form with its old file or size in it."""
    if request.method == "POST" and request.path.startswith("/analyse"):
        FORM_SENT.write(secrets.token_urlsafe(6), response)
    return response


def _came_from(url: str) -> bool:
    # The host is left out, because a proxy may have changed it.
    address = urlsplit(url)
    path = f"{address.path}?{address.query}" if address.query else address.path
    return unquote(request.referrer or "").split("/", 3)[3:] == [unquote(path)[1:]]
