"""Headers for safety and caching."""

from flask import Flask, Response, request

_SAFETY = {
    # Inline styles carry numbers to the stylesheets: a board's size, the time, a cell's odds.
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'none'; style-src 'self' 'unsafe-inline'; "
        "img-src 'self'; frame-src 'self'; object-src 'self'; form-action 'self'; "
        "base-uri 'none'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
# The blueprints whose pages stand in a frame of our own pages.
_FRAMED = {"news", "match_frames", "unsaved"}
_FRAME_SAFETY = {
    name: value.replace("frame-ancestors 'none'", "frame-ancestors 'self'")
    for name, value in _SAFETY.items()
}


def init_app(app: Flask) -> None:
    app.after_request(_add_headers)


def _add_headers(response: Response) -> Response:
    # The empty answer to a saved flag goes to a frame too. Barred from it, it would put an error
    # page there, and so one more step in the browser's history.
    is_framed = request.blueprint in _FRAMED or response.status_code == 204
    response.headers.extend(_FRAME_SAFETY if is_framed else _SAFETY)
    if request.endpoint == "static" and response.status_code < 400:
        response.headers["Cache-Control"] = "public, max-age=31536000, immutable"
    elif not response.cache_control.private:
        # Otherwise Back shows a board that is out of date.
        response.headers["Cache-Control"] = "no-store"
    return response
