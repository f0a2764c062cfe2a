"""What a history or the size of a page could give away."""

GZIP = {"Accept-Encoding": "gzip"}


def encoding(visitor, address):
    visitor.headers = GZIP
    return visitor.get(address).headers["Content-Encoding"]


def test_no_page_with_a_secret_is_compressed(room):
    pupil, here = room.pupil("Bo"), f"rooms/{room.code}"
    hers = [f"{here}/{page}" for page in ("host", "cards", "private-link", "pupils")]
    hers += [room.page_about("Bo").url, room.projector.url, "rooms/sign-out", "sets"]
    assert {encoding(room.teacher, address) for address in hers} == {"identity"}
    assert {encoding(pupil, address) for address in (f"{here}/seat", "join")} == {"identity"}


def test_a_strangers_query_is_not_compressed_beside_a_forms_token(school):
    assert encoding(school.visitor(), "") == "gzip"
    assert encoding(school.visitor(), "?guess=abc") == "identity"


def test_no_address_in_her_history_lets_the_next_user_in(school, room):
    link, shared = room.setting("#private-link").link("#control"), school.visitor()
    history = [shared.get(link).url, shared.press("#take-control").link("#projector")]
    shared.get("rooms/new")
    history.append(shared.press("#new-room", pupils="Zoe Quill\nZoe Quill").url)
    assert b"Zoe Quill" in shared.page.content
    shared.get(link)

    shared.press("#sign-out", on=shared.get("rooms/sign-out"))

    control, projector, draft = map(shared.get, history)
    assert not control.has("#take-control, #classes")
    assert projector.status == 403
    assert b"Zoe Quill" not in draft.content
    assert school.visitor().get(history[1]).status == 200
    shared.get(link)
    assert shared.press("#take-control").has("#start-round")
    assert shared.get(history[1]).status == 200


def test_a_card_that_signs_out_the_last_pupil_makes_safari_forget_them(school):
    room, tablet = school.room(pupils="Ann Lee\nBo Ray"), school.visitor()
    ann, bo = (
        card["data-private-code"]
        for card in room.teacher.get(f"rooms/{room.code}/cards").soup.select("[data-private-code]")
    )
    tablet.headers = {"User-Agent": "Mozilla/5.0 (iPad) AppleWebKit/605.1.15 Safari/604.1"}
    assert [tablet.join(code).has("#signing-out") for code in (ann, ann, bo)] == [0, 0, 1]
    tablet.press("main a")
    assert tablet.press("main a").text("#name") == "Bo Ray"


def test_a_race_leads_to_the_pupils_private_code(room):
    (pupil,) = room.race("Bo")
    assert pupil.press("#my-code").text("#own-code") == room.codes["Bo"].replace("-", "")


def test_a_form_cannot_be_sent_again_after_signing_out(school):
    teacher = school.room().teacher
    form = teacher.get("rooms/new")
    teacher.press("#sign-out", on=teacher.get("rooms/sign-out"))
    assert b"Zoe" not in teacher.press("#new-room", on=form, pupils="Zoe\nZoe").content


def test_she_still_knows_a_pupil_who_changes_their_name_after_a_round(room):
    (ann,) = room.race("Ann")
    for name in ("Zed", "Yan"):
        ann.press("#rename", on=ann.get(f"rooms/{room.code}/name"), name=name)
    assert room.press("#roster").text("#seats") == "Yan was Ann"
