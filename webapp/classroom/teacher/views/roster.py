"""The teacher's say over who is in a class, under what name, and with what code and time."""

from flask import abort, render_template, request
from flask.typing import ResponseReturnValue

from webapp.classroom import enrolment
from webapp.classroom.db.connection import get_db
from webapp.classroom.debrief.agenda import keep_agendas
from webapp.classroom.rooms.access import pupil_in
from webapp.classroom.rooms.forms import ListForm, NameForm, SchoolIdForm, allow_a_whole_register
from webapp.classroom.rooms.invitation import card_for
from webapp.classroom.rooms.name_order import sorting_key
from webapp.classroom.rooms.names import BadName
from webapp.classroom.rooms.nicknames import rename_by_teacher
from webapp.classroom.rooms.room import EXTRA_TIMES, Room, SeatLoss
from webapp.classroom.rooms.store import pupils, seats
from webapp.classroom.rounds.lifecycle import latest_round
from webapp.classroom.rounds.store import teams
from webapp.classroom.teacher.blueprint import blueprint, writing_in
from webapp.web.addresses import see_other
from webapp.web.errors import RequestRefused
from webapp.words.language import _


@blueprint.url_value_preprocessor
def _make_room_for_a_list(endpoint: str | None, _values: object) -> None:
    if endpoint == "teacher.roster":
        allow_a_whole_register()


@blueprint.route("/pupils", methods=["GET", "POST"])
def roster(room: Room) -> ResponseReturnValue:
    """List the pupils. Posting the page's form adds more."""
    db, form = get_db(), ListForm()
    if form.validate_on_submit() and (entries := form.read_list()) is not None:
        with writing_in(room) as (db, room):
            if (entries := form.told_apart(entries, pupils.ever_in(db, room))) is not None:
                enrolment.add_list(db, room, entries)
                return see_other(".roster", code=room.code)
    return form.page(
        "classroom/teacher/pupils.html",
        room=room,
        pupils=pupils.ever_in(db, room),
        sharing=[] if room.has_list else seats.sharing_a_browser(db, room),
    )


@blueprint.get("/pupils/sort")
def ask_to_sort(room: Room) -> str:
    return render_template("classroom/teacher/sort.html", room=room)


@blueprint.post("/pupils/sort")
def sort_by_name(room: Room) -> ResponseReturnValue:
    with writing_in(room) as (db, room):
        register = sorted(pupils.ever_in(db, room), key=lambda pupil: sorting_key(pupil.name))
        pupils.put_in_order(db, register)
    return see_other(".roster", code=room.code)


@blueprint.get("/cards")
def cards(room: Room) -> str:
    only = request.args.get("pupil", type=int)
    chosen = [pupil for pupil in pupils.in_room(get_db(), room) if only in (None, pupil.id)]
    return render_template(
        "classroom/teacher/cards.html",
        room=room,
        cards=[(pupil, card_for(room, pupil)) for pupil in chosen],
    )


@blueprint.route("/pupils/<int:pupil_id>", methods=["GET", "POST"])
def pupil(room: Room, pupil_id: int) -> ResponseReturnValue:
    """Show what she can do about one pupil. Posting the page's own form renames them."""
    pupil = pupil_in(room, pupil_id)
    form = NameForm(name=pupil.name)
    if form.validate_on_submit():
        try:
            with writing_in(room, erases=True) as (db, room):
                rename_by_teacher(db, room, pupil_in(room, pupil_id), form.name.data or "")
            return see_other(".pupil", code=room.code, pupil_id=pupil_id)
        except BadName as error:
            form.refuse("name", str(error))
    return form.page(
        "classroom/teacher/pupil.html",
        room=room,
        pupil=pupil,
        register=pupils.ever_in(get_db(), room),
        extra_times=EXTRA_TIMES,
        round=latest_round(room),
    )


@blueprint.route("/pupils/<int:pupil_id>/id", methods=["GET", "POST"])
def school_id(room: Room, pupil_id: int) -> ResponseReturnValue:
    pupil = pupil_in(room, pupil_id)
    form = SchoolIdForm(school_id=pupil.school_id)
    if form.validate_on_submit():
        with writing_in(room, erases=True) as (db, room):
            pupils.save(db, pupil_in(room, pupil_id)._replace(school_id=form.school_id.data or ""))
        return see_other(".roster", code=room.code)
    return form.page("classroom/teacher/school_id.html", room=room, pupil=pupil)


@blueprint.post("/pupils/<int:pupil_id>/place")
def move_in_register(room: Room, pupil_id: int) -> ResponseReturnValue:
    with writing_in(room) as (db, room):
        pupil = pupil_in(room, pupil_id)
        register = [other for other in pupils.ever_in(db, room) if other.id != pupil_id]
        if (place := request.form.get("place", 0, int)) < 1:
            abort(400)
        pupils.put_in_order(db, [*register[: place - 1], pupil, *register[place - 1 :]])
    return see_other(".roster", code=room.code)


@blueprint.get("/pupils/<int:pupil_id>/code")
def ask_to_replace_code(room: Room, pupil_id: int) -> str:
    pupil = pupil_in(room, pupil_id)
    return render_template("classroom/teacher/replace_code.html", room=room, pupil=pupil)


@blueprint.post("/pupils/<int:pupil_id>/code")
def replace_code(room: Room, pupil_id: int) -> ResponseReturnValue:
    """The button holds the code that it replaces, so pressing it twice replaces it once."""
    with writing_in(room) as (db, room):
        pupil = pupil_in(room, pupil_id)
        if request.form.get("replaces") == pupil.private_code:
            pupils.replace_code(db, pupil)
            seats.sign_out_everywhere(db, pupil, SeatLoss.CODE_REPLACED)
    return see_other(".pupil", code=room.code, pupil_id=pupil_id)


@blueprint.post("/pupils/<int:pupil_id>/time")
def set_extra_time(room: Room, pupil_id: int) -> ResponseReturnValue:
    with writing_in(room) as (db, room):
        pupil = pupil_in(room, pupil_id)
        if (percent := request.form.get("extra_time", -1, int)) not in EXTRA_TIMES:
            abort(400)
        pupils.save(db, pupil._replace(extra_time=percent))
    return see_other(".pupil", code=room.code, pupil_id=pupil_id)


@blueprint.post("/pupils/<int:pupil_id>/team")
def move_to_team(room: Room, pupil_id: int) -> ResponseReturnValue:
    with writing_in(room) as (db, room):
        if (team := request.form.get("team", -1, int)) not in range(room.teams):
            raise RequestRefused(_("This class has no such team now."))
        teams.move(db, pupil_in(room, pupil_id), team)
    return see_other("teacher.room", code=room.code)


@blueprint.post("/pupils/<int:pupil_id>/withdraw")
def withdraw(room: Room, pupil_id: int) -> ResponseReturnValue:
    with writing_in(room) as (db, room):
        change = enrolment.readmit if "readmit" in request.form else enrolment.withdraw
        change(db, room, pupil_in(room, pupil_id))
    return see_other(".roster", code=room.code)


@blueprint.get("/pupils/<int:pupil_id>/remove")
def ask_to_remove_pupil(room: Room, pupil_id: int) -> str:
    pupil = pupil_in(room, pupil_id)
    return render_template("classroom/teacher/remove.html", room=room, pupil=pupil)


@blueprint.post("/pupils/<int:pupil_id>/remove")
def remove_pupil(room: Room, pupil_id: int) -> ResponseReturnValue:
    keep_agendas(room, pupil_in(room, pupil_id))
    with writing_in(room, erases=True) as (db, room):
        enrolment.erase(db, room, pupil_in(room, pupil_id))
    return see_other(".roster", code=room.code)
