"""The way in for this computer's owner. Only `minesweeper serve --open` adds it to the site."""

from flask import Blueprint, current_app, request
from flask.typing import ResponseReturnValue

from webapp.classroom.classes import tickets
from webapp.classroom.db.connection import get_db, writing
from webapp.classroom.rooms.access import welcome_visitor
from webapp.classroom.rooms.store import rooms
from webapp.web.addresses import see_other
from webapp.web.compression import holds_a_secret
from webapp.web.errors import RequestRefused
from webapp.words.language import _

PATH = "/rooms/this-computer"

blueprint = Blueprint("this_computer", __name__)
blueprint.before_request(holds_a_secret)


@blueprint.get(PATH)
def enter() -> ResponseReturnValue:
    folder, ticket = current_app.config["DATA_DIR"], request.args.get("ticket", "")
    if request.remote_addr != "127.0.0.1" or not tickets.spend(folder, ticket):
        reason = _("This link works only once, and not for long. Start Minesweeper again.")
        raise RequestRefused(reason, 403)
    teacher = welcome_visitor()
    if rooms.newest_first(get_db()):
        with writing() as db:
            for room in rooms.newest_first(db):
                rooms.add_teacher(db, room, teacher)
    return see_other("classes.new")
