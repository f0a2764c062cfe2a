"""Friends in a match, in few words."""

from tests.pages import AppVisitor
from webapp.classroom.matches.games import COUNTDOWN


def invited(app, mode="race", names=("Ann", "Bo"), **options):
    """They are in the lobby, and the first made the match."""
    maker, *others = players = [AppVisitor(app, **options) for _ in names]
    maker.press("#friends", on=maker.get(""))
    lobby = maker.press("#new-match [type=submit]", name=names[0], mode=mode, level="beginner")
    for player, name in zip(others, names[1:], strict=True):
        join(player, lobby, name)
    return players


def join(player, page, name=""):
    return player.press("#join-match [type=submit]", on=player.get(page.link("#invite")), name=name)


def playing(app, clock, mode="race", names=("Ann", "Bo"), **options):
    players = invited(app, mode, names, **options)
    players[0].press("#start")
    after_the_countdown(clock, *players)
    return players


def after_the_countdown(clock, *players):
    clock.wait(COUNTDOWN)
    for player in players:
        player.reload()


def frames(player, selector):
    """What the page's frames show now."""
    page = player.page
    shown = [player.get(one["data"]) for one in page.soup.select(selector)]
    player.page = page
    return shown


def news(player):
    page = player.page
    frame, player.page = player.get(page.one("iframe.news")["src"]), page
    return frame
