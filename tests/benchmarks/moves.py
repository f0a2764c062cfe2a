"""What a move costs (POST, 303, GET), beside a move that does nothing."""

from itertools import islice, repeat
from statistics import median

from tests.benchmarks.figures import Figure, ratio
from tests.benchmarks.stage import half_played, in_turns, presses, served, solo_player
from tests.pages import GRAPHICAL, WebVisitor, filled_in
from tests.wire import Wire


def measure():
    with served(workers=1) as server:
        teacher, pupil, idler = (WebVisitor(server.url) for _ in range(3))
        code = teacher.open_room(level="expert")
        teacher.press("#start-round")
        pupil.join(code)
        idler.get("floor/")
        largest = solo_player(server.url, "custom", rows=50, columns=50, mines=500)
        moves = {
            "expert": by_wire(solo_player(server.url)),
            "largest": by_wire(largest),
            "race": by_wire(half_played(pupil)),
            "floor": by_wire(idler),
            "expert by requests": by_requests(solo_player(server.url)),
            "floor by requests": by_requests(idler),
        }
        in_turns(moves, 100)
        took = {name: median(times) for name, times in in_turns(moves, 1000).items()}
        page_size = len(moves["expert"]().content)
    ours, floor = took["expert by requests"], took["floor by requests"]
    yield ratio("Expert move, sent by `requests`", ours, "floor", floor, 1.5)
    yield ratio("Expert move, sent by `http.client`", took["expert"], "floor", took["floor"], 1.5)
    yield ratio("50×50 move", took["largest"], "Expert", took["expert"], 6)
    yield ratio("Expert race move", took["race"], "solo", took["expert"], 2)
    yield Figure("Expert page, as sent with gzip", page_size / 1000, "KB", 14)


def by_wire(player):
    fields = _fields(player)
    wire = Wire(player)
    return lambda: wire.move(next(fields))


def by_requests(player):
    """Like a browser, it keeps a cookie jar, follows the redirect and unpacks the page."""
    fields, form = _fields(player), player.page.one("#moves, .moves")
    action, filled = form["action"], filled_in(form)
    player.session.headers["Accept-Encoding"] = "gzip"

    def move():
        page = player.send("POST", action, filled | next(fields))
        assert page.status == 200, page.status
        assert "refused" not in page.url

    return move


def _fields(player):
    """It leaves the player on a graphical browser's page, so that its form is the one sent."""
    player.session.headers.update(GRAPHICAL)
    page = player.reload()
    # Chosen beforehand, or the choosing would be timed with the move.
    return iter(list(islice(presses(page), 2000))) if page.has("#board") else repeat({})
