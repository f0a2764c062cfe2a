"""One measured figure, beside its target."""

from typing import NamedTuple


class Figure(NamedTuple):
    name: str
    value: float
    unit: str
    limit: float | None = None  # The target: the value should be at most this.
    detail: str = ""  # The raw measurements behind a ratio.
    at_least: bool = False  # The target is the other way round.


def ratio(name: str, ours: float, peer: str, theirs: float, limit: float | None) -> Figure:
    return Figure(name, ours / theirs, "×", limit, f"{ours:.2f} ms; {peer} {theirs:.2f} ms")
