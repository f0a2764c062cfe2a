"""A pupil's board, as they see it and as their teacher does."""

from collections.abc import Mapping
from typing import Any

from flask import render_template
from flask.typing import ResponseReturnValue

from webapp.board_page.advice import Advice, hint_on
from webapp.board_page.cells import draw, marks_of
from webapp.board_page.playthrough import Playthrough
from webapp.board_page.responses import board_page
from webapp.classroom.rounds.seat import Entry
from webapp.game.board import Board


def pupils_page(
    entry: Entry, game: Playthrough, extras: Mapping[str, object], template: str = "", **query: Any
) -> ResponseReturnValue:
    """Return the board's page. A kind's own `template` extends the seat's `board_template`."""
    template, extras = template or entry.seat.board_template, {"entry": entry, **extras}
    clock_face = entry.activity.clock_face(entry.round)
    return board_page(template, game, clock_face, extras, **entry.query, **query)


def watched(board: Board) -> str:
    """Return HTML of the board with the coach's hint, for the teacher alone."""
    last = board.last_cell
    advice = Advice() if board.is_over else hint_on(board.position, near=last)
    marks = marks_of(advice, last=last, focus=next(iter(advice.hints), last))
    drawing = draw(board.position, marks)
    return render_template("classroom/boards/watch.html", drawing=drawing, coach=advice.words)
