"""The long runs of the fault tests."""

from tempfile import TemporaryDirectory

from tests.benchmarks.figures import Figure
from tests.benchmarks.stage import served
from tests.faults.fuzz import fuzz
from tests.faults.kills import flags_through_kills
from webapp import create_app

REQUESTS = 20_000
KILLS = 20


def measure():
    with TemporaryDirectory() as folder:
        report = fuzz(create_app({"DATA_DIR": folder}), REQUESTS, seed=2)
    refused = sum(count for status, count in report.statuses.items() if status >= 400)
    detail = f"{refused} refused; the slowest took {1000 * report.slowest:.0f} ms"
    yield Figure("Faults from damaged requests", len(report.faults), f"of {REQUESTS}", 0, detail)

    with served(workers=2) as server:
        acknowledged, kept = flags_through_kills(server, KILLS)
    detail = f"{KILLS} kills of a worker and {KILLS} of the server"
    lost = len(acknowledged - kept)
    yield Figure("Acknowledged moves lost", lost, f"of {len(acknowledged)}", 0, detail)
