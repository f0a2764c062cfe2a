"""A puzzle's answer, explained in panels that each have a few words and a picture of the board."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from webapp.game.grid import Cells, at
from webapp.game.position import FLAG, MINE, Position
from webapp.play import coach
from webapp.play.cells import Drawing, Mark, draw
from webapp.puzzles.puzzle import Ask, Puzzle
from webapp.puzzles.replies import Reply
from webapp.puzzles.solution import layout_against, solution_of
from webapp.solver.budget import Budget
from webapp.solver.layouts import layouts
from webapp.solver.proofs import Proof
from webapp.solver.skills import Skill
from webapp.solver.steps import Step
from webapp.words.chances import as_given
from webapp.words.coach import proof_steps
from webapp.words.language import _
from webapp.words.reasons import short_names
from webapp.words.skills import answer_words, layout_words, question, why_wrong


class Panel(NamedTuple):
    words: str
    drawing: Drawing
    is_supposed: bool = False


class Answer(NamedTuple):
    skill: Skill
    ask: Ask
    lead: str  # The question, or the reason for a verdict that the marks do not explain.
    is_right: bool
    drawing: Drawing
    tally: list[tuple[str, str]]  # Each kind of mark on the drawing, and its cells in words.
    words: str
    against: list[Panel]  # Why the wrong ticks are wrong.
    steps: list[Panel]


def answer_to(puzzle: Puzzle, reply: Reply) -> Answer:
    marking, ticked, grid = puzzle.mark(reply), reply.cells, puzzle.position.size.grid
    marks = {coach.RIGHT: marking.right, coach.MISSED: marking.missed, coach.WRONG: marking.wrong}
    named = {mark: short_names(cells, grid) for mark, cells in marks.items() if cells}
    said = {
        coach.RIGHT: _("Right: {cells}.", cells=named.get(coach.RIGHT)),
        coach.MISSED: _("Missed: {cells}.", cells=named.get(coach.MISSED)),
        coach.WRONG: _("Wrong: {cells}.", cells=named.get(coach.WRONG)),
    }
    if puzzle.ask is Ask.SAFEST:
        said = {
            coach.RIGHT: _("Ticked, and safest: {cells}.", cells=named.get(coach.RIGHT)),
            coach.MISSED: _("Safest: {cells}.", cells=named.get(coach.MISSED)),
            coach.WRONG: _("Ticked, but riskier: {cells}.", cells=named.get(coach.WRONG)),
        }
    is_one_too_many = puzzle.ask is Ask.SAFEST and ticked.bit_count() > 1
    return Answer(
        puzzle.skill,
        puzzle.ask,
        _("You ticked {count} cells. Tick only one.", count=ticked.bit_count())
        if is_one_too_many
        else question(puzzle),
        marking.is_right,
        picture(puzzle.position, marks, puzzle),
        [(mark, said[mark]) for mark in named] or _chance_tally(reply, marking.is_right),
        answer_words(puzzle),
        [] if puzzle.ask is Ask.SAFEST else list(_against(puzzle, marking.wrong)),
        solution_panels(puzzle),
    )


def _chance_tally(reply: Reply, is_right: bool) -> list[tuple[str, str]]:
    words = _("You said {chance}.", chance=as_given(reply.chance))
    return [(coach.RIGHT if is_right else coach.WRONG, words)]


def solved(puzzle: Puzzle) -> Drawing:
    """Return a drawing of the puzzle with its answer marked."""
    mark = coach.MINE if puzzle.ask is Ask.MINES else coach.SAFE
    return picture(puzzle.position, {mark: puzzle.answer}, puzzle)


def solution_panels(puzzle: Puzzle) -> list[Panel]:
    """Return a panel for each step of the solution, or for each layout if nothing is certain."""
    position, flags = puzzle.position, puzzle.position.showing(FLAG)
    if puzzle.ask in (Ask.SAFE, Ask.MINES):
        steps = solution_of(puzzle)
        return proof_panels(Proof(steps, flags), position) if steps else []
    return [
        Panel(layout_words(mines & ~flags, position.size.grid), _laid_out(puzzle, mines))
        for mines in islice(layouts(puzzle.knowledge, Budget()), 12)
    ]


def proof_panels(proof: Proof, position: Position) -> list[Panel]:
    said: Sequence[str] = proof_steps(proof, position)
    return [
        Panel(words, picture(position, _marks_for(step, position)), step.supposed)
        for words, step in zip(said, proof.steps, strict=True)
    ]


def picture(
    position: Position, marks: Mapping[str, Cells], puzzle: Puzzle | None = None
) -> Drawing:
    """Return a drawing with these marks, of which later ones cover earlier ones.

    If a `puzzle` is given that asks for the safest cell, its odds are shown too.
    """
    grid = position.size.grid
    marked = {cell: Mark(hint=mark) for mark, cells in marks.items() for cell in grid.cells(cells)}
    if puzzle and puzzle.ask is Ask.SAFEST:
        for cell in grid.cells(puzzle.hidden):
            risk = puzzle.odds.risk(grid.only(cell))
            marked[cell] = marked.get(cell, Mark())._replace(risk=risk)
    if puzzle and puzzle.cell:
        marked[puzzle.cell] = Mark(hint=coach.ASKED)
    return draw(position, marked)


def _marks_for(step: Step, position: Position) -> dict[str, Cells]:
    flags = position.showing(FLAG)
    return {
        coach.CLUE: sum(at(clue.spot) for clue in step.clues) | step.mines & flags,
        coach.MINE: step.mines & ~flags & ~step.cells | (step.cells if step.are_mines else 0),
        coach.SAFE: step.safe & ~step.cells | (0 if step.are_mines else step.cells),
    }


def _against(puzzle: Puzzle, wrong: Cells) -> Iterator[Panel]:
    """Yield layouts that fit the numbers and show why the wrong ticks are wrong."""
    grid = puzzle.position.size.grid
    while wrong:
        mines = layout_against(puzzle, grid.only(grid.first(wrong)))
        shown = wrong & ~mines if puzzle.ask is Ask.MINES else wrong & mines
        yield Panel(why_wrong(puzzle, shown), _laid_out(puzzle, mines, shown))
        wrong &= ~shown


def _laid_out(puzzle: Puzzle, mines: Cells, pointing_at: Cells = 0) -> Drawing:
    grid = puzzle.position.size.grid
    position = puzzle.position.redrawn(mines & puzzle.hidden, MINE)
    return draw(position, dict.fromkeys(grid.cells(pointing_at), Mark(last=True)))
