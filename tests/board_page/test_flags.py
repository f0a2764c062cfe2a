"""Saving instant flags. tests/browser/test_flags.py has the browsers' side."""

import pytest

from tests.classroom.conftest import room, school  # noqa: F401
from tests.layouts import SMALL
from tests.pages import GRAPHICAL, AppVisitor, ticks


@pytest.fixture
def player(app):
    return AppVisitor(app, headers=GRAPHICAL)


@pytest.fixture(params=["solo", "race"])
def game(request, player):
    """A board whose first row shows `.1####`, with a mine in its third cell."""
    if request.param == "solo":
        request.getfixturevalue("start_on")("..*... ...... .....* ...... ..*..*")
        return player.click(3, 1)
    race = request.getfixturevalue("room")
    player.join(race.code, "Zoe")
    race.start(player)
    return player.page


def test_a_save_keeps_the_flags_and_the_tool(player, game):
    player.save("1-3", "1-6", tool="flag")
    player.save("1-6", off=["1-3"], tool="flag")
    page = player.reload()

    assert (page.showing("F"), page.text("#mines-left")) == ([(1, 6)], "3")
    assert page.has("[name=tool][value=flag][checked]")
    assert player.click(1, 4).showing("F") == [(1, 6)]


def test_a_line_typed_after_a_save_is_not_out_of_date(player, game):
    player.save("1-3")

    assert player.press("#typed-move", move="2 3", **ticks("1-3")).picture[0] == ".1F1##"


def test_a_reload_repeats_no_refusal_that_a_flag_has_met(player, game):
    assert "0 flags around it" in player.click(2, 3).alert
    player.save("1-3")

    assert not player.reload().has("[role=alert]")


def test_two_tabs_keep_each_others_flags(player, game):
    player.save("1-3")
    player.click(1, 4)
    player.save("1-6", page=game)

    assert player.reload().showing("F") == [(1, 3), (1, 6)]


@pytest.mark.parametrize("lifted_by", ["a save", "a typed move"])
def test_a_flag_that_another_tab_lifted_stays_lifted(player, game, lifted_by):
    player.save("1-6")
    player.reload()
    player.save(off=["1-6"]) if lifted_by == "a save" else player.type("u 1 6")

    player.save("1-6", "1-3", page=game)
    page = player.press('#board [name="1-4"]', game, **ticks("1-6", "1-3"))

    assert page.showing("F") == [(1, 3)]


def test_a_tab_can_plant_again_what_another_lifted(player, game):
    player.save("1-6")
    player.save(off=["1-6"], page=player.reload())
    player.save(off=["1-6"], page=game)
    player.save("1-6", page=game)

    assert player.reload().showing("F") == [(1, 6)]


def test_a_chord_opens_no_cell_that_its_page_showed_with_a_flag(player, game):
    seen = player.flag(1, 3)
    player.type("u 1 3; f 1 4")

    page = player.click(2, 3, on=seen)

    assert (page.picture[0], "had already changed" in page.alert) == (".1#F##", True)


def test_a_flag_planted_after_another_tab_won_says_so(player, game):
    player.win()

    answer = player.press("#typed-move", game, save="", **ticks("1-3"))

    assert answer.text("#unsaved").startswith("This game is over.")
    assert "frame-ancestors 'self'" in answer.headers["Content-Security-Policy"]


@pytest.mark.parametrize("engine", ["AppleWebKit/537", "Gecko/2010"])
def test_a_paused_game_takes_no_flag_and_says_so(player, start_on, engine):
    player.headers = GRAPHICAL | {"User-Agent": engine}
    start_on(SMALL)
    game = player.click(3, 1)
    player.press("#pause")

    assert "game is paused" in player.press("#typed-move", game, save="", **ticks("2-4")).alert
    assert not player.press("#resume", player.get(game.url)).showing("F")


def test_a_flag_on_a_cell_that_another_tab_opened_costs_no_other(player, game):
    player.click(1, 4)
    player.save("1-4", "1-6", page=game)

    assert player.reload().showing("F") == [(1, 6)]


def test_a_save_that_arrives_after_a_later_move_changes_nothing(app, player, game):
    slow = AppVisitor(app, headers=GRAPHICAL)
    slow.cookie = player.cookie
    moved = player.press("#typed-move", move="u 1 3; 1 4", **ticks("1-3"))

    slow.press("#typed-move", game, save="", **ticks("1-3"))
    path = game.one("#typed-move")["action"].partition("?")[0]
    if flags := slow.client.get_cookie("minesweeper-flags", path=path):
        player.client.set_cookie(flags.key, flags.value, path=path)

    assert player.reload().picture == moved.picture


def test_a_save_leaves_the_session_alone(player, game):
    before = player.cookie
    player.save("1-3")

    assert player.cookie == before


@pytest.mark.parametrize("junk", ["", "!", "AQ", "AQABAf____8", "_" * 500])
def test_a_damaged_cookie_of_flags_costs_nothing_else(player, start_on, junk):
    start_on(SMALL)
    game = player.click(3, 1)
    player.client.set_cookie("minesweeper-flags", junk, path="/games")
    player.client.set_cookie("minesweeper-ticks", junk)
    player.save("2-4")

    assert [row[:3] for row in player.reload().picture] == [row[:3] for row in game.picture]


def test_the_teacher_sees_the_flags_of_a_pupil_who_is_stuck(player, room, clock):  # noqa: F811
    player.join(room.code, "Zoe")
    room.start(player)
    for _ in range(5):
        clock.wait(20)
        player.save(off=["1-3"])
        player.save("1-3")

    assert "Stuck: still trying" in room.host_page.text()
    assert "Quiet" not in room.host_page.text()
    assert (
        room.teacher.press("#their-board", on=room.page_about("Zoe")).picture_of("table.board")[0]
        == ".1F###"
    )


def test_hints_only_lend_their_tool(player, start_on):
    start_on("..*... ...... .....* ...... ..*..*")
    player.click(3, 1)
    tools = set()
    while player.page.state == "playing":
        page = player.press("#hint")
        tool = page.one("[name=tool][checked]")["value"]
        tools.add(tool)
        at = next(
            at
            for at, hint in page.marked("data-hint").items()
            if hint != "clue" and at in page.showing("#")
        )
        if tool == "flag":
            player.save("{}-{}".format(*at))
        page = player.click(*at, tool=tool) if tool == "open" else player.reload()
        if page.state == "playing" and not page.has("#coach"):
            assert page.has("[name=tool][value=open][checked]")

    assert tools == {"open", "flag"}


@pytest.mark.parametrize("button", ["#hint", "#odds"])
def test_the_coach_asked_from_a_stale_tab_leaves_a_paused_game_alone(player, start_on, button):
    start_on(SMALL)
    stale = player.click(3, 1)
    player.press("#pause")

    assert player.press(button, on=stale).state == "paused"
    assert not player.press("#resume").has("#practice, #coach")
