"""What a real game shows of its player's skills: a run of sure moves for each."""

from collections.abc import Iterable, Mapping
from functools import partial
from typing import TypeAlias

from webapp.game.log import Turn
from webapp.game.moves import Verb
from webapp.solver.judging import Judgement
from webapp.solver.skills import Skill, decided_by, skill_to_decide
from webapp.web.solver_queue import run_solver

RUN_TO_MASTER = 5
BASICS = (Skill.MINES, Skill.SAFE)  # Every other skill builds on these.

Runs: TypeAlias = Mapping[Skill, int]


def runs_after(runs: Runs, moves: Iterable[tuple[Turn, Judgement]]) -> Runs:
    """Return the runs after a game's moves. One that is long enough is never broken.

    A slip ends the run of the skill that it missed, and those of harder skills, since whoever
    presses at random will sometimes hit a cell that was safe for a deep reason.
    """
    for turn, judgement in moves:
        if judgement is Judgement.PROVEN:
            shown = _shown_by(turn)
            runs = {**runs, **{one: min(runs.get(one, 0) + 1, RUN_TO_MASTER) for one in shown}}
        elif judgement.is_avoidable:
            level = _missed_by(turn).level
            runs = {
                one: run for one, run in runs.items() if one.level < level or run == RUN_TO_MASTER
            }
    return runs


def _shown_by(sure: Turn) -> tuple[Skill, ...]:
    """Return the skills that a sure move needed, less what pressing numbers did for the player."""
    board, risked, grid = sure.before, sure.risked, sure.before.size.grid
    if not board.opened:
        return ()
    if risked & ~decided_by(Skill.SAFE, board, until=risked):
        return *BASICS, run_solver(partial(skill_to_decide, risked, board, every=True))
    if sure.move.verb is Verb.CHORD:
        return () if sure.told & grid.spread(grid.only(sure.move.cell)) else BASICS
    return (Skill.SAFE,) if sure.told & grid.spread(grid.spread(risked) & board.opened) else BASICS


def _missed_by(slip: Turn) -> Skill:
    """Return the easiest skill that shows the mine that was hit, or some cell to be safe."""
    board = slip.before
    telling = slip.hit | ~board.mines
    easy = (skill for skill in (*BASICS, Skill.PAIRS) if decided_by(skill, board) & telling)
    return next(easy, Skill.TOTAL)
