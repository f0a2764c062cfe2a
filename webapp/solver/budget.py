"""A limit on work. It counts steps, not seconds, so every machine gives the same answer."""

from collections.abc import Callable

# A step is roughly a microsecond. The standard levels, as people play them, stay under QUICK.
QUICK = 15_000
LIMIT = 200_000
STRIDE = 500


class OutOfBudget(Exception):
    pass


class Budget:
    def __init__(
        self, limit: int = LIMIT, on_progress: Callable[[int], None] = lambda _spent: None
    ) -> None:
        """`on_progress` is told the steps spent so far, each time they pass another `STRIDE`."""
        self.spent = 0
        self._limit = limit
        self._on_progress = on_progress

    def spend(self, steps: int) -> None:
        self.spent += steps
        if self.spent > self._limit:
            raise OutOfBudget
        if self.spent % STRIDE < steps:
            self._on_progress(self.spent)
