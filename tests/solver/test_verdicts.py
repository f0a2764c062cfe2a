from random import Random

from tests.drawing import board_with, chord, flag, named, open_, played, position_of
from tests.solver.hard import chains, lattice
from tests.solver.oracle import SMALL, follows, scattered, true_odds
from webapp.game.grid import Cell
from webapp.solver.budget import Budget
from webapp.solver.steps import Rule
from webapp.solver.verdicts import BadLuck, Mistake, NeedlessRisk, verdict_on


def verdict_for(position, row, column):
    return verdict_on(position, position.size.grid.only(Cell(row, column)), Budget())


def test_opening_a_provable_mine_is_a_mistake():
    position = position_of("### 121", mines=2)

    verdict = verdict_for(position, 1, 1)

    assert isinstance(verdict, Mistake)
    assert (named(verdict.cell, position), verdict.proof.rule) == ([(1, 1)], Rule.TWO_NUMBERS)


def test_guessing_while_a_cell_was_safe_is_a_needless_risk():
    position = position_of("#1##", mines=1)

    verdict = verdict_for(position, 1, 1)

    assert isinstance(verdict, NeedlessRisk)
    assert (verdict.risk, named(verdict.proof.cells, position)) == (0.5, [(1, 4)])


def test_a_forced_guess_is_bad_luck_and_is_set_beside_the_safest():
    verdict = verdict_for(position_of("#1#####", mines=2), 1, 1)

    assert isinstance(verdict, BadLuck)
    assert (verdict.risk, verdict.safest.risk) == (0.5, 0.25)


def test_a_chord_is_judged_by_the_mine_that_it_hit():
    lost = played(board_with("*.* ..."), open_(2, 1), open_(2, 2), open_(2, 3))
    lost = played(lost, flag(1, 2), chord(2, 1))

    verdict = verdict_on(lost.taken_back().position, lost.hit, Budget())

    assert isinstance(verdict, Mistake)
    assert named(verdict.cell, lost) == [(1, 1)]


def test_a_proof_may_build_on_mines_that_the_player_never_flagged():
    verdict = verdict_for(chains(12).position, 1, 8)

    assert verdict.proof.rule is Rule.TWO_NUMBERS


def test_a_deep_proof_does_not_cite_the_numbers_round_plain_mines():
    position = position_of("3#2.. ##311 ##2##", mines=4)

    proof = verdict_for(position, 3, 4).proof

    assert proof.rule is Rule.DEEP_WITH_TOTAL
    assert [position.size.grid.cell_at(clue.spot) for clue in proof.clues] == [(2, 3), (2, 4)]


def test_a_chain_too_long_for_the_easy_rules_is_still_a_mistake():
    board = chains(50)

    verdict = verdict_for(board.position, 1, 26)

    assert isinstance(verdict, Mistake)
    assert verdict.proof.rule is Rule.DEEP


def test_a_tangled_position_gets_no_verdict():
    assert verdict_for(lattice(49).position, 25, 25) is None


def test_every_kind_of_verdict_is_borne_out_by_brute_force():
    rng, kinds = Random(1), set()
    for size in SMALL * 80:
        board = scattered(size, rng)
        position, grid = board.position, size.grid
        truth = true_odds(position)
        certain = sum(grid.only(cell) for cell, risk in truth.items() if risk == 1)
        hit = grid.pick(board.mines & ~board.opened, 1, rng)
        risk = truth[grid.first(hit)]

        verdict = verdict_on(position, hit, Budget())

        if isinstance(verdict, BadLuck):
            assert 0 < verdict.safest.risk == float(min(truth.values()))
            assert verdict.risk == float(risk) < 1
            kinds.add(BadLuck)
            continue
        if isinstance(verdict, Mistake):
            assert (risk, verdict.cell) == (1, hit)
        else:
            assert verdict.risk == float(risk) < 1
        assert verdict.proof.are_mines == isinstance(verdict, Mistake)
        premises = verdict.proof.premises(grid)
        assert not premises & ~(certain & ~hit)
        assert follows(verdict.proof, position, premises=premises)
        kinds.add((type(verdict), verdict.proof.rule))

    rules = set(Rule) - {Rule.FIRST_OPEN}
    assert kinds == {BadLuck} | {(kind, r) for kind in (Mistake, NeedlessRisk) for r in rules}
