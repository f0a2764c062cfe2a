"""What a puzzle round does at each step of a round."""

from collections.abc import Collection
from sqlite3 import Connection

from flask import render_template, request
from flask.typing import ResponseReturnValue

from webapp.classroom.db.connection import get_db
from webapp.classroom.kinds.puzzles import ladder, own_set, play, store
from webapp.classroom.kinds.puzzles.forms import PuzzlesForm
from webapp.classroom.kinds.puzzles.ladder import POOL_SIZE, Pool, Served
from webapp.classroom.kinds.puzzles.options import PuzzleOptions
from webapp.classroom.rooms.room import Pupil
from webapp.classroom.rounds.activity import Activity
from webapp.classroom.rounds.findings import ClassQuestion, Findings
from webapp.classroom.rounds.kind import Description, Kind
from webapp.classroom.rounds.results import Result, RoundLine
from webapp.classroom.rounds.round import Round
from webapp.classroom.rounds.rules import Rules
from webapp.classroom.rounds.seat import Entry
from webapp.puzzle_page.answer import answer_to, solution_panels
from webapp.puzzle_page.question import Submission, question_of, reply_to
from webapp.puzzles.packing import pack_puzzles, unpack_puzzles
from webapp.puzzles.puzzle import Puzzle
from webapp.solver.skills import Skill
from webapp.web.addresses import this_path
from webapp.words.language import _, ngettext, sentences
from webapp.words.skills import skill_name, topic


def _scoring(skills: Collection[Skill]) -> str:
    """Return how answers score in a round that has these skills, and no others."""
    gains, losses = sorted(map(ladder.for_right, skills)), sorted(map(ladder.for_wrong, skills))
    right = _("A right answer scores {points}.", points=gains[0])
    if gains[0] < gains[-1]:
        right = _(
            "A right answer scores {least} to {most}, more for a harder skill.",
            least=gains[0],
            most=gains[-1],
        )
    wrong = _("A wrong one loses {points}.", points=losses[0])
    if losses[0] < losses[-1]:
        wrong = _(
            "A wrong one loses {wrong}, or {guess} in “{skill}”.",
            wrong=losses[0],
            guess=losses[-1],
            skill=skill_name(Skill.ODDS),
        )
    return sentences(right, wrong)


class Puzzles(Kind):
    name = "puzzles"
    forms = (PuzzlesForm,)

    def offer(self) -> tuple[str, str]:
        return _("Puzzles"), _("Each pupil at their own level, or your own questions.")

    def suggest(self, last: Rules) -> Rules:
        return own_set.with_her_set(last)

    def describe(self, rules: Rules) -> Description:
        options = PuzzleOptions.read(rules.options)
        return Description(
            name=" · ".join(
                [_("Puzzles"), options.set_title or topic(options.skill, options.asks)]
            ),
            task=ngettext("{n} puzzle", "{n} puzzles", options.length or 0),
            scoring=_scoring(options.skills),
            score_name=_("Score"),
            finished=_("You have finished!"),
            review=_("Review your answers"),
            can_be_finished=bool(options.length),
            counts=bool(options.length),
            skills=options.skills,
        )

    def deal(self, rules: Rules) -> bytes:
        options = PuzzleOptions.read(rules.options)
        if options.set_id:
            return own_set.deal(options)
        return pack_puzzles(Pool(options.skill, 0).dealt(options))

    def enter(self, db: Connection, round_: Round, pupil: Pupil) -> tuple[Result, Activity]:
        store.serve(db, round_, pupil, play.next_puzzle(round_, pupil, Activity(), []))
        return Result(), Activity()

    def enter_again(
        self, db: Connection, round_: Round, pupil: Pupil, earlier: Activity
    ) -> tuple[Result, Activity]:
        activity = Activity().counting(passed=earlier.counts.get("passed", 0) + earlier.tried)
        store.erase_answers(db, round_, pupil)
        store.serve(db, round_, pupil, play.next_puzzle(round_, pupil, activity, []))
        return Result(), activity

    def page(self, entry: Entry) -> ResponseReturnValue:
        served = store.latest(get_db(), entry.round, entry.pupil)
        query = entry.query | {"puzzle": served.number}
        is_sent_back = all(request.args.get(name) == str(value) for name, value in query.items())
        sent = reply_to(served.puzzle, request.args) if is_sent_back else Submission()
        page = render_template(
            "classroom/kinds/puzzles/puzzle.html",
            question=question_of(served.puzzle, sent),
            action=this_path(**query),
            is_easier=_is_easier(entry, served),
            **_task_bar(entry, served.number),
        )
        return page, 422 if sent.refusal else 200

    def play(self, entry: Entry) -> ResponseReturnValue:
        return play.answer(entry)

    def answer_page(self, entry: Entry, number: int) -> ResponseReturnValue | None:
        served = store.numbered(get_db(), entry.round, entry.pupil, number)
        if not served or served.reply is None:
            return None
        next_skill = store.latest(get_db(), entry.round, entry.pupil).puzzle.skill
        options = PuzzleOptions.read(entry.round.rules.options)
        is_new = next_skill != served.puzzle.skill and not options.asks
        return render_template(
            "classroom/kinds/puzzles/answer.html",
            answer=answer_to(served.puzzle, served.reply),
            next_skill=next_skill if entry.can_play and is_new else None,
            **_task_bar(entry, number),
        )

    def figures(self, result: Result, activity: Activity) -> dict[str, str]:
        return {_("Right answers"): f"{activity.right}/{activity.tried}"}

    def review(
        self, db: Connection, round_: Round, pupil: Pupil, line: RoundLine, *, for_teacher: bool
    ) -> str:
        rights = store.rights(db, round_, pupil)
        first_wrong = rights.index(False) + 1 if False in rights else 1
        number = request.args.get("answer", first_wrong, int)
        served = store.numbered(db, round_, pupil, number) if number <= len(rights) else None
        return render_template(
            "classroom/kinds/puzzles/review.html",
            rights=rights,
            number=number,
            activity=line.activity,
            answer=answer_to(served.puzzle, served.reply) if served and served.reply else None,
        )

    def watch(self, db: Connection, round_: Round, pupil: Pupil) -> str:
        served = store.latest(db, round_, pupil)
        last = store.numbered(db, round_, pupil, served.number - 1)
        return render_template(
            "classroom/kinds/puzzles/watch.html",
            question=question_of(served.puzzle),
            steps=solution_panels(served.puzzle),
            last=answer_to(last.puzzle, last.reply) if last and last.reply else None,
        )

    def findings(self, db: Connection, round_: Round) -> Findings:
        lacking, questions = store.pupils_wrong_by_skill(db, round_), []
        for skill, place, wrong in store.most_missed(db, round_):
            puzzle = _puzzle_at(db, round_, skill, place)
            questions.append(ClassQuestion(f"{skill}-{place}", puzzle, wrong))
        questions.sort(key=lambda q: (-q.pupils, -lacking[q.puzzle.skill]))
        return Findings(bool(lacking), lacking, questions)


def _puzzle_at(db: Connection, round_: Round, skill: Skill, place: int) -> Puzzle:
    options = PuzzleOptions.read(round_.rules.options)
    if options.set_id:
        return unpack_puzzles(round_.material)[place]
    number, index = divmod(place, POOL_SIZE)
    return store.puzzles_in(db, round_, Pool(options.skill if options.pinned else skill, number))[
        index
    ]


def _is_easier(entry: Entry, served: Served) -> bool:
    """Return whether the pupil got this puzzle because the last ones were too hard."""
    options = PuzzleOptions.read(entry.round.rules.options)
    if options.pinned or options.set_id or served.place < 0:
        return served.place < 0
    last = store.numbered(get_db(), entry.round, entry.pupil, served.number - 1)
    return last is not None and served.puzzle.skill.level < last.puzzle.skill.level


def _task_bar(entry: Entry, number: int) -> dict[str, object]:
    """Return what the bar above a puzzle or its answer shows."""
    title = _("Puzzle {number}", number=number)
    if length := PuzzleOptions.read(entry.round.rules.options).length:
        title = _("Puzzle {number} of {count}", number=number, count=length)
    return {
        "title": title,
        "number": number,
        "entry": entry,
        "seat": entry.seat,
    }
