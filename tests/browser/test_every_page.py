"""What must hold on every page. axe-core needs script, so it alone runs with JavaScript on."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.browser.chromium import LAPTOP, PHONE, overflow, take_over
from tests.browser.scenes import NAMES, classroom_scenes, solo_scenes
from tests.pages import COOKIE, WebVisitor

WCAG_2_2_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
LAPTOP_AT_200_PERCENT = (683, 325)


@pytest.fixture(scope="module")
def scenes(server):
    return solo_scenes(server.url) | classroom_scenes(server.url, pupil_count=3)


def each_of(scenes, tab, screens):
    """Every page on every screen. Resizing costs far less than loading the page again."""
    for name, scene in scenes.items():
        take_over(tab, *scene)
        for width, height in screens:
            tab.set_viewport_size({"width": width, "height": height})
            yield name, (width, height)


def test_axe_finds_no_violation_in_light_or_dark(scenes, open_tab):
    tab, found = open_tab(java_script_enabled=True, reduced_motion="reduce"), []
    tab.add_init_script(Axe().axe_script)
    options = {"runOnly": WCAG_2_2_AA, "resultTypes": ["violations"], "preload": False}
    script = "async options => (await axe.run(options)).violations"
    colours = {LAPTOP: "light", PHONE: "dark"}
    for name, screen in each_of(scenes, tab, colours):
        tab.emulate_media(color_scheme=colours[screen])
        found += [
            (name, screen, violation["id"], violation["nodes"][0]["html"])
            for violation in tab.evaluate(script, options)
        ]
    assert found == []


def controls_spill(tab):
    script = "rows => rows.some(row => row.scrollWidth > row.clientWidth + 1)"
    return tab.eval_on_selector_all(".meters, .tools, .foot", script)


def test_nothing_spills_sideways_even_in_the_longest_language(scenes, open_tab):
    tab = open_tab(locale="fr")
    views = each_of(scenes, tab, [(320, 640), LAPTOP_AT_200_PERCENT, LAPTOP])
    assert [view for view in views if overflow(tab)[0] or controls_spill(tab)] == []


def test_forced_colours_bring_the_glyphs_back(scenes, open_tab):
    tab = open_tab(forced_colors="active")
    take_over(tab, *scenes["lost"])
    for look in ("mine", "hit"):
        size = tab.eval_on_selector(f"td.{look} span", "e => getComputedStyle(e).fontSize")
        assert float(size.removesuffix("px")) > 12


def test_no_english_is_left_on_a_chinese_page(scenes, server):
    # Codes, addresses, pupils' names and the names of languages are not translated.
    allowed = {
        "English",
        "Français",
        "BV",
        "CSV",
        "Excel",
        "QR",
        "UTC",
        "minesweeper",
        "serve",
        "lan",
    }
    left = {}
    for name, scene in scenes.items():
        visitor = WebVisitor(server.url)
        visitor.session.cookies.set(COOKIE, scene.cookie)
        visitor.session.headers["Accept-Language"] = "zh-TW"
        soup = visitor.get(scene.url).soup
        labels = [tag["aria-label"] for tag in soup.select("[aria-label]")]
        buttons = [tag["value"] for tag in soup.select("input[type=submit]")]
        text = re.sub(
            r"http:// ?\S+( /join)?|[A-Z\d]{6,}",
            "",
            " ".join([soup.get_text(" "), *labels, *buttons]),
        )
        left[name] = set(re.findall("[A-Za-zçé]{2,}", text)) - allowed - set(NAMES)
    assert {name: words for name, words in left.items() if words} == {}
