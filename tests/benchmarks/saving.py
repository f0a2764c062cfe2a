"""A class of 35 with 500 rounds is saved and loaded, while another class races."""

import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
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
        give_everyone_answers(server.database)
        racing, done = [Room(server, PUPILS)], Event()
        with ThreadPoolExecutor(1) as pool:
            turns = pool.submit(save_and_load_until, done, old)
            lesson = run_lesson(racing, pace=5)
            done.set()
    saving, loading, size = map(median, zip(*turns.result(), strict=True))
    yield Figure("Saving a class of 35 with 500 rounds", saving, "s", 5, f"{size / 1000:.0f} KB")
    yield Figure("Loading it in place of itself", loading, "s", 5)
    yield Figure("Another class's move meanwhile", lesson.p95, "ms", 250, lesson.outcome)


def give_everyone_answers(database):
    """Copy ten answers to each pupil in each round of puzzles."""
    with closing(sqlite3.connect(database)) as db, db:
        db.executescript("""
            CREATE TEMP TABLE ten AS SELECT row_number() OVER () AS number, skill, place, puzzle
            FROM answers LIMIT 10;
            INSERT OR IGNORE INTO answers
            SELECT round_id, pupil_id, ten.*, abs(random() % 1000000), random() & 1
            FROM results, ten WHERE round_id NOT IN (SELECT round_id FROM races);
        """)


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
