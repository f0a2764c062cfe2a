"""What a page says of stored data, apart from its wording."""

from tests.pages import glyph_in

_ATTRIBUTES = (
    *("data-status", "data-judged", "data-right", "data-ask", "data-cell", "data-private-code"),
    *("data-odds", "data-step"),
)


def facts_on(page):
    main = page.soup.main
    boards = [
        "".join(glyph_in(cell) if cell.contents else "" for cell in board("td"))
        for board in main.select("table#board, .exercises table.board")
    ]
    values = [tag[name] for name in _ATTRIBUTES for tag in main.select(f"[{name}]")]
    return " ".join([str(page.status), *boards, *values])
