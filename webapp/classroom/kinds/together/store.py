"""The SQL for Together: each team's board, and each player's hand in it."""

from dataclasses import replace
from sqlite3 import Connection

from webapp.board_page.switches import Switches
from webapp.classroom.kinds.together.game import Hand, SharedGame
from webapp.classroom.kinds.together.sharing import with_lives
from webapp.classroom.rooms.room import Pupil
from webapp.classroom.rounds.round import Round
from webapp.game.packing import pack_board, unpack_board


def join(db: Connection, round_: Round, pupil: Pupil, team: int) -> None:
    """Give a player a hand in their team's board. The first to come lays it out."""
    db.execute(
        "INSERT OR IGNORE INTO shared_boards VALUES (?, ?, ?, 0)",
        (round_.id, team, round_.material),
    )
    db.execute(
        "INSERT INTO hands VALUES (?, ?, ?, 0, ?, ?, 0, '0')",
        (round_.id, pupil.id, team, Switches().pack(), round_.material),
    )


def game_of(db: Connection, round_: Round, pupil: Pupil) -> SharedGame:
    query = """SELECT shared_boards.board, hands.board, team, switches, revision,
                   shared_boards.changes - hands.changes
               FROM hands JOIN shared_boards USING (round_id, team)
               WHERE round_id = ? AND pupil_id = ?"""
    row = db.execute(query, (round_.id, pupil.id)).fetchone()
    shared, own, team, switches, revision, others_changes = row
    own = unpack_board(own)
    board = replace(unpack_board(shared), last_move=own.last_move, just_opened=own.just_opened)
    return SharedGame(
        with_lives(board),
        team,
        others_changes,
        switches=Switches.unpack(switches),
        revision=revision,
    )


def hands_in(db: Connection, round_: Round, team: int) -> list[Hand]:
    query = "SELECT pupil_id, touched, board FROM hands WHERE round_id = ? AND team = ?"
    return [
        Hand(pupil_id, int(touched, 16), unpack_board(board).last_cell)
        for pupil_id, touched, board in db.execute(query, (round_.id, team))
    ]


def save(db: Connection, round_: Round, pupil: Pupil, before: SharedGame, game: SharedGame) -> None:
    changed = before.board.opened ^ game.board.opened | before.board.flags ^ game.board.flags
    packed = pack_board(game.board)
    db.execute(
        """UPDATE hands SET revision = ?, switches = ?, board = ?, changes = changes + ?
           WHERE round_id = ? AND pupil_id = ?""",
        (game.revision, game.switches.pack(), packed, bool(changed), round_.id, pupil.id),
    )
    db.execute(
        "UPDATE shared_boards SET board = ?, changes = changes + ? WHERE round_id = ? AND team = ?",
        (packed, bool(changed), round_.id, game.team),
    )
    query = "SELECT pupil_id, touched FROM hands WHERE round_id = ? AND team = ?"
    for pupil_id, in_hex in db.execute(query, (round_.id, game.team)).fetchall():
        touched = int(in_hex, 16)
        now = touched | changed if pupil_id == pupil.id else touched & ~changed
        if now != touched:
            query = "UPDATE hands SET touched = ? WHERE round_id = ? AND pupil_id = ?"
            db.execute(query, (f"{now:x}", round_.id, pupil_id))
