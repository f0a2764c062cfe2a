"""A class of 35 after 500 rounds, beside the same class after five."""

import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from statistics import median
from threading import Event

from tests.benchmarks.figures import Figure
from tests.benchmarks.school import Room, run_lesson
from tests.benchmarks.stage import peak_megabytes, served
from tests.course.pupil import solve
from tests.pages import WebVisitor
from tests.servers import SERVE

PUPILS, ROUNDS, A_DAY = 35, 500, 5


def measure():
    with served(SERVE) as server:
        young, old = Class(server, PUPILS), Class(server, PUPILS)
        old.age(server.database, ROUNDS)
        costs = {name: timed(young.pages[name], page) for name, page in old.pages.items()}
        before, after = max(costs.values(), key=lambda cost: cost[1] / cost[0])
        detail = ", ".join(f"{page} {new / was:.2f}×" for page, (was, new) in costs.items())
        yield Figure(
            "A lesson's page after 500 rounds, against five", after / before, "×", 1.5, detail
        )

        marks = old.teacher.press("#marks")
        links = marks.url, marks.link("table#marks tbody tr:first-child a")
        table, report = timed(*((old.teacher, link) for link in links), times=7)
        yield Figure(
            "The marks after 500 rounds", table, "ms", 300, f"A report takes {report:.0f} ms"
        )

        racing = [Room(server, PUPILS)]
        run_lesson(racing, pace=5)  # So that the memory which a lesson takes is already counted.
        before, done = peak_megabytes(server), Event()
        with ThreadPoolExecutor(1) as pool:
            downloads = pool.submit(download_until, done, old.teacher, marks.link("#export-xlsx"))
            lesson = run_lesson(racing, pace=5)
            done.set()
        added = peak_megabytes(server) - before
        seconds = median(downloads.result())
        detail = f"It takes {seconds:.1f} s; {len(lesson.faults)} errors and lost moves"
        yield Figure("A move while that class's workbook is built", lesson.p95, "ms", 250, detail)
        yield Figure("The memory that the workbook adds", added, "MB", 50)


class Class:
    """It has played one day's rounds: races and puzzles in turn."""

    def __init__(self, server, pupils):
        self.teacher = teacher = WebVisitor(server.url)
        self.code = teacher.open_room(pupils="\n".join(f"Child {n}" for n in range(pupils)))
        host = teacher.page
        cards = teacher.press("#cards").soup.select("[data-private-code]")
        pupil = WebVisitor(server.url)
        seat = pupil.join(cards[0]["data-private-code"]).url
        for number in range(A_DAY):
            kind = "puzzles" if number % 2 else "race"
            teacher.press("#start-round", on=teacher.get(host.url), kind=kind)
            page = pupil.get(seat)
            if kind == "race":
                pupil.click(*page.certain()[0][0])
            for _ in range(4 * (kind == "puzzles")):
                solve(pupil)
            share_the_result(server.database, pupils)
            teacher.press("#end-round")
            teacher.press("#count-round")
        self.pages = {
            "the pupil's": (pupil, seat),
            "the projector": (teacher, host.link("#projector")),
            "hers": (teacher, host.url),
        }

    def age(self, database, rounds):
        """Copy that day's rounds, results and boards to earlier days, to make so many rounds."""
        with closing(sqlite3.connect(database)) as db, db:
            room = f"(SELECT id FROM rooms WHERE code = '{self.code}')"
            db.executescript(f"""
                PRAGMA synchronous = OFF;
                CREATE TEMP TABLE day AS SELECT * FROM rounds WHERE room_id = {room};
                CREATE TEMP TABLE lines AS SELECT * FROM results
                WHERE round_id IN (SELECT id FROM day);
                CREATE TEMP TABLE boards AS
                SELECT round_id, lines.pupil_id, mirror, revision, switches, board, log
                FROM lines JOIN races USING (round_id) GROUP BY round_id, lines.pupil_id;
                UPDATE rounds SET number = number + {rounds - A_DAY}, day = {rounds // A_DAY}
                WHERE room_id = {room};
                UPDATE day SET day = 0, number = number - {A_DAY};
                UPDATE day SET started_at = started_at - {rounds // A_DAY} * 86400;
            """)
            for _ in range(rounds // A_DAY - 1):
                db.executescript(f"""
                    UPDATE day SET id = id + 1000, number = number + {A_DAY}, day = day + 1,
                        started_at = started_at + 86400;
                    UPDATE lines SET round_id = round_id + 1000;
                    UPDATE boards SET round_id = round_id + 1000;
                    INSERT INTO rounds SELECT * FROM day;
                    INSERT INTO results SELECT * FROM lines;
                    INSERT INTO races (round_id, pupil_id, mirror, revision, switches, board, log)
                    SELECT * FROM boards;
                """)


def share_the_result(database, pupils):
    """Give the whole class the result of the one pupil who played the newest round."""
    columns = "status, score, seconds, percent, mark, activity"
    newest = "round_id = (SELECT max(id) FROM rounds)"
    played = f"SELECT {columns} FROM results WHERE {newest} AND mark IS NOT NULL"
    with closing(sqlite3.connect(database)) as db, db:
        changed = db.execute(f"UPDATE results SET ({columns}) = ({played}) WHERE {newest}")
        assert changed.rowcount == pupils


def timed(*pages, times=60):
    """Return the median milliseconds of each page, asked for in turn."""
    taken = [[] for _ in pages]
    for _ in range(times):
        for (visitor, url), mine in zip(pages, taken, strict=True):
            start = time.perf_counter()
            assert visitor.send("GET", url).status == 200
            mine.append(1000 * (time.perf_counter() - start))
    return list(map(median, taken))


def download_until(done, teacher, url):
    seconds = []
    while not done.is_set():
        start = time.perf_counter()
        assert teacher.session.get(url, timeout=900).status_code == 200
        seconds.append(time.perf_counter() - start)
    return seconds
