"""How far a browser has come in the course. docs/formats.md has the layout."""

from contextlib import suppress
from dataclasses import dataclass, replace
from struct import Struct
from struct import error as StructError
from typing import NamedTuple, Self

from webapp.solver.skills import SKILLS, Skill

VERSION = 1
RUN_TO_MASTER = 5

_PUZZLES_REMEMBERED = 24
_MOST = 0xFFFF
_RECORD = Struct(">HHH?")
_STAMP = Struct(">QH")


class Stamp(NamedTuple):
    """What tells one dealt puzzle from another."""

    dealt_at: int  # Milliseconds.
    checksum: int


class SkillRecord(NamedTuple):
    tried: int = 0
    right: int = 0
    run: int = 0  # Of right answers, up to the last.
    is_mastered: bool = False

    def after(self, is_right: bool) -> "SkillRecord":
        counts = self.tried + 1, self.right + is_right, self.run + 1 if is_right else 0
        tried, right, run = (min(count, _MOST) for count in counts)
        return SkillRecord(tried, right, run, self.is_mastered or run >= RUN_TO_MASTER)


@dataclass(frozen=True)
class Progress:
    records: tuple[SkillRecord, ...] = (SkillRecord(),) * len(SKILLS)
    answered: tuple[Stamp, ...] = ()  # The newest, oldest first.
    is_newer: bool = False  # A later release wrote it, so it must be left as it is.

    def of(self, skill: Skill) -> SkillRecord:
        return self.records[skill.level]

    def next_skill(self, after: Skill | None = None) -> Skill | None:
        """The first that is not mastered, from this one on and then round again."""
        start = after.level if after else 0
        return next((s for s in SKILLS[start:] + SKILLS if not self.of(s).is_mastered), None)

    def counts(self, stamp: Stamp) -> bool:
        """One dealt before all that are remembered may have been answered and forgotten."""
        is_full = len(self.answered) >= _PUZZLES_REMEMBERED
        is_too_old = is_full and stamp.dealt_at < self.answered[0].dealt_at
        return not (self.is_newer or is_too_old or stamp in self.answered)

    def after(self, skill: Skill, stamp: Stamp, is_right: bool) -> Self:
        records = list(self.records)
        records[skill.level] = self.of(skill).after(is_right)
        answered = sorted([*self.answered, stamp], key=lambda one: one.dealt_at)
        return replace(
            self, records=tuple(records), answered=tuple(answered[-_PUZZLES_REMEMBERED:])
        )

    def pack(self) -> bytes:
        parts = [_RECORD.pack(*record) for record in self.records]
        return bytes([VERSION]) + b"".join(parts + [_STAMP.pack(*stamp) for stamp in self.answered])

    @classmethod
    def unpack(cls, packed: bytes) -> Self:
        """Bytes that make no sense are a fresh start."""
        version, end = int.from_bytes(packed[:1]), 1 + len(SKILLS) * _RECORD.size
        if version == VERSION and len(packed) >= end:
            with suppress(StructError):
                return cls(
                    tuple(map(SkillRecord._make, _RECORD.iter_unpack(packed[1:end]))),
                    tuple(map(Stamp._make, _STAMP.iter_unpack(packed[end:]))),
                )
        return cls(is_newer=version > VERSION)
