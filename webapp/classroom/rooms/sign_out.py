"""Making a browser forget the pages of someone who has signed out.

Browsers keep whole pages in memory for Back, and `Clear-Site-Data` needs HTTPS. Firefox keeps none
that is `no-store`, and Chromium drops those when a cookie changes. Over HTTP, WebKit keeps the last
two pages that any tab has left, whatever they say. So it is led through two that hold nothing.
"""

import secrets

from flask import request, session
from werkzeug import Response

from webapp.web.addresses import see_other

_PAGES_WEBKIT_KEEPS = 2


def forget_pages(onward: Response) -> Response:
    """Return the way to where this redirect leads, by which the browser forgets what it showed."""
    session["stay"] = secrets.token_urlsafe(6)
    session.pop("link", None)
    session.pop("csrf_token", None)  # Or Back could send a form again, and see what was in it.
    browser = request.user_agent.string
    if request.is_secure or "AppleWebKit" not in browser or "Chrome/" in browser:
        return onward
    session["onward"] = onward.location
    return see_other("join.signing_out", left=_PAGES_WEBKIT_KEEPS)
