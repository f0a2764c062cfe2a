"""The best play when few layouts are left, found by trying every way to go on."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations
from math import comb
from typing import NamedTuple, TypeAlias

from webapp.game.grid import Cells, at, spots
from webapp.solver.budget import Budget
from webapp.solver.clues import Knowledge

# A set of layouts is one integer, with a bit for each.
_Layouts: TypeAlias = int


class BestEnding(NamedTuple):
    cells: Cells  # Each of them is a best one to open.
    wins: int  # The layouts that the best play wins.


class _Option(NamedTuple):
    """A cell to open."""

    cell: Cells
    safe_in: _Layouts
    by_number: list[_Layouts]  # The same layouts, split by the number that it shows.

    def outcomes(self, fitting: _Layouts) -> list[_Layouts]:
        return [outcome for showing in self.by_number if (outcome := showing & fitting)]


def best_ending(knowledge: Knowledge, budget: Budget) -> BestEnding:
    """Return the cells that win the most layouts. No unknown cell may be certain."""
    layouts = _every_layout(knowledge, budget)
    options = list(_options(knowledge, layouts, budget))
    # A cell that can show only one number tells nothing, so it never hurts to leave it until last.
    options = [option for option in options if len(option.by_number) > 1] or options
    options.sort(key=lambda option: -option.safe_in.bit_count())
    search, best = _Search(budget), BestEnding(0, 1)
    for option in options:
        wins = search.wins_after(option.by_number, options, wanted=best.wins)
        if wins > best.wins:
            best = BestEnding(option.cell, wins)
        elif wins == best.wins:
            best = BestEnding(best.cells | option.cell, wins)
    return best


class _Search:
    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self._known: dict[_Layouts, int] = {}

    def wins_after(self, outcomes: list[_Layouts], options: list[_Option], wanted: int = 0) -> int:
        """Return the layouts won after a move, or 0 as soon as they must be fewer than `wanted`."""
        wins = sum(map(int.bit_count, outcomes))
        for outcome in outcomes:
            if wins < wanted:
                return 0
            if outcome.bit_count() > 1:
                if outcome not in self._known:
                    self._known[outcome] = self._wins(outcome, options)
                wins -= outcome.bit_count() - self._known[outcome]
        return wins

    def _wins(self, fitting: _Layouts, options: list[_Option]) -> int:
        self._budget.spend(3 + len(options) // 2)
        guesses = []
        for option in options:
            survived = option.safe_in & fitting
            if survived and len(outcomes := option.outcomes(survived)) > 1:
                if survived == fitting:
                    return self.wins_after(outcomes, options)
                guesses.append((survived.bit_count(), outcomes, option))
        guesses.sort(key=lambda guess: -guess[0])
        telling = [option for _, _, option in guesses]
        best = 1  # With nothing to learn, the player can only bet on one layout.
        for survivals, outcomes, _ in guesses:
            if survivals <= best:
                break
            self._budget.spend(1)
            best = max(best, self.wins_after(outcomes, telling, wanted=best + 1))
        return best


def _options(knowledge: Knowledge, layouts: list[Cells], budget: Budget) -> Iterator[_Option]:
    for spot in spots(knowledge.unknown):
        budget.spend(1 + len(layouts) // 5)
        cell, around = at(spot), knowledge.grid.around(spot)
        showing: dict[int, _Layouts] = defaultdict(int)
        for index, mines in enumerate(layouts):
            if not mines & cell:
                showing[(mines & around).bit_count()] |= 1 << index
        yield _Option(cell, sum(showing.values()), list(showing.values()))


def _every_layout(knowledge: Knowledge, budget: Budget) -> list[Cells]:
    """Return the layouts of the unknown cells, laying one number's mines at a time.

    It is far quicker than `layouts`, which works out the odds at each cell to keep them in order.
    """
    layouts, unlaid = [0], knowledge.unknown
    demands = [(clue.cells, clue.needs) for clue in knowledge.clues]
    demands.append((knowledge.unknown, knowledge.mines_left))
    while demands:
        budget.spend(len(demands) + len(layouts))
        cells, needs = min(demands, key=lambda demand: (demand[0] & unlaid).bit_count())
        demands.remove((cells, needs))
        fresh, longer = [at(spot) for spot in spots(cells & unlaid)], []
        for mines in layouts:
            if (missing := needs - (mines & cells).bit_count()) >= 0:
                budget.spend(comb(len(fresh), missing))
                longer += [mines | sum(more) for more in combinations(fresh, missing)]
        layouts, unlaid = longer, unlaid & ~cells
    return layouts
