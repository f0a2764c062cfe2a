"""Telling the player that an instant flag was refused.

Its answer goes to a frame over the page's title, which has no room for a board or an error page.
"""

from contextlib import suppress
from urllib.parse import parse_qs, urlsplit

from flask import Blueprint, render_template, request, url_for
from werkzeug import Response
from werkzeug.exceptions import HTTPException

from webapp.board_page.browser import this_browser
from webapp.board_page.instant_flags import is_a_save
from webapp.game.moves import Objection
from webapp.web.addresses import see_other
from webapp.words.moves import why_unsaved

blueprint = Blueprint("unsaved", __name__)


@blueprint.get("/not-saved")
def show() -> str:
    board = request.referrer or ""
    return render_template(
        "board_page/unsaved.html",
        reason=why_unsaved(request.args.get("why", "")),
        board=board if board.startswith(request.url_root) else url_for("solo.menu"),
    )


@blueprint.after_app_request
def _lead_the_frame_here(response: Response) -> Response:
    """Replace any answer to a save but "saved", whichever guard or view refused it."""
    if request.method != "POST" or response.status_code == 204 or not _is_for_the_frame():
        return response
    if not response.location:
        return see_other("unsaved.show")
    # With no objection, it is a class's round that has ended for this pupil.
    why = parse_qs(urlsplit(response.location).query).get("refused", [Objection.OVER])
    return see_other("unsaved.show", why=why[0])


def _is_for_the_frame() -> bool:
    with suppress(HTTPException):  # The body may be what was refused.
        return this_browser().saves_in_a_frame and is_a_save() and "drawn" in request.form
    return False
