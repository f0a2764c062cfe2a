import pytest

from tests.classroom.school import School
from webapp.classroom import limits


def test_everyone_gets_one_board_mirrored_from_pupil_to_pupil(room):
    seen = [pupil.page.picture for pupil in room.race("A", "B", "C", "D", "E")]
    dealt = list(School.OPENING)
    turned = [row[::-1] for row in dealt]
    assert seen == [dealt, turned, dealt[::-1], turned[::-1], dealt]


def test_the_mines_are_mirrored_with_the_opening(room):
    pupils = room.race("A", "B", "C", "D")
    room.press("#end-round")
    for pupil in pupils:
        pupil.reload()
    reviews = [pupil.press("#review").picture_of("#reviewed") for pupil in pupils]
    assert [rows[0] for rows in reviews] == [".1*###", "###*1.", ".1*##*", "*##*1."]


@pytest.mark.parametrize("rules", [{"level": "beginner"}, {"rows": 7, "columns": 10, "mines": 15}])
def test_a_dealt_round_is_won_without_a_guess(school, rules):
    room = school.room(**rules)
    _, mirrored = room.race("A", "B")
    assert mirrored.win().state == "won"
    assert room.host_page.soup.select_one("#pupils tbody tr")["data-guesses"] == "0"


def test_a_race_has_the_confirmation_and_typed_moves_but_no_solo_comforts(room):
    (pupil,) = room.race("Bo")
    pupil.type("f 1 4")
    assert pupil.click(1, 4).has("#keep-flag")
    assert pupil.press("#open-anyway").picture[0] == ".1#1##"
    assert not pupil.page.has("#pause, #undo, #retry, #share, #hint, #odds")
    for button in ("pause", "undo"):
        assert pupil.post(pupil.page.url, **{button: "x"}).state == "playing"


def test_a_move_that_cannot_be_played_says_why(room):
    (pupil,) = room.race("Bo")
    assert pupil.type("9 9").alert == "That is off the board: rows run from 1 to 5."
    assert pupil.type("u 1 3").alert == "There is no flag at row 1, column 3."
    assert pupil.page.picture == list(School.OPENING)


def test_a_mine_costs_thirty_seconds_and_play_goes_on(room, clock):
    (pupil,) = room.race("Bo")
    page = pupil.click(1, 3)
    assert (page.state, page.picture[0], page.text("#mines-left")) == ("playing", ".1X###", "3")
    assert page.text("#penalty") == "+0:30"
    assert not page.has("#coach")
    clock.wait(12)
    assert "Time 0:42" in pupil.win().text("#result")


def test_a_pupil_who_is_out_sees_no_rank_and_no_grid_until_the_round_ends(school):
    room = school.room(on_mine="out")
    out, other = room.race("Out", "Other")
    other.click(1, 3)
    page = out.click(1, 3)
    assert page.state == "lost"
    assert not page.has("table, #rank, #review, #coach")
    assert out.get(f"rooms/{room.code}/review").status == 409
    assert not out.page.has("table")

    room.press("#end-round")
    assert out.get(f"rooms/{room.code}").text("#rank") == "2/2"
    assert out.press("#tell", out.press("#review")).picture_of("#reviewed")[0] == ".1X###"


def test_a_pupil_who_is_done_sees_no_grid(room):
    done, other = room.race("Done", "Other")
    other.flag(1, 4)
    assert done.win().state == "won"
    assert not done.page.has("table, #review")


def test_an_old_cookie_or_page_undoes_no_mine(school):
    (pupil,) = school.room(on_mine="out").race("Bo")
    cookie, board = pupil.cookie, pupil.page
    pupil.click(1, 3)
    pupil.cookie = cookie
    assert pupil.click(1, 4, on=board).state == "lost"
    assert "Progress 0%" in pupil.page.text("#result")


def test_a_move_after_the_deadline_leads_to_the_result(school, clock):
    room = school.room(minutes="２")
    (pupil,) = room.race("Bo")
    clock.wait(119)
    assert pupil.click(1, 4).text(".clock") == "Time left: 0:01"
    clock.wait(1)
    assert pupil.click(1, 5).state == "ended"
    assert pupil.page.text("#score") == "20"
    assert room.host_page.has("#start-round")


def test_a_move_from_a_phone_that_slept_through_a_round_is_not_played(room):
    (pupil,) = room.race("Bo")
    room.press("#end-round")
    room.start()
    page = pupil.click(1, 3)
    assert (page.text("h1"), page.picture) == ("Round 2 Bo", list(School.OPENING))


def test_the_coach_is_the_teachers_choice(school):
    (pupil,) = school.room(coach="y").race("Bo")
    assert pupil.press("#hint").marked("data-hint")
    assert pupil.press("#odds").marked("data-odds")[1, 3] == "100"


@pytest.mark.parametrize("button", ["hint", "show_odds"])
def test_with_the_coach_off_its_routes_are_too(room, button):
    (pupil,) = room.race("Bo")
    url = pupil.page.url
    assert pupil.post(url, **{button: "x"}).status == 403
    assert pupil.page.alert == "The coach is off for this game."
    assert not pupil.get(f"{url}?{button}=x").has("[data-hint], [data-odds], #coach")


def test_the_next_round_can_be_at_another_level(room):
    (pupil,) = room.race("Bo")
    room.press("#end-round")
    room.start(pupil, level="intermediate")
    assert (len(pupil.page.picture), pupil.page.text("#mines-left")) == (16, "40")
    assert room.press("#end-round").one("[name=level][checked]")["value"] == "intermediate"


def test_old_teacher_pages_neither_restart_a_round_nor_end_a_later_one(room):
    waiting = room.host_page
    (pupil,) = room.race("Bo")
    first_running, board = room.host_page, pupil.flag(1, 3).picture
    room.teacher.press("#start-round", on=waiting)
    assert pupil.reload().picture == board

    room.press("#end-round")
    room.start()
    assert "Round 2 is running" in room.teacher.press("#end-round", on=first_running).text()


def test_rounds_have_a_stated_limit(room, monkeypatch):
    monkeypatch.setattr(limits, "MOST_ROUNDS", 1)
    room.start()
    room.press("#end-round")
    assert room.press("#start-round").alert.endswith("Open a new class to play on.")
