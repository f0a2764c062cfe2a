"""The cookie that holds a browser's progress in the course."""

from werkzeug import Response

from webapp.course import legacy
from webapp.course.mastery import Mastery
from webapp.web import cookies


def course_progress() -> Mastery:
    return Mastery.unpack(cookies.MASTERY.read() or legacy.old_cookie())


def keep_course_progress(progress: Mastery, response: Response) -> Response:
    return cookies.MASTERY.write(progress.pack(), legacy.without_old_cookie(response))
