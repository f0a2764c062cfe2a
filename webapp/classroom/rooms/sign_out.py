"""Making a browser forget the pages of someone who has signed out.

Browsers keep whole pages in memory for Back, and `Clear-Site-Data` needs HTTPS. Firefox keeps none
that is `no-store`, and Chromium drops those when a cookie changes. Over HTTP, WebKit keeps the last
two pages that any tab has left, whatever they say. So it is led through two that hold nothing.
"""

import secrets

from flask import Blueprint, render_template, request, session, url_for
from werkzeug import Response

from webapp.web.addresses import see_other

blueprint = Blueprint("leaving", __name__)

_PAGES_WEBKIT_KEEPS = 2


def forget_pages(onward: Response) -> Response:
    """Return the way to where this redirect leads, by which the browser forgets what it showed."""
    session["stay"] = secrets.token_urlsafe(6)
    session.pop("link", None)
    browser = request.user_agent.string
    if request.is_secure or "AppleWebKit" not in browser or "Chrome/" in browser:
        return onward
    session["onward"] = onward.location
    return see_other("leaving.blank", left=_PAGES_WEBKIT_KEEPS)


@blueprint.get("/signing-out")
def blank() -> str | Response:
    if "onward" not in session:
        return see_other("join.join")
    left = request.args.get("left", 1, int) - 1
    onward = url_for(".blank", left=left) if left > 0 else session["onward"]
    return render_template("classroom/signing_out.html", onward=onward)
