from concurrent.futures import ThreadPoolExecutor
from threading import Barrier
from time import sleep

from webapp.server import turns


def answers_to(app, count):
    in_turns = turns.InTurns(app)
    with ThreadPoolExecutor(count) as pool:
        return list(pool.map(lambda _: in_turns({}, None), range(count)))


def test_quick_requests_run_one_at_a_time(monkeypatch):
    monkeypatch.setattr(turns, "LONGEST_TURN", 1)
    running = []

    def app(environ, _start_response):
        running.append(environ)
        sleep(0.002)
        return len(running), running.pop()

    assert answers_to(app, 8) == [(1, {})] * 8


def test_a_request_that_waits_holds_nobody_up_for_good():
    all_running = Barrier(4)
    assert sorted(answers_to(lambda *_: all_running.wait(10), 4)) == [0, 1, 2, 3]
