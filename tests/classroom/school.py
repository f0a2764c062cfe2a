"""A teacher's side of a lesson, in few words."""

from contextlib import closing

from tests.pages import AppVisitor
from webapp.game.packing import unpack_board


class School:
    LAYOUT = "..*... ...... .....* ...... ..*..*"
    # What the first pupil to join sees. The others get it mirrored.
    OPENING = (".1####", ".1111#", "....1#", ".1112#", ".1####")

    def __init__(self, app):
        self.app = app

    def visitor(self, **options):
        return AppVisitor(self.app, **options)

    def room(self, **fields):
        size = {"level": "custom", "rows": 5, "columns": 6, "mines": 4}
        size = {} if fields.get("level", "custom") != "custom" else size
        return Room(self, {**size, "rank_by": "speed"} | fields)


class Room:
    def __init__(self, school, fields):
        self.school = school
        self.teacher = school.visitor()
        self.code = self.teacher.open_room(**fields)
        self.url = self.teacher.page.url

    @property
    def host_page(self):
        return self.teacher.get(self.url)

    @property
    def projector(self):
        return self.school.visitor().get(self.host_page.link("#projector"))

    @property
    def standings(self):
        """The projector's table, with everyone shown."""
        self.press("#show-everyone")
        return self.projector.texts("#scoreboard tbody tr")

    @property
    def marks(self):
        rows = self.press("#marks").soup.select("table#marks tbody tr")
        return {
            row.th.get_text(): [td["data-mark"] for td in row.select("[data-mark]")] for row in rows
        }

    @property
    def codes(self):
        cards = self.press("#cards").soup.select("[data-private-code]")
        return {card.get_text(): card["data-private-code"] for card in cards}

    def setting(self, selector, **fields):
        return self.teacher.press(selector, on=self.press("#settings"), **fields)

    def with_card(self, name):
        pupil = self.school.visitor()
        pupil.join(self.codes[name])
        return pupil

    def round_page(self, number):
        return self.teacher.get(f"rooms/{self.code}/rounds/{number}")

    @property
    def results(self):
        """The teacher's rank, name and time for each pupil in this round."""
        page = self.host_page
        columns = (page.texts(f"#pupils tbody {part}") for part in (".rank", "th a", ".time"))
        return list(zip(*columns, strict=True))

    def lucky_guess(self, page):
        """A safe cell that nothing proves, for the first pupil, whose board is not mirrored."""
        query = """SELECT material FROM rounds JOIN rooms ON rooms.id = room_id
                   WHERE code = ? ORDER BY number DESC"""
        with closing(self.school.app.extensions["rooms"].connect()) as db:
            board = unpack_board(db.execute(query, (self.code,)).fetchone()[0])
        safe = set(board.size.grid.cells(board.size.grid.all & ~board.mines))
        return min(safe & set(page.showing("#")) - set(page.certain()[0]))

    def remove(self, name):
        self.page_about(name)
        question = self.teacher.press("#ask-to-remove")
        self.teacher.press("#remove")
        return question

    def press(self, selector, **fields):
        return self.teacher.press(selector, on=self.host_page, **fields)

    def pupil(self, name=""):
        pupil = self.school.visitor()
        pupil.join(self.code, name)
        return pupil

    def page_about(self, name):
        return self.teacher.press(f"#seats a:contains('{name}')", on=self.press("#roster"))

    def race(self, *names):
        """Seat these pupils, start a round, and show each their board."""
        pupils = [self.pupil(name) for name in names]
        self.start(*pupils)
        return pupils

    def start(self, *pupils, **fields):
        self.press("#start-round", **fields)
        for pupil in pupils:
            pupil.reload()


def connect_with(app, pragma, monkeypatch):
    """Have every new connection to the class database start with this setting."""
    database = app.extensions["rooms"]
    connect = database.connect

    def connect_and_set():
        db = connect()
        db.execute(pragma)
        return db

    monkeypatch.setattr(database, "connect", connect_and_set)
