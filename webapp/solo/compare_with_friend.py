"""“Beat my time”: a player's result, and how it compares with that of the board's sender."""

from typing import NamedTuple

from webapp.board_page.judgements import judge_all
from webapp.game.board import Status
from webapp.solo.game import Game
from webapp.solo.store.log_and_flags import log_of
from webapp.solo.time_to_beat import TimeToBeat
from webapp.solver.budget import LIMIT
from webapp.solver.judging import Judgement
from webapp.web.solver_queue import Busy
from webapp.words.labels import finish_time, seconds_name, whole_tenths
from webapp.words.language import _, sentences


class Contest(NamedTuple):
    """What an ending says of a friend's result."""

    words: str
    mine: TimeToBeat | None  # If the board was cleared.
    theirs: TimeToBeat
    is_won: bool = False


def result_of(game: Game) -> TimeToBeat | None:
    """Return the result of the game at this request's address, if it was won."""
    if game.board.status is not Status.WON:
        return None
    return TimeToBeat(whole_tenths(game.clock.banked), _guesses(game))


def contest(mine: TimeToBeat | None, theirs: TimeToBeat, *, practice: bool) -> Contest:
    if not mine:
        time = finish_time(theirs.seconds)
        return Contest(_("Your friend cleared this board in {time}.", time=time), None, theirs)
    if practice:
        return Contest(_("Your game was practice, so nobody wins this one."), mine, theirs)
    words = sentences(_who_was_quicker(mine, theirs), _who_guessed_less(mine, theirs))
    return Contest(words, mine, theirs, is_won=mine.tenths < theirs.tenths)


def _guesses(game: Game) -> int | None:
    log = log_of(game.board)
    turns = log.turns(game.board)
    if log.start != game.given or not turns:
        return None
    try:
        judgements = judge_all(((turn.before, turn.risked) for turn in turns), LIMIT)
    except Busy:  # A win is shown even so.
        return None
    return None if Judgement.UNKNOWN in judgements else sum(one.is_guess for one in judgements)


def _who_was_quicker(mine: TimeToBeat, theirs: TimeToBeat) -> str:
    gap = seconds_name(abs(mine.tenths - theirs.tenths) / 10)
    if mine.tenths < theirs.tenths:
        return _("You were quicker, by {time}!", time=gap)
    if mine.tenths > theirs.tenths:
        return _("Your friend was quicker, by {time}.", time=gap)
    return _("You were just as quick as your friend.")


def _who_guessed_less(mine: TimeToBeat, theirs: TimeToBeat) -> str:
    if mine.guesses is None or theirs.guesses is None:
        return _("The guesses could not all be counted.")
    if mine.guesses < theirs.guesses:
        return _("You guessed less.")
    if mine.guesses > theirs.guesses:
        return _("Your friend guessed less.")
    return _("You both guessed as often.") if mine.guesses else _("Neither of you guessed.")
