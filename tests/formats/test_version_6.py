"""What release 2.0 stored must always open. Never edit the files in v6/.

backup.zip holds its room database and a key file of version 2. kept.json holds each browser's
cookies, the links, and what each page then showed.
"""

import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from tests.classroom.saving.files import load, reports_of
from tests.formats.facts import facts_on
from tests.pages import AppVisitor
from tests.servers import environment
from tests.sets import load_set
from webapp import cli

FOLDER = Path(__file__).parent / "v6"
KEPT = json.loads((FOLDER / "kept.json").read_text(encoding="utf-8"))
LINKS = KEPT["links"]


@pytest.fixture
def browser_of(make_app, tmp_path, clock):
    clock.now = KEPT["made_at"]
    command = ["restore", str(FOLDER / "backup.zip")]
    assert CliRunner().invoke(cli.main, command, env=environment(DATA_DIR=tmp_path)).exit_code == 0
    app = make_app()

    def browser_of(name="stranger"):
        visitor = AppVisitor(app)
        for cookie, path, value in KEPT["cookies"][name]:
            visitor.client.set_cookie(cookie, value, path=path)
        return visitor

    return browser_of


def progress_of(player):
    page = player.get("progress")
    assert "1 of 5 right in a row" in page.text("#skills [data-skill=chance]")
    return {table: page.texts(f"{table} tbody tr") for table in KEPT["progress"]}


def test_every_game_review_puzzle_and_round_shows_what_it_did(browser_of):
    shown = [[name, url, facts_on(browser_of(name).get(url))] for name, url, _ in KEPT["pages"]]
    assert shown == KEPT["pages"]


def test_progress_opens_from_its_cookies_and_from_its_link(browser_of):
    assert progress_of(browser_of("player")) == KEPT["progress"]
    phone = browser_of()
    phone.get(LINKS["progress"])
    phone.press("#take")
    assert progress_of(phone) == KEPT["progress"]


def test_a_link_doubles_nothing_in_the_browser_that_made_it(browser_of):
    player = browser_of("player")
    player.get(LINKS["progress"])
    player.press("#take")
    assert progress_of(player) == KEPT["progress"]
    assert player.get("learn").texts(".count") == ["1 right out of 1"] * 2


def test_a_board_link_has_its_time_and_stays_seen(browser_of):
    stranger, friend = browser_of(), browser_of("friend")
    assert "0:42.3" in stranger.get(LINKS["board"]).text("h1")
    assert not stranger.press("#play").has("#practice")
    friend.client.delete_cookie(friend.cookie_name)
    friend.get(LINKS["board"])
    assert friend.press("#play").has("#practice")


def test_a_worksheets_author_and_a_forms_draft_are_known(browser_of):
    assert browser_of("player").get(LINKS["sheet"]).has("#show-key")
    assert not browser_of().get(LINKS["sheet"]).has("#show-key")
    assert browser_of("teacher").get(LINKS["draft"]).one("#title")["value"] == "Kept as typed"


def test_a_class_keeps_its_marks_codes_and_links(browser_of):
    teacher = browser_of("teacher")
    rows = teacher.get(f"rooms/{KEPT['code']}/marks").soup.select("table#marks tbody tr")
    marks = {row.th.a.get_text(): [td["data-mark"] for td in row("td")[:2]] for row in rows}
    assert marks == {name: own[:2] for name, own in KEPT["marks"].items()}
    download = teacher.get(f"rooms/{KEPT['code']}/results.csv").content.decode("utf-8-sig")
    played = {row for row in KEPT["csv"][1:] if row.split(",")[32]}
    assert played <= {",".join(row.split(",")[:37]) for row in download.splitlines()}
    assert browser_of().join(KEPT["private_codes"]["Idle"]).text("#name") == "Idle"
    assert browser_of().get(LINKS["private"]).has("#take-control")
    assert browser_of().get(LINKS["projector"]).text("#answered").endswith(": 1")
    assert "does not want" in browser_of().join(KEPT["lesson_code"], "rude").alert


def test_a_set_is_saved_as_it_was_and_its_file_loads(browser_of):
    teacher = browser_of("teacher")
    teacher.get(LINKS["set"])
    assert teacher.press("#save").content.decode() == KEPT["set_file"]
    assert load_set(teacher, KEPT["set_file"]).url == LINKS["set"]


def test_each_class_is_saved_and_loaded_with_the_same_reports(browser_of, make_app, tmp_path):
    teacher, other = browser_of("teacher"), AppVisitor(make_app(DATA_DIR=tmp_path / "other"))
    links = teacher.get("rooms/new").soup.select("#classes a")

    assert links
    for link in links:
        code = teacher.get(link["href"]).text("#room-code")
        load(other, teacher.press("#save-class").content)
        assert reports_of(other, code) == reports_of(teacher, code)


def test_an_old_browser_gets_one_link_for_its_classes_and_an_old_link_gains_nothing(browser_of):
    teacher, phone, holder = browser_of("teacher"), browser_of(), browser_of()
    teacher.open_room(title="Later")
    hers = teacher.press("#private-link", on=teacher.press("#settings")).link("#control")
    for browser, link in ((phone, hers), (holder, LINKS["private"])):
        browser.press("#take-control", on=browser.get(link))

    every, by_her_link, by_the_old = (
        one.get("rooms/new").texts("#classes a") for one in (teacher, phone, holder)
    )
    assert (by_her_link, len(by_the_old)) == (every, 1)
    assert len(every) > 1
