"""The Teach page: what a teacher gets, her classes, and opening a new one."""

from dataclasses import replace
from sqlite3 import Connection

from flask.typing import ResponseReturnValue

from webapp.classroom.classes.blueprint import blueprint
from webapp.classroom.classes.forms import LoadClassForm, NewRoomForm
from webapp.classroom.db.connection import get_db, writing
from webapp.classroom.enrolment import add_list
from webapp.classroom.lessons.lesson import LESSONS
from webapp.classroom.lessons.plan import plan_page
from webapp.classroom.rooms.access import visitor, welcome_visitor
from webapp.classroom.rooms.calendar import Calendar
from webapp.classroom.rooms.class_list import ListedPupil
from webapp.classroom.rooms.forms import allow_a_whole_register
from webapp.classroom.rooms.opening import give_to_her, new_class
from webapp.classroom.rooms.password import needs_password
from webapp.classroom.rooms.room import Room
from webapp.classroom.rooms.store import pupils, rooms, teacher_links
from webapp.classroom.rounds.lifecycle import round_in_class
from webapp.classroom.rounds.rules import Rules
from webapp.classroom.rounds.store import rounds
from webapp.classroom.sets import store as sets
from webapp.web.addresses import see_other


@blueprint.url_value_preprocessor
def _make_room_for_a_list(endpoint: str | None, _values: object) -> None:
    if endpoint == "classes.new":
        allow_a_whole_register()


@blueprint.route("/new", methods=["GET", "POST"])
def new() -> ResponseReturnValue:
    """List her classes, and open a new one."""
    teacher, form = welcome_visitor(), NewRoomForm()
    # A trial deal tells the teacher now, and not in front of the class, if the rules will not do.
    if (dealt := form.dealt_round()) and form.knows_password():
        rules, _material = dealt
        entries = form.read_list()
        if entries is not None and (entries := form.told_apart(entries)) is not None:
            with writing() as db:
                room = _open_room(db, form, rules, entries)
            return see_other("teacher.room", code=room.code)
    db = get_db()
    return form.page(
        "classroom/classes/new_room.html",
        classes=[
            (room, round_in_class(room), rounds.open_homework(db, room))
            for room in rooms.taught_by(db, teacher)
        ],
        needs_password=needs_password(),
        link=teacher_links.of_browser(db, teacher),
        lessons=LESSONS.values(),
        load_form=LoadClassForm(),
    )


@blueprint.get("/lessons/<int:number>")
def lesson_plan(number: int) -> str:
    return plan_page(number)


def _open_room(db: Connection, form: NewRoomForm, rules: Rules, entries: list[ListedPupil]) -> Room:
    hers = rooms.taught_by(db, visitor())
    is_same_title = hers and entries and hers[0].title == form.title.data
    if is_same_title and entries == [
        ListedPupil(pupil.name, pupil.school_id) for pupil in pupils.ever_in(db, hers[0])
    ]:
        return hers[0]  # The form was sent twice.
    room = replace(
        new_class(db, rules.pack()),
        title=form.title.data or "",
        made_up_names=form.made_up_names.data,
        teams=rules.teams,
        calendar=hers[0].calendar if hers else Calendar(None),
    )
    rooms.save(db, room)
    give_to_her(db, room, form.teacher.data or "")
    sets.inherit(db, room, visitor())
    add_list(db, room, entries)
    return room
