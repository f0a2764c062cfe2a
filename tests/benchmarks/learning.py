"""The course and the review: right by an outside judge, and what their pages cost."""

from itertools import cycle
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import process_time
from urllib.parse import urlsplit

from tests.benchmarks.figures import Figure, ratio
from tests.benchmarks.stage import half_played, presses
from tests.learn.judge import faulty_puzzles, judgements
from tests.learn.pupil import wrong_cells
from tests.pages import GRAPHICAL, AppVisitor, filled_in
from webapp import create_app
from webapp.puzzles.dealer import deal_puzzle
from webapp.solver.budget import Budget
from webapp.solver.skills import Skill

PUZZLES = 2000
GAMES = 500


def measure():
    rng = Random(1)
    dealing = {
        skill: quantiles([cost(deal_puzzle, skill, rng, Budget()) for _ in range(300)], n=20)[-1]
        for skill in Skill
    }
    detail = ", ".join(f"{skill} {took:.0f}" for skill, took in dealing.items())
    yield Figure(
        "Dealing a puzzle of the hardest skill, p95", max(dealing.values()), "ms", 100, detail
    )
    with TemporaryDirectory() as folder:
        yield from pages(create_app({"DATA_DIR": folder}))

    faulty = sum(len(faulty_puzzles(skill, PUZZLES)) for skill in Skill)
    yield Figure("Puzzles that the outside judge faults", faulty, f"of {PUZZLES * len(Skill)}", 0)
    pairs = list(judgements(GAMES))
    differ = sum(ours != theirs for ours, theirs in pairs)
    yield Figure("Judgements that differ from its", differ, f"of {len(pairs)}", 0, f"{GAMES} games")


def cost(call, *arguments):
    started = process_time()
    call(*arguments)
    return 1000 * (process_time() - started)


def pages(app):
    """What the pages of the course and of a review cost, beside an Expert move."""
    player, pupil = AppVisitor(app, headers=GRAPHICAL), AppVisitor(app, headers=GRAPHICAL)
    player.start("expert")
    player.click(8, 15)
    player.win()
    reviewed = player.press("#review")
    steps = cycle(link["href"] for link in reviewed.soup.select("#judged a"))
    player.headers = {}
    player.start("expert")
    form = half_played(player).page.one("#moves")
    player.headers, flags = GRAPHICAL | {"Accept-Encoding": "gzip"}, presses(player.page)

    def fetch(url):
        assert player.send("GET", url).status == 200

    took = {name: [] for name in ("move", "puzzle", "answer", "step")}
    for skill in list(Skill) * 30:
        puzzle = pupil.get(f"learn/{skill}")
        posted = pupil.client.post(urlsplit(puzzle.url).path, data=_a_wrong_tick(puzzle))
        took["move"].append(
            cost(player.send, "POST", form["action"], filled_in(form) | next(flags))
        )
        took["puzzle"].append(cost(fetch, puzzle.url))
        took["answer"].append(cost(fetch, posted.location))
        took["step"].append(cost(fetch, next(steps)))
    move, *others = map(median, took.values())
    for name, ours in zip(("A puzzle", "Its answer", "A step in a review"), others, strict=True):
        yield ratio(name, ours, "Expert move", move, 3)
    detail = f"{len(reviewed.soup.select('#judged li'))} moves"
    yield Figure("Opening an Expert review", cost(fetch, reviewed.url), "ms", 1000, detail)


def _a_wrong_tick(puzzle):
    return filled_in(puzzle.one("#puzzle")) | {"cell": wrong_cells(puzzle)[0]}
