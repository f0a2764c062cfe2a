"""The way in for this computer's owner. Only `minesweeper serve --open` adds it to the site."""

from flask import Blueprint, current_app, request
from flask.typing import ResponseReturnValue

from webapp.classroom.classes import tickets
from webapp.classroom.db.connection import writing
from webapp.classroom.rooms.access import welcome_visitor
from webapp.classroom.rooms.own_link import let_in, own_link
from webapp.classroom.rooms.store import rooms, teacher_links
from webapp.web.addresses import see_other
from webapp.web.compression import holds_a_secret
from webapp.web.errors import RequestRefused
from webapp.words.language import _

PATH = "/rooms/this-computer"

blueprint = Blueprint("this_computer", __name__)
blueprint.before_request(holds_a_secret)


@blueprint.get(PATH)
def enter() -> ResponseReturnValue:
    """Every browser gets the same private link, so that her card and her name stay hers."""
    folder, ticket = current_app.config["DATA_DIR"], request.args.get("ticket", "")
    if request.remote_addr != "127.0.0.1" or not tickets.spend(folder, ticket):
        reason = _("This link works only once, and not for long. Start Minesweeper again.")
        raise RequestRefused(reason, 403)
    welcome_visitor()
    with writing() as db:
        link = teacher_links.of_owner(db) or own_link(db)
        teacher_links.save(db, link._replace(is_owners=True))
        for room in rooms.newest_first(db):
            teacher_links.add_class(db, link, room)
        let_in(db, link)
    return see_other("classes.new")
