"""What must hold on every page. axe-core needs script, so it alone runs with JavaScript on."""

import re
from itertools import cycle

import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.browser.chromium import LAPTOP, PHONE, press, resize, take_over
from tests.browser.layout import faults_in
from tests.browser.scenes import every_scene
from tests.browser.scenes.stage import NAMES
from tests.pages import WebVisitor

pytestmark = [pytest.mark.audit, pytest.mark.xdist_group("scenes")]

WCAG_2_2_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
LAPTOP_AT_200_PERCENT = (683, 325)
OLD_PROJECTOR = (1024, 768)


# Most of an audit's time would go on markup like some already audited. This lists each kind of
# element met so far. It takes out a board's rows of repeats, and notes its other repeated cells.
WITHOUT_REPEATS = """seen => {
    const kinds = new Set(seen), repeats = [];
    const marks = e => [e.tagName, e.className, e.type, ...e.getAttributeNames()];
    for (const row of document.querySelectorAll(".board tr")) {
        const board = row.closest(".board"), known = kinds.size;
        const setting = [document.body, board.closest("main"), board.parentNode].map(marks);
        for (const cell of row.cells) {
            const parts = [cell, ...cell.children].map(marks);
            const kind = String([setting, parts, Object.values(cell.dataset)]);
            kinds.has(kind) ? repeats.push(cell) : kinds.add(kind);
        }
        if (kinds.size == known && row.rowIndex > 2) row.remove();
    }
    for (const e of document.querySelectorAll(":not(.board *, svg *)")) {
        const line = [];
        for (let up = e; up; up = up.parentElement) line.push(up.tagName, up.className);
        kinds.add(String([line, marks(e), !e.textContent.trim(), e.labels?.length]));
    }
    window.repeats = repeats.filter(cell => cell.isConnected);
    return [...kinds];
}"""

# Each box that the page lays out, as its distances from the start and the end of the line.
BOXES = """direction => {
    document.dir = direction;
    const width = document.documentElement.clientWidth;
    const unmirrored = ":is(body [dir=ltr], svg, .window, .scroller) *";
    return [...document.querySelectorAll(`body :not(${unmirrored})`)]
        .filter(e => !/^(inline|inline-block|contents)$/.test(getComputedStyle(e).display))
        .filter(e => e.checkVisibility({opacityProperty: true}) && e.offsetWidth > 1)
        .map(e => {
            const box = e.getBoundingClientRect(), style = getComputedStyle(e);
            const start = direction == "ltr" ? box.left : width - box.right;
            return [e.cloneNode().outerHTML, start, parseFloat(style.paddingInlineStart)];
        });
}"""


@pytest.fixture(scope="module")
def scenes(server):
    return every_scene(server.url)


def there_and_back(screens):
    """So that each page starts on the screen where the last one ended."""
    return cycle([screens, screens[::-1]])


def test_axe_finds_no_violation_in_light_or_dark(scenes, open_tab):
    tab, seen, found = open_tab(java_script_enabled=True, reduced_motion="reduce"), [], []
    tab.add_init_script(f"if (window == top) {{ {Axe().axe_script} }}")
    # Frames are scenes of their own, where they can be told not to refresh.
    options = {"runOnly": WCAG_2_2_AA, "resultTypes": ["violations"], "preload": False}
    options["iframes"] = False
    audit = "async options => (await axe.run({exclude: repeats}, options)).violations"
    views = there_and_back([(LAPTOP, "light"), (PHONE, "dark")])
    for name, scene in scenes.items():
        take_over(tab, *scene)
        before, seen = seen, tab.evaluate(WITHOUT_REPEATS, seen)
        if seen == before:
            continue
        for screen, colours in next(views):
            resize(tab, screen)
            tab.emulate_media(color_scheme=colours)
            found += [
                (name, screen, violation["id"], violation["nodes"][0]["html"])
                for violation in tab.evaluate(audit, options)
            ]
    assert not found, "\n".join(map(str, found))


def spilling(tab):
    return tab.evaluate("""[...document.querySelectorAll("html, .meters, .tools, .foot")]
        .filter(e => e.scrollWidth > e.clientWidth + (e.matches("html") ? 0 : 1))
        .map(e => e.className || "the page")""")


def unmirrored(tab):
    mirrored, plain = (tab.evaluate(BOXES, direction) for direction in ("rtl", "ltr"))
    pairs = zip(plain, mirrored, strict=True)
    return [a[0] for a, b in pairs if a[1:] != pytest.approx(b[1:], abs=1.5)]


def test_the_longest_language_is_laid_out_whole_and_right_to_left_is_a_mirror(scenes, open_tab):
    tab, found = open_tab(locale="fr"), []
    screens = there_and_back([(320, 640), LAPTOP_AT_200_PERCENT, OLD_PROJECTOR, LAPTOP])
    for name, scene in scenes.items():
        take_over(tab, *scene)
        for screen in next(screens):
            resize(tab, screen)
            found += [(name, screen, "spills", part) for part in spilling(tab)]
            found += [(name, screen, *fault) for fault in faults_in(tab)]
        # Scenes end on the smallest screen and the largest by turns.
        found += [(name, screen, "is not mirrored", part) for part in unmirrored(tab)[:1]]
    assert not found, "\n".join(map(str, found))


def test_the_check_of_a_pasted_list_holds_up_too(server, open_tab):
    """It is the answer to a POST, and so has no address to be a scene."""
    tab = open_tab(java_script_enabled=True, reduced_motion="reduce", locale="fr")
    tab.add_init_script(Axe().axe_script)
    tab.goto(f"{server.url}rooms/new")
    rows = ["Nom;Sexe;Courriel", *(f"{name};F;eleve@example.org" for name in NAMES[-3:])]
    tab.locator("[name=pupils]").evaluate("(e, text) => e.value = text", "\n".join(rows))
    press(tab, "#new-room [type=submit]")
    assert tab.is_visible("#check-list")
    audit = "async runOnly => (await axe.run({runOnly})).violations.map(one => one.id)"
    for screen, colours in ((LAPTOP, "light"), ((320, 640), "dark")):
        resize(tab, screen)
        tab.emulate_media(color_scheme=colours)
        assert [*tab.evaluate(audit, WCAG_2_2_AA), *spilling(tab), *faults_in(tab)] == []


@pytest.mark.parametrize(
    ("style", "fault"),
    [
        ("main::after { content: ''; position: fixed; inset: 0 }", "cannot be clicked"),
        ("h1 { width: 2em; overflow: hidden; white-space: nowrap }", "is cut off"),
        ("p, li { height: 0 }", "is overprinted"),
    ],
)
def test_the_layout_check_can_fail(server, open_tab, style, fault):
    tab = open_tab()
    tab.goto(f"{server.url}how-to-play")
    assert not faults_in(tab)
    tab.evaluate("css => document.head.insertAdjacentHTML('beforeend', css)", f"<style>{style}")
    assert fault in {found[0] for found in faults_in(tab)}


def test_forced_colours_bring_the_glyphs_back(scenes, open_tab):
    tab = open_tab(forced_colors="active")
    take_over(tab, *scenes["lost"])
    for look in ("mine", "hit"):
        size = tab.eval_on_selector(f"td.{look} span", "e => getComputedStyle(e).fontSize")
        assert float(size.removesuffix("px")) > 12


def test_no_english_is_left_on_a_chinese_page(scenes, server):
    # Codes, addresses, positions as text, and names of pupils, zones and languages stay.
    allowed = {
        "English",
        "Français",
        "BV",
        "CSV",
        "Cookie",
        "Excel",
        "QR",
        "UTC",
        "minesweeper",
        "serve",
        "lan",
    }
    left, names = {}, re.findall(r"\w+", " ".join(NAMES))
    for name, scene in scenes.items():
        visitor = WebVisitor(server.url)
        visitor.session.cookies.update(scene.cookies)
        visitor.session.headers["Accept-Language"] = "zh-TW"
        soup = visitor.get(scene.url).soup
        for kept in soup.select("[name=zone], .own-code, #left-out, bdi"):
            kept.decompose()
        labels = [tag["aria-label"] for tag in soup.select("[aria-label]")]
        buttons = [tag["value"] for tag in soup.select("input[type=submit]")]
        text = re.sub(
            r"http:// ?\S+( /join)?|[A-Z][a-z]+/\w+|[A-Z\d]{6,}|\.mine|(?<![a-z])H+(?![a-z])",
            "",
            " ".join([soup.get_text(" "), *labels, *buttons]),
        )
        left[name] = set(re.findall("[A-Za-zçé]{2,}", text)) - allowed - set(names)
    assert not (found := {name: words for name, words in left.items() if words}), str(found)
