"""What a race gives the debrief: the positions in which most pupils took a needless risk."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from sqlite3 import Connection
from typing import NamedTuple

from webapp.classroom.kinds.race import store
from webapp.classroom.rounds.questions import DebriefQuestion
from webapp.classroom.rounds.round import Round
from webapp.game.board import Board
from webapp.game.grid import Cell, Cells, Grid
from webapp.game.packing import unpack_board
from webapp.game.position import FLAG, Position
from webapp.play.cells import Drawing, Mark, Part, draw
from webapp.play.coach import MINE, SAFE, WRONG
from webapp.play.effort import run_solver
from webapp.puzzles.puzzle import Ask, Puzzle
from webapp.solver.budget import Budget
from webapp.solver.clues import knowledge_of
from webapp.solver.judging import appraise
from webapp.solver.proofs import Certain, Proof, proof_of
from webapp.solver.verdicts import Mistake, NeedlessRisk
from webapp.study.answers import Panel, picture, proof_panels
from webapp.words.language import _, sentences
from webapp.words.names import risk_name
from webapp.words.reasons import short_names

_CANDIDATES = 12
# Of a large board, about this much is shown, so that it reads from the back and fits a phone.
_ROWS, _COLUMNS = 9, 9


class Slip(NamedTuple):
    """A needless risk, and where the pupil could have played instead."""

    cell: Cell
    puzzle: Puzzle
    flagged: Position  # With the mines that single numbers prove, which the puzzle leaves hidden.
    verdict: Mistake | NeedlessRisk
    safe: Cells  # All that was certainly safe,
    proof: Proof  # and why the nearest was.
    part: Part


@dataclass(frozen=True)
class RaceQuestion(DebriefQuestion):
    slip: Slip

    @property
    def words(self) -> str:
        return _("Where would you play? Tick a cell that must be safe.")

    @property
    def part(self) -> Part:
        return self.slip.part

    def is_right(self, ticked: Cells) -> bool:
        return bool(ticked) and not ticked & ~self.slip.safe

    def steps(self) -> list[Panel]:
        slip, part = self.slip, self.part
        position, grid, verdict = slip.flagged, slip.flagged.size.grid, slip.verdict
        cell = short_names(grid.only(slip.cell), grid)
        panels, marks = proof_panels(slip.proof, position, part), {SAFE: slip.safe}
        if isinstance(verdict, Mistake):
            panels = proof_panels(verdict.shown, position, part) + panels
            marks[MINE] = grid.only(slip.cell)
            moral = _("In the race, {cell} was opened. It had to be a mine.", cell=cell)
        else:
            marks[WRONG] = grid.only(slip.cell)
            risk = risk_name(verdict.risk)
            moral = _("In the race, {cell} was opened, at a risk of {risk}.", cell=cell, risk=risk)
        if position.showing(FLAG):
            given = _("First, flag these mines, which single numbers prove.")
            panels.insert(0, Panel(given, picture(position, {}, part=part)))
        safe = _("Every cell with a ✓ had to be safe.")
        last = Panel(sentences(moral, safe), picture(position, marks, part=part))
        return [*{panel.words: panel for panel in panels}.values(), last]


def questions_from(db: Connection, round_: Round) -> Iterator[RaceQuestion]:
    grid, hits = unpack_board(round_.material).size.grid, _mines_hit(db, round_)
    # Only a pupil's first slips are stored, and version 1 stored one for each mine.
    slips = [
        (max(count, hits[cell]), cell, board)
        for cell, count, board in store.slips_by_cell(db, round_)
    ]
    seen = set()
    for pupils, cell, board in sorted(slips, key=lambda slip: -slip[0])[:_CANDIDATES]:
        if slip := _slip_at(board, cell):
            # Two slips in one position, with the same way out, make one question.
            point = slip.puzzle.position.unopened, slip.proof.cells
            if point not in seen:
                seen.add(point)
                yield RaceQuestion(str(grid.spot(cell)), pupils, slip.puzzle, slip)


def heat_map_of(db: Connection, round_: Round) -> Drawing:
    board, hits = unpack_board(round_.material), _mines_hit(db, round_)
    most = max(hits.values(), default=0)
    marks = {cell: Mark(hits=count, heat=count / most) for cell, count in hits.items()}
    return draw(replace(board, opened=board.size.grid.all & ~board.mines).revealed(), marks)


def _mines_hit(db: Connection, round_: Round) -> Counter[Cell]:
    """Count the pupils who hit each mine of the board as it was dealt, before mirroring."""
    hits = Counter[Cell]()
    for game in store.games_in(db, round_):
        grid = game.board.size.grid
        hits.update(grid.cells(game.mirror.cells(game.board.hit, grid)))
    return hits


@lru_cache(maxsize=64)  # Saves running the solver for every screen, every few seconds.
def _slip_at(packed_board: bytes, cell: Cell) -> Slip | None:
    """Return None if the position is too tangled to explain."""
    return run_solver(partial(_explained, replace(unpack_board(packed_board), flags=0), cell))


def _explained(board: Board, cell: Cell, budget: Budget) -> Slip | None:
    grid = board.size.grid
    position, certain, verdict, skill = appraise(board, grid.only(cell), budget)
    if not (isinstance(verdict, Mistake | NeedlessRisk) and certain.safe and skill):
        return None
    near = grid.only(cell)
    while not near & certain.safe:
        near = grid.spread(near)
    knowledge = knowledge_of(position, position.showing(FLAG))
    proof = proof_of(knowledge, Certain(safe=near & certain.safe), budget)
    shown = [proof, verdict.shown] if isinstance(verdict, Mistake) else [proof]
    in_view = grid.only(cell)
    for one in shown:
        uses_total = any(step.rule.uses_total for step in one.steps)
        in_view |= grid.all if uses_total else grid.spread(one.numbers | one.cells)
    puzzle = Puzzle(skill, Ask.SAFE, board.position)
    return Slip(cell, puzzle, position, verdict, certain.safe, proof, _part_around(in_view, grid))


def _part_around(cells: Cells, grid: Grid) -> Part:
    rows, columns = zip(*grid.cells(cells), strict=True)
    return Part(_span(rows, _ROWS, grid.rows), _span(columns, _COLUMNS, grid.columns))


def _span(places: tuple[int, ...], least: int, most: int) -> range:
    length = min(max(max(places) - min(places) + 1, least), most)
    start = min(max((min(places) + max(places) + 2 - length) // 2, 1), most - length + 1)
    return range(start, start + length)
