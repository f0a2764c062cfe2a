"""What a finished round can teach: the three positions that the class got wrong most."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from sqlite3 import Connection
from typing import NamedTuple

from webapp.classroom.polls import Poll, poll_on
from webapp.classroom.room import Round
from webapp.classroom.store import answers, pools, races, slips
from webapp.classroom.stream import place_of
from webapp.game.board import Board
from webapp.game.grid import Cell
from webapp.play.cells import Drawing, Mark, draw
from webapp.puzzles.puzzle import Puzzle
from webapp.solver.skills import Skill
from webapp.web.errors import RequestRefused
from webapp.words.language import _

QUESTIONS = 3
_CANDIDATES = 12


class Case(NamedTuple):
    """As it is stored. Making a poll of it takes the solver, so that waits for the transaction."""

    key: int
    found: Puzzle | tuple[Board, Cell]

    @property
    def poll(self) -> Poll | None:
        return (
            Poll(self.key, self.found) if isinstance(self.found, Puzzle) else poll_on(*self.found)
        )

    @property
    def sure_poll(self) -> Poll:
        """It was one when it was sent. Removing a pupil may have put another's position there."""
        if not (poll := self.poll):
            raise RequestRefused(_("That position was too tangled to judge."), 503)
        return poll


@dataclass(frozen=True)
class Debrief:
    round: Round
    cases: list[Case]
    pupils: Counter[int]  # Who got each case wrong, by its key.
    hits: Counter[Cell]  # On the board as it was dealt, before mirroring.

    @cached_property
    def polls(self) -> list[Poll]:
        return list(islice(self._different_polls(), QUESTIONS))

    @property
    def lacked(self) -> Skill | None:
        weights = Counter[Skill]()
        for poll in self.polls:
            weights[poll.puzzle.skill] += self.pupils[poll.key]
        return max(weights, key=weights.__getitem__, default=None)

    def heat_map(self) -> Drawing | None:
        if not self.round.rules.is_race:
            return None
        board, most = self.round.opening, max(self.hits.values(), default=0)
        marks = {cell: Mark(hits=hits, heat=hits / most) for cell, hits in self.hits.items()}
        return draw(replace(board, opened=board.size.grid.all & ~board.mines).revealed(), marks)

    def _different_polls(self) -> Iterator[Poll]:
        """Two slips in one position, with the same way out, make one question."""
        seen = set()
        for poll in filter(None, (case.poll for case in self.cases)):
            point = (
                (poll.puzzle.position.unopened, poll.slip.proof.cells) if poll.slip else poll.key
            )
            if point not in seen:
                seen.add(point)
                yield poll


def debrief_of(db: Connection, round_: Round) -> Debrief:
    hits = Counter[Cell]()
    if round_.rules.is_race:
        grid = round_.opening.size.grid
        for race in races.in_round(db, round_):
            hits.update(grid.cells(race.mirror.cells(race.board.hit, grid)))
        # Only a pupil's first slips are kept, and older rounds kept one for each mine.
        slipped = slips.by_cell(db, round_).items()
        pupils = Counter({grid.spot(cell): max(count, hits[cell]) for cell, count in slipped})
    else:
        pupils = answers.misses(db, round_)
    cases = (case_of(db, round_, key) for key, _count in pupils.most_common(_CANDIDATES))
    return Debrief(round_, list(filter(None, cases)), pupils, hits)


def case_of(db: Connection, round_: Round, key: int) -> Case | None:
    """None once the only pupil who slipped there has been removed."""
    if round_.rules.is_race:
        cell = round_.opening.size.grid.cell_at(key)
        return Case(key, (board, cell)) if (board := slips.first_at(db, round_, cell)) else None
    pool, place = place_of(key)
    return Case(key, pools.find(db, round_, pool)[place])
