"""The record of what a host may have to answer for. It holds numbers, and no name or secret."""

import logging
import time
from contextlib import suppress

from flask import current_app

from webapp.private_files import private_file


def note_event(what: str) -> None:
    """Write it in the server's log, and in a file that the commands add to as well."""
    log = current_app.logger.getChild("events")
    log.setLevel(logging.INFO)
    log.info(what)
    moment = time.strftime("%Y-%m-%d %H:%M:%S UTC", time.gmtime(time.time()))
    path = current_app.config["DATA_DIR"] / "events.log"
    # A full disk must not undo a deletion, which may be how she frees it.
    with suppress(OSError), private_file(path).open("a", encoding="utf-8") as file:
        file.write(f"{moment} {what}\n")
