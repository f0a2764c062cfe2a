"""Where the second half of a double click could land."""

# It goes back to the last moment of a slow double click, so that a slow machine changes nothing.
HOLD = """() => {
    const style = document.body.style;
    style.display = "none", document.body.offsetWidth, style.display = "";
    const cover = document.getAnimations().find(one => one.animationName == "arrive");
    if (cover) cover.pause(), cover.currentTime = 450;
}"""
REACHABLE = """selector => [...document.querySelectorAll(selector)].filter(e => {
    const box = e.getBoundingClientRect();
    return e.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2));
}).length"""


def reachable(tab, selector="a, button, input"):
    """How many of these the second click could land on."""
    tab.evaluate(HOLD)
    return tab.evaluate(REACHABLE, selector)
