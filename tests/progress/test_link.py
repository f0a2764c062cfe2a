"""Taking progress to another device."""

import pytest

from tests.learn.pupil import answer
from tests.pages import AppVisitor
from tests.progress.reading import statuses
from tests.progress.veteran import veterans_link
from tests.qr import scanned
from tests.web.test_cookies import jar

PARTS = "#practise-next", "#records", "#proven", "#times", "#calendar", "#skills", "#history"


def link_of(player):
    player.get("/progress")
    return player.press("#send").link("#private-link")


def shown(player):
    page = player.get("/progress")
    return [page.text(part) for part in PARTS]


def test_a_hundred_games_travel_in_a_qr_code(app, player, play):
    player.get(veterans_link(app))
    player.press("#take")
    play()
    answer(player, on=player.get("learn/pairs"))
    link, phone = link_of(player), AppVisitor(app)
    assert scanned(player.page) == player.page.text("#link") == link

    assert phone.get(link).text("h1") == "Bring your progress to this device?"
    assert phone.press("#take").has("#taken")

    assert shown(phone) == shown(player)


def test_it_asks_before_it_replaces_anything_and_leaves_games_alone(app, player, play):
    play()
    phone = AppVisitor(app)
    for _ in range(2):
        play(win=False, visitor=phone)
    game = phone.start().url
    before = jar(phone)

    question = phone.get(link_of(player))
    assert question.text("h1") == "Replace the progress on this device?"
    assert question.texts("#comparison tbody tr:first-child td") == ["2", "1"]
    phone.press("#keep")
    assert jar(phone) == before

    for _ in range(2):
        phone.press("#take", on=question)
    assert (statuses(phone), phone.get(game).status) == (["won"], 200)


def test_the_link_signs_nobody_in_to_a_class(app, player):
    player.open_room()
    class_page, phone = player.page.url, AppVisitor(app)
    phone.get(link_of(player))
    phone.press("#take")

    assert not phone.get(class_page).has("#start-round")


def test_a_link_gives_no_second_first_try_and_counts_no_puzzle_twice(app, player):
    link = link_of(player)
    player.get("")
    player.press("#daily")
    player.post(f"{player.page.one('#moves')['action']}/remove")
    puzzle = player.get("learn/mines")
    answer(player, is_right=False)
    player.get(link)
    player.press("#take")

    player.get("")
    assert player.press("#daily").has("#practice")
    assert answer(player, on=puzzle).has("#uncounted")


@pytest.mark.parametrize("is_older", [False, True])
def test_a_game_taken_back_after_a_link_is_still_counted_once(player, play, is_older):
    older = link_of(player)
    lost = play(win=False)
    player.get(older if is_older else link_of(player))
    player.press("#take")
    player.press("#undo", on=lost)
    player.click(1, 2)

    assert statuses(player) == ["won"]
    assert player.page.texts("#records td") == ["–", "1", "1"]


def test_a_cut_link_or_another_servers_is_refused(make_app, player):
    link = link_of(player)

    assert "damaged" in player.get(link[:-5]).alert
    assert "another server" in AppVisitor(make_app()).get(link).alert


def test_a_link_that_only_this_computer_can_open_says_so(app, player):
    assert "only on this computer" in player.get("/progress/send").text(".note")
    assert not AppVisitor(app, "http://school.example/").get("/progress/send").has(".note")
