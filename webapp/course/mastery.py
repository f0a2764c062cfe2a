"""How far a browser has come in the course. docs/formats.md has the layout."""

import secrets
from binascii import crc32
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from struct import Struct
from struct import error as StructError
from typing import NamedTuple, Self

from webapp.course.legacy import upgraded_mastery
from webapp.puzzles.packing import STORED_SKILLS
from webapp.solo.sure_moves import RUN_TO_MASTER, Runs
from webapp.solver.skills import SKILLS, Skill

VERSION = 3

_PUZZLES_REMEMBERED = 24
_MOST = 0xFFFF
_HEAD = Struct(">BIBB")
_RECORD = Struct(">BHHH?")
_ANSWER = Struct(">QHB?H")


class PuzzleId(NamedTuple):
    """What tells one dealt puzzle from another, so that each is counted only once."""

    dealt_at: int  # Milliseconds.
    checksum: int


class Marked(NamedTuple):
    """What an answer added to the counts. Before version 3 this was not kept, and is all zeros."""

    skill_number: int = 0
    is_right: bool = False
    tag: int = 0  # Random, to tell it from another device's answer to the same puzzle.


class SkillRecord(NamedTuple):
    tried: int = 0
    right: int = 0
    run: int = 0  # Right answers since the last wrong one.
    is_mastered: bool = False

    @property
    def is_begun(self) -> bool:
        return bool(self.tried or self.run)

    def after(self, is_right: bool) -> "SkillRecord":
        run = self.run + 1 if is_right else 0
        is_mastered = self.is_mastered or run >= RUN_TO_MASTER
        return SkillRecord(self.tried + 1, self.right + is_right, run, is_mastered)


@dataclass(frozen=True)
class Mastery:
    # By each skill's stored number, so that those of a later release's skills are kept too.
    records: Mapping[int, SkillRecord] = field(default_factory=dict)
    answered: tuple[PuzzleId, ...] = ()  # The last few, in the order that they were dealt.
    last_answer: int = 0  # A checksum of the answer that was counted last.
    marked: Mapping[PuzzleId, Marked] = field(default_factory=dict)  # The answers to those.
    resets: int = 0
    is_newer: bool = False  # A later release wrote it in a new format, so it must be left alone.

    def of(self, skill: Skill) -> SkillRecord:
        return self.records.get(STORED_SKILLS.index(skill), SkillRecord())

    @property
    def tried(self) -> int:
        return sum(record.tried for record in self.records.values())

    @property
    def mastered(self) -> list[Skill]:
        return [skill for skill in SKILLS if self.of(skill).is_mastered]

    def next_skill(self, start: Skill = SKILLS[0]) -> Skill | None:
        """Return the first skill not yet mastered, looking from `start` on and then before it."""
        in_turn = SKILLS[start.level :] + SKILLS[: start.level]
        return next((skill for skill in in_turn if not self.of(skill).is_mastered), None)

    def with_sure_moves(self, runs: Runs) -> Self:
        """Return the progress to show, where a run in real games is as good as one in puzzles."""
        records = dict(self.records)
        for skill, run in runs.items():
            record = self.of(skill)
            records[STORED_SKILLS.index(skill)] = record._replace(
                run=max(record.run, run), is_mastered=record.is_mastered or run >= RUN_TO_MASTER
            )
        return replace(self, records=records)

    def counts(self, puzzle_id: PuzzleId) -> bool:
        """Return whether an answer to this puzzle is surely its first, and so can be counted."""
        # A puzzle older than all that are remembered may have been answered and forgotten.
        is_full = len(self.answered) >= _PUZZLES_REMEMBERED
        is_too_old = is_full and puzzle_id.dealt_at < self.answered[0].dealt_at
        return not (self.is_newer or is_too_old or puzzle_id in self.answered)

    def has_just_counted(self, answer: str) -> bool:
        """Return whether this very answer was the last one counted, as after a double click."""
        return crc32(answer.encode()) == self.last_answer

    def after(self, skill: Skill, puzzle_id: PuzzleId, is_right: bool, answer: str) -> Self:
        """Return the progress with one more answer counted."""
        number = STORED_SKILLS.index(skill)
        marked = Marked(number, is_right, 1 + secrets.randbelow(_MOST))
        return replace(
            self.knowing(Mastery(answered=(puzzle_id,), marked={puzzle_id: marked})),
            records={**self.records, number: self.of(skill).after(is_right)},
            last_answer=crc32(answer.encode()),
        )

    def knowing(self, other: "Mastery") -> Self:
        """Return the progress with another's puzzles remembered too, so that none counts again."""
        answered = tuple(sorted({*self.answered, *other.answered})[-_PUZZLES_REMEMBERED:])
        marked = {one: max(self._answer_to(one), other._answer_to(one)) for one in answered}
        return replace(self, answered=answered, marked=marked)

    def also_answered_in(self, other: "Mastery") -> Iterator[tuple[PuzzleId, Marked]]:
        """Yield each puzzle that both have counted apart, with the answer that must not count."""
        for puzzle_id in self.answered:
            ours, theirs = self._answer_to(puzzle_id), other._answer_to(puzzle_id)
            if ours.tag and theirs.tag and ours != theirs:
                yield puzzle_id, min(ours, theirs)

    def reset(self) -> "Mastery":
        return Mastery(resets=(self.resets + 1) % 256)

    def pack(self) -> bytes:
        records = [
            _RECORD.pack(number, *(min(count, _MOST) for count in record))
            for number, record in self.records.items()
        ]
        answers = [_ANSWER.pack(*one, *self._answer_to(one)) for one in self.answered]
        head = _HEAD.pack(VERSION, self.last_answer, len(records), self.resets)
        return b"".join([head, *records, *answers])

    @classmethod
    def unpack(cls, packed: bytes) -> "Mastery":
        """Return the progress in these bytes, or a fresh start if they make no sense."""
        if int.from_bytes(packed[:1]) > VERSION:
            return cls(is_newer=True)
        try:
            return _read(upgraded_mastery(packed))
        except StructError:
            return cls()

    def _answer_to(self, puzzle_id: PuzzleId) -> Marked:
        return self.marked.get(puzzle_id, Marked())


def _read(packed: bytes) -> Mastery:
    _version, last_answer, count, resets = _HEAD.unpack_from(packed)
    rows = (_RECORD.unpack_from(packed, _HEAD.size + n * _RECORD.size) for n in range(count))
    records = {number: SkillRecord(*record) for number, *record in rows}
    answers = _ANSWER.iter_unpack(packed[_HEAD.size + count * _RECORD.size :])
    marked = {PuzzleId(*one[:2]): Marked(*one[2:]) for one in answers}
    return Mastery(records, tuple(marked), last_answer, marked, resets)
