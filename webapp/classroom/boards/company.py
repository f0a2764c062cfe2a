"""Who plays beside a player."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from webapp.classroom.rounds.frames import live_frame
from webapp.classroom.rounds.results import RoundLine

SIGNS = "●■▲★◆♣♠✚"


class Player(NamedTuple):
    """One of those who play beside each other. Their `place` gives their colour and sign."""

    place: int
    line: RoundLine
    figure: str = ""
    percent: int = 0

    @property
    def sign(self) -> str:
        return SIGNS[self.place]


class Company(NamedTuple):
    headline: str
    players: Sequence[Player]
    way_on: str = ""  # An address, once the board has nothing left to play.


def players_in(lines: Iterable[RoundLine]) -> list[Player]:
    """Return them as they joined, so that each keeps their sign however they rank."""
    in_order = enumerate(sorted(lines, key=lambda line: line.pupil_id))
    return [Player(place % len(SIGNS), line) for place, line in in_order]


def company_frame(company: Company) -> str:
    template = "classroom/boards/company_frame.html"
    return live_frame(template, is_last=bool(company.way_on), company=company)
