"""The menu, a solo game, and the ways to start one."""

import time

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue
from wtforms import BooleanField

from webapp.game.moves import IllegalMove
from webapp.game.typed import UnreadableMove
from webapp.play.forms import SizeForm
from webapp.play.page import back_to_board
from webapp.play.submitted import submitted_attempt, submitted_switches
from webapp.solo.game import Game, Origin
from webapp.solo.illustrations import illustrations
from webapp.solo.links import daily_layout, layout_in
from webapp.solo.page import game_page, listings, title_of
from webapp.solo.saved import SavedGames
from webapp.solver.dealer import Deal
from webapp.web.addresses import public_url, see_other
from webapp.web.errors import RequestRefused, damaged_cookie_note
from webapp.words.language import _
from webapp.words.moves import how_to_type

blueprint = Blueprint("solo", __name__)


class NewGameForm(SizeForm):
    no_guess = BooleanField(default=True)


@blueprint.route("/", methods=["GET", "POST"])
def menu() -> ResponseReturnValue:
    form, saved = NewGameForm(), SavedGames()
    if form.validate_on_submit():
        return _start(saved, Game.new(form.size, no_guess=form.no_guess.data))
    page = render_template(
        "solo/menu.html",
        form=form,
        games=listings(saved.all(), time.time()),
        records=saved.records,
        alert=damaged_cookie_note(),
    )
    return page, form.status


@blueprint.get("/how-to-play")
def how_to_play() -> str:
    return render_template(
        "solo/how_to_play.html", illustrations=illustrations(), how_to_type=how_to_type()
    )


@blueprint.get("/games/<game_id>")
def show(game_id: str) -> ResponseReturnValue:
    saved = SavedGames()
    return game_page(game_id, saved.find(game_id), saved.records, time.time())


@blueprint.post("/games/<game_id>")
def play(game_id: str) -> ResponseReturnValue:
    saved, now = SavedGames(), time.time()
    game = saved.find(game_id)
    game = game.with_switches(submitted_switches(game.switches))
    try:
        game, illegal = _after_press(game, now).revised(), None
    except UnreadableMove as error:
        return game_page(game_id, game, saved.records, now, error.typo)
    except IllegalMove as error:
        illegal = error
    saved.keep(game_id, game)
    return back_to_board(game.revision, illegal)


def _after_press(game: Game, now: float) -> Game:
    if attempt := submitted_attempt(game.board, game.switches):
        return game.after(attempt, now)
    for button, change in (("pause", game.paused), ("resume", game.resumed), ("undo", game.undone)):
        if button in request.form:
            return change(now)
    return game


@blueprint.post("/games/<game_id>/again")
def play_again(game_id: str) -> ResponseReturnValue:
    saved = SavedGames()
    game = saved.find(game_id)
    return _start(saved, Game.new(game.board.size, no_guess=game.deal is not Deal.ORDINARY))


@blueprint.post("/games/<game_id>/retry")
def retry(game_id: str) -> ResponseReturnValue:
    saved = SavedGames()
    game = saved.find(game_id)
    # A copy of a game in progress would be a way to scout it.
    if not game.board.is_over:
        raise RequestRefused(_("Finish this game before you try its board again."))
    return _start(saved, Game.on(game.layout, Origin.RETRY, time.time()))


@blueprint.post("/daily")
def daily() -> ResponseReturnValue:
    saved, now = SavedGames(), time.time()
    layout = daily_layout(now)
    for game_id, game in saved.all().items():
        if game.origin is Origin.DAILY and game.layout == layout and not game.board.is_over:
            return see_other(".show", game_id=game_id)
    return _start(saved, Game.on(layout, Origin.DAILY, now))


@blueprint.route("/boards/<token>", methods=["GET", "POST"])
def shared(token: str) -> ResponseReturnValue:
    layout = layout_in(token)
    if request.method == "POST":
        return _start(SavedGames(), Game.on(layout, Origin.SHARED, time.time()))
    return render_template(
        "solo/shared.html",
        size=layout.size,
        no_guess=layout.deal is Deal.NO_GUESS,
        link=public_url(".shared", token=token),
    )


def _start(saved: SavedGames, game: Game) -> ResponseReturnValue:
    dropped = [title_of(old) for old in saved.in_the_way_of(game).values() if old.is_in_progress]
    return see_other(".show", game_id=saved.add(game), dropped=len(dropped) or None)
