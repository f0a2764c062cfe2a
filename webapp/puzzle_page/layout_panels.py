"""Explaining a count or a chance by its layouts: each one if they are few, or else a few cases."""

from webapp.board_page import advice
from webapp.game.grid import Cells, at
from webapp.game.position import MINE
from webapp.puzzle_page.pictures import Panel, frame_round, laid_out, picture
from webapp.puzzles.cases import Cases, cases_round, listed_layouts
from webapp.puzzles.puzzle import Puzzle
from webapp.solver.budget import Budget
from webapp.solver.layouts import layouts
from webapp.words import chances as words
from webapp.words.language import sentences
from webapp.words.skills import layout_words


def listing_panels(puzzle: Puzzle) -> list[Panel]:
    """Return the method, and then a panel for each layout as the method comes to it."""
    grid, odds = puzzle.position.size.grid, puzzle.odds
    in_doubt = puzzle.hidden & ~odds.safe & ~odds.mines
    frame, panels = frame_round(in_doubt, grid), []
    shown = puzzle.hidden & frame.cells(grid)
    if in_doubt:
        first, certain = grid.only(grid.first(in_doubt)), odds.mines & shown
        said = words.how_to_list(in_doubt, certain, grid)
        panels.append(Panel(said, laid_out(puzzle, certain, first, frame, odds.safe & shown)))
    before = 0  # The mines of the layout before, which is the same up to the cell gone back to.
    for count, (mines, supposed) in enumerate(listed_layouts(puzzle, Budget()), start=1):
        start = next((n for n, cell in enumerate(supposed) if cell & before & ~mines), 0)
        said = words.listed_words(sum(supposed[start:]), mines & shown, count, grid)
        layout = laid_out(puzzle, mines, sum(supposed), frame, sum(supposed) & ~mines)
        panels.append(Panel(said, layout, is_layout=True))
        before = mines
    return panels


def layout_panels(puzzle: Puzzle) -> list[Panel]:
    """Return a panel for every layout, which keeps count of those with a mine on an asked cell."""
    grid, odds, asked = puzzle.position.size.grid, puzzle.odds, puzzle.asked
    in_doubt = puzzle.hidden & ~odds.safe & ~odds.mines | asked
    frame, panels, count = frame_round(in_doubt, grid), [], 0
    shown = puzzle.hidden & frame.cells(grid)
    for mines in layouts(puzzle.knowledge, Budget()):
        is_counted = bool(mines & asked)
        count += is_counted
        said = sentences(
            layout_words(mines & shown, grid) if mines & shown else "",
            words.running_count(count, is_counted) if asked else "",
        )
        layout = laid_out(puzzle, mines, asked, frame, safe=asked & ~mines)
        panels.append(Panel(said, layout, is_counted=is_counted, is_layout=True))
    return panels


def case_panels(puzzle: Puzzle, cell: Cells) -> list[Panel]:
    """Return panels that work out an uncertain cell's chance, however many layouts there are."""
    found = cases_round(cell, puzzle, Budget())
    alike = next(cells for cells in puzzle.odds.mined_in if cells & cell)
    if found.cells == cell and alike != cell:
        return [_shared_alike(puzzle, cell, alike)]
    return _weighed(puzzle, cell, found)


def _weighed(puzzle: Puzzle, cell: Cells, found: Cases) -> list[Panel]:
    position, grid, odds = puzzle.position, puzzle.position.size.grid, puzzle.odds
    numbers = sum(at(clue.spot) for clue in puzzle.knowledge.clues if clue.cells & found.cells)
    frame = frame_round(found.cells | numbers, grid)
    certain = odds.mines & frame.cells(grid)
    marks = {advice.CLUE: found.cells, advice.ASKED: cell}
    overview = picture(position.redrawn(certain, MINE), marks, frame=frame)
    panels = [Panel(words.too_many_to_draw(odds.layouts, found.cells, certain, grid), overview)]
    for mines, count in found.cases:
        layout = laid_out(puzzle, mines | certain, cell, frame, found.cells & ~mines)
        said = words.case_words(mines, count, odds.layouts, grid)
        panels.append(Panel(said, layout, is_counted=bool(mines & cell), is_layout=True))
    counts = [count for mines, count in found.cases if mines & cell]
    return [*panels, Panel(words.sum_of_cases(cell, counts, odds.layouts, grid), overview)]


def _shared_alike(puzzle: Puzzle, cell: Cells, alike: Cells) -> Panel:
    """Return the panel for a cell that the numbers cannot tell from some others."""
    odds, grid = puzzle.odds, puzzle.position.size.grid
    is_inland = bool(cell & puzzle.knowledge.inland)
    said = words.shared_alike(cell, alike.bit_count(), odds, grid, is_inland=is_inland)
    marks = {advice.CLUE: alike, advice.ASKED: cell}
    return Panel(said, picture(puzzle.position, marks, frame=frame_round(alike, grid)))
