"""Answering a puzzle from what its page shows."""

from tests.drawing import position_of
from tests.puzzles.judge import answer_to, layouts_in, risks_in


def position_on(page):
    rows = page.soup.select("#board tbody tr")
    view = " ".join("".join(td.get_text() or "#" for td in row("td")) for row in rows)
    return position_of(view, int(page.text("#mines-left")) + view.count("F"))


def right_cells(page):
    ask = page.one("#puzzle")["data-ask"]
    cells = sorted(answer_to(position_on(page), ask))
    return ["{}-{}".format(*cell) for cell in cells[: 1 if ask == "safest" else None]]


def wrong_cells(page):
    answer = answer_to(position_on(page), page.one("#puzzle")["data-ask"])
    boxes = [box["value"] for box in page.soup.select("[name=cell]")]
    return [box for box in boxes if tuple(map(int, box.split("-"))) not in answer]


def chance_on(page):
    cell = tuple(map(int, page.one("#puzzle")["data-cell"].split("-")))
    return risks_in(position_on(page))[cell]


def fields(page, is_right=True):
    """What to fill in, whatever the puzzle asks."""
    if page.one("#puzzle")["data-ask"] == "chance":
        return {"chance": f"{chance_on(page):.1%}" if is_right else "99%"}
    if page.one("#puzzle")["data-ask"] == "layouts":
        return {"layouts": str(len(layouts_in(position_on(page))) + (not is_right))}
    return {"cell": (right_cells if is_right else wrong_cells)(page)}


def answer(visitor, is_right=True, on=None):
    page = on or visitor.page
    return visitor.press("#check", page, **fields(page, is_right))


def solve(visitor, is_right=True):
    """Answer, and go on to whatever comes next."""
    answer(visitor, is_right)
    return visitor.press("#next")
