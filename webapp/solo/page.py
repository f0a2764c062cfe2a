"""What a solo game adds to the board page: its title, its notes and its ending."""

from typing import NamedTuple

from flask import request, url_for
from flask.typing import ResponseReturnValue

from webapp.game.board import Status
from webapp.game.score import Score, score_of
from webapp.game.sizes import CUSTOM
from webapp.game.typed import Typo
from webapp.play.coach import advice_after
from webapp.play.page import ClockFace, board_page
from webapp.solo.game import Game, Origin
from webapp.solo.links import token_for
from webapp.solo.records import Record, Records, kind_of
from webapp.solver.dealer import Deal
from webapp.web.addresses import public_url, this_path
from webapp.words.language import _, ngettext
from webapp.words.names import fell_back_note, level_name, size_name


class Ending(NamedTuple):
    score: Score
    new_best: bool
    record: Record | None
    share_url: str


class Listing(NamedTuple):
    """A game in progress, as the menu shows it."""

    url: str
    title: str
    cleared: float  # From 0 to 1.
    seconds: float
    paused: bool


def game_page(
    game_id: str, game: Game, records: Records, now: float, typo: Typo | None = None
) -> ResponseReturnValue:
    board = game.board
    is_lost = board.status is Status.LOST
    return board_page(
        "solo/game.html",
        board,
        game.switches,
        action=this_path(),
        paused=game.is_paused,
        verdict=advice_after(board.taken_back().position, board.hit) if is_lost else None,
        typo=typo,
        has_coach=True,
        game_id=game_id,
        title=title_of(game),
        no_guess=game.deal is Deal.NO_GUESS,
        practice=game.practice,
        clock_face=ClockFace(game.clock.seconds(now), game.clock.is_running),
        note=_note(game),
        ending=_ending(game, records) if board.is_over else None,
    )


def listings(games: dict[str, Game], now: float) -> list[Listing]:
    return [
        Listing(
            url_for("solo.show", game_id=game_id),
            title_of(game),
            game.board.cleared / game.board.size.safe_cells,
            game.clock.seconds(now),
            game.is_paused,
        )
        for game_id, game in reversed(games.items())
        if not game.board.is_over and (game.is_in_progress or game.board.opened)
    ]


def title_of(game: Game) -> str:
    size = game.board.size
    if game.origin is Origin.DAILY:
        return _("Daily board")
    return size_name(size) if size.level == CUSTOM else level_name(size.level)


def _note(game: Game) -> str:
    if (dropped := request.args.get("dropped", 0, int)) and game.is_untouched:
        return ngettext(
            "To make room for this game, the one that you left longest was dropped.",
            "To make room for this game, the {n} that you left longest were dropped.",
            dropped,
        )
    return fell_back_note() if game.deal is Deal.FELL_BACK else ""


def _ending(game: Game, records: Records) -> Ending:
    return Ending(
        score_of(game.board, game.clock.banked),
        game.new_best,
        records.get(kind_of(game)),
        public_url("solo.shared", token=token_for(game.layout)),
    )
