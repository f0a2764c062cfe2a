"""A teacher's own set on a phone, in Chromium with JavaScript off."""

from pathlib import Path

from tests.browser.chromium import PHONE, press, read
from tests.sets import SAMPLE, TITLE, asks_on


def test_a_set_is_loaded_put_in_order_saved_and_started(server, open_tab):
    tab = open_tab(PHONE)
    tab.goto(f"{server.url}rooms/new")
    press(tab, "#new-room .primary")
    press(tab, "#sets")
    press(tab, "#load")
    file = {"name": "set.txt", "mimeType": "text/plain", "buffer": SAMPLE.encode()}
    tab.set_input_files("[name=file]", file)
    press(tab, "#load-set .primary")
    for _ in range(2):
        press(tab, "[data-ask=chance] .earlier")
    assert asks_on(read(tab)) == ["safe", "chance", "mines", "safest"]
    with tab.expect_download() as saved:
        tab.click("#save")
    assert "Question 2: chance" in Path(saved.value.path()).read_text(encoding="utf-8")

    press(tab, ".in-class")
    assert not tab.is_visible("#skill")
    tab.select_option("#set", "")
    assert tab.is_visible("#skill")
    tab.select_option("#set", label=TITLE)
    press(tab, "#start-round")
    assert f"Puzzles · {TITLE}" in read(tab).text()
