"""The cookie that holds a browser's progress in the course."""

from werkzeug import Response

from webapp.course import legacy
from webapp.course.mastery import Mastery
from webapp.solo.store.history import history
from webapp.solo.sure_moves import RUN_TO_MASTER
from webapp.web import cookies


def course_progress() -> Mastery:
    return Mastery.unpack(cookies.MASTERY.read() or legacy.old_cookie())


def skills_shown() -> Mastery:
    """Return the progress in puzzles and in real games together. It is never stored."""
    return course_progress().with_sure_moves(history().runs)


def skills_beside_a_puzzle() -> Mastery:
    """Return that progress less the games' short runs, so that each answer moves the run shown."""
    whole = {skill: run for skill, run in history().runs.items() if run >= RUN_TO_MASTER}
    return course_progress().with_sure_moves(whole)


def keep_course_progress(progress: Mastery, response: Response) -> Response:
    return cookies.MASTERY.write(progress.pack(), legacy.without_old_cookie(response))
