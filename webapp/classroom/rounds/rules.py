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
    out: str = ""  # What a pupil is told who is out, in a kind that can put them out.
    review: str = ""  # The label of a pupil's link to `Kind.review`, if there is one.
    ranked_by: str = "score"  # A fixed word, for the CSV file.
    can_be_finished: bool = True
    rewards_finishing: bool = False  # With one point more.


@dataclass(frozen=True)
class Rules:
    """A round's kind, the choices that every kind has, and the kind's own."""

    kind: "Kind"
    minutes: int | None = None  # In homework, each pupil has these from when they begin.
    days: int | None = None  # Until homework is due. None for a round in class.
    teams: int = 0
    ends_when_done: bool = False
    options: Mapping[str, Any] = field(default_factory=dict)  # The kind's own, fit for JSON.

    @cached_property  # Saves translating it again for each pupil's line.
    def about(self) -> Description:
        return self.kind.describe(self)

    def pack(self) -> str:
        shared = {name: getattr(self, name) for name in _SHARED}
        return json.dumps({**self.options, **shared, "kind": self.kind.name}, sort_keys=True)

    @classmethod
    def unpack(cls, packed: str) -> Self:
        fields = json.loads(packed)
        shared = {name: fields.pop(name) for name in _SHARED}
        return cls(KINDS[fields.pop("kind")], **shared, options=fields)


_SHARED = ("minutes", "days", "teams", "ends_when_done")
