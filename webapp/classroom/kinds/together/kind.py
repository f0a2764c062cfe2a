"""What Together does at each step of a round."""

from sqlite3 import Connection

from flask import request
from flask.typing import ResponseReturnValue

from webapp.classroom.boards.company import company_frame
from webapp.classroom.boards.forms import BoardForm
from webapp.classroom.boards.opening import deal_opening, size_in
from webapp.classroom.boards.screens import pupils_page, watched
from webapp.classroom.db.connection import get_db
from webapp.classroom.kinds.together import play, screens, store
from webapp.classroom.rooms.room import Pupil
from webapp.classroom.rounds.activity import Activity
from webapp.classroom.rounds.kind import CannotDeal, Description, Kind
from webapp.classroom.rounds.results import Result, RoundLine
from webapp.classroom.rounds.round import Round
from webapp.classroom.rounds.rules import Rules
from webapp.classroom.rounds.seat import Entry
from webapp.words.labels import board_name, share
from webapp.words.language import _


class Together(Kind):
    name = "together"
    forms = (BoardForm,)

    def offer(self) -> tuple[str, str]:
        return _("Together"), _("One board and three lives for each team.")

    def describe(self, rules: Rules) -> Description:
        board = board_name(size_in(rules.options))
        return Description(
            name=f"{board} · {self.offer()[0]}",
            task=board,
            scoring=_("You share one board, its flags and three lives."),
            score_name=_("Progress"),
            finished=_("You cleared the board together!"),
            out=_("That was the last life."),
            review=_("See who cleared what"),
            ranked_by="",
            is_shared=True,
        )

    def deal(self, rules: Rules) -> bytes:
        if rules.days:
            raise CannotDeal("days", _("A team plays Together at one time, so it is not homework."))
        return deal_opening(size_in(rules.options), survives_mines=True)

    def enter(self, db: Connection, round_: Round, pupil: Pupil) -> tuple[Result, Activity]:
        store.join(db, round_, pupil, (pupil.team or 0) if round_.rules.teams else 0)
        board = store.game_of(db, round_, pupil).board
        # Someone who comes after the end has no time of their own.
        result = play.result_of(board, round_)._replace(seconds=None)
        return result, Activity().counting(cleared=0, mines_hit=0)

    def page(self, entry: Entry) -> ResponseReturnValue:
        game = store.game_of(get_db(), entry.round, entry.pupil)
        extras = {"company": screens.company_of(entry, game), "opened": game.board.opened}
        template = "classroom/kinds/together/board.html"
        return pupils_page(entry, game, extras, template, saw=game.others_changes)

    def play(self, entry: Entry) -> ResponseReturnValue:
        return play.play(entry)

    def live(self, entry: Entry) -> ResponseReturnValue:
        game = store.game_of(get_db(), entry.round, entry.pupil)
        if "opened" in request.args:
            return screens.layer(entry, game)
        return company_frame(screens.company_of(entry, game))

    def figures(self, result: Result, activity: Activity) -> dict[str, str]:
        return {
            _("Progress"): share(result.percent / 100),
            _("Cells cleared"): str(activity.counts.get("cleared", 0)),
        }

    def review(
        self, db: Connection, round_: Round, pupil: Pupil, line: RoundLine, *, for_teacher: bool
    ) -> str:
        return screens.ending(db, round_, line.team, store.game_of(db, round_, pupil))

    def watch(self, db: Connection, round_: Round, pupil: Pupil) -> str:
        return watched(store.game_of(db, round_, pupil).board)
