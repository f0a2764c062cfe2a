"""The teacher's pages: opening a room, and running its rounds."""

import secrets
import time
from functools import partial
from random import SystemRandom
from sqlite3 import Connection

from flask import Blueprint, Response, current_app, render_template, request
from flask.typing import ResponseReturnValue

from webapp.classroom import lesson, limits
from webapp.classroom.export import results_csv
from webapp.classroom.forms import NewRoomForm, RoundForm
from webapp.classroom.race import PENALTY_SECONDS, deal_opening
from webapp.classroom.scoreboard import scoreboard_of
from webapp.classroom.store import rooms, rounds, wrong_codes
from webapp.classroom.views.access import (
    as_host,
    database,
    visitor,
    welcome_visitor,
    wrong_code_allowances,
)
from webapp.classroom.views.invitation import invitation_to, qr_code
from webapp.game.board import Board
from webapp.play.effort import run_solver
from webapp.web.addresses import public_url, see_other
from webapp.web.errors import RequestRefused
from webapp.words.language import _

blueprint = Blueprint("host", __name__, url_prefix="/rooms")


@blueprint.context_processor
def _stated_limits() -> dict[str, int]:
    return {"penalty_seconds": PENALTY_SECONDS, "idle_days": limits.IDLE_DAYS}


@blueprint.route("/new", methods=["GET", "POST"])
def new_room() -> ResponseReturnValue:
    form, teacher, now = NewRoomForm(), welcome_visitor(), time.time()
    # A trial deal tells the teacher now, and not in front of the class, if the size will not do.
    if form.validate_on_submit() and _opening_for(form):
        with database().erasing() as db:  # Rooms that have expired go now.
            if _knows_password(db, form, now):
                room = rooms.create(db, form.rules, form.made_up_names.data, teacher, now)
                return see_other(".room", code=room.code)
    with database().reading() as db:
        hosted = rooms.hosted_by(db, teacher, now)
    return form.page(
        "classroom/new_room.html",
        codes=[room.code for room in hosted],
        needs_password=bool(current_app.config["ROOM_PASSWORD"]),
    )


@blueprint.route("/<code>/host", methods=["GET", "POST"])
def room(code: str) -> ResponseReturnValue:
    """Posting this page's own form starts a round."""
    with as_host(code) as (db, room):
        form, scoreboard = RoundForm.showing(room.rules), scoreboard_of(db, room, time.time())
    # Dealing can be slow, so it happens outside the transaction.
    if form.validate_on_submit() and (opening := _opening_for(form)):
        with as_host(code) as (db, room):
            lesson.start_round(db, room, form.rules, opening, time.time())
        return see_other(".room", code=code)
    return form.page(
        "classroom/host.html",
        room=room,
        scoreboard=scoreboard,
        invitation=invitation_to(code),
    )


@blueprint.post("/<code>/rounds/<int:number>/end")
def end_round(code: str, number: int) -> ResponseReturnValue:
    with as_host(code) as (db, room):
        # An old page must not end a later round.
        if (latest := rounds.latest(db, room)) and latest.number == number:
            rounds.end(db, latest)
    return see_other(".room", code=code)


@blueprint.get("/<code>/results.csv")
def export(code: str) -> Response:
    with as_host(code) as (db, room):
        response = Response(results_csv(db, room, time.time()), mimetype="text/csv")
    response.headers.set("Content-Disposition", "attachment", filename=f"minesweeper-{code}.csv")
    return response


@blueprint.route("/<code>/private-link", methods=["GET", "POST"])
def private_link(code: str) -> ResponseReturnValue:
    with as_host(code) as (db, room):
        if request.method == "POST":
            rooms.make_only_host(db, room, visitor())
            return see_other(".private_link", code=code)
    link = public_url(".take_control", code=code, key=room.host_key)
    return render_template("classroom/private_link.html", code=code, link=link, qr=qr_code(link))


@blueprint.route("/<code>/control", methods=["GET", "POST"])
def take_control(code: str) -> ResponseReturnValue:
    with database().reading() as db:
        room = rooms.with_code(db, code, time.time())
    if room is None or not _matches(request.args.get("key", ""), room.host_key):
        raise RequestRefused(
            _("This private link is damaged or was replaced, or its room has closed."), 404
        )
    teacher = welcome_visitor()
    if request.method != "POST":
        return render_template("classroom/take_control.html", code=code)
    with database().writing() as db:
        rooms.add_host(db, room, teacher)
    return see_other(".room", code=code)


@blueprint.route("/<code>/delete", methods=["GET", "POST"])
def delete(code: str) -> ResponseReturnValue:
    with as_host(code) as (db, room):
        if request.method == "POST":
            rooms.delete(db, room)
            return see_other(".new_room")
    return render_template("classroom/delete.html", code=code)


def _opening_for(form: RoundForm) -> Board | None:
    opening = run_solver(partial(deal_opening, form.rules, SystemRandom()))
    if opening is None:
        reason = _(
            "That board makes no race: it is too crowded to play without guessing, or so empty "
            "that the opening clears it. Try a mine in about one cell out of six."
        )
        form.refuse("mines", reason)
    return opening


def _knows_password(db: Connection, form: NewRoomForm, now: float) -> bool:
    if not (password := current_app.config["ROOM_PASSWORD"]):
        return True
    wrong_codes.check(db, wrong_code_allowances(), now)
    if _matches((form.password.data or "").strip(), password):
        return True
    wrong_codes.add(db, wrong_code_allowances(), now)
    form.refuse("password", _("That is not this server's password for opening rooms."))
    return False


def _matches(given: str, secret: str) -> bool:
    return secrets.compare_digest(given.encode(), secret.encode())
