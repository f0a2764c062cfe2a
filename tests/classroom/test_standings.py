import pytest


def test_finishers_rank_by_time_with_penalties_and_the_rest_by_cells(room, clock):
    rash, _, some, steady = room.race("Rash", "Idle", "Some", "Steady")
    clock.wait(10)
    rash.click(1, 3)
    rash.win()
    clock.wait(25)
    steady.win()
    some.click(1, 4)
    assert room.standings == ["1 Steady 0:35", "2 Rash 0:40", "3 Some 14%", "4 Idle 0%"]
    assert [bar["value"] for bar in room.projector.soup("progress")] == [
        "1.0",
        "1.0",
        "0.143",
        "0.0",
    ]


def test_rounds_add_up_to_a_standing(room, clock):
    ana, bo, cy = room.race("Ana", "Bo", "Cy")
    ana.win()
    room.press("#end-round")
    # Ana beat two and finished. Bo and Cy drew, so neither beat anyone.
    assert room.standings == ["1 Ana 0:00 3 pts", "2 Bo 0% 0 pts", "2 Cy 0% 0 pts"]

    room.start(ana, bo, cy)
    bo.win()
    clock.wait(5)
    ana.win()
    room.press("#end-round")
    assert room.standings == ["1 Ana 0:05 5 pts", "2 Bo 0:00 3 pts", "3 Cy 0% 0 pts"]
    figures = ana.reload().texts("#result li")
    assert figures[0] == "Rank 2/3"
    assert figures[3:] == ["Points 2", "Total points 5", "Overall rank 1/3"]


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
