"""An explanation as a page shows it: one step at a time, with each step's cells on the board."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from markupsafe import Markup, escape

from webapp.board_page.advice import CLUE, MINE, SAFE
from webapp.game.grid import Cell, Cells, at
from webapp.game.position import FLAG, Position
from webapp.solver.proofs import Proof
from webapp.solver.steps import Step
from webapp.words.hints import Explanation
from webapp.words.letters import SHORT_NAME, Letters, cell_named, letters_for

FRAME = "□"  # In place of a letter, for the cell that has the frame of the last move.
_LETTER = Markup('<span class="named" data-letter="{}"><span>{}</span></span>')


class Pin(NamedTuple):
    """What one step puts on a cell."""

    letter: str = ""
    step: int = 0  # From 1, or 0 if it always shows.
    mark: str = ""
    is_supposed: bool = False


def pointed(words: str, letters: Letters) -> Markup:
    """Return words as HTML, in which the stylesheet puts each cell's letter in its name's place."""

    def lettered(name: re.Match[str]) -> str:
        letter = letters.get(cell_named(name))
        return _LETTER.format(letter, name[0]) if letter else name[0]

    return Markup(SHORT_NAME.sub(lettered, escape(words)))


def told(words: Explanation) -> list[Markup]:
    """Return the HTML of each part of an explanation that is shown on its own."""
    parts = [part.words for part in words.parts]
    return list(map(pointed, parts, letters_for(parts)))


def pins_for(words: Explanation, hints: Mapping[Cell, str]) -> dict[Cell, tuple[Pin, ...]]:
    """Return the pins of an explanation, whose marks as a whole are `hints`.

    If it has several parts, pins take the place of those marks, so that each part shows its own.
    """
    letters = letters_for([part.words for part in words.parts])
    if len(letters) == 1:
        return {cell: (Pin(letter),) for cell, letter in letters[0].items()}
    steps = list(_pins_of_steps(words))
    aside = hints.keys() - {cell for step in steps for cell in step}
    pins: dict[Cell, list[Pin]] = defaultdict(list)
    for number, (part, named) in enumerate(zip(words.parts, letters, strict=True), start=1):
        if part.step is None:
            marks = {cell: Pin(mark=hints[cell]) for cell in hints if cell in aside | named.keys()}
        else:
            marks = steps[part.step]
        if words.action and number == len(letters):  # Every cell to press must be in view.
            due = (cell for cell in hints if hints[cell] != CLUE or cell in marks)
            marks = marks | {cell: Pin(mark=hints[cell]) for cell in due}
        for cell in {*marks, *named}:
            pin = marks.get(cell, Pin())
            pins[cell].append(pin._replace(letter=named.get(cell, ""), step=number))
    return {cell: tuple(on_it) for cell, on_it in pins.items()}


def marks_of_step(step: Step, position: Position) -> dict[str, Cells]:
    flags = position.showing(FLAG)
    return {
        CLUE: sum(at(clue.spot) for clue in step.clues) | step.mines & flags,
        MINE: step.mines & ~flags & ~step.cells | (step.cells if step.are_mines else 0),
        SAFE: step.safe & ~step.cells | (0 if step.are_mines else step.cells),
    }


def supposed_cells(proof: Proof) -> Iterator[Cells]:
    """Yield the cells that each step only supposes, which must not pass for settled ones."""
    supposed = 0
    for step in proof.steps:
        supposed = supposed | step.cells if step.supposed else supposed & ~step.cells
        yield supposed


def _pins_of_steps(words: Explanation) -> Iterator[dict[Cell, Pin]]:
    if not (words.proof and words.position):
        return
    grid = words.position.size.grid
    for step, supposed in zip(words.proof.steps, supposed_cells(words.proof), strict=True):
        yield {
            cell: Pin(mark=mark, is_supposed=bool(supposed & grid.only(cell)))
            for mark, cells in marks_of_step(step, words.position).items()
            for cell in grid.cells(cells)
        }
