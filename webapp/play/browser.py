"""The kinds of browser, each of which gets its own kind of board page."""

from enum import Enum, auto

from flask import request

from webapp.web.preferences import chosen

BUTTONS = "buttons"  # The name of a preference, whose value is "plain" or "instant".


class Browser(Enum):
    TEXT = auto()  # Text browsers, bots, and graphical browsers too simple for the stylesheets.
    PLAIN = auto()  # Graphical, but its player chose plain buttons.
    INSTANT = auto()  # Each hidden cell has a checkbox too, so a flag loads no page.

    @property
    def is_graphical(self) -> bool:
        return self is not Browser.TEXT

    @property
    def has_instant_flags(self) -> bool:
        return self is Browser.INSTANT


def this_browser() -> Browser:
    # Chromium, Firefox and WebKit send this with every page, over plain HTTP too. Lynx, w3m,
    # Links, NetSurf and Dillo, whose grids a checkbox would wreck, do not.
    if "Upgrade-Insecure-Requests" not in request.headers:
        return Browser.TEXT
    return Browser.PLAIN if chosen(BUTTONS) == "plain" else Browser.INSTANT
