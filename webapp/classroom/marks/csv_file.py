"""A class's results as CSV, for programs. docs/bots.md describes its columns."""

import csv
import re
import unicodedata
from collections.abc import Sequence
from io import StringIO
from itertools import chain
from sqlite3 import Connection

from webapp.classroom import words
from webapp.classroom.kinds import about
from webapp.classroom.marks import store
from webapp.classroom.marks.download_rows import every_line
from webapp.classroom.rooms.room import Room
from webapp.classroom.rounds.results import RoundLine, StandingLine
from webapp.classroom.rounds.round import Round
from webapp.classroom.rounds.store import results, rounds
from webapp.solver.skills import Skill
from webapp.words.language import SOURCE_LANGUAGE, speaking
from webapp.words.skills import skill_name

# Some spreadsheets start a new cell at a semicolon, whatever the quotes say.
_FORMULA = re.compile(r"""(^|[;,])(?=[\s"]*[=+\-@])""")

# Programs rely on the order of the columns, so a new skill's go at the very end.
_FIRST_SKILLS = (Skill.MINES, Skill.SAFE, Skill.PAIRS, Skill.TOTAL, Skill.TRIAL, Skill.ODDS)


def as_csv(db: Connection, room: Room) -> bytes:
    played = rounds.in_room(db, room)
    days = {round_.day for round_ in played if round_.day}
    totals = {(day, one.pupil_id): one for day in days for one in results.standing(db, room, day)}
    text, held = StringIO(), store.rounds_that_took_place(db, room)
    writer = csv.writer(text)
    with speaking(SOURCE_LANGUAGE):  # Its words are fixed, whatever the teacher's language.
        writer.writerow(_headings())
        for round_, pupil, line, mark in every_line(db, room, played):
            row = _row(room, round_, line, totals.get((round_.day or 0, pupil.id)))
            counted = mark.for_programs(round_) if round_.id in held else None
            in_the_marks = counted if round_.counts else "practice"
            writer.writerow([*row, in_the_marks, _as_text(pupil.school_id)])
    # Without the byte-order mark, Excel garbles accents and Chinese.
    return text.getvalue().encode("utf-8-sig")


def _headings() -> list[str]:
    def by_skill(skills: Sequence[Skill]) -> list[str]:
        return [f"{skill_name(skill)}: {what}" for skill in skills for what in ("right", "tried")]

    return [
        *("Round", "Rank", "Name", "Result", "Seconds with penalties"),
        *("Mines hit", "Cells cleared", "Joined late", "Points", "Total points"),
        *("Ranked by", "Score", "Exact seconds", "Progress (%)", "Overall rank"),
        *("Kind", "Team", "Proven moves", "Guesses", "Hints", *by_skill(_FIRST_SKILLS)),
        *("Mark", "Handed in late", "Date", *by_skill([Skill.CHANCE])),
        *("In the marks", "ID"),
    ]


def _row(room: Room, round_: Round, line: RoundLine, total: StandingLine | None) -> list[object]:
    result, time = line.result, line.result.time
    # What everyone starts with is not the work of a pupil who has made no move.
    counts = line.activity.counts if line.took_part else {}
    score, percent = (result.score, result.percent) if line.took_part else (None, None)

    def by_skill(skills: Sequence[Skill]) -> list[int | None]:
        # Rounds that version 1 stored did not judge moves, and leave these empty.
        none = (0, 0) if "guesses" in counts else (None, None)
        return list(chain.from_iterable(line.activity.skills.get(one, none) for one in skills))

    return [
        *(round_.number, line.rank, _as_text(line.name), words.outcome(line.outcome_in(round_))),
        *(None if time is None else int(time), counts.get("mines_hit"), counts.get("cleared")),
        *(_yes_or_no(line.joined_late), line.points, total.points if total else None),
        *(about(round_.rules).ranked_by, score, None if time is None else round(time, 2)),
        *(percent, total.rank if total else None),
        *(round_.rules.kind, words.team_name(line.team)),
        *(counts.get("proven"), counts.get("guesses"), counts.get("hints")),
        *by_skill(_FIRST_SKILLS),
        *(None if round_.is_shared else result.mark, _yes_or_no(line.was_late_with(round_))),
        room.calendar.day_of(round_.started_at),
        *by_skill([Skill.CHANCE]),
    ]


def _yes_or_no(fact: bool) -> str:
    return "yes" if fact else "no"


def _as_text(name: str) -> str:
    """An apostrophe keeps a spreadsheet from running what follows."""
    plain = unicodedata.normalize("NFKC", name)
    return _FORMULA.sub(r"\1'", plain) if _FORMULA.search(plain) else name
