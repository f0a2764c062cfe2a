"""Taking steps one after another, and keeping only those that a conclusion depends on."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from webapp.game.grid import Cells
from webapp.solver.budget import Budget
from webapp.solver.clues import Knowledge
from webapp.solver.steps import Rule, Step, one_number, total, two_numbers

EASIEST_FIRST = (Rule.ONE_NUMBER, Rule.TWO_NUMBERS, Rule.TOTAL)

# Each rule's search, and what it costs for each clue.
_SEARCHES = {
    Rule.ONE_NUMBER: (one_number, 1),
    Rule.TWO_NUMBERS: (two_numbers, 12),
    Rule.TOTAL: (total, 12),
}
_COST_OF_A_FIND = 10


def steps_by(rule: Rule, knowledge: Knowledge, budget: Budget) -> Iterator[Step]:
    """Yield every step that one of `EASIEST_FIRST` can take right now."""
    search, cost = _SEARCHES[rule]
    budget.spend(cost * (len(knowledge.clues) + 10))
    for step in search(knowledge):
        budget.spend(_COST_OF_A_FIND)
        yield step


class Chain:
    """The steps that some rules take from what is known. It is usable after a budget runs out."""

    def __init__(self, knowledge: Knowledge, rules: Sequence[Rule] = EASIEST_FIRST) -> None:
        self.knowledge = knowledge
        self.steps: list[Step] = []  # No two of them conclude the same cell.
        self._rules = rules

    def follow(self, budget: Budget, *, until: Cells = 0) -> None:
        """Go on until nothing more follows, or one of these cells is decided."""
        while not until & ~self.knowledge.unknown and self.advance(budget):
            pass

    def advance(self, budget: Budget) -> bool:
        """Take every step of the first rule that has any, and say whether one had."""
        for rule in self._rules:
            taken, mines, safe = [], 0, 0
            for step in steps_by(rule, self.knowledge, budget):
                if new := step.cells & ~(mines | safe):
                    taken.append(replace(step, cells=new))
                    if step.are_mines:
                        mines |= new
                    else:
                        safe |= new
            if taken:
                self.steps += taken
                self.knowledge = self.knowledge.learning(mines=mines, safe=safe)
                return True
        return False

    def ways_to(self, cells: Cells) -> Iterator[tuple[Step, ...]]:
        """Yield, for each step that decided some of these cells, all the steps that prove them."""
        for step in self.steps:
            if step.cells & cells:
                yield self.leading_to(replace(step, cells=step.cells & cells))

    def leading_to(self, *last: Step) -> tuple[Step, ...]:
        """Return these steps, after the ones that they depend on, each cut down to what is used."""
        needed = 0
        for step in last:
            needed |= step.mines | step.safe
        earlier = []
        for step in reversed(self.steps):
            if step.cells & needed:
                earlier.append(replace(step, cells=step.cells & needed))
                needed |= step.mines | step.safe
        return (*reversed(earlier), *last)
