def test_the_heat_map_turns_every_mirror_back(room):
    plain, turned, upside_down, _ = room.race("A", "B", "C", "D")
    plain.click(1, 3)
    turned.click(1, 4)
    upside_down.click(5, 3)
    upside_down.click(1, 6)
    room.press("#end-round")
    page = room.press("#debrief")
    assert page.marked("data-hits", "#heat-map") == {(1, 3): "3", (5, 6): "1"}
    assert page.picture_of("#heat-map") == [".1*1..", ".11111", "....1*", ".11122", ".1*11*"]


def test_the_most_missed_cell_is_shown_as_a_pupil_met_it_and_explained(room):
    _, turned = room.race("A", "B")
    turned.flag(3, 1)
    turned.click(1, 4)
    room.press("#end-round")
    page = room.press("#debrief")
    assert page.picture_of("#most-missed") == [".1####", ".1111#", "....1F", ".1112#", ".1####"]
    assert page.one("#most-missed [data-hint=mine] span")["aria-label"].startswith(
        "Row 1, column 3"
    )
    assert page.text("#coach").startswith("A mistake: the numbers showed that mine. The 1 at (")
    assert page.text("#coach").count("So (1,3) is a mine.") == 1


def test_the_mines_that_the_explanation_counts_on_are_proved_and_marked(room):
    (pupil,) = room.race("A")
    pupil.click(5, 6)
    room.press("#end-round")
    page = room.press("#debrief")
    assert page.texts("#coach li")[0].endswith("So (5,3) is a mine.")
    assert page.has("#most-missed tr:nth-child(5) td:nth-of-type(3)[data-hint=mine]")


def test_a_round_with_no_hit_is_praised(room):
    room.race("A")
    room.press("#end-round")
    page = room.press("#debrief")
    assert "Nobody hit a mine." in page.text()
    assert not page.has("#most-missed")


def test_there_is_no_debrief_while_its_round_runs(school, room):
    room.race("A")
    room.press("#end-round")
    room.start()
    projector = room.host_page.link("#projector")
    assert school.visitor().get(f"{projector}/rounds/1?after=2").has("#heat-map")
    page = school.visitor().get(f"{projector}/rounds/2")
    assert page.alert == "A round's debrief opens once that round has ended."
    assert not page.has("table")
