"""What a solo game adds to the board page: its title, its notes and its ending."""

from typing import NamedTuple

from flask import request
from flask.typing import ResponseReturnValue

from webapp.board_page.clock_face import ClockFace
from webapp.board_page.responses import board_page
from webapp.game.score import Score, score_of, shows_score
from webapp.game.sizes import LEVELS
from webapp.solo.compare_with_friend import Contest, contest, result_of
from webapp.solo.game import Game
from webapp.solo.links import Link, url_of
from webapp.solo.records import Category, Record, category_of, counts, has_won
from webapp.solo.store.games import SavedGames
from webapp.solo.store.history import history
from webapp.solo.store.log_and_flags import with_saved_flags
from webapp.solo.time_to_beat import TimeToBeat
from webapp.solo.words import daily_line, title_of
from webapp.solver.dealer import Deal
from webapp.words.labels import fell_back_note

_LAST_STEP = Category("intermediate", no_guess=True)  # Of the course.
_GAMES_TO_LEARN_3BV = 3


class Ending(NamedTuple):
    """What the page says about a game that is over."""

    score: Score
    explains_3bv: bool
    new_best: bool
    counts: bool
    record: Record | None
    share_url: str
    shares_time: bool
    contest: Contest | None
    daily_line: str
    ends_the_course: bool


class SoloView(NamedTuple):
    """What a solo game's page shows besides the board."""

    id: str
    title: str
    no_guess: bool
    practice: bool
    to_beat: TimeToBeat | None
    note: str
    left_game: str  # The id of the one that “New game” has just left, if any.
    ending: Ending | None
    skips_first_note: bool  # On how to begin, which a player who has won knows.
    level: str
    likes_no_guess: bool  # For a game at another level.
    levels: tuple[str, ...] = tuple(LEVELS)


def game_page(game_id: str, saved: SavedGames, now: float) -> ResponseReturnValue:
    game = with_saved_flags(saved.find(game_id)).game
    extras = SoloView(
        game_id,
        title_of(game),
        game.deal is Deal.NO_GUESS,
        game.practice,
        game.to_beat,
        fell_back_note() if game.deal is Deal.FELL_BACK else "",
        _left_game(game, saved),
        _ending(game_id, game, saved) if game.board.is_over else None,
        not (game.board.last_move or game.is_paused) and has_won(saved.records),
        game.board.size.level,
        saved.no_guess,
    )
    clock_face = ClockFace(game.clock.seconds(now), game.clock.is_running)
    return board_page("solo/game.html", game, clock_face, extras, paused=game.is_paused)


def _left_game(game: Game, saved: SavedGames) -> str:
    game_id = request.args.get("after", "")
    return game_id if game.revision == 0 and game_id in saved.all() else ""


def _ending(game_id: str, game: Game, saved: SavedGames) -> Ending:
    is_the_days_result = game.is_won_unaided and game.day and game.day == saved.daily.won
    result = result_of(game) if game.to_beat or game.is_won_unaided else None
    # A board that its first cell clears has no time to beat.
    fair = result if game.is_won_unaided and result and result.tenths else None
    scores_seen = sum(shows_score(one.size.level, is_won=one.is_won) for one in history().games)
    return Ending(
        score_of(game.board, game.clock.banked),
        scores_seen <= _GAMES_TO_LEARN_3BV,
        game.new_best,
        counts(game),
        saved.records.get(category_of(game)) if counts(game) else None,
        url_of(Link(game.layout, fair, game_id)),
        fair is not None,
        contest(result, game.to_beat, practice=game.practice) if game.to_beat else None,
        daily_line(saved.daily) if is_the_days_result else "",
        game.is_won_unaided and counts(game) and category_of(game) == _LAST_STEP,
    )
