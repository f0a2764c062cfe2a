"""All that the board page shows. Templates get this and never the board, so they leak no mine."""

from typing import NamedTuple

from webapp.board_page.advice import Advice, advice_on, verdict_after
from webapp.board_page.browser import Browser
from webapp.board_page.cells import Drawing, draw, marks_of
from webapp.board_page.notice import Notice
from webapp.board_page.playthrough import Playthrough
from webapp.board_page.preferences import CELL_SIZES, Preferences
from webapp.board_page.switches import HintAction
from webapp.board_page.tabs import new_page
from webapp.board_page.unfinished import UnfinishedNumber, list_of_unfinished
from webapp.board_page.window import Window, detours_from, window_on
from webapp.game.board import Status
from webapp.game.grid import Cell, Cells
from webapp.game.moves import Objection, Tool
from webapp.game.position import FLAG, HIDDEN, Position
from webapp.words.hints import Explanation
from webapp.words.language import _, sentences
from webapp.words.letters import cells_named
from webapp.words.moves import confirmation_question, report, stopped_at, why_illegal, why_unread


class Confirmation(NamedTuple):
    """The question whether to open a cell that has a flag on it."""

    cell: Cell
    words: str


class BoardView(NamedTuple):
    browser: Browser
    preferences: Preferences
    drawing: Drawing
    flags: Cells
    mines_left: int
    revision: int
    page: int  # It tells this page from others of the same revision.
    playable: bool
    window: Window
    detours: dict[Window, list[int]]  # Where the coach's steps take it.
    status: str
    tool: Tool
    tool_is_lent: bool  # A hint chose it, and the player's own comes back afterwards.
    odds: bool
    hinting: bool
    hint_is_to_flag: bool  # So instant flags can carry it out, with no new page to say so.
    typing: bool
    typed: str
    stopped: str  # Where a typed line stopped, if it did.
    report: str
    report_is_on_the_board: bool  # So it is only for screen readers, with its rows and columns.
    alert: str
    tip: bool
    coach: Explanation | None
    confirmation: Confirmation | None
    unfinished: list[UnfinishedNumber] | None  # If the player asked for the list,
    is_at_list: bool  # and has yet to follow it to a number.
    cell_sizes: tuple[int, ...] = CELL_SIZES

    @property
    def instant_flags(self) -> bool:
        return self.playable and self.browser.is_graphical


def view_of(
    game: Playthrough,
    notice: Notice,
    browser: Browser,
    preferences: Preferences,
    *,
    paused: bool,
    lists: bool,
) -> BoardView:
    board, switches = game.board, game.switches
    position = _covered(board.position) if paused else board.position
    in_play = not paused and not board.is_over
    confirmation = _confirmation(notice, position) if in_play else None
    playable = in_play and not confirmation
    advice = Advice()
    if playable:
        advice = advice_on(board, switches)
    elif board.status is Status.LOST:
        advice = verdict_after(board)
    tool, hint = advice.tool or switches.tool, switches.hint if playable else None

    last = None if paused else board.last_cell
    place, lists = notice.cell or board.last_cell or board.size.middle, lists and playable
    typing = playable and switches.typing and not lists
    # A simple browser scrolls back to the last move only if it has the focus. A graphical one
    # keeps its place through window.py.
    focus = notice.cell or (None if browser.is_graphical or lists else last)
    marks = marks_of(
        advice,
        last=confirmation.cell if confirmation else last,
        focus=None if typing or paused or confirmation else focus,
    )
    stop = stopped_at(notice.stopped_at) if notice.stopped_at else ""
    news, alert = _messages(game, notice, position, paused, stop)
    is_routine = last is not None and not (typing or stop or board.was_taken_back)
    is_plain_to_see = is_routine and notice.objection is not Objection.FLAG_KEPT
    window, detours = _windows(game, notice, advice.words, preferences.cell_size)
    page = new_page()
    return BoardView(
        browser=browser,
        preferences=preferences,
        drawing=draw(
            position, marks, browser, revision=page if playable else None, column=place.column
        ),
        flags=board.flags,
        mines_left=board.mines_left,
        revision=game.revision,
        page=page,
        playable=playable,
        window=window,
        detours=detours,
        status="paused" if paused else board.status,
        tool=tool,
        tool_is_lent=tool is not switches.tool,
        odds=switches.odds,
        hinting=hint is not None,
        hint_is_to_flag=bool(hint and hint.action is HintAction.FLAG and browser.is_graphical),
        typing=typing,
        typed=notice.typed,
        stopped=stop,
        report="" if lists else news,  # Or it would be read out as if the number had just done it.
        report_is_on_the_board=browser.is_graphical and is_plain_to_see,
        alert=alert,
        tip=playable and notice.tip,
        coach=advice.words,
        confirmation=confirmation,
        unfinished=list_of_unfinished(position, place) if lists else None,
        is_at_list=lists and not focus,
    )


def _windows(
    game: Playthrough, notice: Notice, words: Explanation | None, cell_size: int
) -> tuple[Window, dict[Window, list[int]]]:
    """Return the part of the board in view, and the parts that show the coach's lettered cells."""
    window, board = window_on(game, cell_size), game.board
    if not words:
        return window, {}
    steps = [cells_named(part.words) for part in words.parts]
    is_new_hint = not board.is_over and notice.cell not in (None, board.last_cell)
    if notice.cell and is_new_hint:
        window = window.showing([notice.cell, *steps[-1]]).showing([notice.cell])
    elif not board.is_over or steps[0] == [board.last_cell]:
        steps[0] = []  # The board must not move under the finger that has just pressed it.
    return window, detours_from(window, steps) if len(steps) > 1 else {}


def _confirmation(notice: Notice, position: Position) -> Confirmation | None:
    cell = notice.cell
    if cell and notice.objection is Objection.FLAGGED and position.glyph(cell) == FLAG:
        return Confirmation(cell, confirmation_question(cell))
    return None


def _messages(
    game: Playthrough, notice: Notice, position: Position, paused: bool, stop: str
) -> tuple[str, str]:
    """Return the report on the last move, and the alert about a refused one."""
    news = _("Paused. The clock has stopped.") if paused else report(game.board, notice.tally)
    # Beside a refusal, an earlier move's report would read as if this press had acted.
    has_acted = notice.tally or (notice.objection and notice.stopped_at > 1)
    beside = news if has_acted or paused or game.board.is_over else ""
    if notice.typo:
        return beside, why_unread(notice.typo, position.size, notice.stopped_at)
    if notice.objection is Objection.FLAG_KEPT:
        return _("The flag stays."), ""
    if notice.cell and notice.objection not in (None, Objection.FLAGGED):
        return beside, sentences(why_illegal(notice.objection, notice.cell, position), stop)
    return sentences(news, stop), ""


def _covered(position: Position) -> Position:
    """Return the position with every cell hidden, as it is shown during a pause."""
    return Position(position.size, tuple(HIDDEN * len(row) for row in position.rows))
