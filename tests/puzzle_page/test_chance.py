from collections import Counter
from fractions import Fraction
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.course.pupil import answer, position_on
from tests.drawing import position_of
from tests.puzzles.judge import layouts_in, risks_in
from tests.puzzles.large import address_of, large_puzzle
from webapp.course.examples import example_of
from webapp.game.grid import Cell
from webapp.puzzles.cases import MOST_CASES, cases_round
from webapp.puzzles.chance_dealer import obvious_guesses
from webapp.puzzles.dealer import deal_puzzle
from webapp.puzzles.puzzle import Ask, Puzzle
from webapp.puzzles.replies import Reply, value_of
from webapp.puzzles.typed_chance import ChanceFlaw, UnreadableChance, read_chance
from webapp.solver.budget import Budget
from webapp.solver.skills import Skill
from webapp.words.chances import chance_glossary


def chance_at(cell, view, mines):
    return Puzzle(Skill.CHANCE, Ask.CHANCE, position_of(view, mines), Cell(*cell))


def read(typed):
    return read_chance(typed, chance_glossary("en"))


A_THIRD = chance_at((1, 2), "1# ##", 1)
TWO_THIRDS = example_of(Skill.CHANCE)


THIRDS = [
    *("1/3", "2/6", " 1 / 3 ", "33%", "33,3 %", "33,3\u202f%", "0.33", "0,33", ".33", "0.333..."),
    *("33", "33.3", "32.4%", "34.3%", "⅓", "33⅓%", "33 1/3 %", "１／３", "３３％", "0。33"),
    *("1 in 3", "1 Out Of 3", "1 chance sur 3", "33 percent", "33 pour cent", "~33%", "about 33%"),
    *("三分之一", "3分之1", "百分之三十三", "零點三三", "1/3.", "2/6 = 1/3 ≈ 33%", "1/3 (33%)"),
    *("P = 1/3", "P(mine) = 0.33…", "33% chance", "a 1-in-3 chance of a mine", "It's one third"),
    *("a third", "thirty-three per cent", "zero point three three", "1/3 = 0.3...", "chance: 33%"),
    *("une chance sur trois", "un tiers", "33 % de chances", "trente-trois pour cent", "33...%"),
    *("機率是三分之一", "大約33%的機會", "三十三趴", "概率：1/3"),
]


@pytest.mark.parametrize("typed", THIRDS)
def test_a_third_is_right_however_it_is_typed(typed):
    reply = Reply(chance=read(typed))
    assert A_THIRD.mark(reply).is_right
    assert Reply.unpack(reply.pack()) == reply


@pytest.mark.parametrize("typed", ["1/2", "32.3%", "34.4%", "0.3", "0.33%", "0", "1.0", "half"])
def test_more_than_a_point_away_is_wrong(typed):
    assert not A_THIRD.mark(Reply.unpack(Reply(chance=read(typed)).pack())).is_right


@pytest.mark.parametrize(
    ("chance", "texts"),
    [
        ("1/2", "half|a half|la moitié|一半|五成|une chance sur deux"),
        ("2/3", "two thirds|deux tiers|三分之二|soixante-six virgule six pour cent"),
        ("97/100", "quatre-vingt-dix-sept pour cent|百分之九十七|ninety-seven in a hundred"),
        ("1", "百分之百|百分之一百|cent pour cent|one hundred percent"),
    ],
)
def test_a_chance_in_words_has_its_value(chance, texts):
    for text in texts.split("|"):
        assert abs(value_of(read(text)) - value_of(chance)) < 0.001, text


def test_a_language_brings_its_own_words():
    assert read_chance("eins von drei", {"eins": "1", "von": "/", "drei": "3"}) == "1/3"
    with pytest.raises(UnreadableChance):
        read_chance("1 in 3", {})


@pytest.mark.parametrize(("mines", "certain", "near"), [(1, "0%", "1%"), (143, "100%", "99%")])
def test_certainty_is_right_only_when_it_is_certain(mines, certain, near):
    puzzle = chance_at((1, 1), " ".join(["#" * 12] * 12), mines)
    assert [puzzle.mark(Reply(chance=one)).is_right for one in (certain, near)] == [False, True]
    assert chance_at((1, 2), "1#1", 1).mark(Reply(chance="100%")).is_right


def test_exactly_one_point_away_is_right():
    a_half = chance_at((1, 1), "#1#", 1)
    rights = [a_half.mark(Reply(chance=one)).is_right for one in ("49%", "0.51", "51.01%")]
    assert rights == [True, True, False]


@pytest.mark.parametrize(
    ("flaw", "texts"),
    [
        (ChanceFlaw.EMPTY, "| "),
        (ChanceFlaw.BARE_NUMBER, "1|3|1,3|2.5"),
        (ChanceFlaw.RATIO, "1:3|1 to 2|fifty-fifty|1比3|50/50|50-50"),
        (ChanceFlaw.CUT_SHORT, "0.3...|0,3…|.3..|P = 0.3…|0.3 recurring|0.3。。。|零點三循環"),
        (ChanceFlaw.UNREADABLE, "33% safe|not 1/3|often|three one|pas une chance sur trois"),
        (ChanceFlaw.SEVERAL, "1/3 or 1/2|1/3 = 50%"),
        (ChanceFlaw.OUT_OF_RANGE, "3/1|101%|150|-0.3|1/0"),
        (
            ChanceFlaw.UNREADABLE,
            "maybe|1 3|1/3/4|1/3%|1e-1|nan|%|=|0.3.3|1_0|3²|" + "1" * 61,
        ),
    ],
)
def test_what_is_not_one_chance_is_refused_with_its_cause(flaw, texts):
    for text in texts.split("|"):
        with pytest.raises(UnreadableChance) as refused:
            read(text)
        assert refused.value.flaw is flaw, text


@given(st.text("0123456789/%., -=⅓²٣十分之", max_size=8) | st.text(max_size=8))
def test_any_text_is_refused_or_gives_a_chance_that_can_be_stored(text):
    try:
        reply = Reply(chance=read(text))
    except UnreadableChance:
        return
    assert 0 <= value_of(reply.chance) <= 1
    assert Reply.unpack(reply.pack()) == reply


def test_answers_vary_and_the_obvious_guess_is_often_right_and_often_wrong():
    rng = Random(1)
    puzzles = [deal_puzzle(Skill.CHANCE, rng, Budget()) for _ in range(100)]
    answers = Counter(puzzle.chance for puzzle in puzzles)
    assert len(answers) >= 10
    assert max(answers.values()) <= 25  # Any more, and always giving it would gain points.
    assert 30 <= sum(puzzle.chance in obvious_guesses(puzzle) for puzzle in puzzles) <= 70


def test_an_unreadable_answer_is_kept_and_does_not_count(player):
    page = player.get("learn/chance")
    assert page.marked("data-hint").keys() == {
        tuple(map(int, page.one("#puzzle")["data-cell"].split("-")))
    }
    for typed in ("", "1", "<b>", "9" * 5000):
        page = player.press("#check", chance=typed)
        assert (page.status, page.one("[name=chance]")["value"]) == (422, typed[:61])
        assert page.alert
    assert "1 of 5" in answer(player).text(".run")


def test_the_explanation_draws_every_layout_and_counts_those_with_a_mine(app, player):
    layouts = layouts_in(position_on(player.get(address_of(app, TWO_THIRDS))))
    page = player.press("#check", chance="0,5")
    drawn = [
        {
            (row, column)
            for row, tr in enumerate(panel.select("tbody tr"), 1)
            for column, td in enumerate(tr("td"), 1)
            if "mine" in td["class"]
        }
        for panel in page.soup.select("#coach ol > li")
    ]
    assert sorted(map(sorted, drawn)) == sorted(map(sorted, layouts))
    assert len(page.texts("#coach .counted")) == 2
    assert page.text("#chance").endswith("2 of them, so the chance is 2/3 ≈ 66.7%.")
    assert page.text(".tally") == "You said 0.5."
    assert "suggests 1/2" in page.text("#coach ul")


def test_a_worksheet_marks_the_cell_and_its_key_gives_the_chance(player):
    sheet = player.get("learn/worksheet?skill=chance")
    assert len(sheet.texts("[data-hint=asked]")) == len(sheet.texts(".to-fill-in")) == 6
    assert "so the chance is" not in sheet.text()
    assert player.press("#show-key").text("#key").count("so the chance is") == 6


@pytest.mark.parametrize("cell", [(1, 1), (1, 3), (2, 3), (2, 5)])
def test_cases_weigh_the_layouts_that_trying_them_all_finds(cell):
    puzzle = chance_at(cell, "####### 12#2###", 4)
    grid, layouts = puzzle.position.size.grid, layouts_in(puzzle.position)
    cells, cases = cases_round(puzzle.asked, puzzle, Budget())
    tried = Counter(sum(grid.only(Cell(*one)) for one in mines) & cells for mines in layouts)
    assert dict(cases) == tried
    assert len(cases) > 2


@pytest.mark.parametrize("seed", range(12))
def test_a_chance_among_countless_layouts_is_exact_and_its_cases_add_up(seed):
    puzzle = large_puzzle(Ask.CHANCE, seed)
    assert puzzle.chance == pytest.approx(risks_in(puzzle.position)[puzzle.cell])
    if 0 < puzzle.chance < 1:
        cases = cases_round(puzzle.asked, puzzle, Budget()).cases
        mined = sum(count for mines, count in cases if mines & puzzle.asked)
        assert Fraction(mined, sum(count for _, count in cases)) == puzzle.chance
        assert len(cases) <= MOST_CASES


@pytest.mark.parametrize("ask", [ask for ask in Ask if ask is not Ask.LAYOUTS])
@pytest.mark.parametrize("seed", range(3))
def test_a_large_question_has_a_short_explanation(app, player, ask, seed):
    page = player.get(address_of(app, large_puzzle(ask, seed)))
    everything = [box["value"] for box in page.soup.select("[name=cell]")]
    page = player.press("#check", **({"cell": everything} if everything else {"chance": "50%"}))
    assert 1 <= len(page.texts("#coach ol > li")) <= 21
    assert len(page.texts("#coach ul > li")) <= 4
    assert len(page.text("#coach .best")) < 150


@pytest.mark.parametrize(
    ("cell", "words"),
    [
        ((1, 1), "8 cells that touch the same numbers. They all have the same chance."),
        ((1, 5), "6 cells that touch no number."),
    ],
)
def test_cells_that_are_alike_share_their_mines(app, player, cell, words):
    player.get(address_of(app, chance_at(cell, "##### #3### #####", 5)))
    said = player.press("#check", chance="1/2").text("#coach ol")
    assert words in said
    assert ("3 ÷ 8 ≈ 37.5%" if cell == (1, 1) else "2 ÷ 6 ≈ 33.3%") in said
