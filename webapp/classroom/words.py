"""What the classroom says of rules and results. Screens and downloads share it."""

from webapp.classroom.rules import PENALTY_POINTS, PENALTY_SECONDS, RankBy, Rules
from webapp.classroom.standings import Result
from webapp.game.board import Status
from webapp.words.language import _
from webapp.words.names import board_name


def ranking(rank_by: RankBy) -> str:
    if rank_by == RankBy.CARE:
        return _(
            "You score 1 for each percent of the board that you clear, lose {points} for each "
            "mine, and the faster finisher wins a tie.",
            points=PENALTY_POINTS,
        )
    return _("The fastest finisher wins, and the others are ranked by the cells that they clear.")


def rank_by_name(rank_by: RankBy) -> str:
    return _("Care") if rank_by == RankBy.CARE else _("Speed")


def penalty() -> str:
    return _(
        "A mine costs {points} under Care, or {seconds} seconds under Speed.",
        points=PENALTY_POINTS,
        seconds=PENALTY_SECONDS,
    )


def points(rules: Rules) -> str:
    if rules.rank_by is RankBy.SPEED:
        return _("A round gives a point for each pupil beaten, and one for finishing.")
    return _("A round gives a point for each pupil beaten.")


def round_name(rules: Rules) -> str:
    return f"{board_name(rules.size)} · {rank_by_name(rules.rank_by)}"


def score_name(rules: Rules) -> str:
    return _("Score") if rules.rank_by is RankBy.CARE else _("Cells cleared")


def outcome(result: Result, running: bool) -> str:
    outcomes: dict[str, str] = {Status.WON: _("finished"), Status.LOST: _("out")}
    return outcomes.get(result.status, _("playing") if running else _("unfinished"))
