"""Whose a set is, and making and changing one within the limits."""

from collections.abc import Sequence
from sqlite3 import Connection, DatabaseError

from webapp.classroom import limits
from webapp.classroom.db.connection import get_db
from webapp.classroom.rooms.access import visitor
from webapp.classroom.rooms.rate_limit import hashed_address
from webapp.classroom.rooms.room import Room
from webapp.classroom.rooms.store import rooms
from webapp.classroom.sets import store
from webapp.classroom.sets.store import QuestionSet
from webapp.puzzles.puzzle import Puzzle
from webapp.web.compression import holds_a_secret
from webapp.web.errors import RequestRefused, damaged_cookie_note
from webapp.words.language import _


class NoSpace(RequestRefused):
    """One more set or question would pass a limit."""


def her_classes() -> list[Room]:
    return rooms.own_classes(get_db(), visitor()) if visitor() else []


def is_a_teacher() -> bool:
    """For a page outside the classroom, which must work even if the database does not."""
    try:
        return bool(her_classes())
    except DatabaseError:
        return False


def her_sets() -> list[QuestionSet]:
    return store.of_teacher(get_db(), visitor()) if visitor() else []


def find_set(set_id: int | None) -> QuestionSet | None:
    return next((one for one in her_sets() if one.id == set_id), None)


def her_set(set_id: int) -> QuestionSet:
    """Return a set, or refuse the request if it is not from one of its teachers."""
    if set_ := find_set(set_id):
        return set_
    raise RequestRefused(_("That set was deleted, or is another teacher's."), 404)


def require_teacher() -> list[Room]:
    """Return this browser's classes, or refuse the request if it has none."""
    holds_a_secret()
    if not (classes := her_classes()):
        reason = _(
            "Sets of questions are kept with a teacher's classes. Open a class first, or open the "
            "private link of one of yours."
        )
        raise RequestRefused(damaged_cookie_note() or reason, 403)
    return classes


def puzzles_in(set_: QuestionSet) -> list[Puzzle]:
    return list(store.questions(get_db(), set_).values())


def make_set(db: Connection, title: str, puzzles: Sequence[Puzzle]) -> QuestionSet:
    """Return a new set, or her own if she has just this one. A title in use gains a number."""
    require_teacher()
    hers, numbered, number = {one.title: one for one in her_sets()}, title, 1
    while numbered in hers:
        if puzzles_in(hers[numbered]) == list(puzzles):
            return hers[numbered]  # The form was sent twice.
        number += 1
        ending = f" ({number})"
        numbered = title[: limits.LONGEST_TITLE - len(ending)].rstrip() + ending
    _refuse_past_the_limits(db)
    set_ = store.create(db, visitor(), numbered, hashed_address())
    for puzzle in puzzles:
        store.add_question(db, set_, puzzle)
    return set_


def add_question(db: Connection, set_: QuestionSet, puzzle: Puzzle) -> int:
    """Add a question unless the set has it already, and return its id."""
    for question_id, other in store.questions(db, set_).items():
        if other == puzzle:
            return question_id
    if set_.length >= (most := limits.MOST_QUESTIONS):
        raise NoSpace(_("A set can have {most} questions at most.", most=most))
    return store.add_question(db, set_, puzzle)


def move_question(db: Connection, set_: QuestionSet, question_id: int, number: int) -> None:
    """Give a question this number in its set. Doing it twice changes nothing more."""
    order = list(store.questions(db, set_))
    if question_id in order:
        order.remove(question_id)
        order.insert(min(max(number - 1, 0), len(order)), question_id)
        store.put_in_order(db, order)


def _refuse_past_the_limits(db: Connection) -> None:
    if len(her_sets()) >= (most := limits.MOST_SETS_PER_TEACHER):
        raise NoSpace(_("You can keep {most} sets. Save one as a file, and delete it.", most=most))
    if store.count(db, hashed_address()) >= (most := limits.MOST_SETS_PER_ADDRESS):
        raise NoSpace(_("This network has made its limit of {most} sets. Delete one.", most=most))
    if store.count(db) >= (most := limits.MOST_SETS):
        raise NoSpace(_("This server already has its limit of {most} sets.", most=most))
