"""The questions that version 5 of the database put to a class, but did not store.

They may have votes, so they come first when their round's agenda is worked out. That needs the
solver, which a migration cannot rely on.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from sqlite3 import Connection

from webapp.classroom.kinds.race import mistakes, store
from webapp.classroom.kinds.race.mistakes import Slip
from webapp.classroom.rounds.findings import ClassQuestion
from webapp.classroom.rounds.round import Round
from webapp.puzzles.cutouts import easiest_puzzle
from webapp.puzzles.puzzle import Ask, Puzzle

_ASKED = """
    SELECT question FROM (
        SELECT question FROM votes WHERE round_id = :id
        UNION SELECT json_extract(debrief, '$.question')
        FROM rooms JOIN rounds ON room_id = rooms.id
        WHERE rounds.id = :id AND json_extract(debrief, '$.round') = number
    ) WHERE NOT EXISTS (SELECT 1 FROM debriefs WHERE round_id = :id)
"""


def asked_first(
    db: Connection, round_: Round, questions: Iterable[ClassQuestion]
) -> Iterator[ClassQuestion]:
    asked = {key for (key,) in db.execute(_ASKED, {"id": round_.id})}
    if asked and round_.rules.kind == "race":
        worst = mistakes.commonest(mistakes.slips_in(db, round_), store.games_in(db, round_))
        yield from (_on_whole_board(slip, pupils) for slip, pupils in worst if slip.key in asked)
    elif asked:
        questions = list(questions)
        yield from (question for question in questions if question.key in asked)
    yield from (question for question in questions if question.key not in asked)


def _on_whole_board(slip: Slip, pupils: int) -> ClassQuestion:
    board = slip.board
    board = replace(board, opened=board.opened & ~board.mines, flags=board.hit)
    puzzle = easiest_puzzle(board, Ask.SAFE) or Puzzle(slip.skill, Ask.SAFE, board.position)
    return ClassQuestion(slip.key, replace(puzzle, one_will_do=True), pupils)
