"""What a person would find wrong with a page as it is laid out."""

from pathlib import Path

_FAULTS = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")
_SMALL_PRINT = Path(__file__).with_name("small_print.js").read_text(encoding="utf-8")


def faults_in(tab):
    """Each control that a pointer would miss, and each text that is overprinted or cut off."""
    return list(dict.fromkeys(map(tuple, tab.evaluate(_FAULTS))))


def small_print_in(tab):
    """Each text that the back of a room could not read."""
    return tab.evaluate(_SMALL_PRINT)
