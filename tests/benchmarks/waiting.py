"""What the pages that refresh themselves cost, beside an Expert move."""

from statistics import median

from tests.benchmarks.figures import ratio
from tests.benchmarks.moves import by_wire
from tests.benchmarks.school import Room
from tests.benchmarks.stage import in_turns, served, solo_player


def measure():
    with served(workers=1) as server:
        racing = Room(server, pupils=200)
        calls = {
            "move": by_wire(solo_player(server.url)),
            "check": racing.pupils[0].check,
            "teacher": racing.show_teacher,
            **{rounds: waiting_page(server, rounds) for rounds in (12, 50)},
        }
        took = {name: median(times) for name, times in in_turns(calls, 200).items()}
    move = took["move"]
    yield ratio("A waiting page, 150 pupils, 12 rounds", took[12], "Expert move", move, 1)
    yield ratio("The same after 50 rounds", took[50], "after 12", took[12], 1.05)
    yield ratio("A board's check for a new round", took["check"], "Expert move", move, 0.5)
    yield ratio("The teacher's page, 200 pupils", took["teacher"], "Expert move", move, 10)


def waiting_page(server, rounds):
    room = Room(server, pupils=150, level="beginner")
    room.teacher.press("#end-round")
    for _ in range(rounds - 1):
        room.teacher.press("#start-round")
        room.teacher.press("#end-round")
    wire = room.pupils[0].wire

    def show():
        assert wire.send("GET", wire.action).status == 200

    return show
