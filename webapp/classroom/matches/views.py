"""Starting a match, joining it, and its one address."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue
from markupsafe import Markup

from webapp.classroom import limits
from webapp.classroom.db.connection import get_db, writing
from webapp.classroom.enrolment import withdraw
from webapp.classroom.kinds import kind_of
from webapp.classroom.matches import games, screens, store
from webapp.classroom.matches.forms import MatchForm
from webapp.classroom.matches.seat import open_match, seat_in_match, take_a_seat
from webapp.classroom.rooms.access import NoSeat, visitor, welcome_visitor
from webapp.classroom.rooms.codes import read_code
from webapp.classroom.rooms.forms import NameForm
from webapp.classroom.rooms.names import BadName
from webapp.classroom.rooms.password import needs_password
from webapp.classroom.rooms.rate_limit import count_wrong_guess, refuse_guessers
from webapp.classroom.rooms.room import Room
from webapp.classroom.rooms.store import pupils
from webapp.classroom.rounds.seat import NotPlayed, entry_for_press
from webapp.classroom.rounds.store import results, rounds
from webapp.web.addresses import see_other
from webapp.web.errors import RequestRefused
from webapp.words.language import _

blueprint = Blueprint("matches", __name__, url_prefix="/friends")


@blueprint.route("", methods=["GET", "POST"])
def new() -> ResponseReturnValue:
    welcome_visitor()
    form = MatchForm()
    if form.validate_on_submit() and form.knows_password():
        rules = games.rules_for(form.mode.data, form.level.data)
        try:
            with writing() as db:
                opened = open_match(db, rules, form.name.data or "")
            return see_other(".match", code=opened.code)
        except BadName as error:
            form.refuse("name", str(error))
    db = get_db()
    return form.page(
        "classroom/matches/new.html",
        matches=[(one, pupils.in_room(db, one)) for one in store.played_by(db, visitor())],
        needs_password=needs_password(),
        limits=limits,
    )


@blueprint.get("/<code>")
def match(code: str) -> ResponseReturnValue:
    try:
        seat = seat_in_match(code)
    except NoSeat:
        return join(code)
    return screens.page_for(seat)


@blueprint.route("/<code>/join", methods=["GET", "POST"])
def join(code: str) -> ResponseReturnValue:
    welcome_visitor()
    found, form = _match_with(code), NameForm()
    if form.validate_on_submit():
        try:
            with writing() as db:
                take_a_seat(db, _match_with(code), form.name.data or "")
            return see_other(".match", code=found.code)
        except BadName as error:
            form.refuse("name", str(error))
    db = get_db()
    rules = rounds.next_rules(db, found)
    return form.page(
        "classroom/matches/join.html",
        match=found,
        players=pupils.in_room(db, found),
        mode=rules.kind,
        level=games.level_of(rules),
    )


@blueprint.post("/<code>")
def play(code: str) -> ResponseReturnValue:
    entry = entry_for_press(seat_in_match(code))
    return kind_of(entry.round.rules).play(entry)


@blueprint.post("/<code>/start/<int:after>")
def start(code: str, after: int) -> ResponseReturnValue:
    seat = seat_in_match(code)
    if len(pupils.in_room(get_db(), seat.room)) < 2:
        return seat.go_back(alone=1, result=after or None)
    games.start(seat, after)
    return seat.go_back()


@blueprint.post("/<code>/rematch/<int:after>")
def rematch(code: str, after: int) -> ResponseReturnValue:
    seat, form = seat_in_match(code), MatchForm()
    if not form.validate():
        raise RequestRefused(str(next(iter(form.errors.values()))[0]), 400)
    mode, level = (field.data if field.raw_data else None for field in (form.mode, form.level))
    games.ask_for_rematch(seat, after, mode, level)
    return seat.go_back(result=after)


@blueprint.post("/<code>/leave")
def leave(code: str) -> ResponseReturnValue:
    with writing() as db:
        seat = seat_in_match(code)
        withdraw(db, seat.room, seat.pupil)
    return see_other(".new")


@blueprint.get("/<code>/review/<int:number>/<int:player_id>")
def review(code: str, number: int, player_id: int) -> str:
    """Show anyone's review of a race, to a player who has finished that board."""
    seat, db = seat_in_match(code), get_db()
    game = rounds.numbered(db, seat.room, number)
    own = seat.entry_in(game)
    player = next((one for one in pupils.ever_in(db, seat.room) if one.id == player_id), None)
    line = results.of_pupil(db, game, player) if game and player else None
    if not (own and player and line):
        raise RequestRefused(_("This match has no such game."), 404)
    if own.can_play:
        raise RequestRefused(_("A review shows the mines, so clear your own board first."))
    work = kind_of(own.round.rules).review(db, own.round, player, line, for_teacher=False)
    return render_template(
        "classroom/matches/review.html", seat=seat, player=player, work=Markup(work)
    )


@blueprint.errorhandler(NotPlayed)
def _not_played(error: NotPlayed) -> ResponseReturnValue:
    return error.seat.go_back()


@blueprint.errorhandler(NoSeat)
def _no_seat(_error: NoSeat) -> ResponseReturnValue:
    assert request.view_args
    return see_other(".match", code=request.view_args["code"])


def _match_with(code: str) -> Room:
    """Return the match, or refuse the request and count it as a wrong code."""
    refuse_guessers(get_db())
    if found := store.with_code(get_db(), read_code(code)):
        return found
    with writing() as db:
        count_wrong_guess(db)
    reason = _(
        "There is no match at this address. A match is erased {days} days after its last move.",
        days=limits.MATCH_DAYS,
    )
    raise RequestRefused(reason, 404)
