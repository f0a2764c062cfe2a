"""A limit on work. It counts steps, not seconds, so every machine gives the same answer."""

# A step is roughly a microsecond. The standard levels, as people play them, stay under QUICK.
QUICK = 15_000
LIMIT = 200_000


class OutOfBudget(Exception):
    pass


class Budget:
    """The steps that a piece of work may take, and how many it has taken."""

    def __init__(self, limit: int = LIMIT) -> None:
        self.spent = 0
        self._limit = limit

    @property
    def has_run_out(self) -> bool:
        return self.spent > self._limit

    def spend(self, steps: int) -> None:
        self.spent += steps
        if self.spent > self._limit:
            raise OutOfBudget
