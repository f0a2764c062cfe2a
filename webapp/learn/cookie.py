"""The cookie that holds a browser's progress in the course."""

from flask import request
from itsdangerous import BadData, base64_decode, base64_encode
from werkzeug import Response

from webapp.learn.progress import Progress
from webapp.web.sessions import began_in_an_earlier_release, keep_cookie

_COOKIE = "minesweeper-skills"
# Earlier releases' cookie, which browsers send only to addresses under this path.
_OLD_COOKIE, OLD_PATH = "minesweeper-course", "/learn"


def course_progress() -> Progress:
    cookies = request.cookies
    try:
        return Progress.unpack(base64_decode(cookies.get(_COOKIE, cookies.get(_OLD_COOKIE, ""))))
    except BadData:
        return Progress()


def keep_course_progress(progress: Progress, response: Response) -> Response:
    return _keep(base64_encode(progress.pack()).decode(), response)


def may_be_at_the_old_path() -> bool:
    return _COOKIE not in request.cookies and began_in_an_earlier_release()


def move_from_the_old_path(response: Response) -> Response:
    """Return the response, which moves the old cookie as it is, or else starts an empty one."""
    if _COOKIE in request.cookies:
        return response
    if old := request.cookies.get(_OLD_COOKIE):
        return _keep(old, response)
    return keep_course_progress(Progress(), response)


def _keep(value: str, response: Response) -> Response:
    if _OLD_COOKIE in request.cookies:
        response.delete_cookie(_OLD_COOKIE, request.script_root + OLD_PATH)
    return keep_cookie(_COOKIE, value, response)
