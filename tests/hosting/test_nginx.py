"""The game behind the nginx recipe, under a prefix and over HTTPS."""

import re
from urllib.parse import urljoin, urlsplit

import pytest
from itsdangerous import base64_encode

from tests.nginx import behind_nginx
from tests.pages import GRAPHICAL, WebVisitor
from tests.progress.veteran import veterans_link
from tests.qr import scanned
from webapp import create_app
from webapp.course.mastery import Mastery, PuzzleId, SkillRecord
from webapp.solo.store.games import SavedGames
from webapp.solo.store.log_and_flags import LONGEST_LOG
from webapp.solver.skills import SKILLS


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("nginx")


@pytest.fixture(scope="module")
def visitor(folder):
    def visitor():
        browser = WebVisitor(nginx.url)
        browser.session.verify = nginx.certificate
        return browser

    with behind_nginx(folder) as nginx:
        yield visitor


def test_a_solo_game_is_won_and_shared_under_the_prefix(visitor):
    player = visitor()
    player.start("starter")
    player.click(5, 5)
    page = player.win()
    assert page.state == "won"
    addresses = [tag.get("href") or tag["action"] for tag in page.soup.select("[href], [action]")]
    assert all(address.startswith(("/mines/", player.home)) for address in addresses)
    assert b"flag.svg" in player.get(page.link("link[href$='board.css']")).content
    assert visitor().get(page.link("#share")).has("#play")
    paths = {cookie.name: cookie.path for cookie in player.session.cookies if cookie.secure}
    assert paths == {
        player.cookie_name: "/mines",
        f"{player.cookie_name}-history": "/mines",
        "minesweeper-log": urlsplit(page.url).path,
    }


def test_every_cookie_at_its_fullest_gets_through_both_ways(visitor, folder):
    app, player = create_app({"DATA_DIR": folder}), visitor()
    player.session.headers.update(GRAPHICAL)
    player.get(veterans_link(app, is_erratic=True))
    player.press("#take")
    for _ in range(3):
        player.join(visitor().open_room(), "Zoë")
    answered = tuple(PuzzleId(n, n) for n in range(24))
    course = Mastery(dict.fromkeys(range(len(SKILLS)), SkillRecord(9, 9, 9, True)), answered)
    cookies = player.session.cookies
    skills = next(one for one in cookies if one.name == "minesweeper-skills")
    skills.value = base64_encode(course.pack()).decode()
    menu = player.get("?language=zh_Hant")
    urls = [
        player.press("#new-game", menu, level="custom", rows=rows, columns=columns, mines=mines).url
        for rows, columns, mines in [(28, 27, 1), (50, 50, 1200), (50, 50, 1200)]
    ]
    mine = fill_the_log(app, player, player.get(urls[-1]))
    player.save("1-1", page=player.get(urls[-1]))
    cookies.set("another-program", "x" * 20_000)

    ending = player.type("{} {}".format(*mine))

    assert ending.state == "lost"
    sent = player.cookies_for(ending.url)
    assert sum(map(len, sent.values())) > 20_000 + 9_000
    assert len(sent[player.cookie_name]) > 3600
    assert all(len(value) < 3950 for name, value in sent.items() if name != "another-program")
    assert [player.session.get(url).status_code for url in urls] == [200] * 3
    rows = player.get("progress").one("#history").tbody("tr")
    assert (len(rows), rows[0].a["href"]) == (100, f"{urlsplit(ending.url).path}/review")
    phone = visitor()
    phone.get(player.press("#send").link("#private-link"))
    assert len(phone.press("#take").texts("#history tbody tr")) == 100


def test_one_answer_can_delete_the_cookies_of_many_small_games(visitor):
    player = visitor()
    menu = player.get("")
    for _ in range(52):
        form = menu.fields("#new-game") | {"rows": 1, "columns": 2, "mines": 1}
        player.session.post(menu.url, form | {"level": "custom"}, allow_redirects=False)

    form |= {"level": "custom", "rows": 50, "columns": 50}
    answer = player.session.post(menu.url, form, allow_redirects=False)

    assert (answer.status_code, len(answer.headers["Set-Cookie"]) > 4096) == (303, True)


def fill_the_log(app, player, page):
    """Open lone numbers until the game's log is nearly as long as it gets. Return a mine."""
    action = urljoin(page.url, page.one("#typed-move")["action"])
    form = page.fields("#typed-move")

    def play(cells):
        line = "; ".join("{} {}".format(*cell) for cell in cells)
        player.session.post(action, form | {"move": line}, allow_redirects=False)

    play([(25, 25)])
    with app.test_request_context(headers={"Cookie": f"{player.cookie_name}={player.cookie}"}):
        board = SavedGames().find(page.url.rpartition("/")[2]).board
    grid = board.size.grid
    numbers = list(grid.cells(grid.spread(board.mines) & ~board.mines & ~board.opened))
    for start in range(0, LONGEST_LOG // 2 - 50, 50):
        play(numbers[-1 - start : -51 - start : -1])
    return list(grid.cells(board.mines))[-1]


def test_a_race_is_joined_by_its_qr_code_and_no_private_address_is_logged(visitor, folder):
    teacher, pupil = visitor(), visitor()
    code = teacher.open_room(level="starter")
    host = teacher.page
    projector = visitor().get(host.link("#projector"))
    assert host.text(".address") == projector.text(".address") == f"{teacher.home}join"
    assert scanned(host) == scanned(projector) == f"{teacher.home}join?code={code}"

    pupil.get(scanned(projector))
    pupil.press("#join", name="Zoë")
    teacher.press("#settings")
    teacher.get(scanned(teacher.press("#private-link")))
    teacher.press("#take-control")
    teacher.press("#start-round")
    pupil.reload()
    assert pupil.win().state == "won"

    log = (folder / "minesweeper.log").read_text()
    assert "POST 303" in log
    assert not re.search(f"{code}|key=|projector", log)
