from base64 import urlsafe_b64decode

import pytest

from tests.drawing import board_with
from tests.layouts import SMALL, TWO_CLICKS
from tests.pages import GRAPHICAL, AppVisitor, ticks
from webapp.game.sizes import LEVELS, Size
from webapp.solo.game import Game
from webapp.solo.packing import pack_game, space_taken
from webapp.solo.records import Category, Record
from webapp.solo.store.games import COOKIE_SPACE, SavedGames

LARGEST = {"level": "custom", "rows": 50, "columns": 50, "mines": 900, "no_guess": None}


def begin(player, level="expert", **fields):
    player.start(level, **fields)
    return player.click(8, 8).url


def kept(player, urls):
    return [player.get(url).status == 200 for url in urls]


def test_two_tabs_play_two_games(player):
    one, other = player.start(), player.start()

    player.flag(1, 1, on=one)
    player.flag(9, 9, on=other)

    assert player.get(one.url).marked("class")[1, 1].split()[0] == "flag"
    assert player.page.picture[8][8] == "#"
    assert player.get(other.url).picture[8][8] == "F"


def test_a_game_survives_closing_the_browser_and_restarting_the_server(make_app):
    before = AppVisitor(make_app())
    begin(before)
    assert before.client.get_cookie(before.cookie_name).expires

    after = AppVisitor(make_app())
    after.cookie = before.cookie

    assert after.get(before.page.url).picture == before.page.picture
    assert after.flag(*before.page.certain()[0][0], on=before.page).text("#mines-left") == "98"


def test_a_game_survives_a_clock_that_is_set_back(player, clock):
    begin(player)
    clock.wait(-24 * 60 * 60)

    assert player.reload().text("#clock") == "0:00"
    assert player.press("#pause").state == "paused"


def test_the_cookie_gives_away_no_mine(player, start_on):
    start_on(TWO_CLICKS)
    player.click(9, 9)
    board = board_with(TWO_CLICKS)

    with player.client.session_transaction() as session:
        assert set(session) == {"_permanent", "version", "csrf_token", "games"}
        assert board.size.grid.to_bytes(board.mines) not in urlsafe_b64decode(session["games"])


def test_looking_at_a_game_never_writes_the_cookie(player):
    begin(player)

    assert "Set-Cookie" not in player.reload().headers
    assert "Set-Cookie" not in player.get("/").headers


def test_ten_expert_games_fit_and_the_player_is_told_first_which_the_next_drops(player):
    urls = [begin(player)]
    player.press("#pause")
    urls += [begin(player) for _ in range(9)]
    assert urls[1].startswith(player.get("").link("#at-risk li:first-child a"))

    assert player.press("#new-game", level="expert").text("h1").startswith("Expert")
    assert kept(player, urls) == [True, False] + [True] * 8


def test_a_game_is_removed_by_hand_after_a_question(player):
    urls = [begin(player), begin(player, "beginner")]
    assert not player.get("").has("#at-risk")

    assert "Beginner" in player.press("#games > .saved .remove").text("h2")
    assert player.press("#remove-game").texts("#games .title") == ["Expert"]
    assert kept(player, urls) == [True, False]


def test_a_newer_releases_cookie_is_left_alone_until_the_player_agrees(player):
    url = begin(player)
    with player.client.session_transaction() as session:
        session["version"], games = 99, session["games"]

    player.get("join")
    assert all("newer version" in player.get(page).alert for page in (url, ""))
    assert "newer version" in player.post("", level="expert").alert
    with player.client.session_transaction() as session:
        assert (session["version"], session["games"]) == (99, games)

    assert player.press("#start-afresh").has("#new-game")


def test_finished_and_untouched_games_make_room_first_and_in_silence(player):
    urls = [begin(player) for _ in range(8)]
    untouched = player.start("expert").url
    begin(player)
    lost = player.hit_a_mine().url

    for _ in range(2):
        assert "dropped" not in player.start("expert").text("#said")
        player.flag(1, 1)

    assert kept(player, [*urls, untouched, lost]) == [True] * 8 + [False, False]


def test_the_player_is_asked_about_every_game_that_a_large_one_would_displace(app):
    player = AppVisitor(app, headers=GRAPHICAL)
    for _ in range(10):
        begin(player)

    assert len(player.press("#new-game", player.get(""), **LARGEST).texts("#in-the-way li")) == 5


def test_no_move_pushes_another_game_out(player):
    urls = [player.start(**LARGEST).url for _ in range(2)]

    for url in urls:
        player.get(url)
        player.flag(1, 1)
        player.click(25, 25)

    assert kept(player, urls) == [True, True]


def test_the_fullest_cookie_is_one_that_browsers_accept(app, monkeypatch):
    player = AppVisitor(app, home="https://localhost/")
    player.get("/join")
    records = {
        Category(level, kind): Record(9, 9, 9.9) for level in LEVELS for kind in (True, False)
    }
    init = SavedGames.__init__
    monkeypatch.setattr(
        SavedGames, "__init__", lambda saved: (init(saved), saved.records.update(records))[0]
    )
    sides = [(50, 50), (50, 50), (28, 27)]
    games = {str(n): pack_game(Game.new(Size(*s, 1), no_guess=True)) for n, s in enumerate(sides)}
    assert (
        COOKIE_SPACE - 16 < space_taken(games) <= COOKIE_SPACE
    )  # Sealing pads to a multiple of 16 bytes.

    urls = [player.start("custom", rows=r, columns=c, mines=1).url for r, c in sides]

    assert kept(player, urls) == [True] * 3
    assert 3600 < len(player.cookie) < 3850  # The rest is for its attributes, with a long prefix.


@pytest.mark.parametrize("method", ["get", "post"])
def test_an_unknown_game_is_refused_clearly(player, start_on, method):
    start_on(SMALL)

    page = getattr(player, method)("/games/nonsense")

    assert (page.status, "no such game" in page.alert) == (404, True)


@pytest.mark.parametrize("button", ["#daily", '#quick-start [name="5-5"]'])
def test_no_way_to_start_drops_a_game_unasked(app, button):
    player = AppVisitor(app, headers=GRAPHICAL)
    urls = [begin(player, **LARGEST) for _ in "ab"]
    while (question := player.press(button, player.get(""))).status == 200:
        urls.append(player.page.url)
        button = '#quick-start [name="5-5"]'

    assert urls[0].startswith(question.link("#in-the-way a"))
    assert all(kept(player, urls))
    assert player.press("#make-room", question).state == "playing"
    assert kept(player, urls[:2]) == [False, True]


def test_agreeing_to_lose_one_game_agrees_to_no_other(app):
    player = AppVisitor(app, headers=GRAPHICAL)
    urls = [begin(player, **LARGEST) for _ in "ab"]
    question = player.press("#new-game", player.get(""), **LARGEST)
    player.press("#pause", player.get(urls[0]))

    assert urls[1].startswith(player.press("#make-room", question).link("#in-the-way a"))
    assert all(kept(player, urls))


def test_a_browser_holds_few_cookies_however_many_games_it_plays(app):
    player, jar = AppVisitor(app, headers=GRAPHICAL), []
    for _ in range(70):
        player.start("custom", rows=1, columns=4, mines=2, no_guess=None)
        player.save("1-4")
        path = player.page.one("#typed-move")["action"].partition("?")[0]
        player.press("#typed-move", move="1 1", **ticks("1-4"))
        jar += [(f"minesweeper-{name}", path) for name in ("log", "flags", "revision")]

    held = [name for name, path in jar if player.client.get_cookie(name, path=path)]
    assert set(held) == {"minesweeper-log"}
    assert len(held) <= 60
