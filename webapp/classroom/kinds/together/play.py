"""A move on a shared board, from the posted form to the database."""

from sqlite3 import Connection

from flask import request
from flask.typing import ResponseReturnValue

from webapp.board_page.responses import press_on
from webapp.classroom.boards.opening import percent_cleared
from webapp.classroom.boards.presses import JudgedPress, judged_press
from webapp.classroom.db.connection import get_db, writing
from webapp.classroom.kinds.together import store
from webapp.classroom.kinds.together.game import SharedGame
from webapp.classroom.kinds.together.sharing import still_wanted, with_lives
from webapp.classroom.rounds.lifecycle import record
from webapp.classroom.rounds.results import Result
from webapp.classroom.rounds.round import Round
from webapp.classroom.rounds.seat import Entry, entry_for_press
from webapp.classroom.rounds.store import results
from webapp.game.board import Board
from webapp.game.packing import unpack_board


def play(entry: Entry) -> ResponseReturnValue:
    press = _judged(entry)  # Judging may be slow, so it comes before the write lock.
    with writing() as db:
        entry = entry_for_press(entry.seat.read_again())
        if store.game_of(db, entry.round, entry.pupil) != press.before:
            press = _judged(entry)  # Another player's press came first.
        _save(db, entry, press)
    return press.answer(entry, saw=press.before.others_changes)


def result_of(board: Board, round_: Round) -> Result:
    """Return the whole team's result."""
    percent = percent_cleared(board, unpack_board(round_.material))
    seconds = round(round_.seconds_gone, 2) if board.is_over else None
    return Result(board.status, percent, seconds, percent)


def _judged(entry: Entry) -> JudgedPress[SharedGame]:
    game = store.game_of(get_db(), entry.round, entry.pupil)
    game = game.as_posted_from(request.args.get("saw", type=int))
    press = press_on(game)
    wanted = still_wanted(press.ticks + press.moves, game.board)
    ticks = tuple(tick for tick in press.ticks if tick in wanted)
    press = press._replace(ticks=ticks, moves=wanted[len(ticks) :])
    return judged_press(entry, game, press, has_coach=False)


def _save(db: Connection, entry: Entry, press: JudgedPress[SharedGame]) -> None:
    round_, game = entry.round, press.played.game
    store.save(db, round_, entry.pupil, press.before, game)
    result = result_of(with_lives(game.board), round_)
    results.share(db, round_, entry.line.team, result)
    # It is in no mean, and only says that they took part.
    own = result._replace(mark=result.percent if press.played.outcomes else None)
    record(db, round_, entry.pupil, own, press.added_to(entry.activity, round_.seconds_gone))
