"""One board for several players: between friends, and for each team of a class."""

import csv
from concurrent.futures import ThreadPoolExecutor
from math import dist

from hypothesis import given
from hypothesis import strategies as st

from tests.classroom.matches.friends import frames, playing
from tests.pages import GRAPHICAL
from tests.solver.oracle import small_games
from webapp.classroom.kinds.together.sharing import LIVES, still_wanted, with_lives
from webapp.game.batch import Attempt, play_batch
from webapp.game.board import Status
from webapp.game.moves import Objection, Tool, Verb, pressed


def named(cell):
    return "{}-{}".format(*cell)


def a_mine(player):
    return next(cell for cell in player.page.certain()[1] if cell in player.page.showing("#"))


def lose_a_life(player):
    while not set(player.reload().certain()[1]) & set(player.page.showing("#")):
        player.click(*player.page.certain()[0][0])
    return player.click(*a_mine(player))


def drawn_over(player):
    cells = frames(player, ".layer")[0].soup.select(".others i")
    return {tuple(map(int, one["style"][10:].split("/"))): one.text for one in cells}


def test_a_friends_moves_show_over_the_board_and_nothing_else_does(app, clock):
    ann, bo = playing(app, clock, "together", headers=GRAPHICAL)
    before, safe, mine = bo.page, ann.page.certain()[0][0], a_mine(ann)
    assert drawn_over(bo) == {}

    ann.save(named(mine))
    after = ann.click(*safe, on=ann.get(before.url))

    changed = set(before.showing("#")) - set(after.showing("#"))
    assert drawn_over(bo) == {at: after.picture[at[0] - 1][at[1] - 1] for at in changed}
    assert mine in changed
    assert drawn_over(ann) == {}
    assert bo.reload().picture == after.picture
    assert drawn_over(bo) == {}


def test_a_cell_that_a_friend_has_opened_is_no_error_pressed_or_typed(app, clock):
    ann, bo = playing(app, clock, "together")
    old, safe = bo.page, ann.page.certain()[0][0]
    after = ann.click(*safe)
    mine = a_mine(ann)

    assert bo.click(*safe, on=old).picture == after.picture
    assert not bo.page.has("[role=alert]")
    typed = bo.type("{} {}; f {} {}".format(*safe, *mine), on=old)
    assert (typed.has("[role=alert]"), typed.showing("F")) == (False, [mine])


def test_a_flag_that_a_friend_lifted_does_not_come_back_with_the_next_save(app, clock):
    ann, bo = playing(app, clock, "together", headers=GRAPHICAL)
    page, (first, second, *_) = ann.page, ann.page.showing("#")
    ann.save(named(first), page=page)
    bo.flag(*first, on=bo.reload())

    ann.save(named(first), named(second), page=page)
    assert bo.reload().showing("F") == [second]


def test_a_number_pressed_beside_a_friends_new_flag_names_that_flag_and_opens_nothing(app, clock):
    ann, bo = playing(app, clock, "together")
    safe, ones = bo.page.certain()[0], bo.page.showing("1")
    wrong, number = next((at, one) for at in safe for one in ones if dist(at, one) < 2)
    flagged = bo.flag(*wrong)

    page = ann.click(*number)

    assert page.picture == flagged.picture
    assert "row {}, column {} had already changed".format(*wrong) in page.text("#said")


def test_two_presses_at_once_both_count_and_one_mine_costs_one_life(app, clock):
    players = playing(app, clock, "together", names="ABCD")
    mine, hidden = a_mine(players[0]), players[0].page.showing("#")
    flags = [cell for cell in hidden if cell != mine][:2]
    presses = [
        *(lambda one=one: one.click(*mine) for one in players[:2]),
        *(lambda one=one, at=at: one.flag(*at) for one, at in zip(players[2:], flags, strict=True)),
    ]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda press: press(), presses))

    page = players[0].reload()
    assert (page.showing("X"), page.showing("F")) == ([mine], flags)
    assert page.text(".headline") == "♥♥♡ 2 lives left"


def test_the_third_mine_ends_it_for_all_and_the_ending_blames_nobody(app, clock):
    ann, bo = playing(app, clock, "together", headers=GRAPHICAL)
    for _ in range(LIVES):
        lose_a_life(ann)

    assert frames(bo, ".company object")[0].has("a.headline")
    page = bo.click(*bo.page.showing("#")[0])
    assert page.one("#result")["data-status"] == "lost"
    assert page.text("#score") == "Boards cleared together: 0 of 1"
    assert len(page.soup.select("#reviewed .hit")) == LIVES
    assert not page.has("#reviewed .hit .pin")
    assert "Mines hit" not in page.text()


def test_the_ending_says_what_each_one_cleared(app, clock):
    ann, bo = playing(app, clock, "together")
    to_do = len(ann.page.showing("#")) - 10
    first = len(bo.page.showing("#")) - len(bo.click(*bo.page.certain()[0][0]).showing("#"))
    ann.reload()
    ann.win()

    assert bo.reload().one("#result")["data-status"] == "won"
    assert bo.page.texts("#cleared tbody tr") == [f"● Ann {to_do - first}", f"■ Bo {first}"]


def test_each_team_has_a_board_on_the_wall_and_nobody_has_a_mark_or_rank(school):
    room = school.room(kind="together", teams="2")
    pupils = room.race("Ann", "Bo", "Cy", "Di")
    team = pupils[0].page.text("#team")
    pupils[0].win()

    statuses = {(one.page.text("#team") == team, one.reload().has("#result")) for one in pupils}
    assert statuses == {(True, True), (False, False)}
    assert [row.split()[-1] for row in room.projector.texts("#scoreboard tbody tr")] == [
        "100%",
        "0%",
    ]
    assert "Ann" not in room.projector.text()
    assert room.projector.text("h1") == "Round 1"
    assert "three lives" in room.projector.text(".rule")
    page = room.press("#end-round")
    assert not page.has("#count-round, #show-debrief, #debrief, #round-teams .rank")
    assert page.texts("#round-teams td") == ["100%", "0%"]
    assert not room.round_page(1).has("#debrief")
    rows = csv.DictReader(room.press("#export").content.decode().splitlines())
    assert {(row["Mark"], row["Rank"], row["Ranked by"]) for row in rows} == {("", "", "")}
    assert not pupils[0].reload().has("#rank, #mark")
    assert pupils[0].press("#review").has("#cleared")
    assert room.marks["Ann"] == []


def test_she_is_told_that_a_pupil_whom_she_moves_finishes_on_the_same_board(school):
    room = school.room(kind="together", teams="2")
    ann, _bo = room.race("Ann", "Bo")
    team = ann.page.text("#team")
    assert "until this round ends" in room.page_about("Ann").text("#move")

    room.teacher.press("#move [aria-pressed=false]")

    assert ann.reload().text("#team") == team


def test_a_frozen_wall_holds_a_whole_team_still(school, clock):
    room = school.room(kind="together", minutes="1")
    ann, _bo = room.race("Ann", "Bo")
    clock.wait(59)

    ann.win()

    assert room.projector.has("#frozen")
    assert room.projector.text(".score") == "0%"


def test_together_is_not_homework(school):
    room = school.room()

    assert "not homework" in room.press("#start-round", kind="together", days="7").alert


@given(small_games, st.data())
def test_any_order_of_presses_from_old_pages_gives_a_sound_board(start, data):
    boards, grid = [with_lives(start)], start.size.grid
    for _ in range(12):
        board, seen = boards[-1], data.draw(st.sampled_from(boards))
        cell = data.draw(st.sampled_from(list(grid.cells(grid.all))))
        move = pressed(cell, seen.glyph(cell), data.draw(st.sampled_from(Tool)))
        wanted = still_wanted([Attempt(move, seen.glyph(cell), flags_seen=seen.flags)], board)
        batch = play_batch(board, wanted, numbers_flag=True)
        boards.append(after := with_lives(batch.board))

        assert after.mines == start.mines
        assert not after.opened & after.flags
        assert after.opened & board.opened == board.opened
        assert (after.status is Status.LOST) == (after.hit.bit_count() >= LIVES)
        if move.verb is not Verb.CHORD and grid.only(cell) & board.opened:
            assert after == board
            assert not batch.illegal
        if board.is_over:
            assert after == board
            assert not wanted or batch.illegal.objection is Objection.OVER
        if move.verb is Verb.CHORD and after.opened != board.opened:
            around = grid.spread(grid.only(cell)) & ~board.opened
            assert board.flags & around == seen.flags & around
