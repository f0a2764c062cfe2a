"""A link to one's progress, which holds a history of version 1, must always open."""

from tests.pages import AppVisitor
from tests.progress.reading import marked_days

KEY = "a key for the sample of a link to progress"
SAMPLE = (
    "AiaDAB8ADgIBASaCJoIAAUK_AAACAQAAAAMAAAACQFfgAAAAAAACAAAAAAEAAAYABQAFAQF4nGNSa2KAAjW1pmYBVg"
    "F2BgYNNhCfmWG3FgNDIDMDAyMjtwgDMxNUHSPDKBgMAAAtKQO5.PPkIRlInumL-iA2pEGpgwG0fNJM"
)


def test_its_records_games_calendar_and_skills_open_whole(make_app):
    player = AppVisitor(make_app(SECRET_KEY=KEY))
    player.get(f"progress/take/{SAMPLE}")
    player.press("#take")

    page = player.get("progress?month=2026-12-01")

    assert page.texts("#records tbody tr") == ["Intermediate No-guess 1:35.5 3 2"]
    assert page.texts("#history tbody tr") == [
        "5×7, 6 mines Dec 29, 2026 ✗ Loss Mistake 0:04.2 2/3",
        "Daily board Dec 28, 2026 ✓ Win 1:35.5 80/81",
    ]
    assert marked_days(page) == {20: "played", 28: "won"}
    assert page.one("#practise-next")["data-skill"] == "pairs"
    assert "Mastered" in page.text("#skills [data-skill=mines]")


def test_it_adds_to_what_a_device_has_once(make_app):
    player = AppVisitor(make_app(SECRET_KEY=KEY))
    player.start(level="intermediate", no_guess="y")
    player.click(8, 8)
    player.win()
    for _ in range(2):
        player.get(f"progress/take/{SAMPLE}")
        assert player.press("#take").texts("#records td")[1:] == ["4", "3"]
