"""Each pupil's board in a round, and the positions in which mines were hit."""

from collections.abc import Iterable
from sqlite3 import Connection, Row

from webapp.classroom.race import Mirror, Race, Round
from webapp.classroom.room import Pupil
from webapp.classroom.standings import Result
from webapp.game.board import Board
from webapp.game.grid import Cell
from webapp.game.packing import pack_board, unpack_board
from webapp.play.playing import Played
from webapp.play.switches import Switches

_SELECT = "SELECT board, mirror, switches, revision, finished_after FROM races WHERE round_id = ?"


class Overtaken(Exception):
    """Since the race was read, another move was kept or the round was ended."""


def deal(db: Connection, round_: Round, pupils: Iterable[Pupil], *, late: bool) -> None:
    """Pupils who joined one after another, as neighbours tend to, get different mirrors."""
    (dealt,) = db.execute("SELECT count(*) FROM races WHERE round_id = ?", (round_.id,)).fetchone()
    for seat, pupil in enumerate(pupils, start=dealt):
        mirror = Mirror.for_seat(seat)
        race = Race(mirror.board(round_.opening), mirror)
        db.execute(
            """INSERT INTO races (finished_after, status, cleared, hits, seconds, switches, board,
                   round_id, pupil_id, late, mirror)
               VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)""",
            (*_columns(race), round_.id, pupil.id, late, mirror.value),
        )


def of_pupil(db: Connection, round_: Round, pupil: Pupil) -> Race | None:
    row = db.execute(f"{_SELECT} AND pupil_id = ?", (round_.id, pupil.id)).fetchone()
    return _race(row) if row else None


def with_hits(db: Connection, round_: Round) -> list[Race]:
    return [_race(row) for row in db.execute(f"{_SELECT} AND hits", (round_.id,))]


def results(db: Connection, round_: Round) -> list[Result]:
    query = """SELECT pupil_id, status, cleared, hits, seconds, late FROM races
               WHERE round_id = ? ORDER BY pupil_id"""
    return [Result(*row) for row in db.execute(query, (round_.id,))]


def keep(
    db: Connection, round_: Round, pupil: Pupil, played: Played[Race], *, replacing: int
) -> None:
    """Raise `Overtaken` unless the stored revision is still the one that this is `replacing`."""
    race = played.game
    kept = db.execute(
        """UPDATE races SET finished_after = ?, status = ?, cleared = ?, hits = ?, seconds = ?,
               switches = ?, board = ?, revision = ?
           WHERE round_id = ? AND pupil_id = ? AND revision = ?
               AND NOT (SELECT ended FROM rounds WHERE id = round_id)""",
        (*_columns(race), race.revision, round_.id, pupil.id, replacing),
    )
    if not kept.rowcount:
        raise Overtaken
    for outcome in (outcome for outcome in played.outcomes if outcome.hit):
        grid = race.board.size.grid
        before = pack_board(race.mirror.board(outcome.before))
        hit = grid.cells(race.mirror.cells(outcome.hit, grid))
        # The debrief needs one position for each mine, so the first is kept.
        db.executemany(
            "INSERT OR IGNORE INTO misses VALUES (?, ?, ?, ?)",
            [(round_.id, *cell, before) for cell in hit],
        )


def miss_at(db: Connection, round_: Round, cell: Cell) -> Board:
    """The board just before this mine was first hit, without that pupil's mirror."""
    query = "SELECT board FROM misses WHERE round_id = ? AND row_number = ? AND column_number = ?"
    return unpack_board(db.execute(query, (round_.id, *cell)).fetchone()["board"])


def _columns(race: Race) -> tuple[object, ...]:
    board = race.board
    summary = (board.status.value, board.cleared, board.hit.bit_count(), race.seconds)
    return race.finished_after, *summary, race.switches.pack(), pack_board(board)


def _race(row: Row) -> Race:
    return Race(
        unpack_board(row["board"]),
        Mirror(row["mirror"]),
        row["finished_after"],
        switches=Switches.unpack(row["switches"]),
        revision=row["revision"],
    )
