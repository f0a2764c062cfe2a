"""The board page and the confirmation, and the way back to them after a press."""

from typing import NamedTuple

from flask import redirect, render_template, request
from flask.typing import ResponseReturnValue
from werkzeug import Response

from webapp.game.board import Board
from webapp.game.grid import Cell
from webapp.game.moves import IllegalMove, Objection
from webapp.game.position import FLAG, HIDDEN, Position
from webapp.game.typed import Typo
from webapp.play.cells import draw, marks_of
from webapp.play.coach import Advice, advice_on
from webapp.play.submitted import CELL_NAME
from webapp.play.switches import Switches
from webapp.web.addresses import this_path
from webapp.words.language import _
from webapp.words.moves import confirmation_question, report, why_illegal, why_unread


class ClockFace(NamedTuple):
    """What the clock shows."""

    seconds: float
    ticking: bool
    counts_down: bool = False


def back_to_board(revision: int, illegal: IllegalMove | None = None) -> Response:
    """A refusal travels in the address, since showing a flash would rewrite the cookie."""
    refusal = {"refused": illegal.objection, "at": "{}-{}".format(*illegal.cell)} if illegal else {}
    return redirect(this_path(n=revision, **refusal), 303)


def board_page(
    template: str,
    board: Board,
    switches: Switches,
    *,
    action: str,
    paused: bool = False,
    verdict: Advice | None = None,
    typo: Typo | None = None,
    **context: object,
) -> ResponseReturnValue:
    """Templates get the drawn position and never the board, so they cannot leak a mine.

    `template` extends play/board.html, and its forms post to `action`.
    """
    position = _covered(board.position) if paused else board.position
    playable = not paused and not board.is_over
    illegal = _refusal_in_address(position)
    if illegal and illegal.objection is Objection.FLAGGED and playable:
        return _confirmation(position, illegal.cell, action)

    advice = advice_on(position, switches) if playable else verdict or Advice()
    last = board.last_move.cell if board.last_move and not paused else None
    typing = playable and switches.typing
    pointed_at = illegal.cell if illegal else advice.conclusion if playable else None
    marks = marks_of(advice, last=last, focus=None if typing or paused else pointed_at or last)

    news = _("Paused. The clock has stopped.") if paused else report(board)
    alert = why_unread(typo, board.size) if typo else illegal and why_illegal(illegal, position)
    if illegal and illegal.objection is Objection.FLAG_KEPT:
        news, alert = why_illegal(illegal, position), None

    page = render_template(
        template,
        action=action,
        drawing=draw(position, marks, playable=playable),
        status="paused" if paused else board.status,
        playable=playable,
        typing=typing,
        switches=switches,
        mines_left=board.mines_left,
        report=news,
        alert=alert,
        typed=request.form.get("move", ""),
        coach=advice.words,
        **context,
    )
    return page, 422 if typo else 200


def _confirmation(position: Position, cell: Cell, action: str) -> str:
    return render_template(
        "play/confirm.html",
        action=action,
        cell=cell,
        question=confirmation_question(cell),
        drawing=draw(position, marks_of(Advice(), last=cell)),
    )


def _covered(position: Position) -> Position:
    return Position(position.size, tuple(HIDDEN * len(row) for row in position.rows))


def _refusal_in_address(position: Position) -> IllegalMove | None:
    refused, at = request.args.get("refused"), CELL_NAME.fullmatch(request.args.get("at", ""))
    if not at or refused not in tuple(Objection):
        return None
    cell = Cell(int(at[1]), int(at[2]))
    if cell not in position.size.grid:
        return None
    # Back may lead to a confirmation whose flag has gone since.
    if refused in (Objection.FLAGGED, Objection.FLAG_KEPT) and position.glyph(cell) != FLAG:
        return None
    return IllegalMove(Objection(refused), cell)
