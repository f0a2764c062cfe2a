"""The coach's sentences, on positions small enough to check by eye."""

import re
from itertools import starmap

import pytest
from hypothesis import given

from tests.drawing import position_of
from tests.game.oracle import as_bits
from tests.solver.hard import chains
from tests.solver.oracle import small_games
from webapp.game.grid import Cell
from webapp.solver.budget import Budget
from webapp.solver.hints import hint_for
from webapp.solver.verdicts import verdict_on
from webapp.words.hints import hint_words, odds_too_tangled, too_tangled, verdict_words
from webapp.words.language import speak

HINTS = {
    ("### ### ###", 1): (
        "The first cell that you open is always safe. Try (2,2). Open it. (2,2) means row 2, "
        "column 2."
    ),
    ("#2# 121", 2): (
        "The 2 at (1,2) has only 2 places for its mines, so (1,1) and (1,3) are mines. Flag "
        "them. (1,2) means row 1, column 2."
    ),
    ("1F# 11# ###", 1): (
        "The 1 at (2,1) already has its mine at (1,2), so (3,1) and (3,2) are safe. Open them. "
        "(2,1) means row 2, column 1."
    ),
    ("FF# .1# .1#", 1): (
        "The flags at (1,1) and (1,2) are wrong. The blank cell at (2,1) touches no mine, so "
        "(1,1) and (1,2) are safe. Take them off. (1,1) means row 1, column 1."
    ),
    ("1#1F##", 2): (
        "The flag at (1,4) is wrong.\n"
        "1. The 1 at (1,1) has only one place for its mine, so (1,2) is a mine.\n"
        "2. The 1 at (1,3) already has its mine at (1,2), so (1,4) is safe.\n"
        "Take it off. (1,4) means row 1, column 4."
    ),
    ("### 121", 2): (
        "The 2 at (2,2) and the 1 at (2,1) both touch (1,1) and (1,2). The 2 at (2,2) can share at"
        " most 1 mine with the 1 at (2,1). The 2 at (2,2) has just 1 other cell for its last mine."
        " So (1,3) is a mine. Flag it. (2,2) means row 2, column 2."
    ),
    ("##### 11###", 1): (
        "The 1 at (2,1) and the 1 at (2,2) both touch (1,1) and (1,2). Any mine beside the 1 at "
        "(2,1) also touches the 1 at (2,2). They share 1 mine, which is all that the 1 at (2,2) "
        "needs. So (1,3) and (2,3) are safe. Open them. (2,1) means row 2, column 1."
    ),
    ("#1##", 2): (
        "The whole board has 2 mines. The 1 at (1,2) needs 1 mine. The rest just fill the other "
        "hidden cells. So (1,4) is a mine. Flag it. (1,2) means row 1, column 2."
    ),
    ("#1###1##", 2): (
        "The whole board has 2 mines. The 1 at (1,2) needs 1 mine. The 1 at (1,6) needs 1 mine. "
        "They can share none of those, so that makes 2. That leaves none for anywhere else. So "
        "(1,4) is safe. Open it. (1,2) means row 1, column 2."
    ),
    ("1F##", 3): (
        "Besides the mine at (1,2), the board has 2 mines left. There are just as many hidden "
        "cells. So (1,3) and (1,4) are mines. Flag them. (1,2) means row 1, column 2."
    ),
    ("1F#########", 1): (
        "Besides the mine at (1,2), the board has no mine left. So (1,3), (1,4), and (1,5) are "
        "safe. Open them. (1,2) means row 1, column 2."
    ),
    ("##1# ###1 ##1#", 3): (
        "1. Suppose (2,2) is a mine.\n"
        "2. The 1 at (1,3) already has its mine at (2,2), so (1,4) and (2,3) would be safe.\n"
        "3. The 1 at (3,3) already has its mine at (2,2), so (3,4) would be safe.\n"
        "4. But with (1,4), (2,3), and (3,4) safe, the 1 at (2,4) would touch too few mines. So "
        "(2,2) is safe.\n"
        "Open it. (2,2) means row 2, column 2."
    ),
    ("F#X#1 #23#2 1##2#", 4): (
        "The flag at (1,1) is wrong. The 1 at (3,1) and the 2 at (2,2) both touch (2,1) and (3,2)."
        " The 2 at (2,2) touches the mine at (1,3). Any mine beside the 1 at (3,1) also touches "
        "the 2 at (2,2). They share 1 mine, which is all that the 2 at (2,2) needs. So (1,1) is "
        "safe. Take it off. (1,1) means row 1, column 1."
    ),
    ("#2## #### 23#1 ####", 5): (
        "1. Suppose (2,4) is a mine.\n"
        "2. The 1 at (3,4) already has its mine at (2,4), so (2,3), (3,3), and (4,3) would be "
        "safe.\n"
        "3. The 3 at (3,2) and the 2 at (3,1) both touch (2,1), (2,2), (4,1), and (4,2). Leave out"
        " the safe cells (2,3), (3,3), and (4,3). But the 3 at (3,2) can share at most 2 mines "
        "with the 2 at (3,1), and has no room for all the rest. So (2,4) is safe.\n"
        "Open it. (2,4) means row 2, column 4."
    ),
    ("## 11 1# ## ## 22 ##", 4): (
        "1. Suppose (3,2) is a mine.\n"
        "2. The 1 at (2,1) already has its mine at (3,2), so (1,1) and (1,2) would be safe.\n"
        "3. The 1 at (3,1) already has its mine at (3,2), so (4,1) and (4,2) would be safe.\n"
        "4. Leave out the safe cells (1,1), (1,2), (4,1), and (4,2). Besides the mine at (3,2), "
        "the board has 3 mines left. The 2 at (6,1) needs 2 mines. But the rest would not fit "
        "anywhere else. So (3,2) is safe.\n"
        "Open it. (3,2) means row 3, column 2."
    ),
    ("#4#2 #### #4X#", 7): (
        "1. Suppose (1,1) is safe.\n"
        "2. Leave out the safe cell (1,1). The 4 at (1,2) has only 4 places for its mines, so "
        "(1,3), (2,1), (2,2), and (2,3) would be mines.\n"
        "3. The 2 at (1,4) already has its 2 mines at (1,3) and (2,3), so (2,4) would be safe.\n"
        "4. The 4 at (3,2) already has its 4 mines at (2,1), (2,2), (2,3), and (3,3), so (3,1) "
        "would be safe.\n"
        "5. Leave out the safe cells (1,1), (2,4), and (3,1). Besides the mines at (1,3), (2,1),"
        " (2,2), (2,3), and (3,3), the board has 2 mines left. But too few hidden cells would be"
        " left. So (1,1) is a mine.\n"
        "Flag it. (1,1) means row 1, column 1."
    ),
    ("#### ##3# #3## ##1#", 5): (
        "The whole board has 5 mines. Try putting a mine at (4,4): there is then no way to get "
        "the 3 at (2,3), the 3 at (3,2), and the 1 at (4,3) right. So (4,4) is safe. Open it. "
        "(4,4) means row 4, column 4."
    ),
    ("#F### 11###", 1): (
        "The flag at (1,2) might be wrong, so it does not count. The 1 at (2,1) and the 1 at (2,2)"
        " both touch (1,1) and (1,2). Any mine beside the 1 at (2,1) also touches the 1 at (2,2). "
        "They share 1 mine, which is all that the 1 at (2,2) needs. So (1,3) and (2,3) are safe. "
        "Open them. (1,2) means row 1, column 2."
    ),
    ("#1. #1.", 1): (
        "No cell is certain to be safe, so a guess is needed. Try (1,1), where the risk of a "
        "mine is 50%. No cell gives a better chance of winning, which is 50% with the best play. "
        "(1,1) means row 1, column 1."
    ),
    ("###1# ##3#3 ###FF", 4): (
        "The 3 at (2,5) and the 1 at (1,4) both touch (1,5) and (2,4). The 3 at (2,5) has room for"
        " only 2 mines away from the 1 at (1,4). They share 1 mine, which is all that the 1 at "
        "(1,4) needs. So (1,3) is safe. Open it. (2,5) means row 2, column 5."
    ),
    ("## ## ## 1# 3# X# #2", 4): (
        "The 3 at (5,1) and the 1 at (4,1) both touch (4,2) and (5,2). The 3 at (5,1) can share at"
        " most 1 mine with the 1 at (4,1). The 3 at (5,1) has just 2 other cells for its other 2 "
        "mines. So (6,2) is a mine. Flag it. (5,1) means row 5, column 1."
    ),
    ("1### #### 2##X 1#3#", 5): (
        "1. Suppose (1,2) is a mine.\n"
        "2. The 1 at (1,1) already has its mine at (1,2), so (2,1) and (2,2) would be safe.\n"
        "3. Leave out the safe cells (2,1) and (2,2). The 2 at (3,1) has only 2 places for its "
        "mines, so (3,2) and (4,2) would be mines.\n"
        "4. But then the 1 at (4,1) would touch too many mines: (3,2) and (4,2). So (1,2) is "
        "safe.\n"
        "Open it. (1,2) means row 1, column 2."
    ),
    ("##2## X#### #21##", 4): (
        "1. Suppose (3,4) is a mine.\n"
        "2. The 1 at (3,3) already has its mine at (3,4), so (2,2), (2,3), and (2,4) would be "
        "safe.\n"
        "3. Leave out the safe cells (2,2), (2,3), and (2,4). The 2 at (1,3) has only 2 places "
        "for its mines, so (1,2) and (1,4) would be mines.\n"
        "4. Leave out the safe cells (2,2) and (2,3). The 2 at (3,2) has only 2 places for its "
        "mines, so (3,1) would be a mine.\n"
        "5. But the whole board has only 4 mines: too few for the mines at (1,2), (1,4), (2,1), "
        "(3,1), and (3,4). So (3,4) is safe.\n"
        "Open it. (3,4) means row 3, column 4."
    ),
    ("1#1# #3## ##32 ####", 5): (
        "1. Suppose (1,4) is a mine.\n"
        "2. The 1 at (1,3) already has its mine at (1,4), so (1,2) and (2,3) would be safe.\n"
        "3. Leave out the safe cells (1,2) and (2,3). The 3 at (2,2) has only 3 places for its "
        "mines, so (2,1), (3,1), and (3,2) would be mines.\n"
        "4. Besides the mines at (1,4), (2,1), (3,1), and (3,2), the board has 1 mine left. The "
        "3 at (3,3) needs 2 more mines. But that is more than the board has left. So (1,4) is "
        "safe.\n"
        "Open it. (1,4) means row 1, column 4."
    ),
    ("X### 3#31 #### 12##", 5): (
        "Count the mine at (1,1). Try putting a mine at (3,1): there is then no way to get the 3"
        " at (2,1), the 3 at (2,3), and the 1 at (2,4) right. So (3,1) is safe. Open it. (1,1) "
        "means row 1, column 1."
    ),
}


def hint_on(view, mines, *about):
    position = position_of(view, mines)
    cells = as_bits(starmap(Cell, about), position.size)
    return hint_words(hint_for(position, Budget(), cells), position)


def verdict_for(position, hit, *also_risked):
    hit = position.size.grid.only(Cell(*hit))
    risked = hit | as_bits(starmap(Cell, also_risked), position.size)
    return verdict_words(verdict_on(position, risked, hit, Budget()), position)


@pytest.mark.parametrize("position", HINTS, ids=str)
def test_a_hint_gives_its_reason_with_the_real_numbers_and_cells(position):
    assert str(hint_on(*position)) == HINTS[position]


@pytest.mark.parametrize("language", ["fr", "zh_Hant"])
@pytest.mark.parametrize("position", HINTS, ids=str)
def test_a_translated_hint_cites_the_same_numbers_and_no_english(position, language):
    speak(language)
    words = str(hint_on(*position))
    assert set(re.findall(r"\d+", words)) == set(re.findall(r"\d+", HINTS[position]))
    assert not re.search(r"\b(the|and|row|is|are)\b", words)


def test_a_half_done_hint_keeps_its_sentence_and_says_what_is_left():
    words = hint_on("F2# 121", 2, (1, 1), (1, 3))

    assert words.steps == hint_on("#2# 121", 2).steps
    assert words.action == "(1,3) is left. Flag it."


def test_a_mistake_is_told_step_by_step():
    assert str(verdict_for(position_of("1#1#1###", mines=3), (1, 6))).splitlines() == [
        "Good try, but the numbers showed a mine at (1,6).",
        "1. The 1 at (1,1) has only one place for its mine, so (1,2) is a mine.",
        "2. The 1 at (1,3) already has its mine at (1,2), so (1,4) is safe.",
        "3. Leave out the safe cell (1,4). The 1 at (1,5) has only one place for its mine, so "
        "(1,6) is a mine.",
        "(1,6) means row 1, column 6.",
    ]


def test_a_number_beside_a_right_flag_is_not_said_to_need_all_its_mines():
    assert verdict_for(position_of("3F ##", mines=3), (2, 1)).steps == (
        "The 3 at (1,1) has only 3 places for its mines, so (2,1) is a mine.",
    )


def test_a_long_proof_says_that_other_numbers_prove_its_start():
    words = verdict_for(chains(30).position, (1, 26))

    assert words.steps[0].startswith("Other numbers have settled the marked cells. ")


def test_a_trial_that_would_have_to_branch_is_one_step():
    words = verdict_for(position_of("##### 1#12# ..##1 ..###", mines=4), (1, 1))

    assert words.steps[-1].endswith(
        "Try leaving (1,1) empty: there is then no way to get the 1 at (2,3) and the 1 at "
        "(3,5) right. So (1,1) is a mine."
    )


def test_a_needless_risk_gives_the_risk_and_the_safe_cell():
    words = verdict_for(position_of("#1##", mines=1), (1, 1))

    assert words.lead == (
        "There was no need to guess: another cell was certain to be safe. "
        "Your chance of hitting a mine was 50%."
    )
    assert words.steps[-1].endswith("So (1,4) is safe.")


def test_a_chord_is_given_the_risk_of_all_its_cells():
    assert verdict_for(position_of("1F ##", mines=1), (2, 1), (2, 2)).lead == (
        "You had to guess, but (1,2) was a safer try. Your chance of hitting a mine was 66.7%. "
        "The smallest chance was 33.3%, at (1,2)."
    )


def test_the_best_guess_on_offer_is_bad_luck():
    assert verdict_for(position_of("1# ##", mines=1), (2, 1)).lead.startswith("Bad luck")


def test_each_tangle_speaks_only_of_what_is_missing():
    position = position_of("1# ##", mines=1)

    assert str(hint_words(None, position)) == too_tangled()
    assert str(verdict_words(None, position)) == "That position was too tangled to judge."
    assert odds_too_tangled() == "The odds are too tangled to work out here."


@given(small_games)
def test_short_names_are_explained_by_one_that_occurs(board):
    position = board.position
    hit = position.size.grid.first(board.mines & ~board.opened)

    for words in hint_words(hint_for(position, Budget()), position), verdict_for(position, hit):
        text = " ".join(part.words for part in words.parts)
        names = re.findall(r"\((\d+),(\d+)\)", text)
        keys = [f"({row},{column}) means row {row}, column {column}." for row, column in names]
        assert words.key in (keys or [""])
        assert not re.search(r"\b0 |-\d", text)
