"""`python -m tests.benchmarks [PART ...]` prints every figure, as docs/performance.md has them."""

import sys
from importlib import import_module

PARTS = (
    *("moves", "memory", "painting", "waiting", "classes", "teaching", "wifi", "care"),
    *("solver", "learning", "faults"),
)


def row(figure):
    limit = missed = ""
    if figure.limit is not None:
        limit = f"{'≥' if figure.at_least else '≤'} {figure.limit:g}"
        is_met = figure.value >= figure.limit if figure.at_least else figure.value <= figure.limit
        missed = "" if is_met else " (missed)"
    value = f"{figure.value:.3g}" if figure.value < 1000 else f"{figure.value:.0f}"
    measured = f"{value}{'' if figure.unit == '×' else ' '}{figure.unit}".strip()
    return f"| {figure.name} | {measured} | {limit}{missed} | {figure.detail} |"


if not set(sys.argv[1:]) <= set(PARTS):
    sys.exit(f"The parts are: {', '.join(PARTS)}.")
print("| Figure | Measured | Target | Detail |\n|---|---|---|---|")
for part in sys.argv[1:] or PARTS:
    for figure in import_module(f"tests.benchmarks.{part}").measure():
        print(row(figure), flush=True)
