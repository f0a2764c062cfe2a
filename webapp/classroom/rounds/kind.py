"""The protocol that every kind of round follows. docs/developing.md has a worked example."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from sqlite3 import Connection
from typing import Any, ClassVar, NamedTuple, Protocol

from flask.typing import ResponseReturnValue

from webapp.board_page.cells import Drawing
from webapp.classroom.rooms.room import Pupil
from webapp.classroom.rounds.activity import Activity
from webapp.classroom.rounds.findings import Findings
from webapp.classroom.rounds.results import Result, RoundLine
from webapp.classroom.rounds.round import Round
from webapp.classroom.rounds.rules import Rules
from webapp.classroom.rounds.seat import Entry
from webapp.solver.skills import Skill
from webapp.web.forms import Form


class CannotDeal(Exception):
    """The rules make no round. The reason is for the teacher, and is shown beside the field."""

    def __init__(self, field_name: str, reason: str) -> None:
        super().__init__(reason)
        self.field_name = field_name


class Description(NamedTuple):
    """What the pages say about a round, in the reader's language, and how it is ranked."""

    name: str  # Such as "Beginner · Care".
    task: str  # What there is to do, such as "10 puzzles".
    scoring: str  # A sentence.
    score_name: str  # The heading of the score's column.
    finished: str  # What a pupil who finishes is told.
    out: str = ""  # What a pupil is told who is out, in a kind that can put them out.
    review: str = ""  # The label of a pupil's link to `Kind.review`, if there is one.
    ranked_by: str = "score"  # A fixed word, for the CSV file.
    can_be_finished: bool = True
    rewards_finishing: bool = False  # With one point more.
    is_shared: bool = False  # Each team has one result, and the round gives no ranks or marks.
    counts: bool = False  # Towards the marks, until she says otherwise. Homework always does.
    skills: Sequence[Skill] = (Skill.SAFE,)  # That it takes. Whoever finishes gets a harder one.


class OptionsForm(Form):
    """Some of the teacher's choices for a kind of round. It is a part of `RoundForm`."""

    template: ClassVar[str]  # It draws the fields, and gets this as `form`.

    @classmethod
    def values_from(cls, options: Mapping[str, Any]) -> dict[str, Any]:
        """Return what the fields start with, from the options last chosen. There may be none."""
        return dict(options)

    def options(self, *, is_homework: bool) -> dict[str, Any]:
        """Return the options that the fields choose, fit for JSON, or raise `CannotDeal`."""
        return dict(self.data)


class Kind(Protocol):
    """A kind of round. Subclass this, and write at least the abstract methods.

    Its templates are in templates/classroom/kinds/NAME/.
    """

    name: str  # It is stored with each round, and is the value of the form's `kind`.

    # The teacher's choices. Kinds may share a form, which her page then draws once.
    forms: tuple[type[OptionsForm], ...] = ()

    # Whether `findings` stay the same when a pupil is deleted. If not, they are stored first.
    findings_outlast_pupils: bool = False

    @abstractmethod
    def offer(self) -> tuple[str, str]:
        """Return the kind's title and a line about it, for the teacher's form."""

    def suggest(self, last: Rules) -> Rules:
        """Return the rules that her form starts with, given those that she chose last."""
        return last

    @abstractmethod
    def describe(self, rules: Rules) -> Description:
        """Return what the pages say about a round with these rules."""

    # Playing

    @abstractmethod
    def deal(self, rules: Rules) -> bytes:
        """Return what becomes `Round.material`, or raise `CannotDeal`. It may be slow."""

    def enter(self, db: Connection, round_: Round, pupil: Pupil) -> tuple[Result, Activity]:
        """Give a pupil what they start with, and return how they stand before any move."""
        return Result(), Activity()

    def enter_again(
        self, db: Connection, round_: Round, pupil: Pupil, earlier: Activity
    ) -> tuple[Result, Activity]:
        """Erase a pupil's work, and give them another go."""
        return self.enter(db, round_, pupil)

    @abstractmethod
    def page(self, entry: Entry) -> ResponseReturnValue:
        """Return the page of a pupil who can play. Its form posts to `this_path(**entry.query)`."""

    @abstractmethod
    def play(self, entry: Entry) -> ResponseReturnValue:
        """Play the posted move, and redirect.

        Do any slow work first. Then, inside `writing()`, read the entry again with
        `entry_for_press`, and save with `lifecycle.record`. A result needs a `mark`, or its pupil
        counts as absent.
        """

    def answer_page(self, entry: Entry, number: int) -> ResponseReturnValue | None:
        """Return the page about one of a pupil's answers, for `?answered=NUMBER`."""
        return None

    def live(self, entry: Entry) -> ResponseReturnValue | None:
        """Return a frame of the pupil's page that shows others' moves, for `Seat.live_url`."""
        return None

    # Looking back, and looking on

    def figures(self, result: Result, activity: Activity) -> dict[str, str]:
        """Return what the pupil and the teacher see beside the score, by its heading."""
        return {}

    def review(
        self, db: Connection, round_: Round, pupil: Pupil, line: RoundLine, *, for_teacher: bool
    ) -> str:
        """Return HTML that goes over a pupil's moves or answers, for them or for the teacher."""
        return ""

    def watch(self, db: Connection, round_: Round, pupil: Pupil) -> str:
        """Return HTML that shows the teacher what this pupil is looking at."""
        return ""

    def findings(self, db: Connection, round_: Round) -> Findings:
        """Return what the class got wrong. The debrief stores it, so it may be slow."""
        return Findings()

    def heat_map(self, db: Connection, round_: Round) -> Drawing | None:
        """Return a picture of where the class went wrong, for the end of the debrief."""
        return None
