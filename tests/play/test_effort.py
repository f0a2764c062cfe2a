from concurrent.futures import ThreadPoolExecutor, wait
from threading import Event

from webapp.game.sizes import LEVELS, Size
from webapp.play.effort import draw_in_turn

LARGE = Size(50, 50, 500)


def test_a_large_board_holds_up_other_large_boards_and_no_standard_one():
    started, done = Event(), Event()

    def slow_rows():
        started.set()
        done.wait(30)
        yield "first"

    with ThreadPoolExecutor(3) as pool:
        first = pool.submit(draw_in_turn, LARGE, slow_rows())
        started.wait()
        second = pool.submit(draw_in_turn, LARGE, iter(["second"]))
        assert pool.submit(draw_in_turn, LEVELS["expert"], iter(["expert"])).result(10) == [
            "expert"
        ]
        held_up = wait([second], timeout=0.1).not_done
        done.set()

    assert held_up
    assert (first.result(), second.result()) == (["first"], ["second"])
