import pytest

from webapp.words.labels import decimal, duration, risk_name, share
from webapp.words.language import speak


@pytest.mark.parametrize(
    ("risk", "name"),
    [(0, "0%"), (1e-9, "0.1%"), (0.125, "12.5%"), (1 - 1e-9, "99.9%"), (1, "100%")],
)
def test_only_certainty_reads_as_none_or_all(risk, name):
    assert risk_name(risk) == name


@pytest.mark.parametrize(("part", "name"), [(0.999, "99%"), (1, "100%"), (29 / 100, "29%")])
def test_progress_is_rounded_down(part, name):
    assert share(part) == name


@pytest.mark.parametrize(("seconds", "name"), [(59.9, "0:59"), (1200, "20:00"), (3661, "1:01:01")])
def test_times_read_as_on_a_stopwatch(seconds, name):
    assert duration(seconds) == name


def test_numbers_follow_the_language():
    speak("fr")
    assert (decimal(1.5), risk_name(0.125).split()) == ("1,50", ["12,5", "%"])
