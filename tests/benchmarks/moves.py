"""What a move costs (POST, 303, GET), beside a move that does nothing."""

from functools import partial
from statistics import median

from tests.benchmarks.figures import Figure, ratio
from tests.benchmarks.stage import half_played, in_turns, mover, served, solo_player
from tests.pages import WebVisitor
from tests.wire import Wire


def idle_move(url):
    visitor = WebVisitor(url)
    visitor.get("")
    return partial(Wire(visitor).move, {})


def measure():
    with served(workers=1) as server:
        teacher, pupil = WebVisitor(server.url), WebVisitor(server.url)
        code = teacher.open_room(level="expert")
        teacher.press("#start-round")
        pupil.join(code)
        players = {
            "expert": solo_player(server.url),
            "largest": solo_player(server.url, "custom", rows=50, columns=50, mines=500),
            "race": half_played(pupil),
        }
        moves = {name: mover(player) for name, player in players.items()}
        moves["zstd"] = mover(players["expert"], **{"Accept-Encoding": "gzip, deflate, br, zstd"})
        moves["floor"] = idle_move(f"{server.url}floor/")
        in_turns(moves, 100)
        took = {name: median(times) for name, times in in_turns(moves, 1000).items()}
        page_size = len(moves["expert"]().content)
    yield ratio("Expert move, with gzip", took["expert"], "floor", took["floor"], 1.5)
    yield ratio("Expert move, with zstd", took["zstd"], "floor", took["floor"], 1.5)
    yield ratio("50×50 move", took["largest"], "Expert", took["expert"], 6)
    yield ratio("Expert race move", took["race"], "solo", took["expert"], 2)
    yield Figure("Expert page, as sent with gzip", page_size / 1000, "KB", 8)
