import pytest

from webapp.game.sizes import ImpossibleSize, Size


@pytest.mark.parametrize(
    ("size", "level"),
    [
        ((9, 9, 9), "starter"),
        ((9, 9, 10), "beginner"),
        ((16, 16, 40), "intermediate"),
        ((16, 30, 99), "expert"),
        ((30, 16, 99), "custom"),
        ((1, 2, 1), "custom"),
        ((50, 50, 2499), "custom"),
    ],
)
def test_a_size_knows_its_level(size, level):
    assert Size(*size).level == level


@pytest.mark.parametrize(
    ("size", "part", "most"),
    [
        ((0, 5, 1), "rows", 50),
        ((51, 5, 1), "rows", 50),
        ((10**400, 5, 1), "rows", 50),
        ((5, -1, 1), "columns", 50),
        ((5, 51, 1), "columns", 50),
        ((5, 5, 0), "mines", 24),
        ((5, 5, 25), "mines", 24),
        ((1, 1, 1), "mines", 0),
    ],
    ids=lambda value: str(value)[:12],
)
def test_an_impossible_size_names_the_part_at_fault_and_its_limit(size, part, most):
    with pytest.raises(ImpossibleSize) as raised:
        Size(*size)

    assert (raised.value.part, raised.value.most) == (part, most)
