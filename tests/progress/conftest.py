import pytest

from tests.layouts import TWO_CLICKS


@pytest.fixture
def play(player, start_on, clock):
    """Play a Beginner game that takes this long."""

    def play(seconds=5, *, win=True, visitor=player, **fields):
        start_on(TWO_CLICKS, visitor, **fields)
        visitor.click(9, 9)
        clock.wait(seconds)
        return visitor.click(1, 2 if win else 1)

    return play
