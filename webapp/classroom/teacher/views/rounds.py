"""The teacher's own page, from which she runs the rounds."""

from dataclasses import replace
from sqlite3 import Connection

from flask import request
from flask.typing import ResponseReturnValue

from webapp.classroom import limits, words
from webapp.classroom.db.connection import get_db
from webapp.classroom.kinds import KINDS
from webapp.classroom.lessons.lesson import LESSONS
from webapp.classroom.lessons.navigation import next_lesson
from webapp.classroom.lessons.scene import scene_in
from webapp.classroom.lessons.store import progress_in
from webapp.classroom.new_round import start_round
from webapp.classroom.rooms.access import visitor
from webapp.classroom.rooms.invitation import Invitation, invitation_to, teachers_card
from webapp.classroom.rooms.network import network_check
from webapp.classroom.rooms.room import Room
from webapp.classroom.rooms.store import pupils, rooms, teacher_links
from webapp.classroom.round_form import RoundForm
from webapp.classroom.rounds import lifecycle
from webapp.classroom.rounds.round import Round, phase_of
from webapp.classroom.rounds.rules import Rules
from webapp.classroom.rounds.scoreboard import scores_of, standing_of
from webapp.classroom.rounds.store import results, rounds
from webapp.classroom.saving.writing import has_unsaved_results
from webapp.classroom.teacher.blueprint import blueprint, writing_in
from webapp.classroom.teacher.needs import rows_of
from webapp.web.addresses import see_other
from webapp.web.errors import RequestRefused
from webapp.words.language import _


@blueprint.route("/host", methods=["GET", "POST"])
def room(room: Room) -> ResponseReturnValue:
    db = get_db()
    latest = lifecycle.latest_round(room)
    rules = _offered_rules(db, room, latest)
    form = RoundForm(rules)
    if (dealt := form.dealt_round()) and (onward := _start_round(room, form, *dealt)):
        return onward
    scores, progress = scores_of(db, latest) if latest else None, progress_in(db, room)
    return form.page(
        "classroom/teacher/room.html",
        room=room,
        rules=rules,
        draft=request.args.get("draft"),
        offered_set=request.args.get("set"),
        came_to_choose="homework" in request.args or "set" in request.args,
        asks_about_teams=request.args.get("ask") == "teams" and form.is_draft,
        phase=phase_of(latest),
        next_number=rounds.next_number(db, room),
        can_reopen=latest and lifecycle.can_reopen(db, room, latest),
        scores=scores,
        rows=rows_of(scores) if scores else [],
        seated=pupils.in_room(db, room),
        standing=standing_of(db, room),
        last_in_class=rounds.newest_in_class(db, room),
        homework=[(one, *results.count_done(db, one)) for one in rounds.open_homework(db, room)],
        invitation=invitation_to(room),
        network=network_check(),
        scene=scene_in(room),
        lessons=LESSONS.values(),
        progress=progress,
        first_card=_card_to_keep(db, room, latest),
        is_unsaved=has_unsaved_results(db, room),
        next_lesson=next_lesson(progress),
    )


@blueprint.post("/rounds/<int:number>/end")
def end_round(room: Room, number: int) -> ResponseReturnValue:
    with writing_in(room) as (db, room):
        lifecycle.end_early(db, numbered_round(room, number))
    return see_other(".room", code=room.code, draft=request.args.get("draft"))


@blueprint.post("/rounds/<int:number>/reopen")
def reopen_round(room: Room, number: int) -> ResponseReturnValue:
    with writing_in(room) as (db, room):
        if lifecycle.can_reopen(db, room, round_ := numbered_round(room, number)):
            lifecycle.reopen(db, room, round_)
    return see_other(".room", code=room.code)


@blueprint.post("/rounds/<int:number>/minutes")
def add_minutes(room: Room, number: int) -> ResponseReturnValue:
    """The button holds the minutes added in all, so pressing it twice adds them once."""
    added = request.form.get("added", 0, int)
    with writing_in(room) as (db, room):
        round_ = lifecycle.round_in_class(room)
        if not (round_ and round_.number == number and round_.rules.minutes):
            raise RequestRefused(_("That round is over, so no time was added."))
        if added > (most := limits.LONGEST_ROUND):
            raise RequestRefused(_("You can add {most} minutes to a round at most.", most=most))
        rounds.set_added_minutes(db, round_, max(added, round_.added_minutes))
        if not replace(round_, added_minutes=max(added, round_.added_minutes)).is_frozen:
            results.thaw(db, round_)
    return see_other(".room", code=room.code)


def numbered_round(room: Room, number: int) -> Round:
    if not (round_ := rounds.numbered(get_db(), room, number)):
        raise RequestRefused(_("This class has had no such round."), 404)
    return round_


def _offered_rules(db: Connection, room: Room, latest: Round | None) -> Rules:
    """Return her last choices. The round after homework is in class, unless she asks for more."""
    rules = rounds.next_rules(db, room)
    for kind in KINDS.values():
        rules = kind.suggest(rules)
    if "homework" in request.args:
        minutes = rules.minutes if rules.days else None  # A race's limit is not for homework.
        return replace(rules, days=rules.days or limits.USUAL_HOMEWORK, minutes=minutes)
    return replace(rules, days=None) if latest else rules


def _start_round(
    room: Room, form: RoundForm, rules: Rules, material: bytes
) -> ResponseReturnValue | None:
    """Return the way on, or None if the form is refused."""
    with writing_in(room) as (db, room):
        in_class = lifecycle.round_in_class(room)
        started = rounds.numbered(db, room, request.args.get("number", 0, int)) or in_class
        if started and started.is_running and started.rules.pack() == rules.pack():
            return see_other(".room", code=room.code)  # The form was sent twice.
        if in_class and not rules.days:
            reason = _(
                "Round {number} ({rules}) was already running. Your choices are kept for the next.",
                number=in_class.number,
                rules=words.round_name(in_class.rules),
            )
            form.refuse("kind", reason, 409)
            return None
        breaks_up_teams = room.teams and rules.teams not in (0, room.teams)
        if breaks_up_teams and rounds.newest(db, room) and "deal_anew" not in request.form:
            return see_other(".room", code=room.code, draft=form.draft(), ask="teams")
        rounds.offer_next(db, room, rules)
        start_round(db, room, rules, material)
    return see_other(".room", code=room.code)


def _card_to_keep(db: Connection, room: Room, latest: Round | None) -> Invitation | None:
    """Return her private link, until she says that she has kept it.

    Once the day's lesson has begun, pupils may see her screen.
    """
    link = teacher_links.of_browser(db, visitor())
    has_begun = latest and room.calendar.day_of(latest.started_at) == room.calendar.today
    if not link or link.is_kept or has_begun or room.lesson:
        return None
    is_her_only_class = rooms.own_classes(db, visitor())[1:] == []
    is_due = is_her_only_class and room.id in teacher_links.room_ids(db, link)
    return teachers_card(link, room.address) if is_due else None
