"""`python -m tests.benchmarks [PART ...]` prints every figure, as docs/performance.md has them."""

import sys
from importlib import import_module

PARTS = ("moves", "memory", "painting", "classes", "solver", "faults")


def row(figure):
    limit = "" if figure.limit is None else f"{figure.limit:g}"
    missed = " (missed)" if limit and figure.value > figure.limit else ""
    value = f"{figure.value:.3g}" if figure.value < 1000 else f"{figure.value:.0f}"
    measured = f"{value}{'' if figure.unit == '×' else ' '}{figure.unit}".strip()
    return f"| {figure.name} | {measured} | {limit}{missed} | {figure.detail} |"


if not set(sys.argv[1:]) <= set(PARTS):
    sys.exit(f"The parts are: {', '.join(PARTS)}.")
print("| Figure | Measured | At most | Detail |\n|---|---|---|---|")
for part in sys.argv[1:] or PARTS:
    for figure in import_module(f"tests.benchmarks.{part}").measure():
        print(row(figure), flush=True)
