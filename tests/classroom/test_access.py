import pytest

from tests.classroom.school import School

PUPILS = (
    "pupil.",
    "past.",
    "own_seat.",
    "voting.",
    "following.",
    "news.for_pupil",
    "rooms.take_control",
)


def teachers_addresses(app, room):
    """Each method of each route that a teacher has, found so that a new one is tested too."""
    values = {
        "code": room.code,
        "number": 1,
        "suffix": "xlsx",
        "pupil_id": room.page_about("Bo").url.split("/")[-1],
    }
    return [
        (method, rule.build(values, append_unknown=False)[1])
        for rule in app.url_map.iter_rules()
        if "code" in rule.arguments and not rule.endpoint.startswith(PUPILS)
        for method in rule.methods & {"GET", "POST"}
    ]


def test_only_its_teacher_controls_a_room_or_downloads_its_results(app, school, room):
    (pupil,) = room.race("Bo")
    watcher = school.visitor()
    watcher.get(room.host_page.link("#projector"))
    addresses, before = teachers_addresses(app, room), room.host_page.text()
    assert len(addresses) >= 35
    for stranger in (pupil, watcher, school.room().teacher):
        for method, url in addresses:
            stranger.get("join")
            page = stranger.get(url) if method == "GET" else stranger.post(url, lock="", name="X")
            assert page.alert.startswith("Only the teacher who opened this class"), url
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


def test_the_private_link_is_hidden_until_asked_for_and_gives_control(school, room):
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
    assert snoop.get(link).alert.startswith("This private link is damaged or was replaced")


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
