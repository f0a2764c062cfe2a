"""Telling Babel what to translate in a lesson's file. .babel.cfg names this module."""

import tomllib
from collections.abc import Iterator
from typing import BinaryIO


def lesson_texts(
    file: BinaryIO, *_keywords: object, **_options: object
) -> Iterator[tuple[int, None, str, list[str]]]:
    lesson = tomllib.load(file)
    said = (step[key] for step in lesson["steps"] for key in ("wall", "say") if key in step)
    for text in (lesson["title"], *lesson["aims"], *said):
        yield 1, None, text, []
