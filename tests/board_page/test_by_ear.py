"""A game can be played from its words alone."""

import re
from itertools import permutations, product

import pytest

from tests.classroom.school import School
from tests.layouts import SMALL
from tests.pages import GRAPHICAL, AppVisitor

BEGINNER = [
    "......... ......... .......*. *........ ..*...*.. ......... .*.*....* ......*.. *...*...*",
    "........* .....*... ......... ......**. *........ ...*..... .......*. **....... .....*...",
]
PLACE = r"\((\d+),(\d+)\)"


def places(words):
    return {(int(row), int(column)) for row, column in re.findall(PLACE, words)}


def around(row, column):
    near = product(range(row - 1, row + 2), range(column - 1, column + 2))
    return {at for at in near if min(at) >= 1 and max(at) <= 9}


class Listener:
    """It hears each report, and after a flood the list of unfinished numbers. It sees no board."""

    def __init__(self, visitor):
        self.visitor, self.numbers, self.opened, self.flags = visitor, {}, set(), set()
        self.moves = self.lists = 0

    def play(self, line):
        self.said = self.visitor.type(line).text("#said")
        self.moves += 1
        if "They reach" in self.said or "blank" in self.said or "no mine" in self.said:
            self.hear_the_list()
            return
        named = re.findall(PLACE + r" is (\d)", self.said)
        for *at, number in named + re.findall(r"row (\d+), column (\d+): (\d) mine", self.said):
            self.numbers[tuple(map(int, at))] = int(number)
        self.opened |= set(self.numbers)

    def hear_the_list(self):
        self.numbers, self.lists = {}, self.lists + 1
        for words in self.visitor.press("#list-unfinished").texts("#unfinished li"):
            row, column, number = map(int, re.findall(r"\d+", words)[:3])
            self.numbers[row, column] = number
            self.opened |= around(row, column) - places(words)

    def next_line(self):
        clues = [
            (around(*at) - self.opened - self.flags, number - len(around(*at) & self.flags))
            for at, number in self.numbers.items()
        ]
        for (cells, mines), (others, theirs) in permutations([(set(), 0), *clues], 2):
            if mines - theirs == len(cells - others):
                if safe := others - cells:
                    return "{} {}".format(*min(safe))
                if sure := cells - others:
                    self.flags |= sure
                    return "; ".join("f {} {}".format(*at) for at in sure)
        raise AssertionError("the words settle nothing")


@pytest.mark.parametrize("layout", BEGINNER)
def test_a_player_who_hears_only_the_reports_and_the_list_wins_beginner(player, start_on, layout):
    start_on(layout)
    listener = Listener(player)
    listener.play("1 1")
    while "The board is clear." not in listener.said:
        listener.play(listener.next_line())

    assert (player.page.state, player.page.has("#practice")) == ("won", False)
    assert 0 < listener.lists < listener.moves / 2


def test_a_line_of_moves_names_all_that_it_opened(player, start_on):
    start_on(BEGINNER[0])

    assert player.type("5 2; f 5 3; 6 3").text("#report") == (
        "Flagged 1 cell. Opened 2 cells. (5,2) is 2, (6,3) is 3."
    )


def test_an_edited_address_names_no_hidden_cell(player, start_on):
    start_on(SMALL)
    page = player.get(f"{player.click(1, 3).url}&opened={'f' * 40}")

    assert places(page.text("#report")) == {(1, 3)}


def test_the_list_starts_nearest_and_leads_to_the_number(app, start_on):
    player = AppVisitor(app, headers=GRAPHICAL)
    start_on(SMALL, player)
    player.click(3, 1)
    player.type("f 3 4")

    page = player.press("#list-unfinished")
    assert page.text("[autofocus]") == "3 numbers are unfinished, nearest first."
    assert page.texts("#unfinished li") == [
        "Row 3, column 3: 1 mine near. Hidden: (2,4). Flagged: (3,4).",
        "Row 2, column 3: 1 mine near. Hidden: (1,4), (2,4). Flagged: (3,4).",
        "Row 1, column 3: 1 mine near. Hidden: (1,4), (2,4).",
    ]
    page = player.press("#unfinished li:last-child a")
    assert (page.one("[autofocus]")["name"], page.text("#said")) == ("1-3", "")


def test_a_paused_game_has_no_list(player, start_on):
    start_on(SMALL)
    address = player.click(3, 1).link("#list-unfinished")
    player.press("#pause")

    assert not player.get(address).has("#unfinished")


def test_the_list_is_no_hint_in_a_class(app):
    room = School(app).room(level="beginner")
    (pupil,) = room.race("Ada")

    assert pupil.press("#list-unfinished").has("#unfinished li")
    assert pupil.press("#unfinished li:first-child a").has("#board [autofocus]")
    assert room.host_page.one("#pupils tbody tr")["data-hints"] in ("", "0")


def test_a_number_is_finished_with_just_its_flags_and_no_hidden_neighbour(player, start_on):
    start_on(".... ...* .... .... ...*")
    player.click(3, 1)

    def finished():
        return [at for at, look in player.page.marked("class").items() if "done" in look.split()]

    player.type("1 4; f 2 4")
    assert finished() == [(1, 3), (1, 4)]
    assert player.page.cell(1, 4).input["aria-label"] == "Row 1, column 4: 1 mine near. Finished."
    player.type("f 3 4")
    assert finished() == [(1, 3), (1, 4)], "(2,3) has no hidden neighbour, but a flag too many"


def test_a_chinese_report_lists_cells_with_the_chinese_comma(app, start_on):
    player = AppVisitor(app, headers={"Accept-Language": "zh-TW"})
    start_on("**.*. ..... ..... .....", player)
    player.click(4, 1)

    assert "(1,1)、(1,2)" in player.click(2, 1).text("#report")
    assert "(1,4)、(1,5)" in player.press("#list-unfinished").text("#unfinished")
