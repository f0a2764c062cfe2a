from collections import Counter

import pytest

from tests.course.pupil import solve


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


def test_a_move_leaves_earlier_points_with_the_old_team(school):
    room = school.room(teams="2", rank_by="care")
    ana, bo = room.race("Ana", "Bo")
    bo.hit_a_mine()
    ana.win()
    before = room.press("#end-round").texts("#teams tbody tr")
    stale = room.page_about("Ana")
    assert room.teacher.press("#move [value='1']").texts("#teams tbody tr") == before
    assert teams_in(room) == {"Ana": "● Circles", "Bo": "■ Squares"}
    page = room.teacher.press("#move [value='0']", on=stale, team="2")
    assert page.alert == "This class has no such team now."


def test_the_projector_can_show_teams_only_during_and_after_a_round(school):
    room = school.room(teams="2", rank_by="care")
    ana, bo = room.race("Ana", "Bo")
    bo.hit_a_mine()
    ana.win()
    room.press("#show-no-names")
    during = room.projector
    room.press("#end-round")
    for page in (during, room.projector):
        assert page.texts("#scoreboard tbody tr") == ["1 ● Circles 1.00", "2 ■ Squares 0.00"]
        assert not {"Ana", "Bo"} & set(page.text().split())
    room.press("#show-everyone")
    assert room.standings == ["1 ● Ana 1", "2 ■ Bo 0"]


@pytest.mark.parametrize("rules", [{}, {"kind": "puzzles"}, {"days": "2"}], ids=str)
def test_pupils_see_their_team_while_they_play(school, rules):
    pupils = school.room(teams="2", **rules).race("Ana", "Bo")
    assert {pupil.page.text("#team") for pupil in pupils} == {"● Circles", "■ Squares"}


def test_teams_only_can_be_chosen_before_any_name_is_ranked(school):
    room = school.room()
    room.pupil("Ana")
    room.press("#show-no-names")
    room.teacher.press("#start-round", teams="2")
    assert "Ana" not in room.projector.text()


def test_the_absent_are_left_out_of_their_team_s_mean_and_an_ended_round_never_changes(school):
    room = school.room(teams="2", kind="puzzles", pinned="y")
    pupils = room.race(*"ABCDEF")
    for pupil, right in zip(pupils, (5, 4, 2, 3, 0, 1), strict=True):
        for _ in range(right):
            solve(pupil)
    room.press("#end-round")
    room.remove("A")
    expected = ["1 ● Circles 2.50", "2 ■ Squares 1.67"]
    for table in ("#teams", "#round-teams"):
        assert room.host_page.texts(f"{table} tbody tr") == expected
    assert pupils[5].reload().text("#rank") == "5/5"


def test_a_round_without_teams_keeps_them_and_dealing_anew_asks_first(school):
    room = school.room(teams="2")
    ana, _ = room.race("Ana", "Bo")
    ana.win()
    before = room.press("#end-round").texts("#teams tbody tr")
    room.start(ana, teams="0")
    assert ana.page.text("#team") == ""
    room.press("#end-round")
    room.start(teams="2")
    assert room.press("#end-round").texts("#teams tbody tr") == before

    assert room.press("#start-round", teams="3").alert.startswith("The class has 2 teams.")
    room.teacher.press("#deal-anew")
    assert room.press("#end-round").texts("#teams tbody .points") == ["0.00"] * 3
