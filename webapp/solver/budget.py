"""A limit on work. It counts steps, not seconds, so every machine gives the same answer."""

# A step is roughly a microsecond. At the standard levels, only a guess is likely to pass QUICK.
QUICK = 15_000
LIMIT = 200_000


class OutOfBudget(Exception):
    pass


class Budget:
    """The steps that a piece of work may take, and how many it has taken."""

    def __init__(self, limit: int = LIMIT, whole: "Budget | None" = None) -> None:
        self.spent = 0
        self._limit = limit
        self._whole = whole

    def part(self, limit: int) -> "Budget":
        """Return a smaller budget, whose steps count against this one too."""
        return Budget(limit, self)

    @property
    def has_run_out(self) -> bool:
        return self.spent > self._limit

    def spend(self, steps: int) -> None:
        self.spent += steps
        if self._whole:
            self._whole.spend(steps)
        if self.spent > self._limit:
            raise OutOfBudget
