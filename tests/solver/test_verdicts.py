from itertools import starmap
from random import Random

import pytest

from tests.drawing import board_with, chord, flag, named, open_, played, position_of
from tests.game.oracle import as_bits
from tests.solver.hard import chains, lattice
from tests.solver.oracle import SMALL, check_proof, scattered, true_odds
from webapp.game.grid import Cell
from webapp.solver.budget import LIMIT, Budget
from webapp.solver.odds import odds_of
from webapp.solver.steps import Rule
from webapp.solver.verdicts import BadLuck, Mistake, NeedlessRisk, PoorGuess, verdict_on


def verdict_for(position, row, column, *also_risked, limit=LIMIT):
    hit = as_bits([Cell(row, column)], position.size)
    risked = hit | as_bits(starmap(Cell, also_risked), position.size)
    return verdict_on(position, risked, hit, Budget(limit))


def test_opening_a_provable_mine_is_a_mistake():
    position = position_of("### 121", mines=2)

    verdict = verdict_for(position, 1, 1)

    assert isinstance(verdict, Mistake)
    assert named(verdict.shown.cells, position) == [(1, 1)]
    assert [step.rule for step in verdict.shown.steps] == [Rule.TWO_NUMBERS]


def test_guessing_while_a_cell_was_safe_is_a_needless_risk():
    position = position_of("#1##", mines=1)

    verdict = verdict_for(position, 1, 1)

    assert isinstance(verdict, NeedlessRisk)
    assert (verdict.risk, named(verdict.shown.cells, position)) == (0.5, [(1, 4)])


@pytest.mark.parametrize(
    ("view", "mines", "kind", "least"),
    [
        ("#1#####", 2, PoorGuess, 0.25),
        ("#1###", 2, BadLuck, 0.5),
        ("#1#" + "#" * 20, 10, BadLuck, 0.45),
        ("#1#" + "#" * 9, 5, PoorGuess, 4 / 9),
    ],
)
def test_a_forced_guess_is_poor_only_if_over_five_points_above_the_least(view, mines, kind, least):
    verdict = verdict_for(position_of(view, mines), 1, 1)

    assert (type(verdict), verdict.risk, verdict.shown.risk) == (kind, 0.5, least)


def test_a_chord_that_hits_a_provable_mine_is_a_mistake():
    lost = played(board_with("*.* ..."), open_(2, 1), open_(2, 2), open_(2, 3))
    lost = played(lost, flag(1, 2), chord(2, 1))

    verdict = verdict_on(lost.taken_back().position, lost.hit, lost.hit, Budget())

    assert isinstance(verdict, Mistake)
    assert named(verdict.shown.cells, lost) == [(1, 1)]


def test_a_chord_risks_all_its_cells():
    verdict = verdict_for(position_of("1F ##", mines=1), 2, 1, (2, 2))

    assert (type(verdict), verdict.risk) == (PoorGuess, 2 / 3)


def test_a_chord_can_be_sure_to_lose_though_none_of_its_cells_is_certain():
    verdict = verdict_for(position_of("##F 11#", mines=1), 1, 1, (1, 2))

    assert (type(verdict), verdict.risk) == (NeedlessRisk, 1)


def test_a_chord_whose_risk_is_past_the_budget_gets_no_verdict():
    position, counting = position_of("1F ##", mines=1), Budget()
    odds_of(position, counting)

    assert verdict_for(position, 2, 1, (2, 2), limit=counting.spent) is None


def test_a_proof_of_several_steps_marks_every_cell_that_it_relies_on():
    position = position_of("1#1#1###", mines=3)

    proof = verdict_for(position, 1, 6).shown

    assert named(proof.numbers, position) == [(1, 1), (1, 3), (1, 5)]
    assert named(proof.mines_on_the_way, position) == [(1, 2)]
    assert named(proof.safe_on_the_way, position) == [(1, 4)]


def test_a_provable_mine_that_is_flagged_needs_no_step():
    position = position_of("1F1#1###", mines=3)

    proof = verdict_for(position, 1, 6).shown

    assert (len(proof.steps), named(proof.granted, position)) == (2, [(1, 2)])


def test_a_long_proof_keeps_its_last_five_steps():
    proof = verdict_for(chains(30).position, 1, 26).shown

    assert len(proof.steps) == 5
    assert proof.skipped


def test_a_chain_too_long_for_the_easy_rules_is_still_a_mistake():
    assert isinstance(verdict_for(chains(50).position, 1, 26), Mistake)


def test_a_mistake_is_still_found_when_the_odds_are_out_of_reach():
    assert isinstance(verdict_for(position_of("1#1#1###", mines=3), 1, 6, limit=0), Mistake)


def test_a_tangled_position_gets_no_verdict():
    assert verdict_for(lattice(49).position, 25, 25) is None


def test_every_kind_of_verdict_is_borne_out_by_brute_force():
    rng, kinds = Random(1), set()
    for size in SMALL * 300:
        board = scattered(size, rng)
        position, grid = board.position, size.grid
        truth = true_odds(position)
        hit = grid.pick(board.mines & ~board.opened, 1, rng)
        risk, least = truth[grid.first(hit)], min(truth.values())

        verdict = verdict_on(position, hit, hit, Budget())

        kinds.add(type(verdict))
        if isinstance(verdict, Mistake):
            assert (risk, verdict.shown.cells) == (1, hit)
        else:
            assert verdict.risk == float(risk) < 1
        if isinstance(verdict, BadLuck | PoorGuess):
            assert 0 < verdict.shown.risk == float(least)
            if isinstance(verdict, PoorGuess) or not verdict.is_worth_more_risk:
                assert isinstance(verdict, PoorGuess) == (20 * (risk - least) > 1)
        else:
            assert verdict.shown.are_mines == isinstance(verdict, Mistake)
            check_proof(verdict.shown, position)
            kinds.update(step.rule for step in verdict.shown.steps)

    rules = set(Rule) - {Rule.FIRST_OPEN, Rule.DEEP, Rule.DEEP_WITH_TOTAL}
    assert kinds >= {Mistake, NeedlessRisk, PoorGuess, BadLuck, *rules}
