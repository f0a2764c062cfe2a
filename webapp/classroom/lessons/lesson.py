"""A lesson and its steps, as read from a file in unit/. docs/developing.md describes them."""

import tomllib
from collections import UserString
from collections.abc import Mapping
from enum import StrEnum, auto
from pathlib import Path
from typing import Any, NamedTuple

from webapp.board_page.pins import Pin
from webapp.classroom.rounds.rules import Rules
from webapp.game.grid import Cell
from webapp.game.position import HIDDEN, Position
from webapp.game.sizes import Size
from webapp.puzzle_page.pictures import Picture, pinned
from webapp.puzzles.puzzle import Ask, Puzzle
from webapp.solver.skills import Skill
from webapp.words.language import _, translated


class StepKind(StrEnum):
    IDEA = auto()  # A sentence on the wall.
    EXAMPLE = auto()
    QUESTION = auto()  # For the whole class to answer.
    PUZZLES = auto()
    RACE = auto()
    DEBRIEF = auto()
    CHECK = auto()
    HOMEWORK = auto()

    @property
    def words(self) -> str:
        return {
            StepKind.IDEA: _("The idea"),
            StepKind.EXAMPLE: _("A worked example"),
            StepKind.QUESTION: _("A question for everyone"),
            StepKind.PUZZLES: _("Puzzles"),
            StepKind.RACE: _("Race"),
            StepKind.DEBRIEF: _("Going over it"),
            StepKind.CHECK: _("Closing check"),
            StepKind.HOMEWORK: _("Recap and homework"),
        }[self]


class Text(UserString):
    """A lesson's words in English, which are translated whenever they are shown."""

    def __str__(self) -> str:
        return translated(self.data) if self else ""


class LessonStep(NamedTuple):
    kind: StepKind
    minutes: int
    say: Text  # What the teacher says, and looks for.
    wall: Text  # Of an idea,
    pictures: list[Picture]  # which also has these.
    puzzle: Puzzle | None  # Of an example or a question.
    round_rules: Mapping[str, Any]  # Of a round or homework.
    of: StepKind | None  # The step whose round a debrief goes over.
    lesson_title: str

    @property
    def is_round(self) -> bool:
        return bool(self.round_rules) and self.kind is not StepKind.HOMEWORK

    @property
    def skill(self) -> Skill | None:
        """The skill at which a round of puzzles starts."""
        return Skill(self.round_rules["skill"]) if "skill" in self.round_rules else None

    def rules(self, teams: int = 0) -> Rules:
        options = dict(self.round_rules)
        return Rules(
            options.pop("kind"),
            minutes=options.pop("minutes", None),
            days=options.pop("days", None),
            teams=teams if self.kind in (StepKind.PUZZLES, StepKind.RACE) else 0,
            ends_when_done=options.pop("ends_when_done", False),
            lesson=self.lesson_title,
            is_check=self.kind is StepKind.CHECK,
            options=options,
        )


class Lesson(NamedTuple):
    number: int
    title: Text
    aims: list[Text]
    worksheet: list[Skill | Ask]
    steps: list[LessonStep]

    @property
    def name(self) -> str:
        return _("Lesson {number}: {title}", number=self.number, title=self.title)

    @property
    def minutes(self) -> int:
        return sum(step.minutes for step in self.steps)


def read_lesson(path: Path) -> Lesson:
    fields = tomllib.loads(path.read_text(encoding="utf-8"))
    return Lesson(
        number=int(path.stem.partition("-")[0]),
        title=Text(fields["title"]),
        aims=list(map(Text, fields["aims"])),
        worksheet=[Ask(one) if one == Ask.LAYOUTS else Skill(one) for one in fields["worksheet"]],
        steps=[_step(step, fields["title"]) for step in fields["steps"]],
    )


def _step(fields: Mapping[str, Any], lesson_title: str) -> LessonStep:
    pictures = fields.get("picture", [])
    return LessonStep(
        kind=StepKind(fields["kind"]),
        minutes=fields["minutes"],
        say=Text(fields["say"]),
        wall=Text(fields.get("wall", "")),
        pictures=list(map(_picture, pictures if isinstance(pictures, list) else [pictures])),
        puzzle=_puzzle(fields["puzzle"]) if "puzzle" in fields else None,
        round_rules=fields.get("rules", {}),
        of=StepKind(fields["of"]) if "of" in fields else None,
        lesson_title=lesson_title,
    )


def _puzzle(fields: Mapping[str, Any]) -> Puzzle:
    cell = Cell(*fields["cell"]) if "cell" in fields else None
    return Puzzle(Skill(fields["skill"]), Ask(fields["ask"]), _position(fields), cell)


def _picture(fields: Mapping[str, Any]) -> Picture:
    position, marked = _position(fields), fields.get("marks", {}).items()
    pins = {Cell(*cell): Pin(mark=mark) for mark, cells in marked for cell in cells}
    if "compare" in fields:
        grid, hidden = position.size.grid, position.showing(HIDDEN)
        numbers = (grid.only(Cell(*cell)) for cell in fields["compare"])
        first, second = (number | grid.spread(number) & hidden for number in numbers)
        for shade, cells in {"first": first, "second": second, "both": first & second}.items():
            pins |= dict.fromkeys(grid.cells(cells), Pin(shade=shade))
    return pinned(position, pins)


def _position(fields: Mapping[str, Any]) -> Position:
    rows = tuple(fields["rows"].split())
    return Position(Size(len(rows), len(rows[0]), fields["mines"]), rows)


_FILES = (Path(__file__).parent / "unit").glob("*.toml")
LESSONS = dict(sorted((lesson.number, lesson) for lesson in map(read_lesson, _FILES)))
