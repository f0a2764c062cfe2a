"""What the teacher picks for a round. Each round keeps its own rules."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Self

DAY = 24 * 60 * 60


@dataclass(frozen=True)
class Rules:
    """A round's kind, the choices that every kind has, and the kind's own."""

    kind: str  # A `Kind.name`.
    minutes: int | None = None  # In homework, each pupil has these from when they begin.
    days: int | None = None  # Until homework is due. None for a round in class.
    teams: int = 0
    ends_when_done: bool = False
    title: str = ""  # The name that she gave it.
    lesson: str = ""  # The title of the ready lesson that it is part of, in English.
    is_check: bool = False  # A closing check has no ranks or points.
    options: Mapping[str, Any] = field(default_factory=dict)  # The kind's own, fit for JSON.

    def pack(self) -> str:
        shared = {name: getattr(self, name) for name in _SHARED}
        return json.dumps({**self.options, **shared}, sort_keys=True)

    @classmethod
    def unpack(cls, packed: str) -> Self:
        fields = json.loads(packed)
        shared = {name: fields.pop(name) for name in _SHARED if name in fields}
        return cls(**shared, options=fields)


_SHARED = ("kind", "minutes", "days", "teams", "ends_when_done", "title", "lesson", "is_check")
