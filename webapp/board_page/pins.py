"""An explanation as a page shows it: one step at a time, with each step's cells on the board."""

import re
from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from markupsafe import Markup, escape

from webapp.board_page.advice import CLUE, MINE, SAFE
from webapp.game.grid import Cell, Cells, Grid, at
from webapp.game.position import FLAG, Position
from webapp.solver.proofs import Proof
from webapp.words.hints import Explanation, Part
from webapp.words.letters import SHORT_NAME, Letters, cell_named, letters_for

FRAME = "□"  # In place of a letter, for the cell that has the frame of the last move.
_LETTER = Markup('<span class="named" data-letter="{}"><span>{}</span></span>')


class Pin(NamedTuple):
    """What one step puts on a cell."""

    letter: str = ""
    step: int = 0  # From 1, or 0 if it always shows.
    mark: str = ""
    is_supposed: bool = False
    shade: str = ""  # Which of two numbers that are compared it touches, or is.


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
    parts = words.parts
    letters = letters_for([part.words for part in parts])
    if len(letters) == 1:
        return {cell: (Pin(letter),) for cell, letter in letters[0].items()}
    proof, position = words.proof, words.position
    of_parts = [pins_of(part, proof, position) if proof and position else {} for part in parts]
    aside = hints.keys() - {cell for marks in of_parts for cell in marks}
    pins: dict[Cell, list[Pin]] = defaultdict(list)
    for number, (part, marks, named) in enumerate(zip(parts, of_parts, letters, strict=True), 1):
        if part.step is None:
            marks = {cell: Pin(mark=hints[cell]) for cell in hints if cell in aside | named.keys()}
        if words.action and number == len(letters):  # Every cell to press must be in view.
            for cell, hint in hints.items():
                pin = marks.get(cell, Pin())
                if hint != CLUE or pin.mark:
                    marks[cell] = Pin(mark=hint, shade=pin.shade)
        for cell in {*marks, *named}:
            pin = marks.get(cell, Pin())
            pins[cell].append(pin._replace(letter=named.get(cell, ""), step=number))
    return {cell: tuple(on_it) for cell, on_it in pins.items()}


def pins_of(part: Part, proof: Proof, position: Position) -> dict[Cell, Pin]:
    """Return what a part of a proof relies on, and at the end of a step what it settles."""
    if part.step is None:
        return {}
    step, grid, flags = proof.steps[part.step], position.size.grid, position.showing(FLAG)
    supposed = 0  # These must not pass for settled cells.
    for taken in proof.steps[: part.step + part.concludes]:
        supposed = supposed | taken.cells if taken.supposed else supposed & ~taken.cells
    layers = [
        (CLUE, sum(at(clue.spot) for clue in step.clues) | step.mines & flags),
        (MINE, step.mines & ~flags),
        (SAFE, step.safe),
        (MINE if step.are_mines else SAFE, step.cells if part.concludes else 0),
    ]
    pins = {
        cell: Pin(mark=mark, is_supposed=bool(supposed & grid.only(cell)))
        for mark, cells in layers
        for cell in grid.cells(cells)
    }
    if not step.rule.compares_two:
        return pins
    first, second = (clue.cells | at(clue.spot) for clue in step.clues)
    return shaded(pins, first, second, grid)


def shaded(pins: Mapping[Cell, Pin], first: Cells, second: Cells, grid: Grid) -> dict[Cell, Pin]:
    """Return the pins with two numbers compared. Each is given with the cells that it touches."""
    shades = {"first": first & ~second, "second": second & ~first, "both": first & second}
    return dict(pins) | {
        cell: pins.get(cell, Pin())._replace(shade=shade)
        for shade, cells in shades.items()
        for cell in grid.cells(cells)
    }
