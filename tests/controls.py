"""What a browser does with a page's links and forms.

Tests read pages with BeautifulSoup. Most pages are only passed through, though, and lxml alone
finds a button in a tenth of the time.
"""

from functools import cache

from cssselect import HTMLTranslator
from lxml import etree

LISTS = ("column", "row")  # Checkboxes that share a name.

_sent_fields = etree.XPath(
    """(.//input | .//textarea | .//select)[@name][not(@type = "submit")]
       [@checked or not(@type = "radio" or @type = "checkbox")]"""
)


class Controls:
    def __init__(self, html):
        self._root = etree.HTML(html)

    def one(self, selector):
        found = _finder(selector)(self._root)
        words = "normalize-space(//main)"
        assert len(found) == 1, f"{len(found)} of {selector} in: {self._root.xpath(words)}"
        return found[0]

    def sent_by(self, selector):
        """The action and the fields of a form, or of a press on one of its buttons."""
        pressed = self.one(selector)
        if pressed.tag == "form":
            return pressed.attrib["action"], _filled_in(pressed)
        elsewhere = pressed.get("form")
        form = self.one(f"#{elsewhere}") if elsewhere else next(pressed.iterancestors("form"))
        own = {pressed.get("name"): pressed.attrib["value"]} if pressed.get("name") else {}
        return form.attrib["action"], _filled_in(form) | own


@cache
def _finder(selector):
    return etree.XPath(HTMLTranslator().css_to_xpath(selector))


def _filled_in(form):
    fields = {}
    for field in _sent_fields(form):
        name = field.get("name")
        if field.tag == "textarea":
            fields[name] = (field.text or "").removeprefix("\n")
        elif field.tag == "select":
            for choice in field.iterfind(".//option[@selected]"):
                fields[name] = choice.get("value")
        elif field.get("type") == "checkbox" and name in LISTS:
            fields.setdefault(name, []).append(field.get("value"))
        else:
            fields[name] = field.get("value", "")
    return fields
