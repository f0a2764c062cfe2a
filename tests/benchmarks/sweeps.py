"""The long runs of the checks that the tests make briefly."""

from concurrent.futures import ProcessPoolExecutor
from tempfile import TemporaryDirectory

from tests.benchmarks.figures import Figure
from tests.faults.fuzz import fuzz
from tests.puzzles.judge import faulty_puzzles, judgements
from webapp import create_app
from webapp.solver.skills import Skill

REQUESTS = 100_000
SEEDS = (2, 3)  # One for each core.
PUZZLES = 2000  # Of each skill.
GAMES = 500


def measure():
    with ProcessPoolExecutor(len(SEEDS)) as pool:
        faults = [fault for report in pool.map(_fuzz, SEEDS) for fault in report.faults]
    detail = "; ".join([f"of {REQUESTS:,} requests", *faults[:5]])
    yield Figure("Faults from damaged requests", len(faults), "", 0, detail)

    faulty = sum(len(faulty_puzzles(skill, PUZZLES)) for skill in Skill)
    detail = f"of {PUZZLES * len(Skill):,} puzzles"
    yield Figure("Puzzles that an outside judge faults", faulty, "", 0, detail)

    pairs = list(judgements(GAMES))
    differ = sum(ours != theirs for ours, theirs in pairs)
    yield Figure("Moves that it judges differently", differ, "", 0, f"of {len(pairs):,} moves")


def _fuzz(seed):
    with TemporaryDirectory() as folder:
        return fuzz(create_app({"DATA_DIR": folder}), REQUESTS // len(SEEDS), seed)
