"""A class of 35 races while the largest class that the limits allow prints, or is deleted."""

import time
from concurrent.futures import ThreadPoolExecutor
from statistics import median
from threading import Event

from tests.benchmarks.figures import Figure, faults
from tests.benchmarks.school import Lesson, Room, run_lesson
from tests.benchmarks.stage import peak_megabytes, served
from tests.benchmarks.year import Class, download_until
from tests.servers import SERVE, wait_until
from webapp.classroom.limits import MOST_PUPILS, MOST_ROUNDS

PAGES = {
    "prints its cards": "cards",
    "prints its reports": "reports",
    "downloads its CSV file": "results.csv",
    "downloads its workbook": "results.xlsx",
}


def measure():
    with served(SERVE) as server:
        largest = Class(server, MOST_PUPILS)
        largest.age(server.database, MOST_ROUNDS)
        teacher, home = largest.teacher, f"{server.url}rooms/{largest.code}"
        lessons = []

        def beside(name, job, *arguments):
            lesson, seconds = race_beside(server, job, *arguments)
            lessons.append(lesson)
            detail = f"That takes {median(seconds):.1f} s; {lesson.outcome}"
            return Figure(f"A move while the largest class {name}", lesson.p95, "ms", 250, detail)

        for name, page in PAGES.items():
            yield beside(name, download_until, teacher, f"{home}/{page}")
        yield beside("is deleted", delete, teacher, home, server.database)
        yield Figure("The most memory that `serve` held meanwhile", peak_megabytes(server), "MB")
    yield faults("beside that class", lessons)


def race_beside(server, job, *arguments):
    """Race until the job has been done at least once. Return the lesson, and the job's times."""
    done, whole, rooms = Event(), Lesson([], []), [Room(server, 35)]
    with ThreadPoolExecutor(1) as pool:
        working = pool.submit(job, done, *arguments)
        while not (done.is_set() and working.done()):
            try:
                lesson = run_lesson(rooms, pace=5)
            finally:
                done.set()
            whole.waits.extend(lesson.waits)
            whole.faults.extend(lesson.faults)
    return whole, working.result()


def delete(_done, teacher, home, database):
    teacher.get(f"{home}/delete")
    time.sleep(2)  # The race has begun by then.
    start = time.perf_counter()
    assert teacher.post(f"{home}/delete").status == 200
    assert teacher.get(home).status == 403
    wait_until(lambda: not database.with_name("rooms.erasing").exists(), seconds=600)
    return [time.perf_counter() - start]
