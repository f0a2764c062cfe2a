from collections import Counter

import pytest

from tests.learn.pupil import solve


def teams_in(room):
    rows = room.host_page.soup.select("#pupils tbody tr")
    return {row.a.get_text(): row.select_one(".team").get_text() for row in rows}


def sizes(room):
    return sorted(Counter(teams_in(room).values()).values())


def test_teams_are_dealt_evenly_and_late_pupils_fill_the_smallest(room):
    for name in "ABCDEFG":
        room.pupil(name)
    room.start(teams="3")
    assert sizes(room) == [2, 2, 3]
    room.pupil("H")
    room.pupil("I")
    assert sizes(room) == [3, 3, 3]
    dealt = teams_in(room)
    room.press("#end-round")
    room.start()
    assert teams_in(room) == dealt


def test_each_of_six_has_a_name_and_a_sign_of_its_own(school):
    room = school.room(teams="６")
    pupils = [room.pupil(name) for name in "ABCDEF"]
    signs, names = zip(*(pupil.page.text("#team").split() for pupil in pupils), strict=True)
    assert len(set(signs)) == len(set(names)) == 6


@pytest.mark.parametrize("teams", ["1", "7", "-2", "two"])
def test_any_other_number_is_refused_in_view_and_loses_nothing(room, teams):
    page = room.press("#start-round", teams=teams, minutes="7")
    assert page.alert == "There can be from 2 to 6 teams, or none."
    assert (page.one("details[open] #teams")["value"], page.one("#minutes")["value"]) == (
        teams,
        "7",
    )


def test_a_team_of_three_ties_with_a_team_of_one_that_does_as_well(school):
    room = school.room(teams="3", kind="puzzles")
    *workers, _ = room.race("A", "B", "C", "D", "Idle")
    for name, team in {"C": 0, "Idle": 2}.items():
        room.page_about(name)
        room.teacher.press(f"#move [value='{team}']")
    assert sizes(room) == [1, 1, 3]
    for pupil in workers:
        solve(pupil)
    assert room.press("#end-round").texts("#teams tbody tr") == [
        *("1 ● Circles 1.00", "1 ■ Squares 1.00", "3 ▲ Triangles 0.00")
    ]


def test_a_move_leaves_earlier_points_with_the_old_team(school):
    room = school.room(teams="2", rank_by="care")
    ana, _ = room.race("Ana", "Bo")
    ana.win()
    before = room.press("#end-round").texts("#teams tbody tr")
    stale = room.page_about("Ana")
    assert room.teacher.press("#move [value='1']").texts("#teams tbody tr") == before
    assert teams_in(room) == {"Ana": "● Circles", "Bo": "■ Squares"}
    assert ana.reload().text("#team") == "■ Squares"
    room.start(teams="0")
    page = room.teacher.press("#move [value='0']", on=stale)
    assert page.alert == "This room has no such team now."


def test_the_projector_can_show_teams_only_during_and_after_a_round(school):
    room = school.room(teams="2", rank_by="care")
    ana, _ = room.race("Ana", "Bo")
    ana.win()
    room.press("#teams-only")
    during = room.projector
    room.press("#end-round")
    for page in (during, room.projector):
        assert page.texts("#scoreboard tbody tr") == ["1 ● Circles 1.00", "2 ■ Squares 0.00"]
        assert not {"Ana", "Bo"} & set(page.text().split())
    room.press("#pupils-too")
    assert room.standings == ["1 ● Ana 1", "2 ■ Bo 0"]


@pytest.mark.parametrize("rules", [{}, {"kind": "puzzles"}, {"days": "2"}], ids=str)
def test_pupils_see_their_team_while_they_play(school, rules):
    pupils = school.room(teams="2", **rules).race("Ana", "Bo")
    assert {pupil.page.text("#team") for pupil in pupils} == {"● Circles", "■ Squares"}


def test_teams_only_can_be_chosen_before_any_name_is_ranked(school):
    room = school.room()
    room.pupil("Ana")
    room.press("#teams-only", teams="2")
    room.teacher.press("#start-round")
    assert "Ana" not in room.projector.text()
