"""The kinds of browser, each of which gets its own kind of board page."""

from enum import Enum, auto

from flask import request

# The blueprints whose boards have frames that refresh. There Firefox gets the same page as other
# browsers, since a save from the page itself would stop those frames for good.
_WITH_NEWS = {"pupil", "matches"}


class Browser(Enum):
    TEXT = auto()  # Text browsers, bots, and graphical browsers too simple for the stylesheets.
    GRAPHICAL = auto()
    FIREFOX = auto()

    @property
    def is_graphical(self) -> bool:
        return self is not Browser.TEXT

    @property
    def saves_in_a_frame(self) -> bool:
        """Whether flags are posted to a hidden frame, where a failure leaves the board on screen.

        While a frame awaits a form's answer, Firefox ignores every other press of that form.
        """
        return self is Browser.GRAPHICAL


def this_browser() -> Browser:
    # Chromium, Firefox and WebKit send this with every page, over plain HTTP too. Lynx, w3m,
    # Links, NetSurf and Dillo, whose grids the instant flags would wreck, do not.
    if "Upgrade-Insecure-Requests" not in request.headers:
        return Browser.TEXT
    is_firefox = "Gecko/" in request.user_agent.string
    has_news = request.blueprint in _WITH_NEWS
    return Browser.FIREFOX if is_firefox and not has_news else Browser.GRAPHICAL
