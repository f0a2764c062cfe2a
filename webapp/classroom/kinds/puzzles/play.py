"""An answer in a puzzle round, from the posted form to the database."""

from collections.abc import Sequence
from threading import Lock

from flask import request
from flask.typing import ResponseReturnValue

from webapp.classroom.db.connection import get_db, writing
from webapp.classroom.kinds.puzzles import ladder, own_set, store
from webapp.classroom.kinds.puzzles.ladder import Pool, Served
from webapp.classroom.kinds.puzzles.options import PuzzleOptions
from webapp.classroom.rooms.room import Pupil
from webapp.classroom.rounds.activity import Activity
from webapp.classroom.rounds.lifecycle import record
from webapp.classroom.rounds.notes import Note
from webapp.classroom.rounds.round import Round
from webapp.classroom.rounds.seat import Entry, entry_for_press
from webapp.puzzle_page.question import reply_to
from webapp.puzzles.puzzle import Puzzle
from webapp.puzzles.replies import Reply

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


def next_puzzle(round_: Round, pupil: Pupil, activity: Activity, rights: Sequence[bool]) -> Served:
    """Return what follows these answers. Past a pupil's first, it may have to be dealt."""
    options = PuzzleOptions.read(round_.rules.options)
    if options.set_id:
        return own_set.served_after(round_, activity.tried)
    pool, turn = ladder.pool_for(rights, activity, options, is_practice=not round_.counts)
    return ladder.served_from(pool, turn, _puzzles_in(round_, pool), activity, pupil.id)


def _mark(entry: Entry, served: Served, reply: Reply) -> None:
    """Save an answer with the pupil's new result, and serve their next puzzle."""
    round_, pupil, options = entry.round, entry.pupil, PuzzleOptions.read(entry.round.rules.options)
    is_right = served.puzzle.mark(reply).is_right
    activity = entry.activity.after_answer(served.puzzle.skill, is_right, round_.seconds_gone)
    result = ladder.result_of(activity, options, activity.seconds_gone(round_))
    rights = [*store.rights(get_db(), round_, pupil), is_right]
    following = None if result.is_done else next_puzzle(round_, pupil, activity, rights)
    with writing() as db:
        entry_for_press(entry.seat.read_again())  # The round may have ended in the meantime.
        if store.save_answer(db, round_, pupil, served.number, reply, is_right):
            if following:
                store.serve(db, round_, pupil, following)
            record(db, round_, pupil, result, activity)


def _puzzles_in(round_: Round, pool: Pool) -> list[Puzzle]:
    """Return a pool's puzzles, after dealing them if nobody has."""
    if puzzles := store.puzzles_in(get_db(), round_, pool):
        return puzzles
    with _dealing:
        get_db().rollback()  # To see a pool that was dealt while this request waited.
        if puzzles := store.puzzles_in(get_db(), round_, pool):
            return puzzles
        options = PuzzleOptions.read(round_.rules.options)
        puzzles = pool.dealt(options)  # Slow, so before the write lock.
        with writing() as db:
            store.add_pool(db, round_, pool, puzzles)
            return store.puzzles_in(db, round_, pool) or puzzles
