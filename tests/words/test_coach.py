"""The coach's sentences, on positions small enough to check by eye."""

import re

import pytest

from tests.drawing import position_of
from webapp.solver.budget import Budget
from webapp.solver.hints import hint_for
from webapp.words.coach import hint_words
from webapp.words.language import speak

HINTS = {
    ("### ### ###", 1): "The first cell that you open is always safe. Try row 2, column 2.",
    ("#2# 121", 2): (
        "The 2 at row 1, column 2 still needs 2 mines. Only 2 cells beside it can hold them. "
        "So (1,1) and (1,3) are mines. Flag them."
    ),
    ("1F# 11# ###", 2): (
        "The 1 at row 2, column 1 already touches 1 known mine, and cannot touch more. "
        "So (3,1) and (3,2) are safe."
    ),
    ("FF# .1# .1#", 1): (
        "The flags at (1,1) and (1,2) are wrong. The blank cell at row 2, column 1 touches no "
        "mine. So (1,1) and (1,2) are safe."
    ),
    ("### 121", 2): (
        "The 2 at row 2, column 2 still needs 2 mines. The cells that it shares with the 1 at "
        "row 2, column 1 can hold only 1, and the rest must go in its other cells. "
        "So row 1, column 3 is a mine. Flag it."
    ),
    ("##### 11###", 1): (
        "The 1 at row 2, column 1 still needs 1 mine. It has so little room that 1 mine must "
        "also touch the 1 at row 2, column 2, which then needs no more. "
        "So (1,3) and (2,3) are safe."
    ),
    ("#1##", 2): (
        "Count the total: 2 mines are left on the whole board. Only 1 can touch the 1 at row 1, "
        "column 2, and the rest just fill the other hidden cells. "
        "So row 1, column 4 is a mine. Flag it."
    ),
    ("#1###1##", 2): (
        "Count the total: 2 mines are left on the whole board. That many must touch the 1 at "
        "(1,2) and the 1 at (1,6), which leaves none for anywhere else. "
        "So (1,4) and (1,8) are safe."
    ),
    ("1F##", 3): (
        "Count the total: 2 mines are left on the whole board. There are just as many hidden "
        "cells. So (1,3) and (1,4) are mines. Flag them."
    ),
    ("1F#########", 1): (
        "Count the total: every mine on the board has been found. So (1,3), (1,4), (1,5), "
        "(1,6), (1,7), (1,8), (1,9), and 2 more are safe."
    ),
    ("##1# ###1 ##1#", 3): (
        "Try putting a mine at row 2, column 2: there is then no way to satisfy the 1 at (1,3), "
        "the 1 at (2,4), and the 1 at (3,3). So row 2, column 2 is safe."
    ),
    ("#1. #1.", 1): (
        "No cell is certain to be safe, so a guess is needed. The safest is row 1, column 1, "
        "where the risk of a mine is 50%."
    ),
}


def hint_on(view, mines):
    position = position_of(view, mines)
    return hint_words(hint_for(position, Budget()), position)


@pytest.mark.parametrize("position", HINTS, ids=str)
def test_a_hint_gives_its_reason_with_the_real_numbers_and_cells(position):
    assert hint_on(*position) == HINTS[position]


@pytest.mark.parametrize("language", ["fr", "zh_Hant"])
@pytest.mark.parametrize("position", HINTS, ids=str)
def test_a_translated_hint_cites_the_same_numbers_and_no_english(position, language):
    speak(language)
    words = hint_on(*position)
    assert set(re.findall(r"\d+", words)) == set(re.findall(r"\d+", HINTS[position]))
    assert not re.search(r"\b(the|and|row|is|are)\b", words)
