"""A class that release 2.0 left in the middle of a lesson carries on at the same thing."""

import json
import sqlite3
from contextlib import closing
from importlib.resources import files

from webapp.classroom.lessons.lesson import LESSONS

STEPS = "idea example example question puzzles race debrief check homework end"
RELEASED = {number: STEPS.replace("example ", "", number == 4).split() for number in range(1, 7)}
MIGRATIONS = files("webapp.classroom.db.migrations")


def test_every_released_step_keeps_its_meaning_its_rounds_and_its_votes():
    stored = [(number, step) for number, kinds in RELEASED.items() for step in range(len(kinds))]
    with closing(sqlite3.connect(":memory:")) as db:
        db.executescript((MIGRATIONS / "to_6" / "schema.sql").read_text(encoding="utf-8"))
        for room, (number, step) in enumerate(stored):
            kinds = RELEASED[number]
            rounds = [[kinds.index(kind), kind] for kind in ("puzzles", "race", "check")]
            row = room, number, step, json.dumps(rounds)
            db.execute("INSERT INTO lessons VALUES (?, ?, ?, 1, ?)", row)
            row = room, number, kinds.index("question")
            db.execute("INSERT INTO lesson_votes VALUES (?, ?, ?, '1')", row)
        db.executescript((MIGRATIONS / "to_7.sql").read_text(encoding="utf-8"))
        query = """SELECT lessons.step, rounds, lesson_votes.step FROM lessons
                   JOIN lesson_votes ON pupil_id = room_id ORDER BY room_id"""
        migrated = db.execute(query).fetchall()

    for (number, old), (step, rounds, voted) in zip(stored, migrated, strict=True):
        kinds, was = [*(step.kind for step in LESSONS[number].steps), "end"], RELEASED[number][old]
        instead = {"example": "question", "race": "debrief"}
        assert kinds[step] == (was if was in kinds[step : step + 1] else instead[was])
        assert all(kinds[at] == kind for at, kind in json.loads(rounds))
        assert len(json.loads(rounds)) == 2 + (number == 1)
        assert kinds[voted : voted + 2] == ["question", "puzzles"]
