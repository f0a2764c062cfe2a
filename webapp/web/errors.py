"""Every refusal becomes a page that names its cause."""

from flask import Flask, render_template, request
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import CSRFError
from werkzeug.exceptions import HTTPException

from webapp.web.addresses import can_be_revisited, this_page
from webapp.web.body_limits import is_upload
from webapp.web.sessions import cookie_is_damaged, cookie_is_unreadable, cookie_was_sent
from webapp.web.tokens import BadToken
from webapp.words.language import _


class RequestRefused(Exception):
    """Raised to answer with an error page. Its message is for the player, already translated."""

    def __init__(self, reason: str, status: int = 409) -> None:
        super().__init__(reason)
        self.status = status


def init_app(app: Flask) -> None:
    app.register_error_handler(RequestRefused, lambda error: error_page(str(error), error.status))
    app.register_error_handler(BadToken, _damaged_link)
    app.register_error_handler(CSRFError, _refused_form)
    app.register_error_handler(HTTPException, http_error)


def error_page(reason: str, status: int) -> tuple[str, int]:
    way_back = this_page() if request.method == "POST" and can_be_revisited() else None
    # A page that was only busy comes back by itself, or a whole class would have to reload.
    retries = status == 503 and request.method == "GET" and request.args.get("refresh") != "off"
    return render_template("error.html", reason=reason, way_back=way_back, retries=retries), status


def damaged_cookie_note() -> str:
    """Return why the browser's cookie cannot be opened, or "" if it can or there is none."""
    if cookie_is_damaged():
        return _(
            "Your browser's cookie is damaged, so the games in it cannot be opened. You can start "
            "a new one."
        )
    if cookie_is_unreadable():
        return _(
            "Your browser's cookie was made by a server with another key or data folder. It is "
            "kept, and its games and classes will open there again."
        )
    return ""


def _damaged_link(_error: BadToken) -> ResponseReturnValue:
    reason = _(
        "This link is damaged, or comes from another server. Check that all of it was copied."
    )
    return error_page(reason, 404)


def _refused_form(_error: CSRFError) -> ResponseReturnValue:
    if not cookie_was_sent():
        reason = _(
            "Your browser did not send this site's cookie, and the game is kept in it. "
            "Allow cookies for this site, then try again."
        )
    else:
        reason = damaged_cookie_note() or _(
            "That form's security token is missing or out of date, so nothing was changed. "
            "Go back, reload the page and try again."
        )
    return error_page(reason, 400)


def http_error(error: HTTPException) -> ResponseReturnValue:
    reasons = {
        404: _("There is no page at this address."),
        405: _("This address cannot be used that way. Use the game's own links and buttons."),
        413: _("That request was too large, so nothing was changed."),
        500: _("Something went wrong on the server. Go back and try again."),
    }
    if is_upload():
        reasons[413] = _(
            "That file is too large, so nothing was changed. The game reads text files, and "
            "cannot read pictures."
        )
    status = error.code or 500
    reason = reasons.get(status, _("That request made no sense here, so nothing was changed."))
    return *error_page(reason, status), error.get_headers()
