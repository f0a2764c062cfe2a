"""What a race gives the debrief: the spots at which most pupils took a needless risk."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import islice
from sqlite3 import Connection
from typing import NamedTuple

from webapp.board_page.cells import CellMark, Drawing, draw
from webapp.classroom.kinds.race import store
from webapp.classroom.kinds.race.game import RaceGame
from webapp.classroom.rounds.findings import ClassQuestion, Findings
from webapp.classroom.rounds.round import Round
from webapp.game.board import Board
from webapp.game.grid import Cell, Cells
from webapp.game.packing import unpack_board
from webapp.puzzles.cutouts import Frame, cut_out
from webapp.solver.judging import appraise
from webapp.solver.skills import Skill, decided_by
from webapp.web.solver_queue import run_solver

_CANDIDATES = 20


class Slip(NamedTuple):
    """A needless risk, and what would have avoided it."""

    board: Board
    cell: Cell
    skill: Skill
    missed: Cells  # The cell itself if it had to be a mine, or else those that had to be safe.

    @property
    def key(self) -> str:
        return str(self.board.size.grid.spot(self.cell))


def findings_of(db: Connection, round_: Round) -> Findings:
    opening, games = unpack_board(round_.material), store.games_in(db, round_)
    slips = slips_in(db, round_)
    lacking = {(slip.skill, pupil_id) for pupil_id, slip in slips}
    return Findings(
        was_played=bool(slips) or any(game.board.cleared > opening.cleared for game in games),
        lacking=Counter(skill for skill, _pupil_id in lacking),
        questions=_questions(commonest(slips, games)),
    )


def slips_in(db: Connection, round_: Round) -> list[tuple[int | None, Slip]]:
    """Return each slip, after the id of its pupil."""
    return [(pupil, _slip_at(cell, board)) for pupil, cell, board in store.slips_in(db, round_)]


def commonest(
    slips: list[tuple[int | None, Slip]], games: list[RaceGame]
) -> list[tuple[Slip, int]]:
    """Return the first slip at each cell, and how many pupils slipped there, the most first."""
    first = {slip.cell: slip for _pupil_id, slip in reversed(slips)}
    # Only a pupil's first slips are stored, so the mines that were hit may be more.
    slipped = Counter(slip.cell for _pupil_id, slip in slips) | _mines_hit(games)
    return [(first[cell], pupils) for cell, pupils in slipped.most_common() if cell in first]


def heat_map_of(db: Connection, round_: Round) -> Drawing | None:
    board, hits = unpack_board(round_.material), _mines_hit(store.games_in(db, round_))
    if not hits:
        return None
    most = max(hits.values())
    marks = {cell: CellMark(hits=count, heat=count / most) for cell, count in hits.items()}
    return draw(replace(board, opened=board.size.grid.all & ~board.mines).revealed(), marks)


def _mines_hit(games: list[RaceGame]) -> Counter[Cell]:
    """Count the pupils who hit each mine of the board as it was dealt, before mirroring."""
    hits = Counter[Cell]()
    for game in games:
        grid = game.board.size.grid
        hits.update(grid.cells(game.mirror.cells(game.board.hit, grid)))
    return hits


def _slip_at(cell: Cell, board: Board) -> Slip:
    """Return the slip of opening a cell. The easy skills settle nearly all, without the odds."""
    risked, way_out = board.size.grid.only(cell), None
    for skill in (Skill.MINES, Skill.SAFE, Skill.PAIRS):
        decided = decided_by(skill, board)
        if risked & decided & board.mines:
            return Slip(board, cell, skill, risked)
        if not way_out and (safe := decided & ~board.mines):
            way_out = Slip(board, cell, skill, safe)
    if way_out:
        return way_out
    appraisal = run_solver(partial(appraise, board, risked))
    missed = risked & appraisal.certain.mines or appraisal.certain.safe
    return Slip(board, cell, appraisal.skill or Skill.TRIAL, missed)


def _questions(worst: list[tuple[Slip, int]]) -> Iterator[ClassQuestion]:
    """Yield a question for each slip, but none about a cell that an earlier one showed."""
    frames: list[Frame] = []
    for slip, pupils in islice(worst, _CANDIDATES):
        if not slip.missed:
            continue
        cell = _nearest_missed(slip)
        if any(frame.place_of(cell) for frame in frames):
            continue
        if found := cut_out(slip.board, cell, slip.skill):
            frames.append(found.frame)
            puzzle, pitfall = found.puzzle, found.frame.place_of(slip.cell)
            # A cut-out may prove the cell safe, where the whole board did not.
            is_risky = pitfall and puzzle.odds.risk(puzzle.position.size.grid.only(pitfall))
            yield ClassQuestion(slip.key, puzzle, pupils, pitfall if is_risky else None)


def _nearest_missed(slip: Slip) -> Cell:
    grid = slip.board.size.grid
    near = grid.only(slip.cell)
    while not near & slip.missed:
        near = grid.spread(near)
    return grid.first(near & slip.missed)
