"""What the players of a shared board see of each other, during the game and after it."""

from functools import partial
from sqlite3 import Connection
from typing import NamedTuple

from flask import render_template, request

from webapp.board_page.cells import LOOKS, CellMark, draw
from webapp.board_page.pins import Pin
from webapp.classroom.boards.company import Company, Player, players_in
from webapp.classroom.db.connection import get_db
from webapp.classroom.kinds.together import store
from webapp.classroom.kinds.together.game import Hand, SharedGame
from webapp.classroom.kinds.together.sharing import LIVES, lives_left
from webapp.classroom.rounds.frames import live_frame
from webapp.classroom.rounds.round import Round
from webapp.classroom.rounds.seat import Entry
from webapp.classroom.rounds.store import results
from webapp.game.board import Status
from webapp.game.grid import Cell
from webapp.words.language import _, ngettext

_MOST_NAMED = 8  # Beside the board.


class OthersCell(NamedTuple):
    """A cell that another player has changed."""

    cell: Cell
    glyph: str
    look: str
    player: Player
    is_their_last: bool


def company_of(entry: Entry, game: SharedGame) -> Company:
    board, lives = game.board, lives_left(game.board)
    players = [
        player._replace(figure=str(player.line.activity.counts.get("cleared", 0)))
        for player in players_in(results.in_team(get_db(), entry.round, entry.line.team))
        if player.line.is_present or (entry.seat.room.is_match and not player.line.is_withdrawn)
    ][:_MOST_NAMED]
    if board.status is Status.WON:
        return Company(_("The board is clear."), players, entry.seat.url)
    if not lives:
        return Company(_("That was the last life."), players, entry.seat.url)
    words = ngettext("{n} life left", "{n} lives left", lives)
    return Company(f"{'♥' * lives}{'♡' * (LIVES - lives)} {words}", players)


def layer(entry: Entry, game: SharedGame) -> str:
    """Return a frame that lies over the board, and draws what others have done since its page."""
    board, grid = game.board, game.board.size.grid
    as_cells = partial(int, base=16)
    opened, flags = (request.args.get(name, 0, as_cells) for name in ("opened", "flags"))
    news = ~opened & ~(flags & board.flags)
    cells = [
        OthersCell(
            cell, glyph := board.position.glyph(cell), LOOKS[glyph], player, cell == hand.last_cell
        )
        for player, hand in _hands(get_db(), entry.round, entry.line.team)
        if hand.pupil_id != entry.pupil.id
        for cell in grid.cells(hand.touched & news)
    ]
    return live_frame(
        "classroom/kinds/together/layer.html",
        is_last=board.is_over,
        size=board.size,
        cells=cells,
        is_over=board.is_over,
    )


def ending(db: Connection, round_: Round, team: int | None, game: SharedGame) -> str:
    """Return HTML of what each player cleared. It does not say who hit a mine."""
    board, grid = game.board, game.board.size.grid
    cleared = [
        (player, hand.touched & board.opened & ~board.mines)
        for player, hand in _hands(db, round_, team)
        if player.line.took_part or not player.line.is_withdrawn
    ]
    marks = {
        cell: CellMark(pins=(Pin(shade=f"player-{player.place}"),))
        for player, cells in cleared
        for cell in grid.cells(cells)
    }
    is_open = round_.is_running and not board.is_over
    return render_template(
        "classroom/kinds/together/ending.html",
        drawing=draw(board.position if is_open else board.revealed(), marks),
        cleared=[(player, cells.bit_count()) for player, cells in cleared],
    )


def _hands(db: Connection, round_: Round, team: int | None) -> list[tuple[Player, Hand]]:
    hands = {hand.pupil_id: hand for hand in store.hands_in(db, round_, team or 0)}
    players = players_in(results.in_team(db, round_, team))
    return [(player, hands[player.line.pupil_id]) for player in players]
