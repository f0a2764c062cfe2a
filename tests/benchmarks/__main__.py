"""`python -m tests.benchmarks [PART ...]` prints the rows of the table in docs/performance.md."""

import sys
from importlib import import_module

PARTS = (
    *("moves", "presses", "painting", "classes", "lesson", "friends", "year", "saving", "largest"),
    *("disk", "greed", "kills", "solver"),
)
ON_REQUEST = ("crowd", "guessing", "sweeps")  # They take long.


def main(parts):
    if not set(parts) <= {*PARTS, *ON_REQUEST}:
        sys.exit(f"The parts are: {', '.join(PARTS + ON_REQUEST)}.")
    print("| Figure | Measured | Budget | Detail |\n|---|---|---|---|")
    for part in parts or PARTS:
        for figure in import_module(f"tests.benchmarks.{part}").measure():
            print(figure.row, flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
