"""Steps of reasoning that are short enough to check by eye.

A step relies on as few known cells as it can. That keeps proofs short, and keeps its words the
same while the player puts flags round it.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import Enum, auto

from webapp.game.grid import Cells, spots
from webapp.solver.clues import Clue, Knowledge

# More numbers than this are too many to add up in one's head.
_MOST_CLUES_IN_A_TOTAL = 4


class Rule(Enum):
    """The kind of reasoning that a step uses."""

    FIRST_OPEN = auto()
    ONE_NUMBER = auto()
    TWO_NUMBERS = auto()
    TOTAL = auto()
    # A trial opens with a supposition, and ends when numbers or the total cannot be met.
    SUPPOSE = auto()
    BROKEN_NUMBER = auto()
    BROKEN_PAIR = auto()
    BROKEN_TOTAL = auto()
    # A trial that would have to branch is told as a single step.
    DEEP = auto()
    DEEP_WITH_TOTAL = auto()

    @property
    def compares_two(self) -> bool:
        return self in (Rule.TWO_NUMBERS, Rule.BROKEN_PAIR)

    @property
    def uses_total(self) -> bool:
        return self in (Rule.TOTAL, Rule.BROKEN_TOTAL, Rule.DEEP_WITH_TOTAL)


@dataclass(frozen=True)
class Step:
    """By this rule and these clues, these cells are all mines, or else all safe."""

    rule: Rule
    clues: tuple[Clue, ...]  # As they stand given `mines` and `safe`, and nothing else.
    cells: Cells
    are_mines: bool
    mines: Cells = 0  # The known mines that it relies on.
    safe: Cells = 0  # The unopened cells that it relies on being safe.
    supposed: bool = False  # It holds only under a supposition, which will prove false.


def one_number(knowledge: Knowledge) -> Iterator[Step]:
    rule, around = Rule.ONE_NUMBER, knowledge.grid.around
    # Safe cells come first, since opening them is what wins the game.
    for clue in knowledge.clues:
        if clue.needs == 0:
            near = around(clue.spot)
            yield _step(knowledge, rule, [clue], clue.cells, are_mines=False, mines=near)
    for clue in knowledge.clues:
        if clue.needs == clue.cells.bit_count():
            near = around(clue.spot)
            yield _step(knowledge, rule, [clue], clue.cells, are_mines=True, safe=near)


def two_numbers(knowledge: Knowledge) -> Iterator[Step]:
    return _pair_steps(knowledge, _undecided(knowledge))


def total(knowledge: Knowledge) -> Iterator[Step]:
    return _total_steps(knowledge, _undecided(knowledge))


def despite_easier_steps(knowledge: Knowledge, about: Cells) -> Iterator[Step]:
    """Yield steps about these cells by a pair or the total, even if one number would do."""
    clues = [clue for clue in knowledge.clues if clue.needs]
    near = knowledge.grid.spread(knowledge.grid.spread(about))
    yield from _pair_steps(knowledge, [clue for clue in clues if clue.cells & near])
    yield from _total_steps(knowledge, clues)


def _pair_steps(knowledge: Knowledge, clues: list[Clue]) -> Iterator[Step]:
    """Yield steps where a number needs so much more than another that its own cells are mines.

    The rest of its mines lie in the cells that they share, and so the other's own cells are safe.
    """
    pairs = [
        (more, fewer)
        for more, fewer in _overlapping(clues)
        if more.needs - fewer.needs == (more.cells & ~fewer.cells).bit_count()
    ]
    for more, fewer in sorted(pairs, key=lambda pair: pair[0].needs - pair[1].needs):
        if mines := more.cells & ~fewer.cells:
            yield _by_pair(knowledge, Rule.TWO_NUMBERS, more, fewer, mines, are_mines=True)
        if safe := fewer.cells & ~more.cells:
            yield _by_pair(knowledge, Rule.TWO_NUMBERS, more, fewer, safe, are_mines=False)


def _total_steps(knowledge: Knowledge, among: list[Clue]) -> Iterator[Step]:
    """Yield steps where numbers that share no cell use up the mines, or leave just enough."""
    for clues, rest, spare in _tallies(knowledge, among):
        if rest and spare in (0, rest.bit_count()):
            yield _by_total(knowledge, Rule.TOTAL, clues, rest, spare > 0, crowded=spare > 0)


def broken_number(knowledge: Knowledge, cell: Cells, *, is_mine: bool) -> Iterator[Step]:
    """Yield steps that disprove what was supposed of a cell, since a number cannot be met."""
    rule = Rule.BROKEN_NUMBER
    for clue in knowledge.clues:
        if clue.needs < 0:
            near = knowledge.grid.around(clue.spot)
            yield _step(knowledge, rule, [clue], cell, are_mines=is_mine, mines=near)
        elif clue.needs > clue.cells.bit_count():
            near = knowledge.grid.around(clue.spot)
            yield _step(knowledge, rule, [clue], cell, are_mines=is_mine, safe=near)


def broken_pair(knowledge: Knowledge, cell: Cells, *, is_mine: bool) -> Iterator[Step]:
    """Yield steps that disprove what was supposed of a cell, since two numbers clash."""
    for more, fewer in _overlapping(_undecided(knowledge)):
        if more.needs - fewer.needs > (more.cells & ~fewer.cells).bit_count():
            yield _by_pair(knowledge, Rule.BROKEN_PAIR, more, fewer, cell, is_mine)


def broken_total(knowledge: Knowledge, cell: Cells, *, is_mine: bool) -> Iterator[Step]:
    """Yield steps that disprove what was supposed of a cell, since the total cannot be met."""
    for clues, rest, spare in _tallies(knowledge, _undecided(knowledge)):
        if not 0 <= spare <= rest.bit_count():
            yield _by_total(knowledge, Rule.BROKEN_TOTAL, clues, cell, is_mine, crowded=spare > 0)


def _step(
    knowledge: Knowledge,
    rule: Rule,
    clues: Iterable[Clue],
    cells: Cells,
    *,
    are_mines: bool,
    mines: Cells = 0,
    safe: Cells = 0,
) -> Step:
    """Return a step that relies on what is known of `mines` and `safe`, and forgets the rest."""
    mines, safe = mines & knowledge.mines, safe & knowledge.safe
    forgotten = (knowledge.mines ^ mines) | (knowledge.safe ^ safe)
    restated = []
    for spot, number, unknown, _ in clues:
        around = knowledge.grid.around(spot)
        needs = number - (around & mines).bit_count()
        restated.append(Clue(spot, number, unknown | around & forgotten, needs))
    return Step(rule, tuple(restated), cells, are_mines, mines, safe)


def _by_pair(
    knowledge: Knowledge, rule: Rule, more: Clue, fewer: Clue, cells: Cells, are_mines: bool
) -> Step:
    """Return a step by two numbers.

    It relies only on safe cells that `more` alone touches, and on mines that `fewer` alone does.
    """
    by_more, by_fewer = knowledge.grid.around(more.spot), knowledge.grid.around(fewer.spot)
    mines, safe = by_fewer & ~by_more, by_more & ~by_fewer
    return _step(knowledge, rule, (more, fewer), cells, are_mines=are_mines, mines=mines, safe=safe)


def _by_total(
    knowledge: Knowledge,
    rule: Rule,
    clues: tuple[Clue, ...],
    cells: Cells,
    are_mines: bool,
    *,
    crowded: bool,
) -> Step:
    """Return a step by the total of mines.

    It relies on a safe cell only if that keeps two clues apart, or takes room from `crowded` mines.
    """
    touched = shared = 0
    for clue in clues:
        around = knowledge.grid.around(clue.spot)
        shared |= touched & around
        touched |= around
    safe = shared | ~touched if crowded else shared
    return _step(
        knowledge, rule, clues, cells, are_mines=are_mines, mines=knowledge.mines, safe=safe
    )


def _tallies(
    knowledge: Knowledge, among: list[Clue]
) -> Iterator[tuple[tuple[Clue, ...], Cells, int]]:
    """Yield choices of clues, each with the cells and the count of mines that it leaves over."""
    fewest = min(knowledge.mines_left, knowledge.unknown.bit_count() - knowledge.mines_left)
    if fewest > 8 * _MOST_CLUES_IN_A_TOTAL:
        return
    for clues in sorted(_apart(among), key=len):
        rest = knowledge.unknown & ~sum(clue.cells for clue in clues)
        yield clues, rest, knowledge.mines_left - sum(clue.needs for clue in clues)


def _undecided(knowledge: Knowledge) -> list[Clue]:
    """Return the clues that decide nothing alone. The others get steps of their own."""
    return [clue for clue in knowledge.clues if 0 < clue.needs < clue.cells.bit_count()]


def _overlapping(clues: list[Clue]) -> Iterator[tuple[Clue, Clue]]:
    touching = defaultdict(list)
    for index, clue in enumerate(clues):
        for spot in spots(clue.cells):
            touching[spot].append(index)
    pairs = {(a, b) for near in touching.values() for a in near for b in near if a != b}
    return ((clues[a], clues[b]) for a, b in sorted(pairs))


def _apart(clues: list[Clue]) -> Iterator[tuple[Clue, ...]]:
    """Yield choices of clues that share no cell: none at all, and a greedy one from each clue."""
    yield ()
    neediest_first = sorted(clues, key=lambda clue: -clue.needs)
    for start in neediest_first:
        chosen, covered = [start], start.cells
        yield (start,)
        for clue in neediest_first:
            if len(chosen) == _MOST_CLUES_IN_A_TOTAL:
                break
            if not clue.cells & covered:
                chosen.append(clue)
                covered |= clue.cells
                yield tuple(chosen)
