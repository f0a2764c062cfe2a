"""The advice, the charts, the calendar and the skills."""

from datetime import UTC, datetime

import pytest

from tests.course.pupil import answer
from tests.progress.reading import marked_days
from tests.web.jars import DAY
from webapp.solver.skills import SKILLS

IGNORED_A_NUMBER = "..*.", (1, 1), (1, 3)
GUESSED_BADLY = "*.....*", (1, 2), (1, 1)
WAS_UNLUCKY = "*. ..", (2, 2), (1, 1)


@pytest.fixture
def lose(player, start_on):
    def lose(layout, *cells):
        start_on(layout)
        assert [player.click(*cell) for cell in cells][-1].state == "lost"

    return lose


def advice(player):
    card = player.get("/progress").one("#practise-next")
    return card.get("data-skill"), player.page.text("#practise-next .aside")


def heights(page, chart):
    """How far up its chart each dot stands, out of 100."""
    return [100 - float(dot["cy"][:-1]) for dot in page.soup.select(f"{chart} circle")]


def scale(page, chart):
    return [line["data-name"] for line in page.soup.select(f"{chart} .scale i")]


def test_a_newcomer_is_sent_to_the_first_skill(player):
    assert advice(player) == ("mines", "This is your next skill in the course.")
    assert player.press("#practise-next .primary").has("#puzzle")


@pytest.mark.parametrize(
    ("game", "skill", "cause"),
    [
        (IGNORED_A_NUMBER, "mines", "Mistake"),
        (("*.* ... ...", (3, 2), (1, 1)), "pairs", "Mistake"),
        (GUESSED_BADLY, "odds", "Poor guess"),
    ],
)
def test_a_loss_names_the_skill_that_it_needed(player, lose, game, skill, cause):
    lose(*game)

    assert advice(player) == (skill, "This was what you needed in the last game that you lost.")
    assert player.page.text("#history td:first-of-type small") == cause


def test_the_commonest_cause_wins_until_it_is_twenty_games_old(player, lose, start_on):
    for game in (GUESSED_BADLY, GUESSED_BADLY, WAS_UNLUCKY, IGNORED_A_NUMBER):
        lose(*game)
    assert advice(player) == (
        "odds",
        "This was what you needed in 2 of the last 4 games that you lost.",
    )

    for _ in range(18):
        start_on("..*")
        player.click(1, 1)
    assert advice(player)[0] == "mines"


def test_a_mine_that_was_taken_back_still_teaches(player, lose):
    lose(*GUESSED_BADLY)
    player.press("#undo")

    assert player.type("1 4; 1 6").state == "won"
    assert advice(player)[0] == "odds"


def test_bad_luck_is_blamed_on_no_skill(player, lose):
    lose(*WAS_UNLUCKY)

    assert advice(player)[1].startswith("Lately you have lost only through bad luck. This is your")


def test_the_skills_show_what_the_course_has_counted(player):
    for skill in ["mines"] * 5 + ["pairs"]:
        answer(player, on=player.get(f"learn/{skill}"))

    assert advice(player)[0] == "safe"
    assert len(player.page.texts("#skills li")) == len(SKILLS)
    assert player.page.texts("#skills li")[:3] == [
        "Find the mines ✓ Mastered",
        "Find safe cells",
        "Compare two numbers 1 of 5 right in a row",
    ]


def test_each_record_has_a_chart_of_its_wins_with_no_help(player, play):
    for seconds in (40, 30, 10):
        play(seconds)
    play(1, win=False)
    player.press("#undo")
    player.click(1, 2)
    play(7, no_guess=None)

    page = player.get("/progress")

    assert page.texts("#times b") == [
        "Beginner No-guess",
        "Beginner Ordinary",
    ]
    chart = "#times figure:first-child"
    assert scale(page, chart) == ["0:40", "0:30", "0:20", "0:10", "0:00"]
    assert heights(page, chart) == [100, 75, 25]
    assert "about 0:30." in page.text(chart)


def test_a_game_left_running_all_night_does_not_flatten_the_chart(player, play):
    for seconds in (20, 40_000, 15):
        play(seconds)

    page = player.get("/progress")

    assert (scale(page, "#times")[0], heights(page, "#times")) == (
        "1:00+",
        [pytest.approx(33.3), 100, 25],
    )


def test_the_share_of_proven_moves_is_drawn_for_wins_and_losses(player, lose, start_on):
    lose(*IGNORED_A_NUMBER)
    start_on("..*")
    player.click(1, 1)

    page = player.get("/progress")

    assert (scale(page, "#proven"), heights(page, "#proven")) == (["100%", "75%", "50%"], [0, 100])
    assert [dot.get("class") for dot in page.soup.select("#proven circle")] == ["lost", None]
    assert "Lately, 66% of your moves" in page.text("#proven")


@pytest.fixture
def daily(player, clock):
    clock.now = datetime(2031, 2, 27, 12, tzinfo=UTC).timestamp()

    def start():
        player.get("")
        return player.press("#daily")

    return start


def test_the_calendar_marks_each_daily_board_and_turns_its_pages(player, daily, clock):
    daily()
    player.win()
    player.press("#retry")
    player.hit_a_mine()
    clock.wait(2 * DAY)
    daily()
    player.hit_a_mine()

    march = player.get("/progress")
    assert (march.text("#month"), marked_days(march)) == ("March 2031", {1: "played"})
    saturday = march.texts("#calendar tbody tr:first-child td").index("1•")
    assert march.one("#calendar")("th")[saturday]["aria-label"] == "Saturday"
    february = player.press("#earlier")
    assert marked_days(february) == {27: "won"}
    assert (march.has("#later"), february.has("#earlier")) == (False, False)
    assert player.press("#later").text("#month") == "March 2031"


def test_a_run_from_before_the_history_is_marked_and_outlasts_its_end(player, daily, clock):
    daily()
    player.win()
    player.client.delete_cookie(f"{player.cookie_name}-history")
    assert marked_days(player.get("/progress")) == {27: "won"}

    clock.wait(3 * DAY)
    daily()
    player.win()
    assert marked_days(player.get("/progress?month=2031-02-01")) == {27: "won"}


@pytest.mark.parametrize("month", ["0001-01-01", "9999-12-31", "soon", ""])
def test_a_month_with_nothing_to_show_gives_this_one(player, daily, month):
    assert player.get(f"/progress?month={month}").text("#month") == "February 2031"
