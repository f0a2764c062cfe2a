import pytest


@pytest.fixture
def room(school):
    room = school.room(minutes="10", pupils="Slow\nOther")
    room.teacher.press("#extra-time [value='25']", on=room.page_about("Slow"))
    return room


def test_extra_time_keeps_the_round_open_for_that_pupil_alone(room, clock):
    slow, other = room.with_card("Slow"), room.with_card("Other")
    room.start(slow, other)
    assert [one.text("#clock") for one in (slow.page, other.page, room.projector)] == [
        *("12:30", "10:00", "10:00")
    ]
    clock.wait(660)
    assert other.flag(1, 4).alert == "Your time was up, so your move was not played."
    assert slow.click(1, 4).text("#clock") == "1:30"
    assert room.host_page.has("#extra")
    clock.wait(90)
    assert room.host_page.has("#start-round")


def test_nobody_waits_for_an_absent_pupil_s_extra_time(room, clock):
    room.start(room.with_card("Other"))
    clock.wait(600)
    assert room.host_page.has("#start-round")


def test_only_that_pupil_is_told_of_it(room):
    told = [room.with_card(name).press("#my-seat").texts("#extra-time") for name in room.codes]
    assert [len(lines) for lines in told] == [1, 0]
    assert "25%" in told[0][0]


def test_she_adds_minutes_once_however_often_the_button_is_sent(room, clock):
    other = room.with_card("Other")
    room.start(other)
    page, frame = room.host_page, other.page.one("iframe")["src"]
    for _twice in range(2):
        room.teacher.press("#add-5", on=page)
    assert other.get(frame).text("#go-on").startswith("You have more time")
    clock.wait(14 * 60)
    assert other.press("#go-on").text("#clock") == "1:00"
    clock.wait(60)
    assert room.teacher.press("#add-1", on=page).alert.startswith("That round is over")
