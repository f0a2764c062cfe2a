"""Steps of reasoning that fit in a sentence."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto

from webapp.game.grid import Cells, Grid, at, spots
from webapp.solver.clues import Clue, Knowledge

# More numbers than this are too many to add up in one's head.
_MOST_CLUES_IN_A_TOTAL = 4


class Rule(Enum):
    FIRST_OPEN = auto()
    ONE_NUMBER = auto()
    TWO_NUMBERS = auto()
    TOTAL = auto()
    DEEP = auto()
    DEEP_WITH_TOTAL = auto()


@dataclass(frozen=True)
class Step:
    """By this rule and these clues, these cells are all mines, or else all safe."""

    rule: Rule
    clues: tuple[Clue, ...]
    cells: Cells
    are_mines: bool
    mines_left: int = 0  # For the rules that use the total.
    known: Cells = 0  # The mines that were proven before it.

    def premises(self, grid: Grid) -> Cells:
        """The known mines that someone following this step has to count."""
        if self.rule in (Rule.TOTAL, Rule.DEEP_WITH_TOTAL):
            return self.known
        return self.known & grid.spread(sum(at(clue.spot) for clue in self.clues))


def one_number(knowledge: Knowledge) -> Iterator[Step]:
    # Safe cells come first, since opening them is what wins the game.
    for clue in knowledge.clues:
        if clue.needs == 0:
            yield Step(Rule.ONE_NUMBER, (clue,), clue.cells, are_mines=False)
    for clue in knowledge.clues:
        if clue.needs == clue.cells.bit_count():
            yield Step(Rule.ONE_NUMBER, (clue,), clue.cells, are_mines=True)


def two_numbers(knowledge: Knowledge) -> Iterator[Step]:
    """One number needs so much more than another that all its own cells must be mines.

    The rest of its mines lie in the cells that they share, and so the other's own cells are safe.
    """
    steps = []
    for more, fewer in _overlapping(knowledge.clues):
        mines, safe = more.cells & ~fewer.cells, fewer.cells & ~more.cells
        if more.needs - fewer.needs == mines.bit_count():
            if mines:
                steps.append(Step(Rule.TWO_NUMBERS, (more, fewer), mines, are_mines=True))
            if safe:
                steps.append(Step(Rule.TWO_NUMBERS, (more, fewer), safe, are_mines=False))
    return iter(sorted(steps, key=lambda step: step.clues[0].needs - step.clues[1].needs))


def total(knowledge: Knowledge) -> Iterator[Step]:
    """Numbers that share no cell use up the mines, or leave just enough to fill the rest."""
    fewest = min(knowledge.mines_left, knowledge.unknown.bit_count() - knowledge.mines_left)
    if fewest > 8 * _MOST_CLUES_IN_A_TOTAL:
        return
    for clues in sorted(_apart(knowledge.clues), key=len):
        rest = knowledge.unknown & ~sum(clue.cells for clue in clues)
        spare = knowledge.mines_left - sum(clue.needs for clue in clues)
        if rest and spare in (0, rest.bit_count()):
            yield Step(Rule.TOTAL, clues, rest, spare > 0, knowledge.mines_left)


EASIEST_FIRST = (one_number, two_numbers, total)


def _overlapping(clues: list[Clue]) -> Iterator[tuple[Clue, Clue]]:
    touching = defaultdict(list)
    for index, clue in enumerate(clues):
        for spot in spots(clue.cells):
            touching[spot].append(index)
    pairs = {(a, b) for near in touching.values() for a in near for b in near if a != b}
    return ((clues[a], clues[b]) for a, b in sorted(pairs))


def _apart(clues: list[Clue]) -> Iterator[tuple[Clue, ...]]:
    """Some choices of clues that share no cell: none at all, and a greedy one from each clue."""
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
