"""The letters that tie a sentence to the board.

A sentence names a cell as "(2,3)", which is what a screen reader, a text browser and the prompt
get. A page puts a letter in its place, and the same letter on the cell.
"""

import re
from collections.abc import Mapping, Sequence
from typing import TypeAlias

from webapp.game.grid import Cell

Letters: TypeAlias = Mapping[Cell, str]

SHORT_NAME = re.compile(r"\((\d+),(\d+)\)")
_ALPHABET = "ABCDEGHJKLMNPQRSTUVWYZ"  # F and X are glyphs, and I and O look like numbers.


def cell_named(name: re.Match[str]) -> Cell:
    return Cell(int(name[1]), int(name[2]))


def cells_named(words: str) -> list[Cell]:
    """Return each cell that these words name, in the order of its first mention."""
    return list(dict.fromkeys(map(cell_named, SHORT_NAME.finditer(words))))


def letters_for(steps: Sequence[str]) -> list[Letters]:
    """Return the letters of each step's cells.

    A cell keeps its letter from step to step. If there are too many for that, each step starts
    again from A, and any cell past Z keeps its name.
    """
    named, every = list(map(cells_named, steps)), cells_named(" ".join(steps))
    if len(every) > len(_ALPHABET):
        return [dict(zip(cells, _ALPHABET, strict=False)) for cells in named]
    return [{cell: _ALPHABET[every.index(cell)] for cell in cells} for cells in named]
