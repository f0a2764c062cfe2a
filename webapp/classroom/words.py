"""What the classroom says of rules and results. Screens and downloads share it."""

from datetime import UTC, datetime

from babel.dates import format_date
from babel.units import format_unit

from webapp.classroom import stream
from webapp.classroom.room import Round
from webapp.classroom.rules import DAY, PENALTY_POINTS, PENALTY_SECONDS, Kind, RankBy, Rules
from webapp.classroom.work import Need, Trouble, Work
from webapp.game.board import Status
from webapp.solver.skills import SKILLS, Skill
from webapp.words.language import _, spoken_locale
from webapp.words.names import board_name, duration
from webapp.words.skills import skill_name

TEAM_SIGNS = "●■▲★◆♣"


def scoring(rules: Rules) -> str:
    if rules.is_race:
        return ranking(rules.rank_by)
    return _(
        "A right answer scores {least} to {most}, more for a harder skill. A wrong one loses "
        "{wrong}, or {guess} in “{skill}”.",
        least=stream.FOR_RIGHT,
        most=stream.FOR_RIGHT + SKILLS[-1].level,
        wrong=stream.FOR_WRONG,
        guess=stream.FOR_A_WRONG_GUESS,
        skill=skill_name(Skill.ODDS),
    )


def ladder() -> str:
    return _(
        "Otherwise each pupil moves up after {up} right in a row, and down after {down} misses.",
        up=stream.RUN_TO_CLIMB,
        down=stream.MISSES_TO_DROP,
    )


def kind_name(kind: Kind) -> str:
    return _("Race") if kind == Kind.RACE else _("Puzzles")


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
    parts = [board_name(rules.size), rank_by_name(rules.rank_by)]
    if not rules.is_race:
        parts = [kind_name(rules.kind), skill_name(rules.skill)]
    return " · ".join([_("Homework"), *parts] if rules.days else parts)


def score_name(rules: Rules) -> str:
    return _("Score") if rules.rank_by is RankBy.CARE else _("Cells cleared")


def outcome(status: str, is_live: bool, can_be_finished: bool) -> str:
    outcomes: dict[str, str] = {
        Status.WON: _("finished"),
        Status.LOST: _("out"),
        Status.READY: _("not started"),
    }
    stopped = _("unfinished") if can_be_finished else _("played")
    return outcomes.get(status, _("playing") if is_live else stopped)


def team_name(team: int | None) -> str:
    names = _("Circles"), _("Squares"), _("Triangles"), _("Stars"), _("Diamonds"), _("Clovers")
    return "" if team is None else names[team]


def deadline(round_: Round, now: float) -> str:
    """The server cannot know a reader's time zone, so it gives UTC and the time that is left."""
    ends_at, locale = round_.ends_at or now, spoken_locale()
    moment = datetime.fromtimestamp(ends_at, UTC)
    days, seconds = divmod(int(ends_at - now), DAY)
    hours, minutes = divmod(seconds // 60, 60)
    parts = {"day": days, "hour": hours} if days else {"hour": hours, "minute": minutes}
    left = [format_unit(n, f"duration-{unit}", locale=locale) for unit, n in parts.items() if n]
    return _(
        "It closes on {day} at {time} UTC, which is {left} from now.",
        day=format_date(moment, "full", locale=locale),
        time=moment.strftime("%H:%M"),
        left=" ".join(left) or _("under a minute"),
    )


def need(need: Need, work: Work, rules: Rules) -> str:
    count, recent, time = need.amount, len(work.recent), duration(need.amount)
    match need.trouble:
        case Trouble.GUESSING if rules.is_race:
            words = _(
                "Guessing: {count} needless risks in the last {recent} moves",
                count=count,
                recent=recent,
            )
        case Trouble.GUESSING:
            words = _(
                "Guessing: {count} hasty wrong answers in the last {recent}",
                count=count,
                recent=recent,
            )
        case Trouble.MISSING:
            words = _(
                "Stuck: {count} wrong answers in the last {recent}", count=count, recent=recent
            )
        case Trouble.LEANING:
            words = _("Stuck: {count} hints in the last few moves", count=count)
        case Trouble.STUCK:
            words = _("Stuck: still trying, but nothing opened for {time}", time=time)
        case Trouble.QUIET:
            words = _("Quiet: nothing pressed for {time}", time=time)
    return words


def by_skill(work: Work) -> str:
    return ", ".join(
        f"{skill_name(skill)} {right}/{tried}" for skill, right, tried in work.by_skill
    )


def work(work: Work, rules: Rules) -> str:
    if not rules.is_race:
        return by_skill(work)
    counts = {"proven": work.proven, "guesses": work.guesses, "hints": work.hints}
    return _("Proven {proven}, guesses {guesses}, hints {hints}", **counts)


def puzzle_name(number: int, rules: Rules) -> str:
    if rules.length:
        return _("Puzzle {number} of {count}", number=number, count=rules.length)
    return _("Puzzle {number}", number=number)
