"""One-time tickets, by which the owner of the data folder lets a browser into every class.

A ticket is a private page that leads the browser on with a secret. Any user can see a browser's
command line, so that holds only the page's name, which is a hash of the secret.
"""

import secrets
import time
from hashlib import sha256
from html import escape
from pathlib import Path

from webapp.private_files import make_private_file

SECONDS_VALID = 120  # An old laptop is slow to start its browser.


def issue(folder: Path, address: str) -> tuple[Path, str]:
    """Return a new page, and the link that it leads to: this address with a ticket."""
    for old in folder.glob("ticket-*.html"):
        if not is_fresh(old):
            old.unlink(missing_ok=True)
    secret = secrets.token_urlsafe(32)
    link, page = f"{address}?ticket={secret}", _page(folder, secret)
    make_private_file(page)
    page.write_text(
        f'<!doctype html><meta http-equiv="refresh" content="0; url={escape(link)}">'
        f'<title>Minesweeper</title><a href="{escape(link)}">Minesweeper</a>',
        encoding="ascii",
    )
    return page, link


def spend(folder: Path, secret: str) -> bool:
    """Return whether this was a good ticket. Of two requests, only one can delete its page."""
    page = _page(folder, secret)
    was_fresh = is_fresh(page)
    try:
        page.unlink()
    except FileNotFoundError:
        return False
    return was_fresh


def _page(folder: Path, secret: str) -> Path:
    return folder / f"ticket-{sha256(secret.encode()).hexdigest()[:32]}.html"


def is_fresh(page: Path) -> bool:
    try:
        return abs(time.time() - page.stat().st_mtime) < SECONDS_VALID
    except FileNotFoundError:
        return False
