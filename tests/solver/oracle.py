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


def layouts_fitting(position):
    size = position.size
    unopened, hit = named(position.unopened, position), set(named(position.showing("X"), position))
    numbers = [
        (neighbours(cell, size), int(position.glyph(cell).replace(".", "0")))
        for cell in named(position.showing(".12345678"), position)
    ]
    return [
        mines
        for mines in map(hit.union, combinations(unopened, max(size.mines - len(hit), 0)))
        if len(mines) == size.mines and all(len(near & mines) == n for near, n in numbers)
    ]


def true_odds(position):
    """Each unopened cell's chance of a mine, by trying every layout."""
    layouts, unopened = layouts_fitting(position), named(position.unopened, position)
    return {cell: Fraction(sum(cell in m for m in layouts), len(layouts)) for cell in unopened}


def outcomes(step, position, mines, safe):
    """Every set of the step's cells that its own clues allow to be mines, given these cells."""
    size, grid = position.size, position.size.grid
    unknown = set(named(position.showing("#FX") & ~mines & ~safe, position))
    clues = []
    for clue in step.clues:
        cell = grid.cell_at(clue.spot)
        around = neighbours(cell, size)
        number = int(position.glyph(cell).replace(".", "0"))
        clues.append((around & unknown, number - len(around & set(named(mines, position)))))
        assert (clue.number, set(named(clue.cells, position)), clue.needs) == (number, *clues[-1])

    concluded = set(named(step.cells, position)) & unknown
    covered = concluded.union(*(cells for cells, _ in clues))
    left = size.mines - mines.bit_count()
    counts = range(len(covered) + 1)
    if step.rule.uses_total:
        counts = range(max(left - len(unknown - covered), 0), left + 1)
    return {
        frozenset(concluded.intersection(chosen))
        for count in counts
        for chosen in combinations(covered, count)
        if all(len(cells.intersection(chosen)) == needs for cells, needs in clues)
    }


def follows(step, position):
    forced = frozenset(named(step.cells, position) if step.are_mines else ())
    return outcomes(step, position, step.mines, step.safe) == {forced}


def check_proof(proof, position):
    """Assert that each step follows from the earlier ones, and that every marked cell is right."""
    grid, hit = position.size.grid, position.showing("X")
    truth = true_odds(position)
    true_mines = hit | sum(grid.only(cell) for cell, risk in truth.items() if risk == 1)
    true_safe = sum(grid.only(cell) for cell, risk in truth.items() if risk == 0)
    assert not proof.granted & ~(true_mines & position.showing("FX"))
    assert not proof.mines_on_the_way & ~true_mines
    assert not proof.safe_on_the_way & ~true_safe
    assert proof.cells
    assert not proof.cells & ~(true_mines if proof.are_mines else true_safe)

    # Cells that are established, by whether they are mines.
    known = {True: proof.granted | proof.skipped & true_mines, False: proof.skipped & true_safe}
    supposition = before = None
    for step in proof.steps:
        assert not step.mines & ~known[True]
        assert not step.safe & ~known[False]
        if step.rule is Rule.SUPPOSE:
            supposition, before = step, dict(known)
        elif step.rule in (Rule.BROKEN_NUMBER, Rule.BROKEN_PAIR, Rule.BROKEN_TOTAL):
            assert not outcomes(step, position, step.mines, step.safe)
            assert (step.cells, step.are_mines) == (supposition.cells, not supposition.are_mines)
            supposition, known = None, before
        else:
            assert follows(step, position)
        assert step.supposed == bool(supposition)
        known[step.are_mines] |= step.cells
    assert not supposition
    marked = proof.mines_on_the_way | proof.safe_on_the_way | proof.granted | proof.steps[-1].cells
    assert marked == known[True] | known[False]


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
