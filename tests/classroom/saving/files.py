"""Saving a class and loading it, as a teacher does."""

import gzip
import json
from io import BytesIO
from pathlib import Path

from werkzeug.datastructures import FileStorage

from tests.classroom.school import School

SAMPLE = Path(__file__).parents[2] / "formats" / "class-v1.class-file"


def with_a_class(app):
    school = School(app)
    school.room().race("Cy")
    return school


def saved(room):
    return room.press("#save-class").content


def load(teacher, file, **fields):
    page = teacher.get("rooms/new")
    return teacher.press("#load-class", on=page, file=FileStorage(BytesIO(file), "7B"), **fields)


def lines_in(file):
    return list(map(json.loads, gzip.decompress(file).splitlines()))


def file_of(lines):
    return gzip.compress("\n".join(map(json.dumps, lines)).encode())


def reports_of(teacher, code):
    """Her marks, every report, and the CSV file."""
    marks = teacher.get(f"rooms/{code}/marks")
    reports, rows = teacher.press("#reports"), teacher.get(f"rooms/{code}/results.csv")
    return marks.texts("table tbody tr"), reports.texts(".report"), rows.content
