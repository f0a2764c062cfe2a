import pytest


def test_finishers_rank_by_time_with_penalties_and_the_rest_by_cells(room, clock):
    rash, _, some, steady = room.race("Rash", "Idle", "Some", "Steady")
    clock.wait(10)
    rash.click(1, 3)
    rash.win()
    clock.wait(25)
    steady.win()
    some.click(1, 4)
    assert room.standings == ["1 Steady 26 0:35.00", "2 Rash 26 0:40.00", "3 Some 20", "Idle"]


def test_rounds_add_up_to_a_standing(room, clock):
    ana, bo, cy = room.race("Ana", "Bo", "Cy")
    ana.win()
    bo.flag(*bo.page.showing("#")[0])
    cy.flag(*cy.page.showing("#")[0])
    room.press("#end-round")
    # Ana beat two and finished. Bo and Cy drew, so neither beat anyone.
    assert room.standings == ["1 Ana 3", "2 Bo 0", "2 Cy 0"]

    room.start(ana, bo, cy)
    bo.win()
    clock.wait(5)
    ana.win()
    cy.flag(*cy.page.showing("#")[0])
    room.press("#end-round")
    assert room.standings == ["1 Ana 5", "2 Bo 3", "3 Cy 0"]
    assert ana.reload().texts("#result li") == ["Rank 2/3", "Cells cleared 26", "Time 0:05.00"]
    assert room.results[0] == ("1", "Bo", "0:00.00")
    assert room.round_page(1).texts("#pupils tbody a") == ["Ana", "Bo", "Cy"]


def test_the_projector_counts_the_pupils_that_it_has_no_room_for(room):
    for _ in range(43):
        room.pupil()
    room.start()
    room.press("#end-round")
    room.press("#show-everyone")
    page = room.projector
    assert (len(room.standings), page.texts(".more")) == (43, ["3 more pupils are not shown."] * 2)


def test_the_projector_shows_the_code_and_the_time_left_and_no_cell(school, clock):
    room = school.room(minutes="5")
    room.race("Bo")
    clock.wait(61)
    page = room.projector
    assert (page.text("#room-code"), page.text("#clock")) == (room.code, "3:59")
    assert not page.has(".board")
    assert not room.host_page.has(".board")


@pytest.fixture
def watchers(school, room):
    """One visitor on each page that refreshes itself."""
    (done,) = room.race("Done")
    done.win()
    projector = school.visitor()
    projector.get(room.host_page.link("#projector"))
    return [school.room().pupil(), done, projector]


def test_pages_that_refresh_hold_no_field_and_never_write_the_cookie(watchers):
    for watcher in watchers:
        assert watcher.reload().has("meta[http-equiv=refresh]")
        assert not watcher.page.has("input, button, textarea, form")
        assert "Set-Cookie" not in watcher.page.headers


def test_refreshing_has_an_off_switch_that_stays_off(watchers):
    for watcher in watchers:
        watcher.press("#refresh-off")
        assert not watcher.press("#refresh-now").has("meta[http-equiv=refresh]")
        assert watcher.press("#refresh-on").has("meta[http-equiv=refresh]")


def test_the_teachers_page_does_not_refresh_under_their_hands(room):
    assert not room.host_page.has("meta[http-equiv=refresh]")


def test_an_absent_pupil_beats_nobody_and_is_beaten_by_nobody(school):
    room = school.room(rank_by="care")
    tried, absent = room.race("Tried", "Absent")
    tried.click(1, 3)
    room.press("#end-round")
    assert room.press("#count-round").texts("#pupils .outcome") == ["unfinished", "absent"]
    assert (room.standings, room.marks) == (
        ["1 Tried 0", "Absent"],
        {"Tried": ["0"], "Absent": ["absent"]},
    )
    assert tried.reload().text("#rank") == "1/1"
    assert not absent.reload().has("#rank, #points, #mark")


def test_points_start_again_on_each_day_of_lessons(room, clock):
    ana, bo = room.race("Ana", "Bo")
    ana.win()
    room.press("#end-round")
    clock.wait(7 * 24 * 3600)
    assert room.standings == ["1 Ana 1", "Bo"]
    room.start(bo)
    bo.win()
    room.press("#end-round")
    assert room.standings == ["1 Bo 1", "Ana"]


def test_the_projector_names_the_top_five_unless_she_says_otherwise(room, clock):
    for pupil in room.race(*"ABCDEFG"):
        clock.wait(1)
        pupil.win()

    def named():
        return "".join(room.projector.texts("#scoreboard bdi"))

    assert named() == "ABCDE"
    assert room.projector.text("#progress").startswith("Finished: 7 of 7")
    room.press("#show-everyone")
    assert named() == "ABCDEFG"
    room.press("#show-no-names")
    room.press("#end-round")
    assert not room.projector.has("td bdi")


def test_the_first_to_hit_a_mine_is_not_the_top_five(school):
    room = school.room(rank_by="care")
    ana, bo = room.race("Ana", "Bo")
    ana.click(1, 3)
    bo.win()
    assert "Ana" not in room.projector.text()
    assert room.projector.texts("#scoreboard bdi") == ["Bo"]
