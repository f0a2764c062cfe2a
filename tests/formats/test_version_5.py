"""What the release with version 5 of the room database stored must always open. Never edit v5/."""

import json
import re
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.course.pupil import solve
from tests.formats.version_1 import KEPT as VERSION_1
from tests.pages import AppVisitor

FOLDER = Path(__file__).parent
_FACTS = ("data-judged", "data-right", "data-skill", "data-ask")


def records_to_the_second(player):
    """The records as the release showed them, without tenths."""
    return [re.sub(r"\.\d", "", row) for row in player.get("progress").texts("#records tbody tr")]


_REPEATS = re.compile(r"(\S{25,30}?)\1+")


def gist(page):
    """What a page says of the stored data, apart from its wording."""
    cells = "".join(cell.get_text() or "#" for cell in page.soup.select("table.board td"))
    facts = [tag[name] for name in _FACTS for tag in page.soup.select(f"[{name}]")]
    runs = [bar["value"] for bar in page.soup("progress")]
    return " ".join([str(page.status), cells, *facts, *runs, *page.texts("#score")])


def told(visitor, url):
    """The page, with the answer that a review now holds back at first."""
    page = visitor.get(url)
    return visitor.press("#tell") if page.has("#tell") else page


def results_of(teacher, code):
    download = teacher.get(f"rooms/{code}/results.csv")
    return stored(row.split(",") for row in download.content.decode().splitlines()[1:])


def stored(rows):
    """Leave out what is now worded or worked out otherwise.

    That is the word and the figures for a pupil who has made no move, how puzzles are ranked, and
    the ranks that a running round would give.
    """
    kept = []
    for row in rows:
        work = [*row[4:7], *row[11:14], *row[17:32]] if set(row[17:32]) - {"", "0"} else []
        kept.append([row[0], row[2], *row[7:10], *row[15:17], *work, row[8] and (row[1], row[14])])
    return sorted(kept, key=lambda row: row[:2])


def hinted(page):
    return sorted(map(list, page.marked("data-hint")))


@pytest.fixture
def restore(make_app, tmp_path, clock):
    def restore(name, then=""):
        sample = FOLDER / "v5" / name
        kept = json.loads(sample.with_suffix(".json").read_text(encoding="utf-8"))
        shutil.copy(FOLDER / "v1" / "secret-key", tmp_path)
        with closing(sqlite3.connect(tmp_path / "rooms.sqlite3")) as db:
            db.executescript(sample.with_suffix(".sql").read_text(encoding="utf-8") + then)
        clock.now = kept["made_at"]
        return make_app(), kept

    return restore


@pytest.fixture
def mid_lesson(restore):
    """What was stored, and a function that gives the browser of anyone in it."""
    app, kept = restore("mid-lesson")

    def browser_of(name=None):
        visitor = AppVisitor(app)
        if name:
            visitor.cookie = kept["cookies"][name]
        return visitor

    return kept, browser_of


def test_its_games_results_and_running_round_open_whole(restore):
    app, kept = restore("rooms")
    visitor = AppVisitor(app)

    visitor.cookie = kept["teacher_cookie"]
    assert results_of(visitor, kept["room_code"]) == stored(
        row.split(",") for row in kept["results"]
    )

    visitor.cookie = kept["pupil_cookie"]
    assert visitor.get(f"rooms/{kept['room_code']}").picture == kept["race"]
    assert visitor.win().state == "won"
    assert {url: visitor.get(url).picture for url in kept["games"]} == kept["games"]
    assert records_to_the_second(visitor) == kept["records"]


@pytest.mark.parametrize("release", ["v1", "v5"])
@pytest.mark.parametrize("plays_first", [False, True])
def test_course_progress_shows_beside_the_records_at_the_first_visit(restore, release, plays_first):
    app, kept = restore("rooms")
    visitor = AppVisitor(app)
    visitor.cookie = kept["pupil_cookie"] if release == "v5" else VERSION_1["player_cookie"]
    name, path, value = kept["other_cookies"][1]
    visitor.client.set_cookie(name, value, path=path)
    if plays_first:
        visitor.start()

    assert "1 of 5 right in a row" in visitor.get("progress").text("#skills")
    assert visitor.client.get_cookie(name, path=path) is None
    assert visitor.get("progress").url.endswith("/progress")
    assert "1 of 5 right in a row" in visitor.page.text("#skills")


def test_its_homework_logs_progress_and_learning_links_open_whole(restore):
    app, kept = restore("rooms")
    visitor = AppVisitor(app)
    for name, path, value in kept["other_cookies"]:
        visitor.client.set_cookie(name, value, path=path)
    visitor.cookie = kept["pupil_cookie"]
    path = {"learn": kept["pages"]["learn"].replace("odds", "chance odds")}  # A skill is new.
    shown = {url: gist(told(visitor, url)) for url in kept["pages"]}
    # A step may now take more pictures, and each repeats the board.
    assert {url: _REPEATS.sub(r"\1", said) for url, said in shown.items()} == {
        url: _REPEATS.sub(r"\1", said) for url, said in (kept["pages"] | path).items()
    }
    assert gist(AppVisitor(app).join(kept["own_code"])) == kept["homework"]


def test_ended_rounds_keep_their_ranks_points_and_teams(mid_lesson):
    kept, browser_of = mid_lesson
    room, teacher = kept["debrief"], browser_of("teacher")
    page = teacher.get(f"rooms/{room['code']}/host")
    assert page.texts("#teams tbody tr") == room["teams"]
    assert page.texts("#standing tbody tr") == room["standing"]
    assert results_of(teacher, room["code"]) == stored(room["results"])
    rows = teacher.press("#marks", on=page).soup.select("table#marks tbody tr")
    assert {row.th.get_text(): [td["data-mark"] for td in row("td")[:2]] for row in rows} == {
        "Ann": ["100", "100"],
        "美玲": ["6", "0"],
        "Zoë": ["0", "50"],
        "Idle": ["absent", "absent"],
    }


def test_a_debrief_goes_on_with_its_question_and_votes(mid_lesson):
    kept, browser_of = mid_lesson
    room = kept["debrief"]
    assert gist(browser_of("Zoë").get(f"rooms/{room['code']}")) == room["question"]
    assert browser_of("Ann").get(f"rooms/{room['code']}").has("#voted")
    assert browser_of().get(room["projector"]).text("#answered").endswith(": 1")


def test_a_vote_on_a_race_is_marked_as_it_was_asked(restore):
    """That release showed the board itself, and any cell that had to be safe was right."""
    app, kept = restore(
        "mid-lesson",
        """UPDATE rooms SET showing = '[1, 6, true, 0]' WHERE id = 1;
           INSERT INTO votes VALUES (1, 6, 1, x'80'), (1, 6, 2, x'40');""",
    )
    teacher = AppVisitor(app)
    teacher.cookie = kept["cookies"]["teacher"]
    page = teacher.get(f"rooms/{kept['debrief']['code']}/rounds/1/debrief")
    assert len(page.picture_of("#ticks")) == 9
    assert page.marked("data-hits", "#ticks") == {(1, 7): "1", (1, 8): "1"}
    assert page.text("#answered").endswith("Right: 1.")


def test_codes_and_private_links_still_work(mid_lesson):
    kept, browser_of = mid_lesson
    room = kept["debrief"]
    assert browser_of().join(room["seat_code"]).text("#name") == "Idle"
    assert browser_of().get(room["private_link"]).has("#take-control")
    assert "removed you" in browser_of("Gone").get(f"rooms/{room['code']}").alert


def test_a_puzzle_round_goes_on_at_the_same_puzzle_and_skill(mid_lesson):
    kept, browser_of = mid_lesson
    room, ann = kept["puzzles"], browser_of("Ann")
    assert results_of(browser_of("teacher"), room["code"]) == stored(room["results"])
    assert gist(ann.get(f"rooms/{room['code']}")) == room["puzzle"]
    assert solve(ann).text("#score") == "47"


def test_a_race_keeps_its_flag_and_hint(mid_lesson):
    kept, browser_of = mid_lesson
    page = browser_of("Zoë").get(f"rooms/{kept['race']['code']}")
    assert (page.picture, hinted(page)) == (kept["race"]["picture"], kept["race"]["hint"])


def test_solo_games_keep_their_hint_odds_daily_and_board_link(mid_lesson):
    kept, browser_of = mid_lesson
    solo, player, friend = kept["solo"], browser_of("solo"), browser_of()
    page = player.get(solo["url"])
    assert (page.picture, hinted(page)) == (solo["picture"], solo["hint"])
    assert page.has("[data-odds]")
    assert player.get(solo["daily"]).picture == solo["daily_picture"]
    assert records_to_the_second(player) == solo["records"]
    friend.get(solo["board_link"])
    assert friend.press("#play").picture == solo["link_opening"]
