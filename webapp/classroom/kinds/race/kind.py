"""What a race does at each step of a round."""

from sqlite3 import Connection

from flask import render_template, request
from flask.typing import ResponseReturnValue

from webapp.board_page.cells import Drawing, draw
from webapp.classroom.boards.forms import BoardForm
from webapp.classroom.boards.opening import deal_opening
from webapp.classroom.boards.screens import pupils_page, watched
from webapp.classroom.db.connection import get_db
from webapp.classroom.kinds.race import mistakes, play, store
from webapp.classroom.kinds.race.forms import RaceForm
from webapp.classroom.kinds.race.game import Mirror, RaceGame, result_of
from webapp.classroom.kinds.race.options import OnMine, RaceOptions, RankBy
from webapp.classroom.rooms.room import Pupil
from webapp.classroom.rounds.activity import Activity
from webapp.classroom.rounds.findings import Findings
from webapp.classroom.rounds.kind import Description, Kind
from webapp.classroom.rounds.results import Result, RoundLine
from webapp.classroom.rounds.round import Round
from webapp.classroom.rounds.rules import Rules
from webapp.classroom.rounds.seat import Entry
from webapp.game.packing import unpack_board
from webapp.game_review import review_of
from webapp.web.addresses import this_path
from webapp.words.labels import board_name, duration, share
from webapp.words.language import _


class Race(Kind):
    name = "race"
    forms = (BoardForm, RaceForm)
    findings_outlast_pupils = True

    def offer(self) -> tuple[str, str]:
        return _("Race"), _("Everyone on the same board.")

    def describe(self, rules: Rules) -> Description:
        options = RaceOptions.read(rules.options)
        ranking, scoring = options.rank_by.words
        return Description(
            name=f"{board_name(options.size)} · {ranking}",
            task=board_name(options.size),
            scoring=scoring,
            score_name=_("Score") if options.rank_by is RankBy.CARE else _("Cells cleared"),
            finished=_("You cleared the board!"),
            out=_("You hit a mine."),
            review=_("Review your board"),
            ranked_by=options.rank_by,
            # Under Care, a point for finishing would let a blind finisher draw level again.
            rewards_finishing=options.rank_by is RankBy.SPEED,
        )

    def deal(self, rules: Rules) -> bytes:
        options = RaceOptions.read(rules.options)
        return deal_opening(options.size, survives_mines=options.on_mine is OnMine.PENALTY)

    def enter(self, db: Connection, round_: Round, pupil: Pupil) -> tuple[Result, Activity]:
        # Pupils who joined one after another, as neighbours tend to, get different mirrors.
        options, opening = RaceOptions.read(round_.rules.options), unpack_board(round_.material)
        mirror = Mirror.for_seat(store.count_games(db, round_) if options.is_mirrored else 0)
        board = mirror.board(opening)
        store.save_game(db, round_, pupil, RaceGame(board, mirror))
        result = result_of(board, opening, options, 0)
        return result, Activity().counting(cleared=opening.cleared, mines_hit=0)

    def page(self, entry: Entry) -> ResponseReturnValue:
        game = store.game_of(get_db(), entry.round, entry.pupil)
        options, hits = RaceOptions.read(entry.round.rules.options), game.board.hit.bit_count()
        points, seconds = hits * options.points_a_mine, hits * options.seconds_a_mine
        penalty = f"−{points}" if points else f"+{duration(seconds)}" if seconds else ""
        return pupils_page(entry, game, {"has_coach": options.coach, "penalty": penalty})

    def play(self, entry: Entry) -> ResponseReturnValue:
        return play.play(entry)

    def figures(self, result: Result, activity: Activity) -> dict[str, str]:
        return {
            _("Progress"): share(result.percent / 100),
            _("Mines hit"): str(activity.counts.get("mines_hit", 0)),
        }

    def review(
        self, db: Connection, round_: Round, pupil: Pupil, line: RoundLine, *, for_teacher: bool
    ) -> str:
        activity, result, game = line.activity, line.result, store.game_of(db, round_, pupil)
        given = game.mirror.board(unpack_board(round_.material)).opened
        if result.seconds:
            penalty = RaceOptions.read(round_.rules.options).seconds_a_mine
            seconds = result.seconds - penalty * game.board.hit.bit_count()
        else:
            seconds = max(activity.advanced - (activity.began or 0), 0)
        move, tells = request.args.get("move", type=int), for_teacher or "tell" in request.args
        return render_template(
            "classroom/kinds/race/review.html",
            review=review_of(game.board, game.log, given, seconds, move, tells=tells),
            drawing=draw(game.board.revealed(), {}),
            move_url=this_path(round=request.args.get("round"), move=""),
        )

    def watch(self, db: Connection, round_: Round, pupil: Pupil) -> str:
        return watched(store.game_of(db, round_, pupil).board)

    def findings(self, db: Connection, round_: Round) -> Findings:
        return mistakes.findings_of(db, round_)

    def heat_map(self, db: Connection, round_: Round) -> Drawing | None:
        return mistakes.heat_map_of(db, round_)
