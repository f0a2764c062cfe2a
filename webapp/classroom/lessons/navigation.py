"""Taking a class to another moment of a lesson, which starts, stops and resumes its rounds."""

from collections.abc import Mapping
from sqlite3 import Connection

from webapp.classroom.db.connection import get_db
from webapp.classroom.debrief.agenda import project
from webapp.classroom.lessons import store
from webapp.classroom.lessons.lesson import LESSONS, Lesson, StepKind
from webapp.classroom.lessons.scene import ANNOUNCED, RUNNING, Scene
from webapp.classroom.lessons.store import LessonProgress, Place
from webapp.classroom.new_round import start_round
from webapp.classroom.rooms.room import SUMMING_UP, LessonOnWall, Room
from webapp.classroom.rooms.store import rooms
from webapp.classroom.rounds import lifecycle
from webapp.classroom.rounds.rules import Rules
from webapp.classroom.rounds.store import rounds
from webapp.web.errors import RequestRefused
from webapp.words.language import _


def is_taught(progress: Mapping[int, LessonProgress], lesson: Lesson) -> bool:
    return progress.get(lesson.number, LessonProgress()).place.step >= len(lesson.steps)


def next_lesson(progress: Mapping[int, LessonProgress]) -> Lesson | None:
    """Return the furthest lesson that the class has begun, or once that is taught, the next."""
    to_teach = [lesson for lesson in LESSONS.values() if not is_taught(progress, lesson)]
    furthest = max((number for number, one in progress.items() if one.place > Place()), default=0)
    return min(to_teach, key=lambda lesson: lesson.number < furthest, default=None)


def open_lesson(db: Connection, room: Room, lesson: Lesson) -> None:
    """Put a lesson on the wall where the class left it, or from its start if it was finished."""
    so_far = store.progress_in(db, room)
    progress = so_far.get(lesson.number, LessonProgress())
    if is_taught(so_far, lesson):
        store.clear_votes(db, room, lesson.number)
        progress = LessonProgress()
    if in_class := lifecycle.round_in_class(room):
        its_steps = [step for step, number in progress.rounds.items() if number == in_class.number]
        if not its_steps:
            raise RequestRefused(_("A round is running. End it before you start a lesson."))
        progress = progress._replace(place=Place(its_steps[0], RUNNING))
    _show(db, Scene(room, lesson, progress))


def starts_a_round(scene: Scene, to: Place) -> Rules | None:
    """Return the rules of the round or homework that going there would start, if any."""
    is_start = scene.step.round_rules and not scene.press and to == Place(scene.number, RUNNING)
    if not is_start or scene.can_go_on:
        return None
    return scene.step.rules(rounds.next_rules(get_db(), scene.room).teams)


def go(db: Connection, scene: Scene, to: Place, dealt: tuple[Rules, bytes] | None = None) -> None:
    """Go to another moment, and start the round that was `dealt` for it."""
    if to == scene.place:
        return
    room, there = scene.room, scene.at(to)
    trail = [place for place in (*scene.progress.trail, scene.place) if place < to]
    progress = there.progress._replace(trail=trail)
    if in_class := lifecycle.round_in_class(room):
        lifecycle.end_early(db, in_class)
    if dealt:
        started = start_round(db, room, *dealt)
        progress = progress._replace(rounds={**progress.rounds, to.step: started.number})
    elif there.round and to.press == RUNNING and there.can_go_on:
        lifecycle.reopen(db, room, there.round)
    elif there.round and there.round.is_homework and scene.place == to._replace(press=RUNNING):
        lifecycle.delete_round(db, room, there.round)  # She has taken back setting it.
    _show(db, Scene(room, scene.lesson, progress))


def put_away(db: Connection, scene: Scene) -> None:
    """Take the lesson off the screens. A round that is running stops, ready to go on."""
    if scene.step.is_round and scene.press == RUNNING:
        go(db, scene, Place(scene.number, ANNOUNCED))
    rooms.project_lesson(db, scene.room, None)
    rooms.project_debrief(db, scene.room, None)


def _show(db: Connection, scene: Scene) -> None:
    room, lesson = scene.room, scene.lesson
    store.save_progress(db, room, lesson.number, scene.progress)
    # A pupil's page follows later reveals by itself, so only the first counts as news.
    page = f"{lesson.number}-{scene.number}-{min(scene.press, 1)}" if scene.has_own_page else ""
    if scene.step.kind is StepKind.HOMEWORK:
        page = SUMMING_UP
    elif scene.is_over:
        return put_away(db, scene)
    rooms.project_lesson(db, room, LessonOnWall(lesson.number, str(room.calendar.today), page))
    if scene.round and scene.stage:
        return project(db, room, scene.round, scene.stage)
    return rooms.project_debrief(db, room, None)
