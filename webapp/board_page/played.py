"""Playing a press: its moves on the board, and then its switches."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Generic, NamedTuple, TypeVar

from webapp.board_page.advice import hint_to_keep
from webapp.board_page.notice import Notice
from webapp.board_page.playthrough import Playthrough
from webapp.board_page.press import Button, Press
from webapp.board_page.switches import HintAction, KeptHint, Switches
from webapp.board_page.window import showing
from webapp.game.batch import Batch, Dealer, PlayedMove, play_batch
from webapp.game.grid import Cell
from webapp.game.moves import IllegalMove, Objection
from webapp.game.typed_moves import write_line

_Game = TypeVar("_Game", bound=Playthrough)


class Played(NamedTuple, Generic[_Game]):
    """A game after a press, with what each move did and what the next page should say."""

    game: _Game
    outcomes: Sequence[PlayedMove]
    notice: Notice


def play_press(
    game: _Game, press: Press, dealer: Dealer | None = None, *, paused: bool = False
) -> Played[_Game]:
    """Return the game after a press. `dealer` lays the mines, if the board has none yet."""
    batch = _batch(game, press, dealer, paused)
    notice, switches = _notice(press, batch), _switches(game.switches, press, batch)
    if paused:  # The board is covered, so the coach has nothing to speak of.
        switches = replace(switches, hint=game.switches.hint, odds=game.switches.odds)
    if Button.HINT in press.buttons and switches.hint:
        to_do = batch.board.size.grid.cells(switches.hint.left_to_do(batch.board))
        notice = notice._replace(cell=next(to_do, notice.cell))
    game = game.revised(batch.board, switches)
    # A cell that was tapped is in view already, and must not move.
    if notice.cell and (press.line is not None or Button.HINT in press.buttons):
        game = pointed_at(game, notice.cell)
    elif Button.CELL_SIZE in press.buttons and game.board.last_cell:
        game = pointed_at(game, game.board.last_cell)
    return Played(game, batch.outcomes, notice)


def _batch(game: Playthrough, press: Press, dealer: Dealer | None, paused: bool) -> Batch:
    board, attempts = game.board, press.ticks + press.moves
    if paused and attempts:
        return Batch(board, illegal=IllegalMove(Objection.PAUSED, attempts[-1].move.cell))
    batch = play_batch(board, attempts, dealer, numbers_flag=game.numbers_flag)
    ticked = batch.outcomes[: len(press.ticks)]
    if press.is_stale and batch.illegal and len(batch.outcomes) > len(ticked):
        # Part of a line that is sent twice could undo what its end did the first time.
        changed = IllegalMove(Objection.CHANGED, batch.illegal.cell)
        return Batch(ticked[-1].after if ticked else board, ticked, changed)
    return batch


def _notice(press: Press, batch: Batch) -> Notice:
    tally = batch.tally if len(batch.outcomes) > 1 else None
    if error := press.unreadable:
        return Notice(typo=error.typo, typed=press.line or "", stopped_at=error.number, tally=tally)
    if press.kept_flag:
        return Notice(press.kept_flag, Objection.FLAG_KEPT, typed=press.rest)
    if not (press.buttons or press.moves or press.ticks):  # Enter on a tool goes back to the board.
        return Notice(batch.board.last_cell)
    done = max(len(batch.outcomes) - len(press.ticks), 0)
    notice = Notice(press.moves[done - 1].move.cell if done else None, tally=tally)
    if press.answers_confirmation:
        notice = notice._replace(typed=press.rest)
    if illegal := batch.illegal:
        notice = notice._replace(cell=illegal.cell, objection=illegal.objection)
    if len(press.moves) > 1 and done < len(press.moves):
        rest = write_line(attempt.move for attempt in press.moves[done + bool(illegal) :])
        # The rest of a line that was sent twice is not offered again, or Enter would play it.
        rest = "" if press.is_stale else rest
        notice = notice._replace(stopped_at=done + bool(illegal), typed=rest)
    return notice


def _switches(old: Switches, press: Press, batch: Batch) -> Switches:
    buttons = press.buttons
    return Switches(
        tool=press.tool or old.tool,
        # Answering a confirmation leaves the focus where the move before it did.
        typing=press.line is not None or (old.typing and press.answers_confirmation),
        odds=Button.SHOW_ODDS in buttons or (old.odds and Button.HIDE_ODDS not in buttons),
        hint=_hint(old.hint, press, batch),
        centre=press.centre or old.centre,
    )


def _hint(old: KeptHint | None, press: Press, batch: Batch) -> KeptHint | None:
    """Return the hint to keep: the old one until it is carried out, or a new one if asked for."""
    board = batch.board
    if board.is_over or Button.HIDE_HINT in press.buttons:
        return None
    if old and old.left_to_do(board) and not (old.action is HintAction.TRY and batch.tally.opened):
        return old
    return hint_to_keep(board) if Button.HINT in press.buttons else None


def pointed_at(game: _Game, cell: Cell) -> _Game:
    """Return the game with this cell in view."""
    return replace(game, switches=replace(game.switches, centre=showing(cell, game)))
