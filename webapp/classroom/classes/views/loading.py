"""Loading a class from the file that its teacher saved."""

import time
from threading import Lock
from typing import IO

from flask import g, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException

from webapp.classroom import limits
from webapp.classroom.classes.blueprint import blueprint
from webapp.classroom.classes.forms import LoadClassForm
from webapp.classroom.rooms.access import welcome_visitor
from webapp.classroom.rooms.password import anyone_could_analyse, needs_password
from webapp.classroom.rooms.room import Room
from webapp.classroom.saving.loading import AlreadyHers, load_class
from webapp.classroom.saving.reading import BadClassFile
from webapp.web.addresses import see_other
from webapp.web.errors import RequestRefused, error_page, http_error
from webapp.words.language import _

_ROOM_FOR_THE_FORM = 64 * 1024
_A_DOUBLE_CLICK = 5  # Seconds that its second half may wait for the first, or come after it.
_one_at_a_time = Lock()  # This caps the memory that loading can take.


@blueprint.url_value_preprocessor
def _allow_a_file(endpoint: str | None, _values: object) -> None:
    """Raise the limit on the body. A `before_request` would run after the body was read."""
    if endpoint == "classes.load" and request.method == "POST":
        g.has_the_turn = _one_at_a_time.acquire(timeout=_A_DOUBLE_CLICK)
        if g.has_the_turn:
            request.max_content_length = limits.LARGEST_CLASS_FILE + _ROOM_FOR_THE_FORM


@blueprint.teardown_request
def _give_up_the_turn(_error: BaseException | None) -> None:
    if g.pop("has_the_turn", False):
        _one_at_a_time.release()


@blueprint.route("/load", methods=["GET", "POST"])
def load() -> ResponseReturnValue:
    welcome_visitor()
    form = LoadClassForm()
    if form.validate_on_submit() and form.knows_password():
        try:
            room = load_class(_file(), may_replace=form.replace.data)
            return see_other("teacher.room", code=room.code)
        except AlreadyHers as error:
            if _was_just_loaded(error.twin):  # The form was sent twice.
                return see_other("teacher.room", code=error.twin.code)
            form.refuse("file", str(error))
        except (BadClassFile, RequestRefused) as error:
            form.refuse("file", str(error))
    return form.page("classroom/classes/load.html", needs_password=needs_password())


@blueprint.errorhandler(413)
def _too_large(error: HTTPException) -> ResponseReturnValue:
    if request.endpoint != "classes.load":
        return http_error(error)
    if not g.get("has_the_turn"):
        return error_page(_("Another class is being loaded. Try again in a moment."), 503)
    most = limits.LARGEST_CLASS_FILE // 1024**2
    return error_page(_("That is not a saved class, which has {most} MB at most.", most=most), 413)


def _was_just_loaded(room: Room) -> bool:
    """Only loading gives a class one moment for both. Nobody picks another file so quickly."""
    return room.saved_at == room.active_at and time.time() - room.active_at < _A_DOUBLE_CLICK


def _file() -> IO[bytes]:
    if anyone_could_analyse():
        raise BadClassFile(
            _(
                "This server has its analyser turned off, so it loads a class only if opening one "
                "needs a password. Ask whoever runs it to set one."
            )
        )
    if not (file := request.files.get("file")):
        raise BadClassFile(_("Choose a file first."))
    return file.stream
