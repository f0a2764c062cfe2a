"""An answer in a puzzle round, from the posted form to the database."""

from sqlite3 import Connection
from threading import Lock

from flask import request
from flask.typing import ResponseReturnValue

from webapp.classroom.db.connection import get_db, writing
from webapp.classroom.kinds.puzzles import ladder, store
from webapp.classroom.kinds.puzzles.ladder import POOL_SIZE, Pool, Served
from webapp.classroom.kinds.puzzles.options import PuzzleOptions
from webapp.classroom.rooms.room import Pupil
from webapp.classroom.rounds.activity import Activity
from webapp.classroom.rounds.notes import Note
from webapp.classroom.rounds.round import Round
from webapp.classroom.rounds.running import record
from webapp.classroom.rounds.seat import Entry, entry_for_press
from webapp.puzzles.replies import Reply
from webapp.study.questions import fresh_puzzles, reply_to

_dealing = Lock()  # A class reaches the end of a pool together, and one new pool will do.


def answer(entry: Entry) -> ResponseReturnValue:
    db, seat = get_db(), entry.seat
    number = request.args.get("puzzle", entry.activity.tried + 1, int)
    if not (served := store.numbered(db, entry.round, entry.pupil, number)):
        return seat.go_back()
    sent = reply_to(served.puzzle, request.form)
    if served.reply is not None:
        note = None if sent.reply == served.reply else Note.FIRST_STANDS
        return seat.go_back(note, **entry.query, answered=number)
    if sent.refusal:
        return seat.go_back(**entry.query, puzzle=number, **sent.query(served.puzzle))
    _mark(entry, served, sent.reply)
    return seat.go_back(**entry.query, answered=number)


def serve(db: Connection, round_: Round, pupil: Pupil, pool: Pool, activity: Activity) -> None:
    """Give a pupil their next puzzle, from a pool that has been dealt."""
    puzzles = store.puzzles_in(db, round_, pool)
    store.serve(db, round_, pupil, ladder.served_from(pool, puzzles, activity, pupil.id))


def _mark(entry: Entry, served: Served, reply: Reply) -> None:
    """Save an answer with the pupil's new result, and serve their next puzzle."""
    round_, pupil, options = entry.round, entry.pupil, PuzzleOptions.read(entry.round.rules.options)
    is_right = served.puzzle.mark(reply).is_right
    activity = entry.activity.after_answer(served.puzzle.skill, is_right, round_.seconds_gone)
    result = ladder.result_of(activity, options, activity.seconds_gone(round_))
    next_skill = ladder.skill_after([*store.rights(get_db(), round_, pupil), is_right], options)
    pool = ladder.pool_for(next_skill, activity)
    if not result.is_done:
        _deal_if_needed(round_, pool)
    with writing() as db:
        entry_for_press(entry.seat.code)  # The round may have ended in the meantime.
        if store.save_answer(db, round_, pupil, served.number, reply, is_right):
            if not result.is_done:
                serve(db, round_, pupil, pool, activity)
            record(db, round_, pupil, result, activity)


def _deal_if_needed(round_: Round, pool: Pool) -> None:
    if store.puzzles_in(get_db(), round_, pool):
        return
    with _dealing:
        get_db().rollback()  # To see a pool that was dealt while this request waited.
        if not store.puzzles_in(get_db(), round_, pool):
            puzzles = fresh_puzzles([pool.skill] * POOL_SIZE)  # Slow, so before the write lock.
            with writing() as db:
                store.add_pool(db, round_, pool, puzzles)
