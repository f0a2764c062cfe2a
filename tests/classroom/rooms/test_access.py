import pytest

from tests.classroom.school import School

# The classroom's routes that need neither a class nor a seat. Any other must refuse a stranger.
OPEN_TO_ALL = {
    *("classes.new", "classes.ask_to_sign_out", "classes.sign_out", "classes.take_control"),
    *("join.join", "join.signing_out", "projector.screen", "health.check", "news.for_pupil"),
    *("news.live", "classes.open_link", "classes.load", "classes.lesson_plan", "join.what_is_kept"),
}


def guarded(app, room):
    """Each method of each route, by its blueprint. They are found, so a new one is tested too."""
    values = {"code": room.code, "suffix": "xlsx", "part": "key", "token": "x"}
    values["pupil_id"] = room.page_about("Bo").url.split("/")[-1]
    for rule in app.url_map.iter_rules():
        is_in_class = app.view_functions[rule.endpoint].__module__.startswith("webapp.classroom")
        is_in_class &= "/friends" not in rule.rule  # Its own tests try a match's.
        if is_in_class and rule.endpoint not in OPEN_TO_ALL:
            url = rule.build({name: values.get(name, 1) for name in rule.arguments})[1]
            for method in rule.methods & {"GET", "POST"}:
                yield rule.endpoint.partition(".")[0], method, url


def refusal(stranger, method, url):
    stranger.get("join")
    page = stranger.get(url) if method == "GET" else stranger.post(url, lock="", name="X")
    assert page.status == 403, url
    return page.alert


def test_no_route_escapes_its_guard(app, school, room):
    (pupil,) = room.race("Bo")
    watcher, colleague = school.visitor(), school.room().teacher
    watcher.get(room.host_page.link("#projector"))
    guards = {
        "teacher": ("Only the teacher who opened this class", (pupil, watcher, colleague)),
        "news": ("Only the teacher who opened this class", (pupil, watcher, colleague)),
        "pupil": ("This browser has no seat", (room.teacher, watcher, school.room().pupil())),
        "sets": ("Sets of questions are kept with a teacher's", (pupil, watcher)),
    }
    routes, before = list(guarded(app, room)), room.host_page.text()
    assert {blueprint for blueprint, _method, _url in routes} == guards.keys()
    for blueprint, method, url in routes:
        reason, strangers = guards[blueprint]
        assert all(refusal(one, method, url).startswith(reason) for one in strangers), url
    assert room.host_page.text() == before


def test_a_teacher_cannot_reach_a_pupil_in_another_room(school, room):
    room.pupil("Bo")
    other = school.room()
    url = room.page_about("Bo").url.replace(room.code, other.code)
    assert other.teacher.post(f"{url}/remove").status == 404
    assert room.standings == ["Bo"]


def test_no_pupil_can_move_for_another(school, room):
    ana, bo = room.race("Ana", "Bo")
    untouched, outsider = bo.page.picture, school.room().pupil()
    ana.post(bo.page.url, move="f 1 3", pupil_id=2, name="Bo")
    outsider.get("join")
    assert outsider.post(bo.page.url, move="f 1 3").status == 403
    assert bo.reload().picture == untouched


def test_the_private_link_is_hidden_once_she_has_kept_it_and_gives_control(school, room):
    room.press("#kept")
    link = room.setting("#private-link").link("#control")
    key = link.partition("key=")[2].encode()
    assert key not in room.host_page.content + room.projector.content

    phone = school.visitor()
    phone.get(link)
    phone.press("#take-control")
    assert phone.press("#start-round").has("#end-round")
    assert room.host_page.has("#end-round")


def test_replacing_the_private_link_shuts_out_whoever_used_it(school, room):
    link, snoop = room.setting("#private-link").link("#control"), school.visitor()
    snoop.get(link)
    snoop.press("#take-control")
    room.teacher.press("#replace-link")
    assert snoop.reload().status == 200
    assert room.teacher.press("#confirm").link("#control") != link
    assert snoop.reload().status == 403
    assert snoop.get(link).alert.startswith("This private link is damaged, or was replaced")


def test_the_projectors_key_is_no_private_link(school, room):
    key = room.host_page.link("#projector").split("/")[-1]
    assert school.visitor().get(f"rooms/{room.code}/control?key={key}").status == 404
    assert school.visitor().get(f"projector/{key}x").alert.startswith("This projector address")


@pytest.mark.parametrize(("typed", "status"), [(" sésame ", 200), ("sesame", 422), ("", 422)])
def test_a_password_limits_who_may_open_rooms(make_app, typed, status):
    teacher = School(make_app(ROOM_PASSWORD="sésame")).visitor()
    teacher.get("rooms/new")
    page = teacher.press("#new-room", password=typed)
    assert (page.status, page.has("#room-code")) == (status, status == 200)
