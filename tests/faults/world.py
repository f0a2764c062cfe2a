"""One browser that has played, learnt and taught, and every kind of page that it met."""

from contextlib import closing
from urllib.parse import urlsplit

from tests.course.pupil import answer
from tests.pages import COOKIE, GRAPHICAL, AppVisitor
from tests.sets import load_set


def world_in(app):
    with closing(app.extensions["rooms"].connect()) as db:
        db.execute("DELETE FROM rooms")
        db.execute("DELETE FROM wrong_codes")
    visitor = AppVisitor(app, headers=GRAPHICAL)
    visitor.start("intermediate")
    visitor.click(8, 8)
    lost = visitor.hit_a_mine()
    stories = _review, _solo, _course, _race, _debrief, _puzzles, _lesson, _homework, _sets
    pages = [lost, *(page for story in stories for page in story(visitor))]
    pages += _friends(visitor, app)
    paths = {f"{COOKIE}-log": urlsplit(lost.url).path}
    site_wide = visitor.cookie_name, f"{visitor.cookie_name}-history", f"{COOKIE}-skills"
    paths |= dict.fromkeys(site_wide, "/")
    jar = visitor.client.get_cookie
    return {name: jar(name, path=path).value for name, path in paths.items()}, pages


def _review(visitor):
    lost = visitor.page
    yield visitor.press("#review")
    yield visitor.press("#analyse-it")
    yield visitor.press("#edit")
    yield visitor.press("#by-mines")
    visitor.press("#review", on=lost)
    yield visitor.press("#replay")
    visitor.press("#review", on=lost)
    yield visitor.press("#ask-this")
    yield visitor.press("#ask", ask="mines")
    yield answer(visitor)
    yield visitor.press("#share", on=lost)


def _solo(visitor):
    visitor.start("custom", rows=9, columns=9, mines=20)  # Too crowded for one click to clear.
    visitor.click(5, 5)
    yield visitor.press("#pause")
    yield visitor.start("beginner")
    yield visitor.get("how-to-play")
    yield visitor.get("")
    yield visitor.press("#games > .saved .remove")
    visitor.get("")
    yield visitor.press("#daily")
    hidden = visitor.page.showing("#")[0]
    yield visitor.flag(*hidden)
    yield visitor.click(*hidden)
    yield from (visitor.get("progress"), visitor.press("#send"), visitor.press("#private-link"))


def _course(visitor):
    yield visitor.get("learn/first-game?done=1")
    for skill in ("pairs", "chance"):
        yield visitor.get(f"learn/{skill}")
        yield answer(visitor)
    yield from map(visitor.get, ("learn", "learn/reset", "learn/worksheet", "analyse"))
    visitor.press("#analyse", position="1##\n2##\n###", mines="3")
    yield visitor.press("#ask", ask="chance", cell="1 2")
    yield answer(visitor)


def _room(visitor, **rules):
    """The visitor is both its teacher and its pupil, and a round has started."""
    code = visitor.open_room(**rules)
    lobby = visitor.page
    visitor.join(code)
    return visitor.press("#start-round", on=lobby), visitor.get(f"rooms/{code}")


def _race(visitor):
    yield visitor.get("rooms/new")
    yield from map(visitor.get, ("join", "rooms/load", "rooms/lessons/1"))
    host, board = _room(visitor, coach="y", minutes="60")
    yield (between := visitor.press("#end-round", on=host))
    yield visitor.get(board.url)
    yield visitor.get(f"{board.url}/name")
    yield visitor.get(between.link("#projector"))
    yield visitor.press("#start-round", on=between)
    yield (about := visitor.press("#pupils a"))
    yield from (visitor.press(link, on=about) for link in ("#replace-code", "#ask-to-remove"))
    yield visitor.press("#change-id", on=about)
    roster = visitor.press("#roster", on=about)
    yield visitor.get(f"{roster.url}/sort")
    yield visitor.press("#add-pupils", on=roster, pupils="Name;Sex\nAnn Lee;F\nBo Diaz;M")
    yield visitor.get(board.url)
    yield visitor.get(f"{board.url}/seat")
    yield visitor.get(f"{board.url}/report")
    yield from (visitor.press(tab, on=host) for tab in ("#roster", "#cards", "#marks"))
    yield visitor.press("table#marks tbody a")
    yield visitor.get(visitor.page.url.replace("/report", "/rounds/1"))
    yield (settings := visitor.press("#settings", on=host))
    yield (link := visitor.press("#private-link"))
    yield from (visitor.press(way, on=link) for way in ("#replace-link", "#control"))
    yield visitor.get(link.text("#class-link"))
    yield from (visitor.press(link, on=settings) for link in ("#delete", "#sign-out"))
    yield visitor.press("#made-up-names", on=settings)


def _debrief(visitor):
    host, board = _room(visitor)
    visitor.hit_a_mine()
    visitor.press("#end-round", on=host)
    yield visitor.press("#show-debrief")
    yield visitor.press("#send")
    yield visitor.get(board.url)


def _puzzles(visitor):
    host, puzzle = _room(visitor, kind="puzzles", teams="2")
    yield from (host, puzzle, answer(visitor), visitor.press("#next"))
    yield visitor.press("#pupils a", on=host)
    yield _room(visitor, kind="together")[1]
    yield _room(visitor, kind="puzzles", asks="layouts")[1]
    _room(visitor, on_mine="out")
    yield from (visitor.hit_a_mine(), visitor.press("#harder"), answer(visitor))


def _lesson(visitor):
    code = visitor.open_room()
    host = visitor.page
    visitor.join(code)
    yield visitor.get(f"rooms/{code}/lessons/1")
    yield visitor.press("[data-lesson='1']", on=host)
    for _ in range(3):
        visitor.press("#skip" if visitor.page.has("#skip") else "#next")
    yield visitor.page
    yield visitor.get(f"rooms/{code}")


def _homework(visitor):
    host, waiting = _room(visitor, days="2")
    yield from (host, waiting, visitor.press("#open-homework li a", on=host))
    yield visitor.press("#change-due")
    host, _waiting = _room(visitor, days="2", kind="puzzles", length="2")
    yield visitor.press("#begin")
    yield visitor.press("#delete-round", on=visitor.press("#open-homework li a", on=host))
    visitor.press("table#marks tbody th a", on=visitor.press("#marks", on=host))
    yield visitor.press(".tasks a")
    yield visitor.press("#another-go")


def _sets(visitor):
    visitor.open_room()
    yield (one := load_set(visitor))
    yield from (visitor.press(link, on=one) for link in ("#worksheet", "#delete", "#sets"))
    yield visitor.press("#load")
    yield visitor.press("[data-ask=mines] .remove", on=one)
    visitor.press("[data-ask=safe] h2 a")
    yield visitor.press("#add-to-set")


def _friends(visitor, app):
    for mode in ("together", "race"):
        friend = AppVisitor(app)
        yield visitor.get("friends")
        yield (lobby := visitor.press("#new-match", mode=mode))
        yield friend.get(f"{lobby.url}/join")
        friend.press("#join-match")
        yield visitor.press("#start")
        with closing(app.extensions["rooms"].connect()) as db:  # Skip the countdown.
            db.execute("UPDATE rounds SET started_at = started_at - 5")
        yield visitor.reload()
    yield visitor.win()
    yield visitor.press("#review")
