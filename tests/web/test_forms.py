import pytest
from bs4 import BeautifulSoup
from flask import get_template_attribute
from wtforms.validators import NumberRange, Optional

from webapp.board_page.forms import SizeForm
from webapp.web.forms import Form, NumberField, lazily
from webapp.words.language import _, speaking


class CountForm(Form):
    count = NumberField(validators=[Optional(), NumberRange(1, 2000, lazily(lambda: _("Rows")))])


@pytest.mark.parametrize(
    ("typed", "count"), [("12", 12), (" １２ ", 12), ("1,200", 1200), ("1 200", 1200), (" ", None)]
)
def test_a_number_is_read_as_people_type_it(app, typed, count):
    with app.test_request_context(method="POST", data={"count": typed}):
        form = CountForm()
        assert (form.validate_on_submit(), form.count.data) == (True, count)


@pytest.mark.parametrize("typed", ["0", "2001", "ten", "1.5", "9" * 5000])
@pytest.mark.parametrize(("language", "message"), [("en", "Rows"), ("fr", "Lignes")])
def test_a_refused_number_keeps_its_text_and_gets_one_message(app, typed, language, message):
    with app.test_request_context(method="POST", data={"count": typed}), speaking(language):
        form = CountForm()
        assert (form.validate_on_submit(), form.errors) == (False, {"count": [message]})
        field = BeautifulSoup(form.count(), "lxml").input
    assert (field["type"], field["value"]) == ("text", typed)


def test_a_radio_field_is_drawn_with_its_choice_checked(app):
    with app.test_request_context():
        option = get_template_attribute("forms.html", "option")
        html = "".join(option(one, one.data) for one in SizeForm(level="expert").level)
    (checked,) = BeautifulSoup(html, "lxml").select("label [type=radio][name=level][checked]")
    assert checked["value"] == "expert"
