import ast
import re
from string import Formatter

import pytest
from babel.messages.extract import extract_from_dir
from babel.messages.frontend import parse_mapping_cfg
from babel.messages.pofile import read_po

from tests.servers import CHECKOUT
from webapp.words.language import LANGUAGES, SOURCE_LANGUAGE, TRANSLATIONS


@pytest.fixture(scope="module")
def said():
    """Every message in the source and the templates."""
    with (CHECKOUT / ".babel.cfg").open() as mapping:
        methods, options = parse_mapping_cfg(mapping)
    found = extract_from_dir(CHECKOUT, methods, options)
    return {message for _file, _line, message, *_ in found}


@pytest.fixture(params=sorted(set(LANGUAGES) - {SOURCE_LANGUAGE}))
def catalog(request):
    with (TRANSLATIONS / f"{request.param}.po").open("rb") as source:
        return read_po(source, abort_invalid=True)


def forms(text):
    return (text,) if isinstance(text, str) else text


def gaps(text):
    return {name for _, name, *_ in Formatter().parse(text) if name}


def test_every_message_is_translated_and_none_is_left_over(said, catalog):
    translated = {m.id for m in catalog if m.id and all(forms(m.string)) and not m.fuzzy}
    assert said == translated


def test_a_translation_has_the_same_gaps(catalog):
    for message in filter(lambda message: message.id, catalog):
        wanted = gaps(forms(message.id)[-1])
        assert gaps(forms(message.string)[-1]) == wanted, message.id
        assert all(gaps(form) <= wanted | {"n"} for form in forms(message.string)), message.id


def test_no_message_hides_in_an_f_string():
    # Before Python 3.12, Babel cannot see into one.
    for path in (CHECKOUT / "webapp").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.FormattedValue):
                assert not re.search(r"\b(_|ngettext)\(", ast.unparse(node.value)), path
