"""Moves and answers that are lost when the server is killed in the middle of a lesson."""

from tests.benchmarks.figures import Figure
from tests.benchmarks.stage import UNDER_GUNICORN, served
from tests.faults.kills import moves_through_kills

KILLS = 8  # Of a worker, and as many of the whole server.


def measure():
    with served(UNDER_GUNICORN) as server:
        acknowledged, kept = moves_through_kills(server, KILLS)
    detail = f"of {len(acknowledged):,} moves and answers, through {2 * KILLS} kills"
    yield Figure("Moves lost when the server is killed", len(acknowledged - kept), "", 0, detail)
