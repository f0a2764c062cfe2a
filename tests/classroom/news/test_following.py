"""Every screen learns of a round's start and end."""

import pytest

DAY = 24 * 60 * 60


def frame_of(visitor, page=None):
    page = page or visitor.page
    return visitor.send("GET", page.one("iframe")["src"])


def test_a_board_never_reloads_and_its_frame_shows_the_way_on(room):
    (pupil,) = room.race("Bo")
    assert not pupil.page.has("meta[http-equiv=refresh]")
    assert not frame_of(pupil).has("#go-on")

    room.press("#end-round")
    assert frame_of(pupil).text("#go-on") == "Round 1 is over →"
    room.start()
    frame = frame_of(pupil)

    assert (frame.text("#go-on"), frame.one("#go-on")["target"]) == (
        "Round 2 has started →",
        "_top",
    )
    assert "Set-Cookie" not in frame.headers
    assert "frame-ancestors 'self'" in frame.headers["Content-Security-Policy"]
    assert pupil.press("#go-on", on=frame).text("h1") == "Round 2 Bo"


def test_every_screen_that_follows_the_lesson_asks_again_within_three_seconds(room):
    pupil = room.pupil("Bo")
    screens = [pupil.page, room.projector]
    room.start(pupil)
    screens += [frame_of(pupil), room.host_page, room.projector]
    room.press("#end-round")
    screens += [pupil.reload(), room.projector]
    waits = {screen.one("meta[http-equiv=refresh]")["content"] for screen in screens}
    assert waits <= {"1", "2", "3"}


def test_the_time_limit_reaches_the_board_and_the_teacher(school, clock):
    room = school.room(minutes="1")
    (pupil,) = room.race("Bo")
    assert room.host_page.has("meta[http-equiv=refresh]")
    clock.wait(60)

    assert frame_of(pupil).has("#go-on")
    assert "Round 1 is over" in room.host_page.text("#ended")


def test_a_frames_off_switch_outlasts_a_move(room):
    (pupil,) = room.race("Bo")
    board = pupil.page
    pupil.press("#refresh-off", on=frame_of(pupil))

    pupil.flag(1, 3, on=board)

    assert not frame_of(pupil).has("meta[http-equiv=refresh]")
    assert pupil.press("#refresh-on", on=frame_of(pupil)).has("meta[http-equiv=refresh]")


@pytest.mark.parametrize("starts_another", [False, True])
def test_a_press_after_the_end_says_so_and_leads_on(room, starts_another):
    (pupil,) = room.race("Bo")
    room.press("#end-round")
    if starts_another:
        room.start()

    page = pupil.click(1, 4)

    assert page.alert == "That round was over, so your move was not played."
    assert page.state == ("playing" if starts_another else "ended")


def test_that_note_does_not_follow_the_pupil_into_the_next_round(room):
    (pupil,) = room.race("Bo")
    room.press("#end-round")
    pupil.click(1, 4)
    room.start(pupil)
    assert not pupil.page.has("[role=alert]")


def test_the_teachers_form_has_a_frame_for_newcomers_and_her_other_device(room):
    page = room.host_page
    room.pupil("Bo")
    assert frame_of(room.teacher, page).text("#here") == "1 pupil Bo"
    room.start()
    assert frame_of(room.teacher, page).has("#go-on")


def test_the_teacher_turns_the_projector_to_the_debrief_and_a_new_round_turns_it_back(room):
    (pupil,) = room.race("Bo")
    pupil.click(1, 3)
    room.press("#end-round")

    assert room.press("#show-debrief").has("a[href*='/host']")
    assert room.projector.has("#question")
    room.start()

    assert room.projector.has("#scoreboard")
    assert room.teacher.press("#debrief", on=room.round_page(1)).has("#ticks")


def test_a_round_can_end_by_itself_when_everyone_is_done(school):
    room = school.room(ends_when_done="y", on_mine="out")
    ana, bo = room.race("Ana", "Bo")
    ana.win()
    assert room.host_page.has("#end-round")
    bo.hit_a_mine()
    assert room.host_page.has("#start-round")


def test_a_page_that_found_the_server_busy_comes_back_by_itself(app, school, clock, monkeypatch):
    monkeypatch.setattr("webapp.classroom.db.database.LONGEST_WAIT", 0.01)
    (pupil,) = school.room(minutes="1").race("Bo")
    clock.wait(60)  # Whichever page comes next has to end the round.
    with app.extensions["rooms"].write_lock():
        pages = [frame_of(pupil), pupil.reload()]
    for page in pages:
        assert (page.status, page.has("meta[http-equiv=refresh]")) == (503, True)


class TestAClockThatIsSet:
    def test_back_gives_no_later_finisher_a_better_time(self, room, clock):
        early, late = room.race("Early", "Late")
        clock.wait(40)
        early.win()
        clock.wait(-3600)
        late.reload()
        clock.wait(5)
        late.win()
        assert room.results == [("1", "Early", "0:40.00"), ("2", "Late", "0:46.00")]

    def test_back_reopens_no_round(self, school, clock):
        room = school.room(minutes="1")
        (pupil,) = room.race("Bo")
        clock.wait(61)
        pupil.reload()
        clock.wait(-3600)
        assert pupil.reload().state == "ended"

    @pytest.mark.parametrize("minutes", ["", "10"])
    def test_on_erases_no_running_room(self, school, clock, minutes):
        room = school.room(minutes=minutes)
        room.race("Bo")
        clock.wait(8 * DAY)
        assert room.pupil("Late").page.status == 200
        assert list(room.marks) == ["Bo", "Late"]


class TestTheTeachersChoices:
    def test_a_size_typed_without_ticking_custom_is_used(self, school):
        room = school.room(level="beginner")
        pupil = room.pupil()
        room.start(pupil, rows="12", columns="14", mines="25")
        assert (len(pupil.page.picture), pupil.page.text("#mines-left")) == (12, "25")

    def test_a_stale_page_is_told_and_they_are_kept_for_the_next_round(self, room):
        stale = room.host_page
        room.start()
        page = room.teacher.press("#start-round", on=stale, level="expert")
        assert page.alert.startswith("Round 1 (5×6, 4 mines · Speed) was already running.")
        assert room.teacher.press("#end-round").has("[value=expert][checked]")
