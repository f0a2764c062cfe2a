"""Moving through a ready lesson."""


def step_of(room):
    return room.host_page.one("#teaching")["data-step"]


def skip_to(room, kind):
    page = room.host_page
    while page.one("#teaching")["data-step"] != kind:
        page = room.teacher.press("#skip" if page.has("#skip") else "#next", on=page)
