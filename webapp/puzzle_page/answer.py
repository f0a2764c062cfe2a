"""A puzzle's answer, explained in panels that each have a few words and a picture of the board."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from webapp.board_page import advice
from webapp.board_page.cells import Drawing
from webapp.board_page.pins import pins_of
from webapp.game.grid import Cells, at
from webapp.game.position import FLAG, Position
from webapp.puzzle_page.layout_panels import case_panels, layout_panels, listing_panels
from webapp.puzzle_page.pictures import (
    Panel,
    Picture,
    frame_round,
    laid_out,
    lettered,
    picture,
    pinned,
)
from webapp.puzzles.cases import MOST_LAYOUTS_DRAWN
from webapp.puzzles.chance_dealer import obvious_guesses
from webapp.puzzles.puzzle import Ask, Puzzle
from webapp.puzzles.replies import Reply
from webapp.puzzles.solution import layout_against, solution_of
from webapp.solver.budget import Budget, OutOfBudget
from webapp.solver.proofs import Proof
from webapp.solver.skills import Skill
from webapp.words.chances import as_given, why_not_obvious
from webapp.words.hints import proof_parts
from webapp.words.language import _, sentences
from webapp.words.letters import Letters
from webapp.words.reasons import short_names
from webapp.words.skills import answer_words, question, settled_by_counting, why_wrong

_MOST_STEPS = 12
# Every wrong tick is refuted on a puzzle of the dealt size, and the first few on a larger one.
_MOST_HIDDEN_IF_DEALT = 30
_MOST_AGAINST = 4


class Answer(NamedTuple):
    skill: Skill
    ask: Ask
    lead: str  # The question.
    is_right: bool
    drawing: Drawing
    tally: list[tuple[str, str]]  # Each kind of mark on the drawing, and its cells in words.
    words: str
    mines_left: int
    against: list[Panel]  # Why the wrong ticks are wrong.
    steps: list[Panel]
    letters: Letters  # Of the cells that the tally and the words name.


def answer_to(puzzle: Puzzle, reply: Reply) -> Answer:
    marking = puzzle.mark(reply)
    marks = {
        advice.RIGHT: marking.right,
        advice.MISSED: marking.missed,
        advice.WRONG: marking.wrong,
    }
    if puzzle.ask.is_typed:
        said = _("You said {chance}.", chance=as_given(reply.number))
        tally = [(advice.RIGHT if marking.is_right else advice.WRONG, said)]
        against = (
            _against_the_obvious(puzzle, reply) if puzzle.cell and not marking.is_right else []
        )
    else:
        tally = [(mark, _tallied(puzzle, mark, cells)) for mark, cells in marks.items() if cells]
        most = _MOST_AGAINST if puzzle.hidden.bit_count() > _MOST_HIDDEN_IF_DEALT else None
        against = list(islice(_against(puzzle, marking.wrong), most))
    summing_up = sentences(*(words for _mark, words in tally), answer_words(puzzle))
    if puzzle.one_will_do:
        marks = {advice.SAFE: puzzle.answer} | marks
    whole = Panel(summing_up, picture(puzzle.position, marks, puzzle))
    whole, *panels = lettered([whole, *against, *_solution(puzzle)])
    return Answer(
        puzzle.skill,
        puzzle.ask,
        question(puzzle),
        marking.is_right,
        whole.drawing,
        tally,
        answer_words(puzzle),
        puzzle.knowledge.mines_left,
        panels[: len(against)],
        panels[len(against) :],
        whole.letters,
    )


def solved(puzzle: Puzzle) -> Picture:
    """Return a picture of the puzzle with its answer marked."""
    mark = advice.MINE if puzzle.ask is Ask.MINES else advice.SAFE
    return picture(puzzle.position, {mark: puzzle.answer}, puzzle)


def solution_panels(puzzle: Puzzle) -> list[Panel]:
    return lettered(_solution(puzzle))


def worked_out(puzzle: Puzzle, moral: str = "") -> list[Panel]:
    """Return the solution's panels, and then one with the answer."""
    answer = Panel(sentences(answer_words(puzzle), moral), solved(puzzle))
    return lettered([*_solution(puzzle), answer])


def _solution(puzzle: Puzzle) -> list[Panel]:
    """Return the explanation: steps for what is certain, and layouts for what is not.

    However large the puzzle, it has only a few more panels than a dealt one.
    """
    odds, grid, answer = puzzle.odds, puzzle.position.size.grid, puzzle.answer
    if puzzle.ask is Ask.LAYOUTS:
        return listing_panels(puzzle)
    if puzzle.ask in (Ask.SAFEST, Ask.CHANCE):
        if odds.layouts <= MOST_LAYOUTS_DRAWN:
            return layout_panels(puzzle)
        if answer & ~odds.safe & ~odds.mines:
            return case_panels(puzzle, grid.only(grid.first(answer)))
    return _step_panels(puzzle)


def proof_panels(proof: Proof, position: Position) -> list[Panel]:
    panels = []
    for part in proof_parts(proof, position):
        step, grid = proof.steps[part.step or 0], position.size.grid
        # Every part of a step has the same frame, so that the picture stays still.
        relied_on = step.mines & position.showing(FLAG) | sum(at(clue.spot) for clue in step.clues)
        frame = frame_round(relied_on | step.cells, grid)
        shown = pinned(position, pins_of(part, proof, position), frame)
        panels.append(Panel(part.words, shown, step.supposed))
    return panels


def _step_panels(puzzle: Puzzle) -> list[Panel]:
    """Return a panel for each of the first steps, and one for whatever they leave."""
    position, steps, left = puzzle.position, [], puzzle.answer
    with suppress(OutOfBudget):
        steps = list(solution_of(puzzle)[:_MOST_STEPS])
    while steps and steps[-1].supposed:
        steps.pop()
    for step in steps:
        left &= ~(0 if step.supposed else step.cells)
    panels = proof_panels(Proof(tuple(steps), position.showing(FLAG)), position) if steps else []
    if left:
        grid, are_mines = position.size.grid, bool(left & puzzle.odds.mines)
        marks = {advice.MINE if are_mines else advice.SAFE: left}
        shown = picture(position, marks, frame=frame_round(left, grid))
        panels.append(Panel(settled_by_counting(left, grid, are_mines=are_mines), shown))
    return panels


def _tallied(puzzle: Puzzle, mark: str, marked: Cells) -> str:
    cells = short_names(marked, puzzle.position.size.grid)
    if puzzle.ask is Ask.SAFEST:
        return {
            advice.RIGHT: _("Ticked, and safest: {cells}.", cells=cells),
            advice.MISSED: _("Safest: {cells}.", cells=cells),
            advice.WRONG: _("Ticked, but riskier: {cells}.", cells=cells),
        }[mark]
    return {
        advice.RIGHT: _("Right: {cells}.", cells=cells),
        advice.MISSED: _("Missed: {cells}.", cells=cells),
        advice.WRONG: _("Wrong: {cells}.", cells=cells),
    }[mark]


def _against(puzzle: Puzzle, wrong: Cells) -> Iterator[Panel]:
    """Yield layouts that fit the numbers and show why the wrong ticks are wrong."""
    grid, budget = puzzle.position.size.grid, Budget()
    with suppress(OutOfBudget):
        while wrong and puzzle.ask is not Ask.SAFEST:
            tick = grid.only(grid.first(wrong))
            frame = frame_round(tick, grid)
            in_view = frame.cells(grid)
            if in_view != grid.all:  # Cells that touch no number would only clutter it.
                in_view &= ~puzzle.knowledge.inland | tick
            mines = layout_against(puzzle, tick, in_view, budget)
            shown = wrong & in_view & (~mines if puzzle.ask is Ask.MINES else mines)
            yield Panel(why_wrong(puzzle, shown), laid_out(puzzle, mines, shown, frame))
            wrong &= ~shown


def _against_the_obvious(puzzle: Puzzle, reply: Reply) -> list[Panel]:
    """Return a panel if a wrong chance is just what one number, or the mines left, suggests."""
    grid = puzzle.position.size.grid
    for guess, number in obvious_guesses(puzzle).items():
        if reply.is_near(guess):
            frame = frame_round(number | puzzle.asked, grid)
            shown = picture(puzzle.position, {advice.CLUE: number}, puzzle, frame)
            return [Panel(why_not_obvious(guess, number, grid), shown)]
    return []
