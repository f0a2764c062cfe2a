"""Whatever the bytes, a reader gives something that can be used, or raises ValueError."""

from dataclasses import replace
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.drawing import board_with
from tests.layouts import SMALL
from webapp.game.grid import Cell
from webapp.keys import key_in_file
from webapp.solo.daily import DailyRecord
from webapp.solo.game import Game, Layout, Origin
from webapp.solo.links import Link, pack_link, unpack_link
from webapp.solo.packing import Saved, pack_all, pack_game, unpack_all, unpack_game
from webapp.solo.records import Category, Record
from webapp.solo.time_to_beat import TimeToBeat
from webapp.solver.dealer import Deal

BOARD = board_with(SMALL)
LAYOUT = Layout(BOARD.size, BOARD.mines, Cell(3, 1), Deal.NO_GUESS)
LINK = Link(LAYOUT, TimeToBeat(423, 2), "0123abcd")
GAME = replace(Game.on(LAYOUT, Origin.SHARED, now=1e9), to_beat=TimeToBeat(423, None))
DAILY = DailyRecord(date(2031, 3, 2), date(2031, 3, 1), run=4, seconds=61.5)
SAVED = Saved({"0123abcd": pack_game(GAME)}, {Category("expert", True): Record(3, 1, 99.5)}, DAILY)

many = settings(max_examples=300)


@st.composite
def damaged(draw, sound):
    start = draw(st.integers(0, len(sound)))
    filling = draw(st.binary(max_size=3))
    lost = draw(st.sampled_from([len(filling), 0, len(sound)]))
    return sound[:start] + filling + sound[start + lost :]


def test_sound_bytes_come_back_whole():
    assert unpack_link(pack_link(LINK)) == LINK
    assert unpack_game(pack_game(GAME)) == GAME
    assert unpack_all(pack_all(SAVED)) == SAVED


@pytest.mark.parametrize(
    ("unpack", "packed"), [(unpack_link, pack_link(LINK)), (unpack_all, pack_all(SAVED))]
)
def test_a_later_version_is_not_misread(unpack, packed):
    with pytest.raises(ValueError, match="of this version"):
        unpack(b"\x63" + packed[1:])


@many
@given(damaged(pack_link(LINK)))
def test_a_links_bytes_give_a_board_with_a_safe_opening(packed):
    try:
        layout = unpack_link(packed).layout
    except ValueError:
        return
    assert not Game.on(layout, Origin.SHARED, now=1e9).board.hit


@many
@given(damaged(pack_game(GAME)))
def test_a_games_bytes_give_a_game_whose_time_and_opening_make_sense(packed):
    try:
        game = unpack_game(packed)
    except ValueError:
        return
    assert game.first in game.board.size.grid
    assert 0 <= game.clock.seconds(now=1e9) < float("inf")
    assert len(pack_game(game)) == len(packed)


@many
@given(damaged(pack_all(SAVED)))
def test_a_cookies_bytes_give_what_can_be_stored_again(packed):
    try:
        saved = unpack_all(packed)
    except ValueError:
        return
    assert unpack_all(pack_all(saved)).games == saved.games


@given(content=damaged(b"v1." + b"k" * 43 + b"\n"))
def test_a_key_file_gives_a_whole_key(tmp_path_factory, content):
    path = tmp_path_factory.getbasetemp() / "secret-key"
    path.write_bytes(content)
    try:
        key = key_in_file(path)
    except ValueError:
        return
    assert (key[:3], len(key)) == ("v1.", 46)
