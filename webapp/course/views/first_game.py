"""The guided first game's page. Its address holds the step and the tool, so nothing is stored."""

from flask import render_template, request
from flask.typing import ResponseReturnValue

from webapp.board_page.browser import this_browser
from webapp.course.blueprint import blueprint
from webapp.course.guided_game import (
    STEPS,
    WrongPress,
    answer_to,
    board_after,
    slip_in,
    tool_prompt,
)
from webapp.game.moves import Tool
from webapp.web.addresses import see_other
from webapp.words.labels import glyph_name


@blueprint.get("/first-game")
def first_game() -> str:
    done, tool = _steps_done(), request.args.get("tool", Tool.OPEN, Tool)
    step = STEPS[done] if done < len(STEPS) else None
    slip = request.args.get("slip", type=WrongPress) if step else None
    needed = step.tool if step and step.tool is not tool else None
    return render_template(
        "course/first_game.html",
        board=board_after(done),
        done=done,
        step_count=len(STEPS),
        step=step,
        target=step.move.cell if step and (slip or not step.is_unaided) else None,
        answer=answer_to(slip) if slip else "",
        tool=tool,
        needed=needed,
        is_graphical=this_browser().is_graphical,
        tool_prompt=tool_prompt,
        glyph_name=glyph_name,
    )


@blueprint.post("/first-game")
def press_in_first_game() -> ResponseReturnValue:
    done, tool = _steps_done(), request.form.get("tool", Tool.OPEN, Tool)
    grid = board_after(done).size.grid
    cell = next((at for at in grid.cells(grid.all) if "{}-{}".format(*at) in request.form), None)
    if not cell or done == len(STEPS):
        return see_other(".first_game", done=done, tool=tool)
    slip = slip_in(done, cell, tool)
    return see_other(".first_game", done=done if slip else done + 1, tool=tool, slip=slip)


def _steps_done() -> int:
    return min(max(request.args.get("done", 0, int), 0), len(STEPS))
