"""What a finished round can teach: where the class hit mines, and how it could have known."""

from collections import Counter
from dataclasses import dataclass, replace
from sqlite3 import Connection

from webapp.classroom.room import Round
from webapp.classroom.store import races
from webapp.game.board import Board
from webapp.game.grid import Cell
from webapp.play.cells import Drawing, Mark, draw, marks_of
from webapp.play.coach import verdict_for
from webapp.words.coach import Explanation
from webapp.words.names import cell_name


@dataclass(frozen=True)
class Misses:
    """All on the board as it was dealt, before mirroring."""

    opening: Board
    hits: Counter[Cell]
    examples: dict[Cell, Board]  # As a pupil met each.


@dataclass(frozen=True)
class MostMissed:
    cell: str
    hits: int
    drawing: Drawing
    explanation: Explanation | None


def misses_in(db: Connection, round_: Round) -> Misses:
    grid = round_.opening.size.grid
    hits: Counter[Cell] = Counter()
    for race in races.in_round(db, round_):
        hits.update(grid.cells(race.mirror.cells(race.board.hit, grid)))
    return Misses(round_.opening, hits, races.misses(db, round_))


def heat_map(misses: Misses) -> Drawing:
    board, most = misses.opening, max(misses.hits.values(), default=0)
    all_safe_cells = board.size.grid.all & ~board.mines
    marks = {cell: Mark(hits=hits, heat=hits / most) for cell, hits in misses.hits.items()}
    return draw(replace(board, opened=all_safe_cells).revealed(), marks)


def most_missed_in(misses: Misses) -> MostMissed | None:
    if not misses.examples:
        return None
    cell = max(sorted(misses.examples), key=misses.hits.__getitem__)
    board, only = misses.examples[cell], misses.opening.size.grid.only
    advice = verdict_for(board.position, only(cell), only(cell))
    drawing = draw(board.position, marks_of(advice, last=cell))
    return MostMissed(cell_name(cell), misses.hits[cell], drawing, advice.words)
