import pytest

from tests.classroom.school import School
from tests.drawing import board_with
from webapp.classroom.boards import opening


@pytest.fixture
def school(app, clock, monkeypatch):
    """Rounds of the default size are played on `School.LAYOUT`."""
    known, deal = board_with(School.LAYOUT), opening.no_guess_mines
    monkeypatch.setattr(
        opening,
        "no_guess_mines",
        lambda size, *rest: known.mines if size == known.size else deal(size, *rest),
    )
    return School(app)


@pytest.fixture
def room(school):
    return school.room()
