"""Sharing control of a class by its private link, and deleting the class."""

from flask import render_template
from flask.typing import ResponseReturnValue

from webapp.classroom.db.connection import get_db
from webapp.classroom.rooms.access import visitor
from webapp.classroom.rooms.invitation import private_link_of
from webapp.classroom.rooms.room import Room
from webapp.classroom.rooms.store import rooms
from webapp.classroom.sets import store as sets
from webapp.classroom.teacher.blueprint import blueprint, writing_in
from webapp.web.addresses import see_other
from webapp.web.qr import qr_code


@blueprint.get("/private-link")
def private_link(room: Room) -> str:
    link = private_link_of(room)
    return render_template(
        "classroom/teacher/private_link.html", room=room, link=link, qr=qr_code(link)
    )


@blueprint.get("/private-link/replace")
def ask_to_replace_private_link(room: Room) -> str:
    return render_template("classroom/teacher/replace_link.html", room=room)


@blueprint.post("/private-link/replace")
def replace_private_link(room: Room) -> ResponseReturnValue:
    with writing_in(room) as (db, room):
        rooms.make_only_teacher(db, room, visitor())
        sets.take_back(db, room, visitor())
    return see_other(".private_link", code=room.code)


@blueprint.get("/delete")
def ask_to_delete(room: Room) -> str:
    lost = sets.only_in(get_db(), [room])
    return render_template("classroom/teacher/delete.html", room=room, lost_sets=lost)


@blueprint.post("/delete")
def delete(room: Room) -> ResponseReturnValue:
    with writing_in(room, erases=True) as (db, room):
        rooms.delete(db, room)
    return see_other("classes.new")
