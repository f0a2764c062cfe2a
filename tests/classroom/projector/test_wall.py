"""What the wall says is true, and shames nobody."""

import pytest

from tests.course.pupil import solve

DAY = 24 * 60 * 60


def wall_of(room):
    return [room.projector.text(part) for part in ("#progress", ".tables")]


def give_extra_time(room, name):
    room.page_about(name)
    room.teacher.press("#extra-time", extra_time="50")


def test_a_running_round_counts_everyone_who_is_here(school, clock):
    room = school.room(pupils="Ann\nBob\nCy\nDee\nAway")
    ann, *_others = (room.with_card(name) for name in ("Ann", "Bob", "Cy", "Dee"))
    room.start(ann)
    ann.win()
    expected = "Finished: 1 of 4 The class has done 25%"
    assert room.projector.text("#progress") == expected
    assert "Finished: 1 of 4" in room.host_page.text(".running")
    room.press("#end-round")
    clock.wait(900)
    assert room.projector.text("#progress") == expected


@pytest.mark.parametrize("kind", ["race", "puzzles"])
def test_no_classmates_screen_shows_who_has_extra_time(school, clock, kind):
    room = school.room(kind=kind, minutes="5", teams="2")
    ann, bob, cy = map(room.pupil, ("Ann", "Bob", "Cy"))
    finish = solve if kind == "puzzles" else lambda pupil: pupil.win()
    give_extra_time(room, "Bob")
    room.start(ann, bob, cy)
    finish(ann)
    assert "Ann" in room.projector.text("#scoreboard")

    clock.wait(241)
    frozen = wall_of(room)
    assert room.projector.has("#frozen")
    finish(cy)
    assert wall_of(room) == frozen
    clock.wait(94)
    frozen, anns_page = wall_of(room), ann.reload().text()
    assert not room.projector.has("bdi:not(h1 bdi)")
    bob.click(*bob.page.certain()[0][0]) if kind == "race" else solve(bob)
    assert (wall_of(room), ann.reload().text()) == (frozen, anns_page)

    finish(bob)
    clock.wait(120)
    wall = room.projector.text("#round")
    assert all(name in wall for name in ("Ann", "Bob", "Cy"))
    assert "5:35" not in wall


def test_added_minutes_bring_the_scores_back_to_life(school, clock):
    room = school.room(minutes="1")
    ann, bob = room.race("Ann", "Bob")
    clock.wait(50)
    ann.win()
    assert "Ann" not in room.projector.text("#scoreboard")
    room.press("#add-1")
    assert "Ann" in room.projector.text("#scoreboard")
    clock.wait(50)
    bob.win()
    assert room.projector.texts("#scoreboard bdi") == ["Ann"]


@pytest.mark.parametrize("days", [0, 21])
@pytest.mark.parametrize("shown", ["#show-top-five", "#show-everyone"])
def test_it_names_nobody_who_has_left(room, clock, days, shown):
    for pupil in room.race("Ann", "Gone"):
        pupil.win()
    room.press("#end-round")
    room.press(shown)
    room.page_about("Gone")
    room.teacher.press("#withdraw")
    clock.wait(days * DAY)
    assert set(room.projector.texts(".tables bdi")) == {"Ann"}


def test_those_who_tie_for_fifth_are_counted(room, clock):
    for place, pupil in enumerate(room.race(*"ABCDEFGH")):
        clock.wait(0 if place in (5, 6) else 1)
        pupil.win()
    assert room.projector.texts("#scoreboard .rank") == list("12345")
    assert room.projector.text(".tied") == "2 more pupils have the same rank."


def test_her_page_counts_those_who_need_her_beyond_the_first_nine(room, clock):
    room.race(*(f"Pupil {letter}" for letter in "ABCDEFGHIJK"))
    clock.wait(100)
    assert len(room.host_page.texts("#needs li")) == 9
    assert room.host_page.text("#more-needs") == "2 more pupils need you."


def test_a_round_in_class_ends_with_its_day(room, clock):
    ann, away = room.race("Ann", "Away")
    ann.click(*ann.page.certain()[0][0])
    marks = room.marks
    clock.wait(7 * DAY)
    assert "not played" in away.click(*away.page.certain()[0][0]).alert
    assert ann.reload().state == "ended"
    assert room.marks == marks


def test_a_round_that_is_being_played_at_midnight_goes_on(room, clock):
    room.setting("#class", zone="UTC")
    clock.wait(DAY - clock.now % DAY - 300)
    (ann,) = room.race("Ann")
    clock.wait(600)
    assert ann.click(*ann.page.certain()[0][0]).state == "playing"
    clock.wait(3600)
    assert ann.reload().state == "ended"


def test_a_debrief_is_off_the_wall_and_pupils_screens_the_next_day(room, clock):
    (ann,) = room.race("Ann")
    ann.hit_a_mine()
    room.press("#end-round")
    room.press("#show-debrief")
    room.teacher.press("#send")
    assert ann.reload().has("#puzzle")
    clock.wait(DAY)
    assert not ann.reload().has("#puzzle")
    assert not room.projector.has("#question")


def test_a_result_shows_the_team_that_it_was_played_for(school):
    room = school.room(teams="2")
    ann, _bob = room.race("Ann", "Bob")
    ann.win()
    room.press("#end-round")
    before = ann.reload().text("#team")
    room.page_about("Ann")
    room.teacher.press("#move [aria-pressed=false]")
    assert ann.reload().text("#team") == before != ann.page.text("#next-team .team")


def test_a_due_time_names_its_zone(school):
    room = school.room(days="2")
    room.setting("#class", zone="America/New_York")
    (ann,) = room.race("Ann")
    assert ann.page.text("#deadline").endswith("at 23:59 (America/New York).")


def test_the_csv_file_credits_an_absent_pupil_with_nothing(room):
    room.race("Away")
    room.press("#end-round")
    row = room.press("#export").content.decode().splitlines()[1].split(",")
    assert row[3] == "absent"
    assert {row[column - 1] for column in (6, 7, 12, 14, *range(18, 34))} == {""}


def test_a_pupil_who_has_signed_out_is_not_here(room):
    ann, _bob = room.pupil("Ann"), room.pupil("Bob")
    ann.press("#sign-out", on=ann.get(f"rooms/{room.code}/seat"))
    assert room.projector.texts("#scoreboard bdi") == ["Bob"]
