"""The long runs of the fault tests."""

from concurrent.futures import ProcessPoolExecutor
from tempfile import TemporaryDirectory

from tests.benchmarks.figures import Figure
from tests.benchmarks.stage import served
from tests.faults.fuzz import fuzz
from tests.faults.kills import moves_through_kills
from webapp import create_app

REQUESTS = 100_000
SEEDS = (2, 3)  # One for each core.
KILLS = 50  # Of a worker, and as many of the server.


def measure():
    with ProcessPoolExecutor(len(SEEDS)) as pool:
        reports = list(pool.map(_fuzz, SEEDS))
    faults = [fault for report in reports for fault in report.faults]
    refused = sum(n for report in reports for status, n in report.statuses.items() if status >= 400)
    slowest = max(report.slowest for report in reports)
    detail = f"{refused} refused; the slowest took {1000 * slowest:.0f} ms {' '.join(faults[:5])}"
    yield Figure("Faults from damaged requests", len(faults), f"of {REQUESTS}", 0, detail.strip())

    with served(workers=2) as server:
        acknowledged, kept = moves_through_kills(server, KILLS)
    detail = f"{KILLS} kills of a worker and {KILLS} of the server"
    lost = len(acknowledged - kept)
    yield Figure("Acknowledged moves and answers lost", lost, f"of {len(acknowledged)}", 0, detail)


def _fuzz(seed):
    with TemporaryDirectory() as folder:
        return fuzz(create_app({"DATA_DIR": folder}), REQUESTS // len(SEEDS), seed)
