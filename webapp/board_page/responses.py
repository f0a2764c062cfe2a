"""The two ends of a move over HTTP: the answer to a press, and the page that it leads to."""

from functools import partial

from flask import redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug import Response

from webapp.board_page.board_view import view_of
from webapp.board_page.browser import this_browser
from webapp.board_page.clock_face import ClockFace
from webapp.board_page.instant_flags import is_a_save
from webapp.board_page.notice import Notice
from webapp.board_page.playthrough import Playthrough
from webapp.board_page.preferences import note_preferences, preferences
from webapp.board_page.press import Button, Press, read_press, ticks_in
from webapp.board_page.tabs import note_ticks
from webapp.board_page.tip import is_time_for_tip, note_tip
from webapp.web import cookies
from webapp.web.addresses import this_path
from webapp.words.language import LANGUAGES


def press_on(game: Playthrough) -> Press:
    """Return the press that this request posted to the game."""
    return read_press(request.form, game)


def back_to_board(game: Playthrough, notice: Notice, **query: object) -> Response:
    """Return the redirect that answers a press, or for a saved flag an answer that loads no page.

    The address has the game's revision in it, or Dillo would not reload the page.
    """
    if is_a_save() and not notice.objection:
        response = Response(status=204)
        note_ticks([tick.move for tick in ticks_in(request.form, game.board.size)], response)
        return response
    notice = notice._replace(tip=is_time_for_tip(game, notice))
    left = game.board.mines_left if notice.objection else None
    form, board = request.form, this_path(**query, n=game.revision, left=left, **notice.query())
    response = redirect(url_for("solo.menu") if Button.LEAVE in form else board, 303)
    if form.get(Button.LANGUAGE) in LANGUAGES:
        cookies.LANGUAGE.write(form[Button.LANGUAGE], response)
    note_ticks([], response)
    note_tip(game, notice, response)
    if this_browser().is_graphical:
        note_preferences(game, response)
    return response


def board_page(
    template: str,
    game: Playthrough,
    clock_face: ClockFace,
    extras: object,
    *,
    paused: bool = False,
    **query: object,
) -> ResponseReturnValue:
    """Return the page that shows a game's board.

    `template` extends play/board.html, and gets `extras` under the name `game`. `query` tells this
    board from others at the same address, and is sent back with every press.
    """
    asked, expected = request.args.to_dict(), {**query, "n": game.revision}
    is_current = all(asked.get(name) == str(value) for name, value in expected.items())
    # A flag that was saved since then may have met the objection.
    is_true = is_current and asked.get("left") in (None, str(game.board.mines_left))
    notice = Notice.in_query(asked, game.board.size) if is_true else Notice()
    view = view_of(
        game, notice, this_browser(), preferences(), paused=paused, lists="unfinished" in asked
    )
    page = render_template(
        template,
        view=view,
        game=extras,
        clock_face=clock_face,
        is_same_board=is_current,
        action=this_path(**query),
        board_url=partial(this_path, **expected),
    )
    return page, 422 if notice.typo else 200
