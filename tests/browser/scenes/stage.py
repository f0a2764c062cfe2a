"""What the stories share."""

from typing import NamedTuple

NAMES = [
    *["Amélie", "Bao", "Chloé", "Dmitri", "Esra", "Farah", "Gabriel", "Hana", "Idris", "Jonas"],
    *["Kofi", "Léa", "美玲", "Noor", "Oskar", "Priya", "Quinn", "Rafael", "Sana", "Tomás"],
    *["Uma", "Victor", "Wen", "Ximena", "Yusuf", "Zoë", "志明"],
    *["Maximilian-Alexander", "Ana", "Bo"],
]


class Scene(NamedTuple):
    cookies: dict
    url: str


def scene(visitor, url=None):
    """The page that this visitor is on, or another as they would see it. It does not refresh."""
    url = url or visitor.page.url
    return Scene(visitor.cookies_for(url), f"{url}{'&' if '?' in url else '?'}refresh=off")


def play_a_while(player, moves):
    """Open safe cells and flag mines. Return the last cell that was flagged."""
    flagged = None
    for move in range(moves):
        if not player.page.has("#board"):
            break
        safe, mines = player.page.certain()
        if mines and move % 2:
            player.flag(*(flagged := mines[0]))
        else:
            player.click(*safe[0])
    return flagged
