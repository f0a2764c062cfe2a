"""An outside judge: ms-toollib for what is certain, and plain sets for what each skill reaches."""

from dataclasses import replace
from itertools import combinations, permutations
from random import Random

import ms_toollib

from tests.game.oracle import neighbours
from webapp.game.batch import Attempt, play_batch
from webapp.game.board import Board
from webapp.game.grid import Cell
from webapp.game.log import Log
from webapp.game.mines import random_mines
from webapp.game.moves import Move, Verb
from webapp.game.position import MINE
from webapp.game.sizes import LEVELS, Size
from webapp.puzzle_page.layout_panels import listing_panels
from webapp.puzzles.dealer import deal_puzzle
from webapp.puzzles.replies import Reply
from webapp.solver.budget import Budget
from webapp.solver.judging import judge
from webapp.solver.skills import SKILLS, Skill

_HAIR = 1e-9
_SIZES = [
    LEVELS["beginner"],
    Size(8, 8, 16),
    LEVELS["intermediate"],
    Size(6, 9, 12),
    LEVELS["expert"],
]


class Contradiction(Exception):
    pass


def risks_in(position):
    """By ms-toollib, which is told of no flag."""
    codes = {"#": 10, "F": 10, ".": 0}
    view = [[int(codes.get(glyph, glyph)) for glyph in row] for row in position.rows]
    risks, _total = ms_toollib.cal_probability_onboard(view, position.size.mines)
    return {cell: risks[cell[0] - 1][cell[1] - 1] for cell in _showing(position, "#F")}


def answer_to(position, ask):
    risks = {cell: risk for cell, risk in risks_in(position).items() if position.glyph(cell) == "#"}
    wanted = {"safe": 0, "mines": 1, "safest": min(risks.values())}[ask]
    return {cell for cell, risk in risks.items() if abs(risk - wanted) < _HAIR}


def layouts_in(position):
    """By trying every way to lay the mines that are left."""
    hidden, flags = _showing(position, "#"), set(_showing(position, "F"))
    numbers = [
        (neighbours(cell, position.size), int(position.glyph(cell).replace(".", "0")))
        for cell in _showing(position, ".12345678")
    ]
    tries = map(set, combinations(hidden, position.size.mines - len(flags)))
    return [
        mines for mines in tries if all(len(near & (mines | flags)) == n for near, n in numbers)
    ]


def faults_in(puzzle):
    position, level, is_chance = puzzle.position, puzzle.skill.level, puzzle.ask == "chance"
    if puzzle.ask == "layouts":
        return _faults_in_a_count(puzzle)
    answer = {puzzle.cell} if is_chance else answer_to(position, puzzle.ask)
    hidden = set(_showing(position, "#"))
    risks, flags = risks_in(position), _showing(position, "F")
    checks = {
        "another answer": answer == set(position.size.grid.cells(puzzle.answer)),
        "no choice": set() < answer < hidden,
        "a flag is unproven": all(_reach(position, Skill.PAIRS).get(flag) for flag in flags),
    }
    if is_chance:
        checks["another chance"] = abs(puzzle.chance - risks[puzzle.cell]) < _HAIR
        checks["too many to count"] = len(layouts_in(position)) <= 8
    if puzzle.skill in (Skill.CHANCE, Skill.ODDS):
        checks["something is certain"] = all(_HAIR < risks[cell] < 1 - _HAIR for cell in hidden)
    else:
        checks["out of reach"] = answer <= _reach(position, puzzle.skill).keys()
        checks["too easy"] = not level or not answer <= _reach(position, SKILLS[level - 1]).keys()
    return [fault for fault, holds in checks.items() if not holds]


def _faults_in_a_count(puzzle):
    layouts, grid = layouts_in(puzzle.position), puzzle.position.size.grid
    hidden = _showing(puzzle.position, "#")
    in_order = sorted(layouts, key=lambda mines: [cell not in mines for cell in hidden])
    shown = [panel.picture.position for panel in listing_panels(puzzle) if panel.is_layout]
    accepted = [count for count in range(1, 20) if puzzle.mark(Reply(layouts=count)).is_right]
    checks = {
        "another answer": accepted == [len(layouts)],
        "another list": [set(grid.cells(each.showing(MINE))) for each in shown] == in_order,
        "too few or too many": 2 <= len(layouts) <= 8,
    }
    return [fault for fault, holds in checks.items() if not holds]


def faulty_puzzles(skill, count):
    rng = Random(f"puzzles of {skill}")
    puzzles = (deal_puzzle(skill, rng, Budget()) for _ in range(count))
    return [(puzzle, faults) for puzzle in puzzles if (faults := faults_in(puzzle))]


def judgements(games):
    """Ours by way of a log, and ms-toollib's, for each move of players who slip now and then."""
    rng = Random(1)
    for number in range(games):
        size = _SIZES[number % len(_SIZES)]
        board, log, theirs = Board(size), Log.of(Board(size), b""), []
        while not board.is_over:
            risks = risks_in(board.position) if board.opened else {}
            attempts = _attempts(board, risks, rng)
            batch = play_batch(
                board, attempts, lambda _, first, s=size: random_mines(s, first, rng)
            )
            for move, before, _after in batch.outcomes:
                if move.verb in (Verb.OPEN, Verb.CHORD):
                    theirs.append(_judgement(move, before, risks))
            board, log = batch.board, log.after(batch.outcomes, batch.board)
        ours = [judge(turn.before, turn.risked, Budget()) for turn in log.turns(board)]
        yield from zip(ours, theirs, strict=True)


def _attempts(board, risks, rng):
    if not risks:
        return [Attempt(Move(Verb.OPEN, board.size.middle))]
    position, roll = board.position, rng.random()
    if roll < 0.2:
        # Flag the likeliest mines round a number, and chord on it.
        number = rng.choice(_showing(position, "12345678"))
        around = sorted(neighbours(number, board.size) & risks.keys(), key=risks.get, reverse=True)
        flags = [Cell(*cell) for cell in around[: int(position.glyph(number))]]
        moves = [Move(Verb.FLAG, cell) for cell in flags if position.glyph(cell) == "#"]
        return [Attempt(move) for move in [*moves, Move(Verb.CHORD, number)]]
    cell = rng.choice(sorted(risks)) if roll > 0.96 else min(risks, key=risks.get)
    return [Attempt(Move(Verb.OPEN, cell), confirmed=True)]


def _judgement(move, before, risks):
    if not risks:
        return "proven"
    cells = {move.cell}
    if move.verb is Verb.CHORD:
        cells = neighbours(move.cell, before.size) & set(_showing(before.position, "#"))
    worst = max(risks[cell] for cell in cells)
    if worst > 1 - _HAIR:
        return "mistake"
    if worst < _HAIR:
        return "proven"
    return "needless" if min(risks.values()) < _HAIR else "forced"


def _showing(position, glyphs):
    return list(position.size.grid.cells(position.showing(glyphs)))


def _reach(position, skill):
    """Whether each cell that the skill decides is a mine. It starts from no flag."""
    known = _follow(position, {}, min(skill, Skill.TOTAL, key=SKILLS.index))
    while skill is Skill.TRIAL:
        found = {}
        for cell in set(_showing(position, "#F")) - known.keys():
            for is_mine in (True, False):
                try:
                    _follow(position, known | {cell: is_mine}, Skill.PAIRS)
                except Contradiction:
                    found[cell] = not is_mine
        if not found:
            break
        known = _follow(position, known | found, Skill.PAIRS)
    return known


def _follow(position, known, skill):
    position = replace(position, rows=tuple(row.replace(".", "0") for row in position.rows))
    numbers = [
        (neighbours(cell, position.size), int(position.glyph(cell)))
        for cell in _showing(position, "012345678")
    ]
    unopened = set(_showing(position, "#F"))
    while True:
        unknown, mines = unopened - known.keys(), {cell for cell in known if known[cell]}
        clues = {(frozenset(near & unknown), n - len(near & mines)) for near, n in numbers}
        left = position.size.mines - len(mines)
        if not (found := dict(_conclusions(clues, unknown, left, skill))):
            return known
        # One at a time, so that two that disagree break a number.
        known = known | dict([min(found.items())])


def _conclusions(clues, unknown, left, skill):
    if any(not 0 <= needs <= len(cells) for cells, needs in clues):
        raise Contradiction
    clues = [clue for clue in clues if clue[0]]
    for cells, needs in clues:
        if needs == len(cells) or (needs == 0 and skill is not Skill.MINES):
            yield from ((cell, needs > 0) for cell in cells)
    if skill.level >= Skill.PAIRS.level:
        for (a, a_needs), (b, b_needs) in permutations(clues, 2):
            if a_needs - b_needs > len(a - b):
                raise Contradiction
            if a & b and a_needs - b_needs == len(a - b):
                yield from ((cell, cell in a) for cell in a ^ b)
    if skill is Skill.TOTAL:
        for chosen in (some for count in range(5) for some in combinations(clues, count)):
            covered = [cell for cells, _ in chosen for cell in cells]
            rest, spare = unknown - set(covered), left - sum(needs for _, needs in chosen)
            if len(covered) == len(set(covered)) and spare in (0, len(rest)):
                yield from ((cell, spare > 0) for cell in rest)
