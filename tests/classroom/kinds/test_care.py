from random import Random

import pytest

from tests.classroom.simulation import share_behind
from webapp.classroom.kinds.race.options import OnMine
from webapp.game.sizes import LEVELS


@pytest.mark.parametrize(
    ("level", "on_mine", "clickers", "least"),
    [
        ("starter", OnMine.PENALTY, 500, 0.99),
        ("beginner", OnMine.PENALTY, 500, 0.99),
        ("intermediate", OnMine.PENALTY, 50, 0.99),
        ("expert", OnMine.PENALTY, 20, 0.99),
        ("intermediate", OnMine.OUT, 200, 0.9),
        ("expert", OnMine.OUT, 200, 0.9),
    ],
)
def test_blind_clickers_are_behind_a_faultless_quarter(level, on_mine, clickers, least):
    assert share_behind(LEVELS[level], on_mine, clickers, Random(1)) >= least


def test_one_slip_beats_half_a_board_and_the_faster_faultless_finisher_wins(school, clock):
    room = school.room(rank_by="care")
    slip, _, _, _, half, slow = pupils = room.race("Slip", "A", "B", "Fast", "Half", "Slow")
    slip.click(1, 3)
    assert slip.page.text("#penalty") == "−25"
    slip.win()
    half.type("1 4; 2 6; 4 6; 5 4")
    clock.wait(1.52)
    pupils[3].win()
    clock.wait(0.03)
    slow.win()
    room.press("#end-round")

    assert room.results[:4] == [
        ("1", "Fast", "0:01.52"),
        ("2", "Slow", "0:01.55"),
        ("3", "Slip", "0:00.00"),
        ("4", "Half", ""),
    ]
    assert room.host_page.texts("#pupils .score")[:4] == ["100", "100", "75", "57"]
    assert room.standings[:4] == ["1 Fast 3", "2 Slow 2", "3 Slip 1", "4 Half 0"]


def test_care_is_offered_first_and_shown_in_the_lobby(school):
    code = school.visitor().open_room()
    assert "lose 25 for each mine" in school.visitor().join(code).text("#ranking")


def test_a_post_that_leaves_out_a_rule_gets_what_the_form_offered(school):
    room = school.room(rank_by="care")
    assert "Care" in room.press("#start-round", rank_by=None, kind=None).text(".running h2")
