"""Every page must be right in Safari on iOS 15.4. Newer CSS may only improve it."""

import re

import pytest

from tests.css.floor import as_old_safari_reads, too_new
from webapp.web.assets import STATIC, TEMPLATES

ADVICE = """
Safari on iOS 15.4 is not known to support the CSS above. For each line, do one of these:
- Write it in older CSS.
- Make the page right without it, and put it inside an @supports that tests that same feature.
- If MDN shows that Safari on iOS had it by 15.4, add it to [known] in tests/css/floor.toml.
- If no page can go wrong without it, add it to [harmless] there, with the reason."""


def css_in(template):
    """Its style attributes, style elements and media attributes, each on the line where it was."""
    text = re.sub(r"\{\{.*?\}\}", "0", template)
    for found in re.finditer(
        r"""\b(style|media)=(["'])(.*?)\2|<style.*?>(.*?)</style>""", text, re.S
    ):
        attribute, _, value, sheet = found.groups()
        css = {"style": f"*{{{value}}}", "media": f"@media {value} {{}}", None: sheet}[attribute]
        yield "\n" * text.count("\n", 0, found.start()) + re.sub(r"\{%.*?%\}", "", css)


def test_no_stylesheet_or_template_needs_a_newer_safari():
    sheets = [(path, path.read_text("utf-8")) for path in STATIC.rglob("*.css")]
    inline = [
        (path, css) for path in TEMPLATES.rglob("*.html") for css in css_in(path.read_text("utf-8"))
    ]
    assert sheets
    assert inline
    faults = [
        f"{path.relative_to(STATIC.parent)}:{line}: {feature}"
        for path, css in sheets + inline
        for line, feature in too_new(css)
    ]
    if faults:
        pytest.fail("\n".join([*faults, ADVICE]), pytrace=False)


@pytest.mark.parametrize(
    ("css", "feature"),
    [
        ("a { b { top: 0 } }", "nesting"),
        ("a { &:hover { top: 0 } }", "nesting"),
        ("a { @media print { top: 0 } }", "nesting"),
        ("a { --size: calc(2 * (1px + 5cqw)) }", "cqw"),
        ("a { height: 1LH }", "lh"),
        ('a { content: "!" / "" }', "content with alternative text"),
        ("a { text-decoration: underline 2px }", "text-decoration with several values"),
        ("a { color: color-mix(in srgb, red, blue) }", "color-mix()"),
        ("a { color: rgb(from #fff 0 0 0) }", "relative colours"),
        ("a { width: attr(data-width) }", "attr() outside content"),
        ("a { text-wrap: balance }", "text-wrap"),
        ("a { overflow: clip }", "overflow: clip"),
        ("a { grid-template-rows: subgrid }", "grid-template-rows: subgrid"),
        ("a { justify-content: end }", "justify-content: end"),
        ("a:not(:dir(rtl)) { top: 0 }", ":dir()"),
        ("a::details-content { top: 0 }", "::details-content"),
        ("@container (min-width: 1px) { a { top: 0 } }", "@container"),
        ("@media (400px < min-width) { a { top: 0 } }", "a range in a media query"),
        ("@media (scripting: none) { a { top: 0 } }", "(scripting)"),
        ("@keyframes grow { to { width: 1cqw } }", "cqw"),
        ("@supports (display: grid) { a { width: 1cqw } }", "cqw"),
        ("@supports (overflow: clip) { a { width: 1cqw } }", "cqw"),
        ("@supports not (width: 1cqw) { a { width: 1cqw } }", "cqw"),
        ("@supports (width: 1cqw) or (top: 0) { a { width: 1cqw } }", "cqw"),
    ],
)
def test_newer_css_is_found(css, feature):
    assert too_new(f"\n{css}") == [(2, feature)]


@pytest.mark.parametrize(
    "css",
    [
        "a:has(> :checked) { height: calc(100svh - var(--top, 1rem)) }",
        "@supports (width: 1cqw) and (top: 0) { @media print { a { height: 5cqw } } }",
        "@supports selector(:dir(rtl)) { a:dir(ltr) { top: 0 } }",
        "@property --x { syntax: '<length>'; inherits: true; initial-value: 0px }",
    ],
)
def test_old_guarded_and_harmless_css_passes(css):
    assert too_new(css) == []


def test_newer_css_is_found_in_a_template():
    template = """<p style="--n:{{ f("x") }};width:{{ n }}cqw">\n<style>a { zoom: 2 }</style>"""
    assert [too_new(css) for css in css_in(template)] == [[(1, "cqw")], [(2, "zoom")]]


def test_old_safari_skips_what_it_does_not_know():
    css = """@property --x { inherits: true } a{top:0;width:1cqw} a:dir(rtl){top:0}
        @supports (overflow: clip){b{top:0}} @supports not (overflow: clip){i{top:0}}"""
    assert as_old_safari_reads(css) == "a{top:0;}i{top:0;}"
