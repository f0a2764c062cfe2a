"""One measured figure, beside its budget."""

from collections import Counter
from typing import NamedTuple


class Figure(NamedTuple):
    name: str
    value: float
    unit: str
    budget: float | None = None  # The most that the value should be.
    detail: str = ""

    @property
    def row(self):
        """The figure as a row of a Markdown table."""
        budget = "none" if self.budget is None else self._with_unit(self.budget)
        missed = " (missed)" if self.budget is not None and self.value > self.budget else ""
        return f"| {self.name} | {self._with_unit(self.value)}{missed} | {budget} | {self.detail} |"

    def _with_unit(self, value):
        number = f"{value:.3g}" if value < 100 else f"{value:,.0f}"
        return f"{number}×" if self.unit == "×" else f"{number} {self.unit}".strip()


def faults(name, lessons):
    """Return the figure that counts errors and lost moves, and names the commonest."""
    found = Counter(fault for lesson in lessons for fault in lesson.faults)
    kinds = [f"{count} × {kind}" for kind, count in found.most_common(4)]
    detail = "; ".join([f"of {sum(len(lesson.waits) for lesson in lessons):,}", *kinds])
    return Figure(f"Errors and lost moves {name}", found.total(), "", 0, detail)


def ratio(name, ours, theirs, budget=None):
    """Return the figure that compares two times in milliseconds."""
    return Figure(name, ours / theirs, "×", budget, f"{ours:.1f} ms against {theirs:.1f} ms")
