"""The rules once more, with plain sets and no cleverness, to check the real ones against."""

from itertools import product

from hypothesis import strategies as st

from webapp.game.board import Board
from webapp.game.grid import Cell
from webapp.game.moves import Move, Verb
from webapp.game.sizes import Size


def cells_of(size):
    return [Cell(*at) for at in product(range(1, size.rows + 1), range(1, size.columns + 1))]


def neighbours(cell, size):
    rows = range(max(cell.row - 1, 1), min(cell.row + 1, size.rows) + 1)
    columns = range(max(cell.column - 1, 1), min(cell.column + 1, size.columns) + 1)
    return {Cell(*at) for at in product(rows, columns)} - {cell}


def as_bits(cells, size):
    return sum(size.grid.only(cell) for cell in set(cells))


@st.composite
def boards(draw, longest_side=6, most_mines=12):
    """A small board with its mines laid, and nothing open."""
    rows = draw(st.integers(1, longest_side))
    columns = draw(st.integers(2 if rows == 1 else 1, longest_side))
    size = Size(rows, columns, draw(st.integers(1, min(most_mines, rows * columns - 1))))
    mines = draw(st.randoms(use_true_random=True)).sample(cells_of(size), size.mines)
    return Board(size, as_bits(mines, size), survives_mines=draw(st.booleans()))


@st.composite
def games(draw):
    """A board, and moves to try on it, legal or not."""
    board = draw(boards())
    move = st.builds(Move, st.sampled_from(Verb), st.sampled_from(cells_of(board.size)))
    return board, draw(st.lists(move, min_size=8, max_size=30))


class NaiveGame:
    def __init__(self, board):
        self.size, self.survives_mines = board.size, board.survives_mines
        self.mines = set(board.size.grid.cells(board.mines))
        self.opened, self.flags = set(), set()

    @property
    def lost(self):
        return bool(self.opened & self.mines) and not self.survives_mines

    @property
    def won(self):
        return not self.lost and self.opened | self.mines == set(cells_of(self.size))

    def number(self, cell):
        return len(neighbours(cell, self.size) & self.mines)

    def play(self, move):
        """Whether the move was legal. Opening a flag counts as confirmed."""
        cell = move.cell
        if self.won or self.lost:
            return False
        if move.verb is Verb.CHORD:
            return self._chord(cell)
        if move.verb is Verb.FLAG_AROUND:
            return self._flag_around(cell)
        if cell in self.opened:
            return False
        if move.verb is Verb.OPEN:
            self.flags.discard(cell)
            self._open(cell)
            return True
        if (cell in self.flags) == (move.verb is Verb.FLAG):
            return False
        self.flags ^= {cell}
        return True

    def picture(self):
        glyphs = "".join(map(self._glyph, cells_of(self.size)))
        width = self.size.columns
        return [glyphs[start : start + width] for start in range(0, len(glyphs), width)]

    def _chord(self, cell):
        around = neighbours(cell, self.size)
        closed = around - self.opened - self.flags
        marked = around & (self.flags | self.opened & self.mines)
        if cell not in self.opened - self.mines or not closed or len(marked) != self.number(cell):
            return False
        for other in closed:
            self._open(other)
        return True

    def _flag_around(self, cell):
        around = neighbours(cell, self.size)
        places = around - (self.opened - self.mines)
        new = around - self.opened - self.flags
        if cell not in self.opened - self.mines or not new or len(places) != self.number(cell):
            return False
        self.flags |= new
        return True

    def _open(self, cell):
        self.opened.add(cell)
        if cell not in self.mines and self.number(cell) == 0:
            for other in neighbours(cell, self.size) - self.opened - self.flags:
                self._open(other)

    def _glyph(self, cell):
        is_mine = cell in self.mines
        if cell in self.opened:
            return "X" if is_mine else str(self.number(cell) or ".")
        if cell in self.flags:
            return "!" if self.lost and not is_mine else "F"
        if self.won:
            return "F"
        return "*" if self.lost and is_mine else "#"
