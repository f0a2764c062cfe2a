"""What a teacher and pupils do in Chromium. Nobody reloads a page."""

from tests.browser.chromium import follow, key, press, read
from tests.pages import Page


def joined(tab, address, code, name):
    tab.goto(address)
    tab.fill("#code", code)
    tab.fill("#name", name)
    press(tab, "#join [type=submit]")
    return tab


def unfold_rules(teacher):
    teacher.click("#rules summary")


def type_cells(tab, cells):
    assert cells
    tab.fill("#move", "; ".join("{} {}".format(*at) for at in cells))
    key(tab, "Enter")


def win(tab):
    while (page := sees(tab, "main")).has("#board"):
        type_cells(tab, page.certain()[0][:20])


def hit_a_mine(tab):
    safe, mines = read(tab).certain()
    while not mines:
        type_cells(tab, safe[:1])
        safe, mines = read(tab).certain()
    type_cells(tab, mines[:1])


def sees(tab, selector):
    """In one step, since the page may refresh at any moment. The languages come last on it."""
    whole = tab.locator(f"html:has(.languages):has({selector})")
    return Page(tab.url, None, {}, whole.inner_html())


def way_on(tab, words):
    link = tab.frame_locator("iframe.news").locator("#go-on", has_text=words)
    link.wait_for()
    return link


def go_on(tab, words):
    follow(way_on(tab, words))


def downloaded(tab, link):
    with tab.expect_download() as download:
        tab.click(link)
    return download.value.path()


def tick_and_check(tab, cells):
    for value in cells:
        tab.check(f"[name=cell][value='{value}']")
    press(tab, "#check")
