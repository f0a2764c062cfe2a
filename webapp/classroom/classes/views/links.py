"""A teacher's private link, a link to one class, and signing out."""

import secrets

from flask import redirect, render_template, request, session
from flask.typing import ResponseReturnValue

from webapp.classroom.classes.blueprint import blueprint
from webapp.classroom.db.connection import get_db, writing
from webapp.classroom.rooms.access import sign_out_teacher, visitor, welcome_visitor
from webapp.classroom.rooms.invitation import teachers_card
from webapp.classroom.rooms.own_link import let_in, link_to_show
from webapp.classroom.rooms.sign_out import forget_pages
from webapp.classroom.rooms.store import rooms, teacher_links
from webapp.web.addresses import see_other, this_path
from webapp.web.errors import RequestRefused
from webapp.words.language import _


@blueprint.get("/sign-out")
def ask_to_sign_out() -> str:
    link = teacher_links.of_browser(get_db(), visitor())
    if rooms.taught_by(get_db(), visitor()):
        link = link_to_show()
    return render_template("classroom/classes/sign_out.html", card=link and teachers_card(link))


@blueprint.post("/sign-out")
def sign_out() -> ResponseReturnValue:
    with writing() as db:
        sign_out_teacher(db)
    return forget_pages(see_other(".new"))


@blueprint.route("/<code>/control", methods=["GET", "POST"])
def take_control(code: str) -> ResponseReturnValue:
    """Let this browser in by the link to one class."""
    if (key := _key()) is None:
        return see_other("teacher.room", code=code)
    room = rooms.with_code(get_db(), code)
    if room is None or not secrets.compare_digest(key.encode(), room.teacher_key.encode()):
        reason = _("This private link is damaged or was replaced, or its class has closed.")
        raise RequestRefused(reason, 404)
    if request.method != "POST":
        return _ask_first(key, room=room)
    with writing() as db:
        rooms.add_teacher(db, room, welcome_visitor())
    session.pop("link", None)
    return see_other("teacher.room", code=code)


@blueprint.route("/mine", methods=["GET", "POST"])
def open_link() -> ResponseReturnValue:
    """Let this browser in by a teacher's own link."""
    if (key := _key()) is None:
        return see_other(".new")
    if not (link := teacher_links.with_key(get_db(), key)):
        raise RequestRefused(_("This private link is damaged, or was replaced."), 404)
    if request.method != "POST":
        return _ask_first(key, link=link)
    browser = welcome_visitor()
    with writing() as db:
        let_in(db, link)
        hers = rooms.taught_by(db, browser)
    session.pop("link", None)
    return see_other("teacher.room", code=hers[0].code) if len(hers) == 1 else see_other(".new")


def _key() -> str | None:
    return request.args.get("key", session.get("link"))


def _ask_first(key: str, **opened: object) -> ResponseReturnValue:
    """The key moves from the address to the session, so that Back cannot return to it."""
    welcome_visitor()
    if "key" in request.args:
        session["link"] = key
        return redirect(this_path(), 303)
    return render_template("classroom/classes/take_control.html", **opened)
