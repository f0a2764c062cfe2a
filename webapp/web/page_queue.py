"""The pages outside a class take turns, so that no crowd of them can stall a lesson.

Threads share one interpreter. Fifty requests at once would finish no sooner than fifty in a row,
and would leave a pupil's move a fiftieth of the processor.
"""

from contextlib import ExitStack
from threading import Semaphore

from flask import Flask, g, request

from webapp.web.errors import RequestRefused
from webapp.words.language import _

# Each holds a thread, so a server needs more threads than this. A full class can press at once.
MOST_IN_LINE = 200


def init_app(app: Flask, except_in: str) -> None:
    """Make every view take its turn, but for those in the package with this name."""
    places, turn = Semaphore(MOST_IN_LINE), Semaphore(1)

    @app.before_request
    def wait_for_turn() -> None:
        blueprint = app.blueprints.get(request.blueprint or "")  # Static files have none.
        if not blueprint or blueprint.import_name.startswith(except_in):
            return
        if not places.acquire(blocking=False):
            reason = _("The server is busy with other boards. Try again in a moment.")
            raise RequestRefused(reason, 503)
        g.turn = held = ExitStack()
        held.callback(places.release)
        held.enter_context(turn)

    @app.teardown_request
    def end_turn(_error: BaseException | None) -> None:
        if held := g.pop("turn", None):
            held.close()
