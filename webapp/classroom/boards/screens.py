"""A pupil's board, as they see it and as their teacher does."""

from flask import render_template
from flask.typing import ResponseReturnValue

from webapp.board_page.advice import Advice, hint_on
from webapp.board_page.cells import draw, marks_of
from webapp.board_page.playthrough import Playthrough
from webapp.board_page.responses import board_page
from webapp.classroom.rounds.seat import Entry
from webapp.game.board import Board


def pupils_page(
    entry: Entry, game: Playthrough, *, has_coach: bool, penalty: str = ""
) -> ResponseReturnValue:
    extras = {"entry": entry, "has_coach": has_coach, "penalty": penalty}
    clock_face = entry.activity.clock_face(entry.round)
    return board_page("classroom/boards/board.html", game, clock_face, extras, **entry.query)


def watched(board: Board) -> str:
    """Return HTML of the board with the coach's hint, for the teacher alone."""
    last = board.last_cell
    advice = Advice() if board.is_over else hint_on(board.position, near=last)
    marks = marks_of(advice, last=last, focus=next(iter(advice.hints), last))
    drawing = draw(board.position, marks)
    return render_template("classroom/boards/watch.html", drawing=drawing, coach=advice.words)
