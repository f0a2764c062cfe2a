"""The way in for this computer's owner. Only `minesweeper serve --open` adds it to the site."""

from flask import Blueprint, current_app, request
from flask.typing import ResponseReturnValue

from webapp.classroom.classes import tickets
from webapp.classroom.db.connection import writing
from webapp.classroom.rooms.access import welcome_visitor
from webapp.classroom.rooms.own_link import let_owner_in
from webapp.web.addresses import is_from_this_computer, see_other
from webapp.web.compression import holds_a_secret
from webapp.web.errors import RequestRefused
from webapp.words.language import _

PATH = "/rooms/this-computer"

blueprint = Blueprint("this_computer", __name__)
blueprint.before_request(holds_a_secret)


@blueprint.get(PATH)
def enter() -> ResponseReturnValue:
    folder, ticket = current_app.config["DATA_DIR"], request.args.get("ticket", "")
    if not (is_from_this_computer() and tickets.spend(folder, ticket)):
        reason = _("This link works only once, and not for long. Start Minesweeper again.")
        raise RequestRefused(reason, 403)
    welcome_visitor()
    with writing() as db:
        let_owner_in(db)
    return see_other("classes.new")
