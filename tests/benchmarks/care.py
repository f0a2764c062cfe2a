"""How seldom a blind clicker keeps up with a careful pupil."""

from random import Random

from webapp.classroom.rules import OnMine

from tests.benchmarks.figures import Figure
from tests.classroom.simulation import share_behind
from webapp.game.sizes import LEVELS


def measure():
    for on_mine, levels, most in ((OnMine.PENALTY, LEVELS, 1), (OnMine.OUT, list(LEVELS)[2:], 10)):
        shares = {n: 100 - 100 * share_behind(LEVELS[n], on_mine, 1000, Random(2)) for n in levels}
        detail = ", ".join(f"{level} {share:.1f}%" for level, share in shares.items())
        name = f"Blind clickers not behind a faultless quarter ({on_mine})"
        yield Figure(name, max(shares.values()), "%", most, detail)
