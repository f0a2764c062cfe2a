"""How the player has set the board page's switches. They are stored with each game."""

from dataclasses import dataclass, replace
from struct import Struct
from typing import Self

from webapp.game.moves import Tool

_PACKED = Struct(">????H")
PACKED_LENGTH = _PACKED.size
_LAST_TURN = 0xFFFF


@dataclass(frozen=True, slots=True)
class Controls:
    tool: Tool = Tool.OPEN
    typing: bool = False  # The last move was typed, so that field keeps the focus.
    hint: bool = False
    odds: bool = False
    turn: int = 0  # It gives each state of a game its own address, which Dillo needs to reload.

    @property
    def is_coached(self) -> bool:
        return self.hint or self.odds

    def next_turn(self) -> Self:
        return replace(self, turn=self.turn % _LAST_TURN + 1)

    def pack(self) -> bytes:
        return _PACKED.pack(self.tool is Tool.FLAG, self.typing, self.hint, self.odds, self.turn)

    @classmethod
    def unpack(cls, packed: bytes) -> Self:
        flagging, *rest = _PACKED.unpack(packed)
        return cls(Tool.FLAG if flagging else Tool.OPEN, *rest)
