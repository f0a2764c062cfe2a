"""Slow and obvious answers, to check the solver against."""

from fractions import Fraction
from itertools import combinations, permutations

from hypothesis import strategies as st

from tests.drawing import named
from tests.game.oracle import as_bits, cells_of, neighbours
from webapp.game.board import Board
from webapp.game.sizes import Size
from webapp.solver.steps import Rule

SMALL = [Size(1, 9, 3), Size(7, 2, 4), Size(3, 5, 4), Size(4, 4, 5), Size(4, 5, 4), Size(3, 4, 7)]


def scattered(size, rng):
    """A game in play with numbers here and there, flags right and wrong, and maybe a hit mine."""
    cells = rng.sample(cells_of(size), size.rows * size.columns)
    mines, safe = cells[: size.mines], cells[size.mines :]
    opened = safe[: rng.randint(size.safe_cells // 3, size.safe_cells - 1)]
    opened += mines[: rng.randint(0, 1)]
    flags = mines[: rng.randint(0, size.mines)] + safe[len(safe) - rng.randint(0, 1) :]
    sets = (as_bits(each, size) for each in (mines, opened, set(flags) - set(opened)))
    return Board(size, *sets, survives_mines=True)


small_games = st.builds(scattered, st.sampled_from(SMALL), st.randoms(use_true_random=True))


def true_odds(position):
    """Each unopened cell's chance of a mine, by trying every layout."""
    size = position.size
    unopened, hit = named(position.unopened, position), set(named(position.showing("X"), position))
    numbers = [
        (neighbours(cell, size), int(position.glyph(cell).replace(".", "0")))
        for cell in named(position.showing(".12345678"), position)
    ]
    layouts = [
        mines
        for mines in map(hit.union, combinations(unopened, size.mines - len(hit)))
        if all(len(around & mines) == number for around, number in numbers)
    ]
    return {cell: Fraction(sum(cell in m for m in layouts), len(layouts)) for cell in unopened}


def follows(step, position, premises):
    """Whether the step's own clues force its conclusion, granted some of these mines."""
    size = position.size
    hit = position.showing("X")
    granted = set(named(premises | hit, position))
    hidden = set(named(position.unopened, position))
    clues = []
    for clue in step.clues:
        cell = size.grid.cell_at(clue.spot)
        cells = set(named(clue.cells, position))
        left_out = neighbours(cell, size) & (hidden | granted) - cells
        shown = int(position.glyph(cell).replace(".", "0"))
        if left_out - granted or (clue.number, clue.needs) != (shown, shown - len(left_out)):
            return False
        clues.append((cells, clue.needs))

    concluded = set(named(step.cells, position))
    covered = concluded.union(*(cells for cells, _ in clues))
    if step.rule in (Rule.TOTAL, Rule.DEEP_WITH_TOTAL):
        elsewhere = len(hidden) + hit.bit_count() - (size.mines - step.mines_left) - len(covered)
        counts = range(max(step.mines_left - elsewhere, 0), step.mines_left + 1)
    else:
        counts = range(min(len(covered), size.mines) + 1)
    outcomes = {
        frozenset(concluded.intersection(mines))
        for count in counts
        for mines in combinations(covered, count)
        if all(len(cells.intersection(mines)) == needs for cells, needs in clues)
    }
    return outcomes == {frozenset(concluded if step.are_mines else ())}


def stuck_cells(size, mines, first):
    """What is undecided after counting with one number and two at a time."""
    mines = set(size.grid.cells(mines))
    around = {cell: neighbours(cell, size) for cell in cells_of(size)}
    undecided = set(around) - {first}
    while undecided - mines:
        seen = (around[cell] & undecided for cell in set(around) - undecided - mines)
        clues = [(cells, len(cells & mines)) for cells in seen if cells]
        decided = [cells for cells, needs in clues if needs in (0, len(cells))] or [
            a ^ b
            for (a, a_needs), (b, b_needs) in permutations(clues, 2)
            if a & b and a != b and a_needs - b_needs == len(a - b)
        ]
        if not decided:
            return undecided
        undecided.difference_update(*decided)
    return set()
