from dataclasses import replace

import pytest

from tests.course.pupil import answer, position_on, right_cells, wrong_cells
from tests.drawing import position_of
from tests.game.oracle import neighbours
from tests.pages import GRAPHICAL, AppVisitor, glyph_in
from tests.solver.oracle import true_odds
from webapp.course.examples import example_of
from webapp.game.grid import Cell
from webapp.puzzle_page.question import fresh_puzzles
from webapp.solver.skills import Skill


def count_on_path(player, skill):
    return player.get("learn").texts(f"[data-skill={skill}] .count")


def named(cells):
    return {tuple(map(int, cell.split("-"))) for cell in cells}


@pytest.mark.parametrize("skill", Skill)
def test_each_skill_has_an_example_and_then_puzzles(player, skill):
    player.get("learn")
    assert player.press(f"[data-skill={skill}] a:first-child").has("#coach li .board")
    page = player.press("#practise")
    assert page.one("#puzzle")["data-skill"] == skill
    assert not page.has("[data-hint]:not([data-hint=asked]), [data-odds], #coach, [checked]")

    marked = answer(player)
    assert (marked.one("#answer")["data-right"], marked.has("#puzzle")) == ("yes", False)
    assert marked.has("#coach ol li .board")
    assert player.press("#next").url != page.url


def test_every_client_gets_checkboxes(app):
    page = AppVisitor(app).get("learn/pairs")
    graphical = AppVisitor(app, headers=GRAPHICAL).get(page.url)
    assert graphical.soup.select("#board [name=cell]") == page.soup.select("#board input")
    assert graphical.picture == page.picture
    assert len(page.soup.select("#board input[type=checkbox]")) >= 5


@pytest.mark.parametrize("skill", ["mines", "safe", "total"])
def test_a_wrong_tick_is_shown_a_layout_that_fits_and_refutes_it(player, skill):
    page = player.get(f"learn/{skill}")
    position, right, wrong = position_on(page), right_cells(page), wrong_cells(page)
    asks_for_mines = page.one("#puzzle")["data-ask"] == "mines"
    marked = player.press("#check", cell=right[1:] + wrong)

    assert marked.marked("data-hint", "#marked") == {
        **dict.fromkeys(named(right[1:]), "right"),
        **dict.fromkeys(named(right[:1]), "missed"),
        **dict.fromkeys(named(wrong), "wrong"),
    }
    unrefuted = named(wrong)
    for table in marked.soup.select("#coach ul .board"):
        cells = {
            Cell(row, column): glyph_in(cell)
            for row, line in enumerate(table.select("tbody tr"), start=1)
            for column, cell in enumerate(line("td"), start=1)
        }
        mines = {cell for cell, glyph in cells.items() if glyph in "*F"}
        assert len(mines) == position.size.mines
        for cell, glyph in cells.items():
            if glyph in ".12345678":
                assert len(neighbours(cell, position.size) & mines) == int(glyph.replace(".", "0"))
        unrefuted = unrefuted & mines if asks_for_mines else unrefuted - mines
    assert not unrefuted


@pytest.mark.parametrize("skill", Skill)
def test_a_wrong_answer_keeps_the_solution_folded_and_earns_a_try_that_does_not_count(
    player, skill
):
    puzzle = player.get(f"learn/{skill}")
    page = answer(player, is_right=False)
    assert page.has("#answer[data-right=no] #next")
    assert page.has("#solution:not([open]) #coach li")
    assert not page.has("#answer :is([data-hint]:not([data-hint=asked]), [data-odds], .tally)")

    assert position_on(player.press("#try-again")) == position_on(puzzle)
    page = answer(player)
    assert (page.has("[data-right=yes] #uncounted"), page.has("#try-again")) == (True, False)
    assert count_on_path(player, skill) == ["0 right out of 1"]


def test_a_second_try_keeps_the_ticks_and_is_the_last(player):
    page = player.get("learn/mines")
    ticks = sorted(right_cells(page)[1:] + wrong_cells(page)[:2])
    page = player.press("#check", cell=ticks)
    assert page.text("#nudge").endswith("wrong. 1 cell is missing.")
    page = player.press("#try-again")
    assert [box["value"] for box in page.soup.select("[checked]")] == ticks
    assert player.press("#check", cells="nonsense").has("#second-try")
    page = player.press("#check", cell=ticks, cells="")
    assert (page.has("#board [data-hint=missed]"), page.has("#try-again")) == (True, False)
    assert page.has("#solution:not([open])")


def test_a_second_try_does_not_count_in_a_browser_that_never_saw_the_first(app, player):
    answer(player, is_right=False, on=player.get("learn/mines"))
    friend = AppVisitor(app)
    answer(friend, on=friend.get(player.page.link("#try-again")))
    assert count_on_path(friend, "mines") == []


@pytest.mark.parametrize(("chance", "nudge"), [("99%", "too high."), ("0%", "too low.")])
def test_a_wrong_chance_is_told_only_which_way_it_is_out(player, chance, nudge):
    player.get("learn/chance")
    assert player.press("#check", chance=chance).text("#nudge").endswith(nudge)


def test_only_the_answer_that_masters_a_skill_is_celebrated(player):
    pages = [answer(player, on=player.get("learn/mines")) for _ in range(4)]
    fifth = player.get("learn/mines")
    assert answer(player).has("#mastered")
    assert answer(player, on=fifth).has("#mastered"), "after a double click"
    assert not player.get(pages[-1].url).has("#mastered")
    sixth = answer(player, on=player.get("learn/mines"))
    assert (sixth.has("#mastered"), sixth.has("#next-skill")) == (False, True)
    assert player.get("learn").text("#overall") == "Skills mastered: 1 of 7"


def test_every_stop_on_the_path_has_a_picture_of_its_own(player):
    pictures = [stop.img["src"] for stop in player.get("learn").soup.select("#path > li")]
    assert len({player.get(address).content for address in pictures}) == len(Skill) + 2
    assert {player.get(address).status for address in pictures} == {200}


def test_the_path_begins_with_the_guided_game(player):
    player.get("learn")
    assert player.press("#path > :first-child a").url.endswith("/learn/first-game")


def test_a_riskier_tick_beside_the_safest_is_a_wrong_answer(player):
    page = player.get("learn/odds")
    marked = player.press("#check", cell=right_cells(page) + wrong_cells(page)[:1])
    assert marked.one("#answer")["data-right"] == "no"
    assert "Not all of those cells are among the safest" in marked.text("#nudge")
    assert "Right" not in marked.text("#answer")


@pytest.mark.parametrize("typed", ["", " ; ", None])
def test_an_empty_answer_counts_nothing(player, typed):
    answer(player, on=player.get("learn/mines"))
    assert not player.press("#next").has("[role=alert]")
    assert player.press("#check", cells=typed).alert == "Tick at least one cell."
    assert count_on_path(player, "mines") == ["1 right out of 1"]


@pytest.mark.parametrize("is_right", [True, False])
def test_a_check_sent_twice_counts_once_and_does_not_deny_it(player, is_right):
    page = player.get("learn/mines")
    answer(player, is_right)
    assert not answer(player, is_right, on=page).has("#uncounted")
    assert count_on_path(player, "mines") == [f"{is_right:d} right out of 1"]


@pytest.mark.parametrize("form", ["{} {}; ", "({},{}) ", " {}-{},", "{}　{}；"])
def test_an_answer_can_be_typed_as_people_type(player, form):
    cells = right_cells(player.get("learn/safe"))
    typed = "".join(form.format(*cell.split("-")) for cell in cells).replace("1", "１")
    assert player.press("#check", cells=typed).has("[data-right=yes]")


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("3", "both a row"), ("9 1", "rows run"), ("a b", "Type a row"), ("1 1 " * 200, "600")],
)
def test_a_line_that_cannot_be_read_loses_no_tick_and_counts_nothing(player, typed, cause):
    cells = right_cells(player.get("learn/mines"))
    page = player.press("#check", cell=cells, cells=typed)
    assert cause in page.alert
    assert [box["value"] for box in page.soup.select("[checked]")] == cells
    assert page.one("[name=cells]")["value"] == typed[:601]
    assert count_on_path(player, "mines") == []


def test_back_reload_and_a_second_try_count_nothing_twice(player):
    first = player.get("learn/mines")
    answer(player, is_right=False)
    player.reload()
    assert answer(player, on=player.get(first.url)).has("[data-right=yes] #uncounted")
    assert count_on_path(player, "mines") == ["0 right out of 1"]

    for _ in range(25):
        answer(player, on=player.get("learn/safe"))
    assert answer(player, on=first).has("#uncounted")


def test_five_in_a_row_masters_a_skill_and_the_course_ends_in_a_game(player):
    for is_right in (True, False, *[True] * 4):
        assert not answer(player, is_right, player.get("learn/mines")).has("#mastered")
    assert "Find safe cells" in answer(player, on=player.get("learn/mines")).text("#next-skill")
    assert player.get("learn").one("#path [aria-current]")["data-skill"] == "safe"

    for skill in list(Skill)[1:] * 5:
        answer(player, on=player.get(f"learn/{skill}"))
    assert player.press("#real-game").text("h1") == "Intermediate No-guess"
    game = player.click(8, 8)
    assert player.get("learn").has("#finish[aria-current]:not(.mastered)")
    player.get(game.url)
    player.win()
    assert player.press("#course").has("#finish.mastered:not([aria-current])")


def test_progress_takes_no_room_from_games_and_can_be_reset(player):
    game, cookie = player.start(), player.cookie
    answer(player, on=player.get("learn/mines"))
    assert player.cookie == cookie
    player.get("learn")
    player.press("#reset")
    assert count_on_path(player, "mines") == ["1 right out of 1"]
    player.press("#reset", on=player.press("#reset"))
    assert (count_on_path(player, "mines"), player.get(game.url).status) == ([], 200)


@pytest.mark.parametrize(("cookie", "is_kept"), [("Yw", True), ("AQID", False), ("é!", False)])
def test_a_later_releases_progress_is_kept_and_damage_is_a_fresh_start(player, cookie, is_kept):
    player.client.set_cookie("minesweeper-course", cookie, path="/learn")
    assert answer(player, on=player.get("learn/mines")).has("#uncounted") == is_kept
    assert player.get("learn").has(".note") == is_kept


def test_a_puzzles_address_can_be_shared_and_not_forged(app, player):
    page = player.get("learn/trial")
    assert position_on(AppVisitor(app).get(page.text("#link"))) == position_on(page)
    for url in (page.url.replace("/puzzles/", "/answers/"), page.url.replace("/A", "/B", 1)):
        assert "damaged" in player.get(url).alert


def test_the_named_patterns_are_true(player):
    page = player.get("learn/pairs/example")
    assert page.texts("#patterns b") == ["1-1", "1-2", "1-2-1", "1-2-2-1"]
    for number, mines in enumerate([2, 3, 2, 2], start=1):
        table = f"#patterns li:nth-child({number})"
        odds = true_odds(position_of(" ".join(page.picture_of(table)), mines))
        marks = page.marked("data-hint", table)
        assert marks
        assert marks == {cell: {0: "safe", 1: "mine"}[odds[cell]] for cell in marks}


def test_a_worksheets_address_gives_the_same_sheet_with_its_key_apart(app, player):
    assert len(player.get("learn/worksheet").soup.select(".exercises table.board")) == 6
    sheet = player.get("learn/worksheet?skill=odds&skill=pairs&count=12")
    skills = [article["data-skill"] for article in sheet.soup.select(".exercises article")]
    assert skills == ["pairs"] * 6 + ["odds"] * 6
    assert not sheet.has(".exercises [data-hint], .exercises [data-odds]")
    key = player.press("#show-key")
    assert len(key.soup.select("#key article:has([data-hint]):has(li)")) == 12
    assert AppVisitor(app).get(key.url).text("#key") == key.text("#key")
    assert AppVisitor(app).get(key.text("#link")).texts(".exercises") == sheet.texts(".exercises")


def test_no_address_of_a_worksheet_leads_a_pupil_to_its_key(app, player):
    sheet, pupil = player.get("learn/worksheet"), AppVisitor(app)
    own_signature = pupil.get("learn/worksheet").url.split("?")[1]
    for url in (sheet.url, sheet.text("#link"), f"{sheet.text('#link')}?{own_signature}"):
        page = pupil.get(url)
        assert (page.has(".exercises"), page.has("#key, #show-key")) == (True, False)
    assert pupil.get(sheet.url.replace("/sheet/", "/")).status == 404
    player.get("learn/worksheet")
    assert player.get(sheet.url).has("#show-key")


def test_a_worksheet_drops_no_skill_in_silence(player):
    skills = "&".join(f"skill={skill}" for skill in Skill)
    page = player.get(f"learn/worksheet?{skills}&count=6")
    assert "7 skills do not fit in 6 puzzles" in page.alert
    assert len(page.soup.select("[name=skill][checked]")) == 7


def test_a_worksheet_with_no_skill_is_refused_in_its_form(player):
    page = player.get("learn/worksheet?count=12")
    assert "at least one skill" in page.text("#new-worksheet [role=alert]")
    assert [box["value"] for box in page.soup.select("[checked]")] == ["12"]


def test_a_sheet_holds_no_mirror_image_of_its_own_puzzles(monkeypatch):
    first, other = example_of(Skill.ODDS), example_of(Skill.TOTAL)
    mirrored = first.mirrored(top_to_bottom=True, left_to_right=False)
    turned = position_of(" ".join(map("".join, zip(*first.position.rows, strict=True))), 6)
    dealt = iter([first, mirrored, replace(first, position=turned), other])
    monkeypatch.setattr("webapp.puzzle_page.question.deal_puzzle", lambda *_: next(dealt))
    assert fresh_puzzles([Skill.ODDS] * 2) == [first, other]
