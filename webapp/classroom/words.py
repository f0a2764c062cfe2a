"""What the classroom says of rounds and results. Screens and downloads share it."""

from babel.dates import format_skeleton, format_time

from webapp.classroom.kinds import about
from webapp.classroom.rooms.calendar import Calendar
from webapp.classroom.rooms.room import Room
from webapp.classroom.rounds.activity import Activity
from webapp.classroom.rounds.results import Outcome
from webapp.classroom.rounds.round import Round
from webapp.classroom.rounds.rules import Rules
from webapp.classroom.rounds.scoreboard import RoundScores
from webapp.words.language import _, ngettext, spoken_locale, translated
from webapp.words.skills import skill_name

TEAM_SIGNS = "●■▲★◆♣"


def points(round_: Round) -> str:
    if round_.is_homework or not round_.is_ranked:
        return ""
    if round_.rewards_finishing:
        return _("A round gives a point for each pupil beaten, and one for finishing.")
    return _("A round gives a point for each pupil beaten.")


def round_name(rules: Rules) -> str:
    """Return her name for a round, or else what it is and the lesson that it is part of."""
    if rules.title:
        return rules.title
    role = _("Homework") if rules.days else _("Closing check") if rules.is_check else ""
    if rules.lesson:
        return f"{translated(rules.lesson)} · {role or about(rules).name}"
    return " · ".join(filter(None, [role, about(rules).name]))


def rules_in_a_line(rules: Rules) -> str:
    minutes = ngettext("{n} minute", "{n} minutes", rules.minutes) if rules.minutes else ""
    teams = ngettext("{n} team", "{n} teams", rules.teams) if rules.teams else ""
    return " · ".join(filter(None, [round_name(rules), minutes, teams]))


def outcome(how: Outcome) -> str:
    return {
        Outcome.FINISHED: _("finished"),
        Outcome.OUT: _("out"),
        Outcome.PLAYING: _("playing"),
        Outcome.UNFINISHED: _("unfinished"),
        Outcome.PLAYED: _("played"),
        Outcome.NOT_STARTED: _("not started"),
        Outcome.ABSENT: _("absent"),
    }[how]


def progress(scores: RoundScores) -> str:
    """Say how the class as a whole is getting on."""
    if scores.round.can_be_finished:
        count, out_of = scores.finished, scores.present
        return _("Finished: {count} of {all}", count=count, all=out_of)
    return ngettext("{n} right answer", "{n} right answers", scores.right_answers)


def team_name(team: int | None) -> str:
    names = _("Circles"), _("Squares"), _("Triangles"), _("Stars"), _("Diamonds"), _("Clovers")
    return "" if team is None else names[team]


def day(round_: Round, calendar: Calendar) -> str:
    """Return the day and month on which a round started."""
    return format_skeleton("MMMd", calendar.day_of(round_.started_at), locale=spoken_locale())


def last_saved(room: Room) -> str:
    if room.saved_at is None:
        return _("It has never been saved.")
    day = format_skeleton("yMMMd", room.calendar.day_of(room.saved_at), locale=spoken_locale())
    return _("Last saved on {day}.", day=day)


def deadline(homework: Round, calendar: Calendar) -> str:
    """Say when homework is due, in the class's time zone."""
    moment, locale = calendar.moment(homework.due_at or 0), spoken_locale()
    when = {
        "day": format_skeleton("MMMEd", moment.date(), locale=locale),
        "time": format_time(moment.time(), "HH:mm", locale=locale),
        "zone": str(calendar.zone).replace("_", " "),
    }
    if not (homework.is_open or homework.is_past_due):
        return _("It is closed, ahead of its due date.")
    if not homework.is_open:
        return _("It was due on {day} at {time} ({zone}), and is closed.", **when)
    if homework.is_past_due:
        return _("It was due on {day} at {time} ({zone}). Work done now is marked late.", **when)
    return _("Due on {day} at {time} ({zone}).", **when)


def activity(done: Activity) -> str:
    """Say how a pupil has worked: their answers by skill, or else their moves."""
    if done.skills:
        return ", ".join(
            f"{skill_name(skill)} {right}/{tried}" for skill, right, tried in done.by_skill
        )
    counts = {name: done.counts.get(name, 0) for name in ("proven", "guesses", "hints")}
    if not any(counts.values()):
        return ""
    return _("Sure moves {proven}, guesses {guesses}, hints {hints}", **counts)
