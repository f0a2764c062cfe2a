"""A whole lesson of one class of 200, from the lobby to the debrief."""

import time
from statistics import median
from urllib.parse import urlsplit

from tests.benchmarks.figures import Figure, faults, ratio
from tests.benchmarks.pupils import Racer, Voter, Waiter, join
from tests.benchmarks.school import run_lesson
from tests.benchmarks.stage import served
from tests.pages import WebVisitor
from tests.servers import SERVE
from tests.wire import Wire


def measure():
    lessons = []

    def part(name):
        lessons.append(lesson := run_lesson([large], pace=5))
        return Figure(f"A class of 200: {name}", lesson.p95, "ms", 250, lesson.outcome)

    with served(SERVE) as server:
        both = large, small = Class(server, 200), Class(server, 20)
        yield part("the lobby")
        for one in both:
            one.start()
        yield part("racing")
        for one in both:
            one.finish_half()
        yield part("half have finished")
        yield waiting("during a round", large, small)
        for one in both:
            one.end()
        yield part("the results")
        yield waiting("after a round", large, small)
        large.ask()
        yield part("the debrief")
    yield faults("in that lesson", lessons)


class Class:
    """Its teacher's page and its projector are open, and a mine puts a pupil out."""

    def __init__(self, server, pupils):
        self._teacher = teacher = WebVisitor(server.url)
        code = teacher.open_room(level="expert", on_mine="out")
        self._wire = Wire(teacher, "#next-round")
        self._home, self._projector = teacher.page.url, teacher.page.link("#projector")
        self._seats = [join(server.url, code) for _ in range(pupils)]
        self.pupils = [Waiter(seat, "lobby") for seat in self._seats]

    def refresh(self):
        for url in (self._teacher.page.url, self._projector):
            self._wire.get(urlsplit(url).path)

    def start(self):
        self._press("#start-round")
        self.pupils = [Racer(seat) for seat in self._seats]

    def finish_half(self):
        for place in range(0, len(self.pupils), 2):
            self.pupils[place].go_out()
            self.pupils[place] = Waiter(self._seats[place], "result")

    def end(self):
        self._press("#end-round")
        self.pupils = [Waiter(seat, "result") for seat in self._seats]

    def ask(self):
        self._press("#debrief")
        self._teacher.press("#send")
        self.pupils = [Voter(seat) for seat in self._seats]

    def _press(self, button):
        self._wire.connection.close()  # Or it might time out before the next part.
        self._teacher.get(self._home)
        assert self._teacher.press(button).status == 200


def waiting(when, *classes):
    """Compare the page of a pupil who has finished, asked for in each class in turn."""
    taken = [[] for _ in classes]
    for _ in range(200):
        for one, seconds in zip(classes, taken, strict=True):
            start = time.perf_counter()
            one.pupils[0].reload()
            seconds.append(time.perf_counter() - start)
    for one in classes:
        one.pupils[0].wire.connection.close()
    name = f"A waiting pupil's page {when}, in a class of 200 against one of 20"
    return ratio(name, *(1000 * median(seconds) for seconds in taken), 1.4)
