"""Functions for the from_N.sql scripts, which turn old values into those of version 6.

They import none of the product's code, because that changes and old values do not.
"""

import json
import secrets
from collections.abc import Callable
from typing import Any

_SIX_SKILLS = ("mines", "safe", "pairs", "total", "trial", "odds")
_RULES_OF_VERSION_1 = {
    "kind": "race",
    "rank_by": "speed",
    "ends_when_done": False,
    "days": None,
    "teams": 0,
}


def _v1_blob(packed: bytes) -> bytes:
    """Return a board or switches with the version byte that they lacked."""
    return b"\1" + packed


def _v1_rules(
    rows: int, columns: int, mines: int, minutes: int | None, on_mine: str, coach: int
) -> str:
    size = {"rows": rows, "columns": columns, "mines": mines}
    rules = {"size": size, "minutes": minutes, "on_mine": on_mine, "coach": bool(coach)}
    return json.dumps(_RULES_OF_VERSION_1 | rules)


def _v1_round_rules(board: bytes, seconds: float | None, coach: int) -> str:
    """Return the rules of a round, which only its board and its length recorded."""
    minutes = round(seconds / 60) if seconds else None
    on_mine = "penalty" if board[4] else "out"
    return _v1_rules(board[0], board[1], int.from_bytes(board[2:4]), minutes, on_mine, coach)


def _v1_percent(board: bytes, cleared: int) -> int:
    """Return the share cleared of what the round's opening left to do."""
    bitmaps = board[8:]
    opened = bitmaps[len(bitmaps) // 3 : 2 * len(bitmaps) // 3]
    head_start = int.from_bytes(opened).bit_count()
    safe_cells = board[0] * board[1] - int.from_bytes(board[2:4])
    return 100 * (cleared - head_start) // (safe_cells - head_start)


def _v5_rules(packed: str) -> str:
    """Return rules with every field. Those that had come from version 1 lacked some."""
    return json.dumps(_RULES_OF_VERSION_1 | json.loads(packed))


def _v5_skill(source: int) -> str:
    return _SIX_SKILLS[source % 6]


def _v5_question(rules: str, poll: int | None) -> str | None:
    """Return the key of a debrief's question, which was a cell's number or a puzzle's source."""
    if poll is None:
        return None
    return str(poll) if _is_race(rules) else f"{_v5_skill(poll)}-{poll // 6}"


def _v5_activity(rules: str, work: str | None, cleared: int, hits: int) -> str:
    counts = {"cleared": cleared, "mines_hit": hits} if _is_race(rules) else {}
    if work is None:
        return json.dumps({"counts": counts})
    fields = json.loads(work)
    counts |= {name: fields.pop(name) for name in ("proven", "guesses", "hints")}
    by_skill = zip(_SIX_SKILLS, fields.pop("right"), fields.pop("tried"), strict=True)
    skills = {skill: [right, tried] for skill, right, tried in by_skill if tried}
    return json.dumps(fields | {"counts": counts, "skills": skills})


def _race_mark(board: bytes | None, percent: int, hits: int) -> int | None:
    """Return None if there is no board, or if it records no last move and shows no progress."""
    return max(percent - 25 * hits, 0) if board and (board[6] or percent or hits) else None


def _v5_puzzles_mark(rules: str, work: str | None) -> int | None:
    if not work or not (tried := sum(json.loads(work)["tried"])):
        return None
    right, out_of = sum(json.loads(work)["right"]), json.loads(rules).get("length") or tried
    return int(100 * right / out_of + 0.5)


def _new_private_code() -> str:
    return "".join(secrets.choice("CFHJKMNPRTWXY3479") for _ in range(12))


def _is_race(rules: str) -> bool:
    return bool(json.loads(rules)["kind"] == "race")


FUNCTIONS: dict[str, Callable[..., Any]] = {
    "big_endian": int.from_bytes,
    "little_endian": lambda packed: str(int.from_bytes(packed, "little")),
    "new_private_code": _new_private_code,
    "race_mark": _race_mark,
    "v1_blob": _v1_blob,
    "v1_percent": _v1_percent,
    "v1_round_rules": _v1_round_rules,
    "v1_rules": _v1_rules,
    "v5_activity": _v5_activity,
    "v5_question": _v5_question,
    "v5_puzzles_mark": _v5_puzzles_mark,
    "v5_rules": _v5_rules,
    "v5_skill": _v5_skill,
}
