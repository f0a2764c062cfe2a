"""What the teacher picks for a round. Each round keeps its own rules."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple, Self

if TYPE_CHECKING:
    from webapp.classroom.rounds.kind import Kind

DAY = 24 * 60 * 60

# Every kind of round, by its name. kinds/__init__.py fills this in.
KINDS: dict[str, "Kind"] = {}


class Description(NamedTuple):
    """What the pages say about a round, in the reader's language, and how it is ranked."""

    name: str  # Such as "Beginner · Care".
    task: str  # What there is to do, such as "10 puzzles".
    scoring: str  # A sentence.
    score_name: str  # The heading of the score's column.
    finished: str  # What a pupil who finishes is told.
    review: str = ""  # The label of the link to `Kind.review`, if there is one.
    ranked_by: str = "score"  # A fixed word, for the CSV file.
    can_be_finished: bool = True
    rewards_finishing: bool = False  # With one point more.


@dataclass(frozen=True)
class Rules:
    kind: "Kind"
    minutes: int | None = None  # In homework, each pupil has these from when they begin.
    days: int | None = None  # That homework stays open. None for a round in class.
    teams: int = 0
    ends_when_done: bool = False
    options: Mapping[str, Any] = field(default_factory=dict)  # The kind's own, fit for JSON.

    @cached_property
    def about(self) -> Description:
        return self.kind.describe(self)

    @property
    def seconds_open(self) -> int | None:
        if self.days:
            return DAY * self.days
        return 60 * self.minutes if self.minutes else None

    def pack(self) -> str:
        shared = {name: getattr(self, name) for name in _SHARED}
        return json.dumps({**self.options, **shared, "kind": self.kind.name})

    @classmethod
    def unpack(cls, packed: str) -> Self:
        fields = json.loads(packed)
        shared = {name: fields.pop(name) for name in _SHARED}
        return cls(KINDS[fields.pop("kind")], **shared, options=fields)


_SHARED = ("minutes", "days", "teams", "ends_when_done")
