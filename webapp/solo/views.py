"""The menu, a solo game, and the ways to start one."""

import time
from dataclasses import replace

from flask import Blueprint, abort, make_response, render_template, request
from flask.typing import ResponseReturnValue
from werkzeug import Response

from webapp.board_page.browser import this_browser
from webapp.board_page.instant_flags import is_a_save, play_save
from webapp.board_page.press import Button
from webapp.board_page.responses import back_to_board, press_on
from webapp.game.moves import Objection
from webapp.game_review import review_of
from webapp.solo.daily import day_at
from webapp.solo.forms import NewGameForm
from webapp.solo.game import Game, Origin
from webapp.solo.game_page import game_page
from webapp.solo.links import Link, daily_layout, link_in, url_of
from webapp.solo.menu import (
    STARTER,
    Listing,
    at_risk,
    has_played,
    listing,
    listings,
    own_size,
    starter_board,
    today,
)
from webapp.solo.records import has_won
from webapp.solo.shared_board import SharedBoard
from webapp.solo.store.games import NewerCookie, SavedGames, is_an_id, new_id
from webapp.solo.store.log_and_flags import keep_flags, keep_log, log_of, with_saved_flags
from webapp.solo.store.seen_boards import note_seen
from webapp.solo.words import title_of
from webapp.solver.dealer import Deal
from webapp.web.addresses import public_url, see_other
from webapp.web.errors import RequestRefused, damaged_cookie_note
from webapp.web.sessions import cookie_is_damaged
from webapp.words.language import _
from webapp.words.moves import how_to_type

blueprint = Blueprint("solo", __name__)


@blueprint.route("/", methods=["GET", "POST"])
def menu() -> ResponseReturnValue:
    saved, now = SavedGames(), time.time()
    form = NewGameForm(no_guess=saved.no_guess)
    if form.validate_on_submit():
        return _start(saved, Game.new(form.size, no_guess=form.no_guess.data))
    return form.page(
        "solo/menu.html",
        games=listings(saved, now),
        **_warning(at_risk(saved, now)),
        today=today(saved, now),
        has_played=has_played(saved),
        has_won=has_won(saved.records),
        own_size=own_size(saved),
        wants_own_size="size" in request.args,
        no_guess=saved.no_guess,
        starter=starter_board(),
        next_id=new_id(),
        alert=damaged_cookie_note() if cookie_is_damaged() else "",
    )


@blueprint.post("/games/<game_id>/start")
def quick_start(game_id: str) -> ResponseReturnValue:
    """Start a Starter game with the cell that was pressed on the menu.

    The menu chooses the game's id. So a press that is sent twice starts one game, and Lynx takes
    the game's cookie, which it would query from any other address.
    """
    if not is_an_id(game_id):
        abort(404)
    saved = SavedGames()
    new = Game.new(STARTER, no_guess=saved.no_guess)
    played = new.after(press_on(new), time.time())
    if (sent := saved.all().get(game_id)) and sent.board.last_move == played.game.board.last_move:
        return see_other(".show", game_id=game_id)
    _ask_for_room(saved, played.game)
    game_id = saved.add(played.game, game_id)
    # Without the revision in its address, the page covers its cells against a double click.
    return keep_log(game_id, new, played, see_other(".show", game_id=game_id))


@blueprint.get("/how-to-play")
def how_to_play() -> str:
    return render_template("solo/how_to_play.html", how_to_type=how_to_type())


@blueprint.get("/games/<game_id>")
def show(game_id: str) -> ResponseReturnValue:
    return game_page(game_id, SavedGames(), time.time())


@blueprint.post("/games/<game_id>")
def play(game_id: str) -> ResponseReturnValue:
    saved = SavedGames()
    game, flagged, _notice = with_saved_flags(saved.find(game_id))
    if is_a_save():
        game, _flagged, notice = play_save(game, Objection.PAUSED if game.is_paused else None)
        return keep_flags(game_id, game, back_to_board(game, notice))
    played = game.after(press_on(game), time.time())
    played = played._replace(outcomes=[*flagged, *played.outcomes])
    if Button.RESTART in request.form:
        response = _restart(saved, game_id, played.game)
    else:
        saved.keep(game_id, played.game)
        response = back_to_board(played.game, played.notice)
    return keep_log(game_id, game, played, response)


@blueprint.get("/games/<game_id>/review")
def review(game_id: str) -> str:
    game = SavedGames().find(game_id)
    if not game.board.is_over:
        raise RequestRefused(_("A game can be reviewed once it is over."))
    number, tells = request.args.get("move", type=int), "tell" in request.args
    log, seconds = log_of(game.board), game.clock.banked
    review = review_of(game.board, log, game.given, seconds, number, tells=tells)
    return render_template(
        "solo/review.html",
        review=review,
        game_id=game_id,
        title=title_of(game),
        size=game.board.size,
    )


@blueprint.post("/games/<game_id>/again")
def play_again(game_id: str) -> ResponseReturnValue:
    saved = SavedGames()
    return _start(saved, saved.find(game_id).another())


@blueprint.post("/games/<game_id>/retry")
def retry(game_id: str) -> ResponseReturnValue:
    saved = SavedGames()
    game = saved.find(game_id)
    # A copy of a game in progress would be a way to scout it.
    if not game.board.is_over:
        raise RequestRefused(_("Finish this game before you try its board again."))
    return _start(saved, game.retried(time.time()))


@blueprint.route("/games/<game_id>/remove", methods=["GET", "POST"])
def remove(game_id: str) -> ResponseReturnValue:
    saved = SavedGames()
    if request.method == "POST":
        saved.remove(game_id)
        return see_other(".menu")
    return render_template(
        "solo/remove.html", game=listing(game_id, saved.find(game_id), time.time())
    )


@blueprint.post("/daily")
def daily() -> ResponseReturnValue:
    saved, now = SavedGames(), time.time()
    day, token = day_at(now), request.args.get("link")
    layout = daily_layout(day)
    invitation = SharedBoard.to(link_in(token) if token else Link(layout), saved, now)
    tries = saved.on(layout)
    for game_id, game in tries.items():
        if not game.board.is_over:
            saved.keep(game_id, invitation.joined_by(replace(game, day=day)))
            return see_other(".show", game_id=game_id)
    origin = Origin.DAILY if saved.daily.is_new(day) and not tries else Origin.RETRY
    return _start(saved, invitation.joined_by(Game.on(layout, origin, now, day)))


@blueprint.route("/boards/<token>", methods=["GET", "POST"])
def shared(token: str) -> ResponseReturnValue:
    saved, now = SavedGames(), time.time()
    invitation = SharedBoard.to(link_in(token), saved, now)
    new = invitation.new_game(now)
    if request.method == "POST":
        game_id = invitation.in_progress or ("compare" in request.form and invitation.finished)
        if not game_id:
            return note_seen(new.layout, _start(saved, new))
        saved.keep(game_id, invitation.joined_by(saved.find(game_id)))
        return see_other(".show", game_id=game_id)
    page = render_template(
        "solo/shared.html",
        invitation=invitation,
        token=token,
        no_guess=new.deal is Deal.NO_GUESS,
        url=public_url(".shared", token=token),
        plain_url=url_of(Link(new.layout)),
        **_warning([] if invitation.in_progress else at_risk(saved, now, new)),
    )
    return note_seen(new.layout, make_response(page)) if invitation.tries else page


@blueprint.app_errorhandler(NewerCookie)
def _newer_cookie(_error: NewerCookie) -> ResponseReturnValue:
    return render_template("solo/newer_cookie.html"), 409


@blueprint.post("/start-afresh")
def start_afresh() -> ResponseReturnValue:
    try:
        SavedGames()
    except NewerCookie:  # Sent again later, the form must not erase what has been played since.
        SavedGames.erase()
    return see_other(".menu")


def _start(saved: SavedGames, game: Game) -> Response:
    _ask_for_room(saved, game)
    return see_other(".show", game_id=saved.add(game))


def _restart(saved: SavedGames, game_id: str, left: Game) -> Response:
    """Start another game beside the one that is left. It may be a slip, so it drops no game."""
    new = left.another()
    if any(lost.is_in_progress for lost in saved.lost_to(new).values()):
        reason = _(
            "A new game would take the room of one that you have not finished. Remove a game on "
            "the menu first."
        )
        raise RequestRefused(reason, 409)
    saved.keep(game_id, left)
    return see_other(".show", game_id=saved.add(new), after=game_id)


def _warning(games: list[Listing]) -> dict[str, object]:
    """Return the games at risk that a page names above its buttons, which then drop them.

    That is how a text browser or a bot is asked, since the contract has no page in between.
    """
    named = [] if this_browser().is_graphical else games
    return {"at_risk": named, "drop": " ".join(game.id for game in named) or None}


def _ask_for_room(saved: SavedGames, new: Game) -> None:
    """Stop at a question, if a new game would drop any that the player has not agreed to lose."""
    games = at_risk(saved, time.time(), new)
    if {game.id for game in games} - set(" ".join(request.values.getlist("drop")).split()):
        press = {name: value for name, value in request.form.items() if name != "drop"}
        abort(make_response(render_template("solo/make_room.html", games=games, press=press), 409))
