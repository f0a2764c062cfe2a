"""The words that stand above a class list. A list may be in any of the game's languages."""

import re
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from webapp.words.language import _, in_every_language


class ListWords(NamedTuple):
    name_headings: set[str]  # One of these makes a line a row of headings.
    headings: set[str]  # So do these, if the line has nothing else.
    ignored: set[str]
    title: re.Pattern[str]


@cache
def list_words() -> ListWords:
    # Translators: these four are never shown. List the words that a class register would use.
    name_headings = _words(lambda: _("name names surname forename"))
    headings = _words(
        lambda: _(
            "first last full given family pupil pupils student students learner learners class "
            "list register roster number email"
        )
    )
    ignored = _words(lambda: _("of the and s e no id mail"))
    titles = _words(lambda: _("class list register roster pupils students"))
    # A title's word stands alone, but for scripts that put no space between words.
    any_title = "|".join(re.escape(word).replace(r"\.", ".") for word in titles)  # A dot is any.
    title = re.compile(rf"(?<![a-zà-ÿ])({any_title})(?![a-zà-ÿ])")
    return ListWords(name_headings, headings, ignored, title)


def _words(message: Callable[[], str]) -> set[str]:
    return {word for said in in_every_language(message) for word in said.split()}
