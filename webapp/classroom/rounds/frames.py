"""Frames that refresh themselves, inside a page that must not."""

import time

from flask import make_response, render_template, request
from werkzeug import Response

from webapp.web import cookies

_LIVE_SECONDS = 2  # Between the refreshes of a frame that shows others' moves.
_KEPT_FOR = 30  # Seconds.


def news_frame(**context: object) -> Response:
    # A move loads the frame anew, so its address cannot hold this choice.
    switched, chosen = request.args.get("refresh", ""), cookies.REFRESH.read()
    refreshes = (switched or chosen) != "off"
    template = "classroom/veil.html" if "veil" in request.args else "classroom/news.html"
    response = make_response(render_template(template, refreshes=refreshes, **context))
    if switched in ("on", "off") and switched != chosen:
        cookies.REFRESH.write(switched, response)
    if refreshes and not switched and context.get("news") == "" and "names" not in context:
        # A page that has just been drawn has no news, so it may use the browser's copy. A refresh
        # always asks the server. This saves nearly two requests for each move of a race.
        response.cache_control.private, response.cache_control.max_age = True, _KEPT_FOR
    return response


def live_frame(template: str, *, is_last: bool, **context: object) -> str:
    """Return one of a stacked pair of frames that show others' moves."""
    is_still = is_last or cookies.REFRESH.read() == "off"
    seconds = None if is_still else _seconds_to_next_turn()
    return render_template(template, seconds=seconds, **context)


def may_refresh() -> bool:
    """Return whether a whole page may refresh itself. Its reader can turn that off."""
    return request.args.get("refresh") != "off"


def blank_frame() -> str:
    return render_template("classroom/boards/live.html", lists_players="opened" not in request.args)


def _seconds_to_next_turn() -> int:
    """Return when a frame of a stacked pair should refresh.

    A frame is blank for an instant as it loads. So one keeps to even seconds and the other to odd
    ones, and each covers for the other.
    """
    return _LIVE_SECONDS - (int(time.time()) + request.args.get("turn", 0, int)) % _LIVE_SECONDS
