"""A match between friends, through its pages."""

import re

import pytest

from tests.classroom.matches.friends import (
    after_the_countdown,
    frames,
    invited,
    join,
    news,
    playing,
)
from tests.classroom.school import School
from tests.pages import GRAPHICAL, AppVisitor
from webapp.classroom import limits
from webapp.classroom.matches.clearing import clear_away

DAY = 24 * 60 * 60


def test_a_race_counts_down_names_its_winner_and_lets_the_rest_finish(app, clock):
    ann, bo = invited(app, headers=GRAPHICAL)
    assert ann.reload().text("#players") == "Ann · Bo"
    assert bo.press("#start").text("#countdown") == "5"
    assert not ann.reload().has("#board")
    after_the_countdown(clock, ann, bo)
    assert ann.page.picture == bo.page.picture

    clock.wait(12)
    ann.win()

    assert ann.page.one("#result")["data-status"] == "won"
    rivals, _twin = frames(bo, ".company object")
    assert rivals.text(".headline") == ann.page.text("#result h2") == "Ann wins in 0:12.0!"
    assert rivals.texts(".player") == ["● Ann 0:12.0", "■ Bo 0%"]
    assert bo.get(ann.page.link("#review")).status == 409
    bo.get(ann.page.url)
    bo.hit_a_mine()
    bo.win()
    assert bo.page.one("#result")["data-status"] == "lost"
    assert bo.page.texts("#times tbody tr") == ["● Ann 0:12.0 0 Review", "■ Bo 0:42.0 1 Review"]
    assert bo.press("#review").has("#judged [data-judged=mistake]")


def test_a_mine_leaves_the_others_time_to_win(app, clock):
    ann, bo = playing(app, clock)
    ann.hit_a_mine()
    ann.win()
    assert ann.page.text("#result h2") == "The time to beat is 0:30.0, by Ann."
    assert not ann.page.has("#score")

    clock.wait(29)
    bo.win()

    assert ann.reload().one("#result")["data-status"] == "lost"
    assert ann.page.text("#score") == "Races won: Ann 0 · Bo 1"


def test_a_rematch_takes_one_press_each_starts_once_and_keeps_the_score(app, clock):
    ann, bo = playing(app, clock)
    ann.win()
    clock.wait(1)
    bo.win()
    old = bo.page

    assert ann.press("#again [value=starter]").text("#ready") == "Ready: Ann Waiting for: Bo"
    assert bo.press("#rematch", on=old).has("#countdown")
    bo.press("#rematch", on=old)
    after_the_countdown(clock, ann, bo)
    assert {one.page.text("h1 span") for one in (ann, bo)} == {"Race · Starter"}
    bo.win()

    assert bo.page.text("#score") == "Races won: Ann 1 · Bo 1"
    assert not bo.page.has("#ready")


def test_another_level_must_be_agreed_to_again(app, clock):
    ann, bo = playing(app, clock)
    for player in ann, bo:
        player.win()
    ann.press("#rematch")

    page = bo.press("#again [value=together]")

    assert page.text("#again h2") == "Next: Together · Beginner"
    assert page.text("#ready") == "Ready: Bo Waiting for: Ann"


def test_someone_who_leaves_holds_nobody_up_and_a_latecomer_plays(app, clock):
    ann, bo, cy = playing(app, clock, names=("Ann", "Bo", "Cy"), headers=GRAPHICAL)
    cy.click(*cy.page.certain()[0][0])
    ann.win()
    di = AppVisitor(app)
    assert join(di, ann.page, "Di").has("#board")
    di.press("#leave", on=di.press("#step-out"))
    ann.press("#rematch")
    bo.press("#rematch", on=bo.get(news(bo).link("#go-on")))
    assert bo.page.text("#ready") == "Ready: Ann · Bo Waiting for: Cy"

    assert bo.press("#start").has("#countdown")
    assert news(cy).text("#go-on").startswith("A new game has started")
    after_the_countdown(clock, ann, bo)
    for player in ann, bo:
        player.win()
        player.press("#rematch")
    assert bo.page.has("#countdown")


@pytest.mark.parametrize("mode", ["race", "together"])
def test_firefox_saves_flags_in_a_frame_wherever_the_page_has_news(app, clock, mode):
    firefox = GRAPHICAL | {"User-Agent": "Gecko/2010"}
    (pupil,), friend = School(app).room(kind=mode).race("Cy"), playing(app, clock, mode)[0]
    pupil.headers = friend.headers = firefox

    assert pupil.reload().has("[formtarget=saves]")
    assert friend.reload().has("[formtarget=saves]")
    assert not friend.start().has("[formtarget=saves]")


def test_stop_refreshing_stops_every_frame(app, clock):
    ann, _bo = playing(app, clock, "together", headers=GRAPHICAL)
    board, refresh = ann.page, "meta[http-equiv=refresh]"
    assert [frame.has(refresh) for frame in frames(ann, "object")] == [True] * 4

    ann.press("#refresh-off", on=news(ann))

    ann.page = board
    assert [frame.has(refresh) for frame in frames(ann, "object")] == [False] * 4


def test_one_player_cannot_start(app):
    (ann,) = invited(app, names=["Ann"])

    assert ann.press("#start").alert == "It takes two to play. Invite a friend first."
    assert "--lan" in ann.page.text("#only-here")


def test_the_short_code_works_at_join_and_opens_no_class_page(app):
    (ann,) = invited(app, names=[""])
    code, bo = ann.page.text("#match-code"), AppVisitor(app)

    assert bo.join(f" {code.lower()} ", "<b>Bo</b>").text("#players").endswith(" · <b>Bo</b>")
    assert [bo.get(path).status for path in (f"rooms/{code}", f"rooms/{code}/report")] == [403] * 2
    assert not bo.get("join").has("#seats")


def test_sending_a_form_twice_makes_one_match_and_one_seat(app):
    ann, bo = AppVisitor(app), AppVisitor(app)
    form = ann.get("friends")
    first, second = (ann.press("#new-match [type=submit]", on=form, name="Ann") for _ in "12")
    door = bo.get(first.link("#invite"))
    for _ in "12":
        bo.press("#join-match [type=submit]", on=door)

    assert first.url == second.url
    assert len(bo.page.soup.select("#players bdi")) == 2
    assert "Another player has that name" in join(AppVisitor(app), first, "ANN ").alert


def test_a_ninth_player_waits_for_a_free_seat(app):
    players, ninth = invited(app, names="ABCDEFGH"), AppVisitor(app)
    lobby = players[0].page
    assert join(ninth, lobby).alert == "This match is full: it takes 8 players."

    players[1].press("#leave")

    assert join(ninth, lobby).has("#lobby")


@pytest.mark.parametrize("limit", ["MOST_MATCHES", "MOST_MATCHES_PER_ADDRESS"])
def test_matches_have_limits_of_their_own_and_push_out_no_class(make_app, monkeypatch, limit):
    app = make_app()
    monkeypatch.setattr(limits, limit, 2)
    monkeypatch.setattr(limits, "MOST_ROOMS", 2)
    empty = School(app).room()
    for _ in "12":
        invited(app)

    assert "limit of 2 matches" in invited(app, names=["Cy"])[0].page.alert
    School(app).room()
    assert empty.host_page.has("#room-code")


def test_a_match_needs_the_hosts_password_if_a_class_does(make_app):
    ann = AppVisitor(make_app(ROOM_PASSWORD="sesame"))
    refused = ann.press("#new-match [type=submit]", on=ann.get("friends"), password="open")

    assert refused.alert == "That is not this server's password."
    assert ann.press("#new-match [type=submit]", password="sesame").has("#lobby")


def test_guessing_addresses_counts_as_guessing_codes(make_app):
    app = make_app()
    (ann,), stranger = invited(app, names=["Ann"]), AppVisitor(app)

    assert {stranger.get("friends/CCCCCC").status for _ in range(20)} == {404}
    assert stranger.get(ann.page.url).status == 429


def test_a_match_outlives_a_restart_and_is_erased_a_week_after_its_last_move(
    make_app, clock, tmp_path
):
    ann, _bo = playing(app := make_app(), clock, names=("Zyxwv", "Bo"))
    clock.wait(6 * DAY)
    picture = ann.click(*ann.reload().certain()[0][0]).picture
    cookie, ann.client = ann.cookie, (app := make_app()).test_client()
    ann.cookie = cookie
    clock.wait(6 * DAY)
    with app.app_context():
        clear_away()
    assert ann.reload().picture == picture

    clock.wait(DAY + 1)
    assert "erased 7 days after" in ann.reload().alert
    with app.app_context():
        clear_away()
    assert app.extensions["eraser"].wait()
    assert not [file for file in tmp_path.glob("rooms*") if b"Zyxwv" in file.read_bytes()]


@pytest.mark.parametrize("mode", ["race", "together"])
def test_no_page_speaks_of_a_school(app, clock, mode):
    ann, bo = invited(app, mode, headers=GRAPHICAL)
    stranger = AppVisitor(app)
    pages = [stranger.get(url) for url in ("friends", "join", ann.page.link("#invite"))]
    pages += [ann.page, ann.press("#start")]
    after_the_countdown(clock, ann, bo)
    pages += [ann.page, *frames(ann, "object"), news(ann), ann.post(ann.page.url, hint="y")]
    ann.get(bo.page.url)
    ann.win()
    pages += [ann.page, ann.press("#review")] if mode == "race" else [ann.page]

    for page in pages:
        assert not re.search(r"(?i)\b(class|teacher|pupil|marks?\b)", page.soup.get_text(" "))


@pytest.mark.parametrize("mode", ["race", "together"])
def test_a_number_flags_its_mines_among_friends_but_not_in_a_class(app, clock, mode):
    (pupil,), friend = School(app).room(kind=mode).race("Cy"), playing(app, clock, mode)[0]

    for player in pupil, friend:
        for number in [at for glyph in "123" for at in player.page.showing(glyph)]:
            if player.page.has("#board") and not player.page.showing("F"):
                player.click(*number)

    assert (bool(pupil.page.showing("F")), bool(friend.page.showing("F"))) == (False, True)


def test_a_browser_with_no_seat_sees_and_changes_nothing(app, clock):
    ann, _bo = playing(app, clock, "together")
    stranger, before = AppVisitor(app), ann.page.picture
    values = {"code": ann.page.url.rpartition("/")[2], "after": 1, "number": 1, "player_id": 1}
    rules = [rule for rule in app.url_map.iter_rules() if "/friends/" in rule.rule]

    for rule in (rule for rule in rules if rule.endpoint != "matches.join"):
        url = rule.build({name: values[name] for name in rule.arguments})[1] + "?round=1&turn=0"
        stranger.get("friends")
        page = stranger.get(url) if "GET" in rule.methods else stranger.post(url, move="f 1 1")
        assert page.has("#join-match") or not page.soup.body.get_text().strip(), url
    assert ann.reload().picture == before
