"""What a person would find wrong with a page as it is laid out."""

from pathlib import Path

_FAULTS = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")


def faults_in(tab):
    """Each control that a pointer would miss, and each text that is overprinted or cut off."""
    return list(dict.fromkeys(map(tuple, tab.evaluate(_FAULTS))))
