"""Her private links, and deleting the class."""

from flask import render_template
from flask.typing import ResponseReturnValue

from webapp.classroom.db.connection import get_db
from webapp.classroom.rooms.access import visitor
from webapp.classroom.rooms.events import note_event
from webapp.classroom.rooms.forms import TeacherForm
from webapp.classroom.rooms.invitation import class_link_of, teachers_card
from webapp.classroom.rooms.own_link import link_to_show, own_link, shut_with, who
from webapp.classroom.rooms.room import Room
from webapp.classroom.rooms.store import rooms, teacher_links
from webapp.classroom.sets import store as sets
from webapp.classroom.teacher.blueprint import blueprint, writing_in
from webapp.web.addresses import see_other


@blueprint.route("/private-link", methods=["GET", "POST"])
def private_link(room: Room) -> ResponseReturnValue:
    """Show her own link as a card, and this class's. Posting says that she has kept it."""
    link = link_to_show()
    form = TeacherForm(teacher=link.name)
    if form.validate_on_submit():
        name = form.teacher.data or ""
        with writing_in(room, erases=bool(link.name) and name != link.name) as (db, room):
            teacher_links.save(db, own_link(db)._replace(name=name, is_kept=True))
        return see_other(".room", code=room.code)
    return form.page(
        "classroom/teacher/private_link.html",
        room=room,
        link=link,
        card=teachers_card(link, room.address),
        class_link=class_link_of(room),
    )


@blueprint.get("/private-link/replace")
def ask_to_replace_private_link(room: Room) -> str:
    return render_template(
        "classroom/teacher/replace_link.html", room=room, classes=shut_with(get_db(), room)
    )


@blueprint.post("/private-link/replace")
def replace_private_link(room: Room) -> ResponseReturnValue:
    with writing_in(room) as (db, room):
        link = own_link(db)
        teacher_links.replace_key(db, link, visitor())
        for one in shut_with(db, room):
            rooms.make_only_teacher(db, one, visitor())
            teacher_links.add_class(db, link, one)
            sets.take_back(db, one, visitor())
    note_event(f"Teacher {link.id} replaced her private links.")
    return see_other(".private_link", code=room.code)


@blueprint.get("/delete")
def ask_to_delete(room: Room) -> str:
    lost = sets.only_in(get_db(), [room])
    return render_template("classroom/teacher/delete.html", room=room, lost_sets=lost)


@blueprint.post("/delete")
def delete(room: Room) -> ResponseReturnValue:
    with writing_in(room, erases=True) as (db, room):
        rooms.delete(db, room)
    note_event(f"Class {room.id} was deleted by {who(get_db())}.")
    return see_other("classes.new")
