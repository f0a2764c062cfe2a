"""How far a browser has come in the course. docs/formats.md has the layout."""

from binascii import crc32
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from struct import Struct
from struct import error as StructError
from typing import NamedTuple, Self

from webapp.puzzles.packing import STORED_SKILLS
from webapp.solver.skills import SKILLS, Skill

VERSION = 2
RUN_TO_MASTER = 5

_PUZZLES_REMEMBERED = 24
_MOST = 0xFFFF
_HEAD = Struct(">BIB")
_RECORD = Struct(">BHHH?")
_PUZZLE_ID = Struct(">QH")
_VERSION_1_RECORD = Struct(">HHH?")
_VERSION_1_SKILLS = 6


class PuzzleId(NamedTuple):
    """What tells one dealt puzzle from another, so that each is counted only once."""

    dealt_at: int  # Milliseconds.
    checksum: int


class SkillRecord(NamedTuple):
    tried: int = 0
    right: int = 0
    run: int = 0  # Right answers since the last wrong one.
    is_mastered: bool = False

    def after(self, is_right: bool) -> "SkillRecord":
        counts = self.tried + 1, self.right + is_right, self.run + 1 if is_right else 0
        tried, right, run = (min(count, _MOST) for count in counts)
        return SkillRecord(tried, right, run, self.is_mastered or run >= RUN_TO_MASTER)


@dataclass(frozen=True)
class Progress:
    # By each skill's stored number, so that those of a later release's skills are kept too.
    records: Mapping[int, SkillRecord] = field(default_factory=dict)
    answered: tuple[PuzzleId, ...] = ()  # The last few, in the order that they were dealt.
    last_answer: int = 0  # A checksum of the answer that was counted last.
    is_newer: bool = False  # A later release wrote it in a new format, so it must be left alone.

    def of(self, skill: Skill) -> SkillRecord:
        return self.records.get(STORED_SKILLS.index(skill), SkillRecord())

    @property
    def mastered(self) -> list[Skill]:
        return [skill for skill in SKILLS if self.of(skill).is_mastered]

    def next_skill(self, start: Skill = SKILLS[0]) -> Skill | None:
        """Return the first skill not yet mastered, looking from `start` on and then before it."""
        in_turn = SKILLS[start.level :] + SKILLS[: start.level]
        return next((skill for skill in in_turn if not self.of(skill).is_mastered), None)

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
        records = {**self.records, STORED_SKILLS.index(skill): self.of(skill).after(is_right)}
        answered = sorted([*self.answered, puzzle_id], key=lambda one: one.dealt_at)
        kept = tuple(answered[-_PUZZLES_REMEMBERED:])
        return replace(self, records=records, answered=kept, last_answer=crc32(answer.encode()))

    def pack(self) -> bytes:
        records = [_RECORD.pack(number, *record) for number, record in self.records.items()]
        answered = [_PUZZLE_ID.pack(*puzzle_id) for puzzle_id in self.answered]
        return b"".join([_HEAD.pack(VERSION, self.last_answer, len(records)), *records, *answered])

    @classmethod
    def unpack(cls, packed: bytes) -> Self:
        """Return the progress in these bytes, or a fresh start if they make no sense."""
        version = int.from_bytes(packed[:1])
        if version not in (1, VERSION):
            return cls(is_newer=version > VERSION)
        try:
            records, rest = _read_version_1(packed) if version == 1 else _read_version_2(packed)
            answered = tuple(map(PuzzleId._make, _PUZZLE_ID.iter_unpack(rest)))
            return cls(records, answered, 0 if version == 1 else _HEAD.unpack_from(packed)[1])
        except StructError:
            return cls()


def _read_version_2(packed: bytes) -> tuple[dict[int, SkillRecord], bytes]:
    """Return the records, and the bytes that follow them."""
    _version, _last_answer, count = _HEAD.unpack_from(packed)
    records, start = {}, _HEAD.size
    for _ in range(count):
        number, *record = _RECORD.unpack_from(packed, start)
        records[number] = SkillRecord(*record)
        start += _RECORD.size
    return records, packed[start:]


def _read_version_1(packed: bytes) -> tuple[dict[int, SkillRecord], bytes]:
    """Return the records, and the bytes that follow them."""
    records, start = {}, 1
    for number in range(_VERSION_1_SKILLS):
        records[number] = SkillRecord(*_VERSION_1_RECORD.unpack_from(packed, start))
        start += _VERSION_1_RECORD.size
    return records, packed[start:]
