"""The game in a terminal, played by typing moves."""

import shutil
import sys
import time
from contextlib import suppress
from io import TextIOWrapper
from random import Random

import click

from webapp.game.batch import Attempt, Batch, Tally, play_batch
from webapp.game.board import Board, Status
from webapp.game.grid import Cell, Cells
from webapp.game.moves import Objection
from webapp.game.position import FLAG, HIT, MINE, WRONG_FLAG, Position
from webapp.game.score import score_of
from webapp.game.sizes import CUSTOM, LEVELS, Size
from webapp.game.typed_moves import UnreadableMove, read_line, tidy
from webapp.solver.budget import Budget
from webapp.solver.dealer import Deal, lay_mines
from webapp.solver.hints import hint_for
from webapp.solver.verdicts import verdict_on
from webapp.words.hints import hint_words, verdict_words
from webapp.words.labels import board_name, decimal, duration, fell_back_note, size_name
from webapp.words.language import LANGUAGES, _, sentences, speaking, spoken_language
from webapp.words.lines import wrapped
from webapp.words.moves import (
    confirmation_question,
    how_to_type,
    report,
    stopped_at,
    why_illegal,
    why_unread,
)

_COLOURS = {
    "1": "bright_blue",
    "2": "green",
    "3": "red",
    "4": "magenta",
    **dict.fromkeys("5678", "cyan"),
    FLAG: "yellow",
    MINE: "bright_magenta",
    HIT: "bright_red",
    WRONG_FLAG: "bright_red",
}


class Console:
    def __init__(self, size: Size, deal: Deal, rng: Random) -> None:
        self._size = size
        self._sizes = list(dict.fromkeys([*LEVELS.values(), size]))
        self._deal = deal
        self._rng = rng
        self._is_first_game = True

    def run(self) -> None:
        if isinstance(sys.stdin, TextIOWrapper):
            sys.stdin.reconfigure(errors="replace")
        # click turns both Ctrl-C and the end of input into Abort.
        with suppress(click.Abort, KeyboardInterrupt):
            while self._wants_to_play():
                self._play()
        _say("\n" + _("Goodbye."))

    def _wants_to_play(self) -> bool:
        while True:
            change = _("Change level ({level})", level=board_name(self._size))
            retry = _("Type 1 to play, 2 to change level, or 0 to quit.")
            choice = _choice(_("Minesweeper"), [_("Play"), change], _("Quit"), retry)
            if choice != 2:
                return choice == 1
            self._change_level()

    def _change_level(self) -> None:
        names = [
            size_name(size) if size.level == CUSTOM else f"{board_name(size)}, {size_name(size)}"
            for size in self._sizes
        ]
        retry = _("Type a number from 0 to {most}.", most=len(names))
        if choice := _choice(_("Level"), names, _("Keep this level"), retry):
            self._size = self._sizes[choice - 1]

    def _play(self) -> None:
        board, started = Board(self._size), 0.0
        if self._is_first_game:
            numbers = _("Type a number's cell to flag its sure mines, or open its safe cells.")
            _say(sentences(how_to_type(), numbers))
        _say(_("Type h for a hint, or q to give up."))
        self._is_first_game = False
        _show(board)
        while not board.is_over:
            line = _ask(_("Your move"))
            if tidy(line) in ("q", "quit"):
                return
            if tidy(line) in ("h", "hint", "?"):
                hint = hint_for(board.position, Budget(), near=board.last_cell)
                _say(hint_words(hint, board.position))
            elif (played := self._play_line(line, board)).outcomes:
                if board.status is Status.READY:
                    started = time.monotonic()
                board = played.board
                _show(board, played.tally if len(played.outcomes) > 1 else None)
        _sum_up(board, time.monotonic() - started)

    def _play_line(self, line: str, board: Board) -> Batch:
        """Play a typed line and return what it did. If it stops short, print why."""
        try:
            moves = read_line(line, board.size)
        except UnreadableMove as error:
            _say(why_unread(error.typo, board.size, error.number))
            return Batch(board)
        attempts = [Attempt(move) for move in moves]
        batch = play_batch(board, attempts, self._lay_mines, numbers_flag=True)
        done, illegal = len(batch.outcomes), batch.illegal
        if len(moves) > 1 and done < len(moves):
            _say(stopped_at(done + bool(illegal)))
        if illegal is None:
            return batch
        if illegal.objection is not Objection.FLAGGED:
            _say(why_illegal(illegal.objection, illegal.cell, batch.board.position))
        elif _agrees(confirmation_question(illegal.cell)):
            last = play_batch(batch.board, [Attempt(moves[done], confirmed=True)], self._lay_mines)
            return Batch(last.board, [*batch.outcomes, *last.outcomes])
        else:
            _say(_("The flag stays."))
        return batch

    def _lay_mines(self, board: Board, first: Cell) -> Cells:
        mines, deal = lay_mines(board.size, first, self._deal, self._rng, Budget())
        if deal is Deal.FELL_BACK:
            _say(fell_back_note())
        return mines


def _say(words: object) -> None:
    click.echo(_fitted(str(words)))


def _fitted(words: str) -> str:
    """Return words in lines that fit the terminal. A pipe or a file has no width to fit."""
    return wrapped(words, shutil.get_terminal_size((sys.maxsize, 0)).columns - 1)


def _ask(question: str) -> str:
    return str(click.prompt(_fitted(question), default="", show_default=False, prompt_suffix="> "))


def _choice(title: str, choices: list[str], way_out: str, retry: str) -> int:
    """Show a menu, whose way out is 0, and return the number that is chosen from it."""
    numbered = {str(number): words for number, words in [*enumerate(choices, 1), (0, way_out)]}
    _say("\n".join(["", title, *(f"  {number}  {words}" for number, words in numbered.items())]))
    while (choice := tidy(_ask(_("Your choice")))) not in numbered:
        _say(retry)
    return int(choice)


def _agrees(question: str) -> bool:
    """Ask a question until the answer is yes or no, and return whether it is yes."""
    answers: dict[str, bool] = {}
    # Yes and no are understood in every language. If two clash, the player's language wins.
    for language in (*reversed(LANGUAGES), spoken_language()):
        with speaking(language):
            yes, no = tidy(_("yes")), tidy(_("no"))
        y, n = (yes[0], no[0]) if yes[0] != no[0] else (yes, no)
        answers |= {y: True, n: False, yes: True, no: False}
    while (answer := tidy(_ask(f"{question} ({y}/{n})"))) not in answers:
        _say(_("Type {y} for yes, or {n} for no.", y=y, n=n))
    return answers[answer]


def _show(board: Board, tally: Tally | None = None) -> None:
    # click.echo drops the colours unless it writes to a terminal.
    click.echo("\n" + _drawn(board.position))
    _say(_("Mines left: {count}", count=board.mines_left))
    _say(report(board, tally))


def _drawn(position: Position) -> str:
    """Return the board as coloured text, with its rows and columns numbered."""
    columns, room = position.size.columns, shutil.get_terminal_size().columns - 4
    width = max(min(len(str(columns)) + 1, room // columns), 1)
    numbers = [f"{column:>2}" for column in range(1, columns + 1)]
    # Where they would run together, the numbers are written downwards.
    headers = (
        [numbers]
        if width > len(str(columns))
        else [list(digits) for digits in zip(*numbers, strict=True)]
    )
    lines = [
        click.style("   " + "".join(f"{part.strip():>{width}}" for part in header), dim=True)
        for header in headers
    ]
    for number, row in enumerate(position.rows, start=1):
        cells = (click.style(f"{glyph:>{width}}", fg=_COLOURS.get(glyph)) for glyph in row)
        lines.append(click.style(f"{number:>2} ", dim=True) + "".join(cells))
    return "\n".join(lines)


def _sum_up(board: Board, seconds: float) -> None:
    if board.status is Status.LOST:
        before = board.taken_back().position
        _say(_("You lost."))
        verdict = verdict_on(before, board.just_risked, board.hit, Budget())
        _say(verdict_words(verdict, before, board.misleading_flags))
    else:
        _say(_("You won!"))
    score = score_of(board, seconds)
    speed = decimal(score.per_second)
    figures = f"   3BV {score.fewest_clicks}   3BV/s {speed}" if score.is_shown else ""
    _say(_("Time") + f" {duration(seconds)}{figures}")
    if score.is_shown:
        _say(_("3BV is the fewest clicks that clear this board."))
