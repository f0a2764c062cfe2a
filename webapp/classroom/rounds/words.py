"""What the classroom says of rounds and results. Screens and downloads share it."""

import time
from datetime import UTC, datetime

from babel.dates import format_date
from babel.units import format_unit

from webapp.classroom.rounds.activity import Activity
from webapp.classroom.rounds.round import Round
from webapp.classroom.rounds.rules import DAY, Rules
from webapp.game.board import Status
from webapp.words.language import _, spoken_locale
from webapp.words.skills import skill_name

TEAM_SIGNS = "●■▲★◆♣"


def points(rules: Rules) -> str:
    if rules.about.rewards_finishing:
        return _("A round gives a point for each pupil beaten, and one for finishing.")
    return _("A round gives a point for each pupil beaten.")


def round_name(rules: Rules) -> str:
    return " · ".join([_("Homework"), rules.about.name]) if rules.days else rules.about.name


def outcome(status: Status, is_live: bool, can_be_finished: bool) -> str:
    if status is Status.WON:
        return _("finished")
    if status is Status.LOST:
        return _("out")
    if status is Status.READY:
        return _("not started")
    if is_live:
        return _("playing")
    return _("unfinished") if can_be_finished else _("played")


def team_name(team: int | None) -> str:
    names = _("Circles"), _("Squares"), _("Triangles"), _("Stars"), _("Diamonds"), _("Clovers")
    return "" if team is None else names[team]


def deadline(round_: Round) -> str:
    """Say when homework closes: in UTC, since the reader's zone is unknown, and as time left."""
    now, locale = time.time(), spoken_locale()
    ends_at = round_.ends_at or now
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


def activity(done: Activity) -> str:
    """Say how a pupil has worked: their answers by skill, or else their moves."""
    if done.skills:
        return ", ".join(
            f"{skill_name(skill)} {right}/{tried}" for skill, right, tried in done.by_skill
        )
    counts = {name: done.counts.get(name, 0) for name in ("proven", "guesses", "hints")}
    if not any(counts.values()):
        return ""
    return _("Proven {proven}, guesses {guesses}, hints {hints}", **counts)
