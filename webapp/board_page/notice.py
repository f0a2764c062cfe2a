"""What a press has to tell the page that it leads to, such as why a move was refused.

A notice travels in that page's address. Flask's `flash` would make the GET write the session, and a
slow tab could then undo another tab's move. It is shown only until the game's next press, so Back
shows nothing untrue.
"""

import re
from collections.abc import Mapping
from typing import NamedTuple, Self

from webapp.board_page.press import CELL_NAME
from webapp.game.batch import Tally
from webapp.game.grid import Cell
from webapp.game.moves import Objection
from webapp.game.sizes import Size
from webapp.game.typed_moves import Typo

_MOST_BYTES_TYPED = 1000  # Servers refuse an address of more than 4 KB.
_HEX = re.compile("[0-9a-f]+")
_OBJECTIONS = {objection.value: objection for objection in Objection}
_TYPOS = {typo.value: typo for typo in Typo}


class Notice(NamedTuple):
    cell: Cell | None = None  # The one that the press was about.
    objection: Objection | None = None
    typo: Typo | None = None
    typed: str = ""  # What was typed and not played, to mend and send again.
    stopped_at: int = 0  # The number of a move in a line of several.
    tally: Tally | None = None  # If several moves were played.
    tip: bool = False  # Show the one about fast play.

    def query(self) -> dict[str, object]:
        """Return this notice as the query of an address."""
        tally = self.tally or Tally()
        return {
            "at": self.cell and "{}-{}".format(*self.cell),
            "refused": self.objection or self.typo,
            "typed": self.typed.encode()[:_MOST_BYTES_TYPED].decode(errors="ignore") or None,
            "stop": self.stopped_at or None,
            "tip": 1 if self.tip else None,
            "flagged": tally.flagged or None,
            "unflagged": tally.unflagged or None,
            "opened": f"{tally.opened:x}" if tally.opened else None,
        }

    @classmethod
    def in_query(cls, query: Mapping[str, str], size: Size) -> Self:
        """Return the notice in a query. Anyone can edit one, so what makes no sense is left out."""
        found, refused = CELL_NAME.fullmatch(query.get("at", "")), query.get("refused", "")
        cell = Cell(int(found[1]), int(found[2])) if found else None
        cell = cell if cell and cell in size.grid else None
        opened = int(query["opened"], 16) if _HEX.fullmatch(query.get("opened", "")) else 0
        tally = Tally(_count(query, "flagged"), _count(query, "unflagged"), opened & size.grid.all)
        return cls(
            cell,
            _OBJECTIONS.get(refused) if cell else None,
            _TYPOS.get(refused),
            query.get("typed", ""),
            _count(query, "stop"),
            tally if any(tally) else None,
            "tip" in query,
        )


def _count(query: Mapping[str, str], name: str) -> int:
    digits = query.get(name, "")
    return int(digits) if digits.isdecimal() and len(digits) <= 4 else 0
