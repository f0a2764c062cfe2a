"""Taking progress to another device."""

import pytest

from tests.course.pupil import answer
from tests.pages import AppVisitor
from tests.progress.reading import column, statuses
from tests.progress.veteran import veterans_link
from tests.qr import scanned
from tests.web.jars import DAY, NEW, OLD, at, jar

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


def bring(player, link):
    player.get(link)
    return player.press("#take")


def counts(player):
    """Its best time, games played and won, and each skill's answers."""
    return player.get("/progress").texts("#records td"), player.get("/learn").texts(".count")


def test_it_asks_first_and_then_adds_to_what_is_there_at_the_press(app, player, play):
    play(7)
    phone = AppVisitor(app)
    play(win=False, visitor=phone)
    game = phone.start().url
    before = jar(phone)

    question = phone.get(link_of(player))
    assert question.texts("#comparison tbody tr:first-child td") == ["1", "2"]
    phone.press("#keep")
    assert jar(phone) == before

    play(5, visitor=phone)
    for _ in range(2):
        phone.press("#take", on=question)
        assert counts(phone)[0] == ["0:05.0", "3", "2"]
    assert (statuses(phone), phone.get(game).status) == (["won", "lost", "won"], 200)


def test_there_and_back_counts_each_game_and_answer_once(app, player, play):
    phone = AppVisitor(app)
    for there, back in [(player, phone), (phone, player)] * 2:
        play(visitor=there)
        answer(there, on=there.get("learn/mines"))
        bring(back, link_of(there))

    assert counts(player) == counts(phone) == (["0:05.0", "4", "4"], ["4 right out of 4"])
    assert len(statuses(player)) == 4


def test_daily_wins_on_two_devices_make_one_run(app, player, clock):
    phone = AppVisitor(app)
    for device in (player, phone, player):
        clock.wait(DAY)
        device.get("")
        device.press("#daily")
        device.win()
    assert bring(phone, link_of(player)).text("#daily .badge") == "3 days in a row"
    assert bring(phone, link_of(AppVisitor(app))).text("#daily .badge") == "3 days in a row"


def test_a_puzzle_counts_once_on_whichever_devices_it_is_answered(app, player):
    phone, first, second = AppVisitor(app), player.get("learn/mines"), player.get("learn/mines")
    answer(player, on=first)
    answer(player, on=second)
    answer(phone, on=phone.get(first.url))
    links = link_of(player), link_of(phone)
    bring(phone, links[0])
    bring(player, links[1])
    bring(player, link_of(phone))

    assert answer(phone, on=phone.get(second.url)).has("#uncounted")
    assert counts(player)[1] == counts(phone)[1] == ["2 right out of 2"]


def test_brought_answers_can_be_reset_and_a_link_brings_them_back(app, player):
    answer(player, on=player.get("learn/mines"))
    link, phone = link_of(player), AppVisitor(app)
    bring(phone, link)
    phone.get("/learn")
    assert phone.press("#reset").texts("#to-forget li") == ["Find the mines · 1 right out of 1"]
    phone.press("#reset")
    for _ in range(2):
        answer(phone, on=phone.get("learn/mines"))
    bring(phone, link)

    assert counts(phone)[1] == ["3 right out of 3"]


def test_it_says_how_many_old_games_will_leave_a_full_list(app, player, play, clock):
    clock.wait(-500 * DAY)
    play()
    assert "oldest game will leave" in player.get(veterans_link(app)).text("#pushed-out")


def test_ones_own_time_is_known_on_the_device_that_one_moved_to(app, player, play):
    challenge, phone = play().link("a#share"), AppVisitor(app)
    assert phone.get(challenge).has("#to-beat")
    bring(phone, link_of(player))

    assert not phone.get(challenge).has("#to-beat")
    assert phone.press("#play").has("#practice")


def test_a_new_key_keeps_ledgers_seen_boards_and_drafts(make_app, play):
    before = make_app(SECRET_KEY=OLD)
    player, friend = AppVisitor(before), AppVisitor(before)
    answer(player, on=player.get("learn/mines"))
    link, board = link_of(player), play(visitor=friend).link("a#share")
    player.get(board)
    player.post(f"{player.press('#play').one('#moves')['action']}/remove")
    player.get("analyse")
    draft = player.press("#analyse", position="kept as typed").url

    player = at(make_app(SECRET_KEY=NEW, OLD_KEYS=OLD), player)

    assert player.get(draft).text("textarea") == "kept as typed"
    assert "played this board before" in player.get(board).text(".note")
    bring(player, link)
    assert counts(player)[1] == ["1 right out of 1"]


def test_a_friends_board_is_labelled_and_left_out_of_the_times(app, player, play, clock):
    player.get(play(visitor=AppVisitor(app)).link("a#share"))
    player.press("#play")
    clock.wait(2)
    player.click(1, 2)
    play(9)

    assert column(player, 2) == ["✓ Win", "✓ Win A shared board"]
    assert len(player.page.soup.select("#times circle")) == 1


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
