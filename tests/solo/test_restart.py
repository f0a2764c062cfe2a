from tests.pages import GRAPHICAL, AppVisitor, ticks


def begin(player, level="beginner", **fields):
    player.start(level, **fields)
    return player.click(5, 5)


def test_one_press_deals_the_same_kind_of_board(player):
    assert player.start("intermediate", no_guess="y").has("#restart[disabled]")
    player.click(5, 5)

    page = player.press("#restart")

    assert (page.state, page.text("h1")) == ("ready", "Intermediate No-guess")


def test_a_slip_loses_no_cell_no_flag_and_no_second(app, clock):
    player = AppVisitor(app, headers=GRAPHICAL)
    before = begin(player, "intermediate")
    saved, unsaved = before.showing("#")[:2]
    player.save("{}-{}".format(*saved))
    clock.wait(7)
    player.press("#restart", **ticks("{}-{}".format(*unsaved)))
    clock.wait(60)

    player.press("#last-game")
    page = player.press("#resume")

    assert [row.replace("F", "#") for row in page.picture] == before.picture
    assert (page.showing("F"), page.text("#clock")) == ([saved, unsaved], "0:07")


def test_many_restarts_neither_drop_a_real_game_nor_fill_the_menu(player):
    real = begin(player, "expert")
    begin(player, "expert")
    for _ in range(11):
        player.press("#restart")
        player.click(5, 5)

    assert len(player.get("").texts(".saved")) == 3
    assert player.get(real.url).picture == real.picture


def test_with_no_room_it_is_refused_and_drops_nothing(player):
    games = [begin(player, "custom", rows=50, columns=50, mines=500, no_guess=None) for _ in "ab"]

    assert "Remove a game" in player.press("#restart").alert
    assert [player.get(game.url).picture for game in games] == [game.picture for game in games]


def test_the_first_try_at_the_daily_board_waits(player, clock):
    player.get("")
    player.press("#daily")
    for _ in range(2):
        player.press("#restart")
        player.click(5, 5)

    assert player.get("").text(".daily .aside").startswith("The same board for everyone.")
    player.press("#daily")
    assert not player.press("#resume").has("#practice")


def test_the_game_that_was_left_is_not_dropped_without_a_word(player):
    left = begin(player, "expert")
    player.press("#restart")
    player.click(5, 5)
    for _ in range(8):
        begin(player, "expert")

    assert left.url.startswith(player.get("").link("#at-risk li:first-child a"))
    player.press("#new-game", level="expert")
    assert player.get(left.url).status == 404
