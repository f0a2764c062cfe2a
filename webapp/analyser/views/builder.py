"""Building a position by pressing cells. All of it is in the address, so Back undoes a press.

After cells are cut off or the board is emptied, the address still holds them, to be put back.
"""

import re
from dataclasses import replace

from flask import request
from flask.typing import ResponseReturnValue

from webapp.analyser.blueprint import blueprint
from webapp.analyser.forms import SketchForm
from webapp.analyser.sketch import Sketch, Way
from webapp.board_page.advice import CLUE
from webapp.board_page.browser import this_browser
from webapp.board_page.cells import CellMark, Drawing, draw
from webapp.board_page.checked_odds import NoAnalysis, checked_odds
from webapp.game.grid import Cell
from webapp.game.notation import UnreadablePosition, glyphs_at, spelled
from webapp.game.sizes import ImpossibleSize, faults_in
from webapp.solver.budget import OutOfBudget
from webapp.web.addresses import see_other
from webapp.web.errors import RequestRefused
from webapp.web.solver_queue import run_solver
from webapp.web.tokens import BadToken
from webapp.words.labels import why_impossible
from webapp.words.language import _
from webapp.words.positions import too_tangled


@blueprint.get("/build")
def build() -> ResponseReturnValue:
    sketch = _sketch_in_address()
    return _page(sketch, _form_for(sketch))


@blueprint.post("/build")
def change() -> ResponseReturnValue:
    sketch = _sketch_in_address()
    form, grid = _form_for(sketch), sketch.grid
    pressed = next((cell for cell in grid.cells(grid.all) if _name(cell) in request.form), None)
    whole = form.applied_to(sketch, pressed)
    if form.errors:
        return _page(sketch, form)
    sketch = resized = whole.resized(*form.sides)
    refused = cut = None
    if request.form.get("way") == Way.NUMBERS:
        sketch = replace(sketch, way=Way.NUMBERS)
    elif request.form.get("way") == Way.MINES:
        try:
            sketch = _by_mines(sketch)
        except NoAnalysis:
            refused = 1
    elif "analyse" in request.form:
        if not _objection_to(sketch):
            return see_other("analyser.analyse", rows=spelled(sketch.rows), mines=sketch.total)
        refused = 1
    if sketch == resized and sketch.cells_set < whole.cells_set:
        cut = "{}x{}".format(*form.sides)
        sketch = whole.resized(*map(max, form.sides, (grid.rows, grid.columns)))
    return see_other(
        ".build",
        cut=cut,
        rows=spelled(sketch.rows),
        mines=sketch.total,
        way=sketch.way,
        tool=form.tool.data,
        at=pressed and _name(pressed),
        step=request.form.get("step", "")[:20] or None,
        refused=refused,
    )


def _sketch_in_address() -> Sketch:
    """Return the sketch. One that names no way is built by its mines, if it has them."""
    if "rows" not in request.args or "emptied" in request.args:
        return Sketch()
    try:
        rows = glyphs_at(request.args["rows"])
    except UnreadablePosition:
        rows = ()
    if len("".join(rows)) < 2:
        raise BadToken
    sketch = Sketch(Way.MINES, rows, request.args.get("mines", 0, type=int))
    if request.args.get("way") == Way.NUMBERS or not sketch.has_its_mines:
        sketch = replace(sketch, way=Way.NUMBERS)
    sides = list(map(int, re.findall(r"\d{1,2}", request.args.get("cut", ""))))
    if len(sides) == 2 and not any(faults_in(sides[0], sides[1], 1)):
        return sketch.resized(*sides)
    return sketch


def _form_for(sketch: Sketch) -> SketchForm:
    tool, tools, grid = request.args.get("tool"), sketch.way.tools, sketch.grid
    return SketchForm(
        tool=tool if tool in tools else tools[0],
        rows=grid.rows,
        columns=grid.columns,
        mines=sketch.total,
    )


def _page(sketch: Sketch, form: SketchForm) -> ResponseReturnValue:
    objection = _objection_to(sketch)
    drawing = _drawing(sketch, objection.at_fault if objection else None)
    return form.page(
        "analyser/build.html",
        sketch=sketch,
        drawing=drawing,
        objection=objection,
        rows=spelled(sketch.rows),
        last_step=request.args.get("step"),
        follows_a_cell="at" in request.args,
        was_cut="cut" in request.args,
        was_emptied="emptied" in request.args,
        was_refused="refused" in request.args,
    )


def _objection_to(sketch: Sketch) -> NoAnalysis | None:
    """Return why the sketch cannot be analysed, if it cannot."""
    if not sketch.total and sketch.way is Way.MINES:
        return NoAnalysis(_("Place at least one mine."))
    if not sketch.total:
        # A number that no total could meet is pointed out at once.
        objection = _objection_to(replace(sketch, total=1))
        if objection and objection.at_fault:
            return objection
        return NoAnalysis(_("Give the number of mines on the whole board, flagged or not."))
    try:
        checked_odds(sketch.position())
    except ImpossibleSize as error:
        return NoAnalysis(why_impossible(error))
    except NoAnalysis as error:
        return error
    return None


def _by_mines(sketch: Sketch) -> Sketch:
    """Return the sketch with mines to move about, or raise `NoAnalysis` if no layout fits it."""
    if not sketch.has_its_mines:
        if objection := _objection_to(sketch):
            raise objection
        try:
            sketch = run_solver(sketch.with_mines_that_fit)
        except OutOfBudget:
            raise RequestRefused(too_tangled(), 422) from None
    return replace(sketch, way=Way.MINES)


def _drawing(sketch: Sketch, at_fault: Cell | None) -> Drawing:
    marks = {}
    for cell in sketch.grid.cells(sketch.grid.all):
        is_last = _name(cell) == request.args.get("at")
        marks[cell] = CellMark(is_last, is_last, CLUE if cell == at_fault else "", pressable=True)
    return draw(sketch.picture, marks, this_browser())._replace(playable=True)


def _name(cell: Cell) -> str:
    return "{}-{}".format(*cell)
