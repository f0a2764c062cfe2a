"""Taking a class to another moment of a lesson, which starts and ends its rounds."""

from sqlite3 import Connection

from webapp.classroom.db.connection import get_db
from webapp.classroom.debrief.agenda import project
from webapp.classroom.lessons import store
from webapp.classroom.lessons.lesson import Lesson
from webapp.classroom.lessons.scene import RUNNING, Scene
from webapp.classroom.lessons.store import LessonProgress, Place
from webapp.classroom.new_round import start_round
from webapp.classroom.rooms.room import LessonOnWall, Room
from webapp.classroom.rooms.store import rooms
from webapp.classroom.rounds import lifecycle
from webapp.classroom.rounds.rules import Rules
from webapp.classroom.rounds.store import rounds
from webapp.web.errors import RequestRefused
from webapp.words.language import _


def is_taught(db: Connection, room: Room, lesson: Lesson) -> bool:
    progress = store.progress_in(db, room).get(lesson.number, LessonProgress())
    return progress.place.step >= len(lesson.steps)


def open_lesson(db: Connection, room: Room, lesson: Lesson) -> None:
    """Put a lesson on the wall where the class left it, or from its start if it was finished."""
    progress = store.progress_in(db, room).get(lesson.number, LessonProgress())
    if is_taught(db, room, lesson):
        store.clear_votes(db, room, lesson.number)
        progress = LessonProgress()
    in_class = lifecycle.round_in_class(room)
    if in_class and in_class.number not in progress.rounds.values():
        raise RequestRefused(_("A round is running. End it before you start a lesson."))
    _show(db, Scene(room, lesson, progress))


def starts_a_round(scene: Scene, to: Place) -> Rules | None:
    """Return the rules of the round that going there would start, if it would start one."""
    if to != Place(scene.number, RUNNING) or scene.press or not scene.step.is_round:
        return None
    return scene.step.rules(rounds.next_rules(get_db(), scene.room).teams)


def go(db: Connection, scene: Scene, to: Place, dealt: tuple[Rules, bytes] | None = None) -> None:
    """Go to another moment, and start the round that was `dealt` for it."""
    room, progress = scene.room, scene.progress._replace(place=to, trail=_trail_to(scene, to))
    if in_class := lifecycle.round_in_class(room):
        lifecycle.end_round(db, in_class)
    if dealt:
        started = start_round(db, room, *dealt)
        progress = progress._replace(rounds={**progress.rounds, scene.number: started.number})
    _show(db, Scene(room, scene.lesson, progress))


def put_away(db: Connection, room: Room) -> None:
    rooms.project_lesson(db, room, None)
    rooms.project_debrief(db, room, None)


def _trail_to(scene: Scene, to: Place) -> list[Place]:
    """Return the moments before this one. A round that has ended cannot be running again."""
    is_running = scene.step.is_round and scene.press == RUNNING
    passed = [*scene.progress.trail, *([] if is_running else [Place(scene.number, scene.press)])]
    return [place for place in passed if place < to]


def _show(db: Connection, scene: Scene) -> None:
    room, lesson = scene.room, scene.lesson
    store.save_progress(db, room, lesson.number, scene.progress)
    if scene.number >= len(lesson.steps):
        put_away(db, room)
        return
    # A pupil's page follows later reveals by itself, so only the first counts as news.
    page = f"{lesson.number}-{scene.number}-{min(scene.press, 1)}" if scene.has_own_page else ""
    rooms.project_lesson(db, room, LessonOnWall(lesson.number, str(room.calendar.today), page))
    if scene.round and scene.stage:
        project(db, room, scene.round, scene.stage)
    else:
        rooms.project_debrief(db, room, None)
