"""A limit on work. It counts steps, not seconds, so every machine gives the same answer."""

from collections.abc import Callable

# A step is roughly a microsecond. The standard levels, as people play them, stay under QUICK.
QUICK = 15_000
LIMIT = 200_000


class OutOfBudget(Exception):
    pass


class Budget:
    def __init__(self, limit: int = LIMIT, when_slow: Callable[[], None] = lambda: None) -> None:
        """`when_slow` is called once, if the work turns out to be more than `QUICK`."""
        self.spent = 0
        self._limit = limit
        self._when_slow = when_slow

    def spend(self, steps: int) -> None:
        self.spent += steps
        if self.spent - steps <= QUICK < self.spent:
            self._when_slow()
        if self.spent > self._limit:
            raise OutOfBudget
