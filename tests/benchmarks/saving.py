"""A class of 35 with 500 rounds is saved and loaded, while another class races."""

import time
from concurrent.futures import ThreadPoolExecutor
from statistics import median
from threading import Event

from tests.benchmarks.figures import Figure
from tests.benchmarks.school import Room, run_lesson
from tests.benchmarks.stage import served
from tests.benchmarks.year import PUPILS, ROUNDS, Class
from tests.servers import SERVE


def measure():
    with served(SERVE) as server:
        old = Class(server, PUPILS)
        old.age(server.database, ROUNDS)
        racing, done = [Room(server, PUPILS)], Event()
        with ThreadPoolExecutor(1) as pool:
            turns = pool.submit(save_and_load_until, done, old)
            lesson = run_lesson(racing, pace=5)
            done.set()
    saving, loading, size = map(median, zip(*turns.result(), strict=True))
    yield Figure("Saving a class of 35 with 500 rounds", saving, "s", 5, f"{size / 1000:.0f} KB")
    yield Figure("Loading it in place of itself", loading, "s", 5)
    yield Figure("Another class's move meanwhile", lesson.p95, "ms", 250, lesson.outcome)


def save_and_load_until(done, old):
    teacher, turns = old.teacher, []
    address = teacher.get(old.pages["hers"][1]).link("#save-class")
    form = teacher.get("rooms/load")
    fields = {"csrf_token": form.one("[name=csrf_token]")["value"], "replace": "y"}
    while not done.is_set():
        start = time.perf_counter()
        file = teacher.session.get(address, timeout=60).content
        saved = time.perf_counter()
        reply = teacher.session.post(form.url, fields, files={"file": file}, timeout=60)
        assert 'id="save-class"' in reply.text, "it was not loaded"
        turns.append((saved - start, time.perf_counter() - saved, len(file)))
    return turns
