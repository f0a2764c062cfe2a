from hypothesis import given

from tests.drawing import named, position_of
from tests.solver.oracle import check_proof, small_games
from webapp.solver.budget import Budget
from webapp.solver.chains import EASIEST_FIRST, Chain
from webapp.solver.clues import knowledge_of
from webapp.solver.odds import odds_of
from webapp.solver.proofs import Certain, Proof, proof_of


def followed(position, rules=EASIEST_FIRST):
    chain = Chain(knowledge_of(position), rules)
    chain.follow(Budget())
    return chain


def test_a_chain_uses_only_the_rules_that_it_is_given():
    position = position_of("##### 11###", mines=1)

    known = [followed(position, EASIEST_FIRST[:count]).knowledge for count in (1, 2, 3)]

    assert [len(named(each.safe, position)) for each in known] == [0, 2, 6]


@given(small_games)
def test_all_that_a_chain_decides_is_proved_by_steps_that_are_all_needed(board):
    position = board.position

    for steps in followed(position).ways_to(position.unopened):
        check_proof(Proof(steps, known=position.showing("X")), position)


@given(small_games)
def test_any_certain_cell_can_be_proved(board):
    position, grid = board.position, board.size.grid
    odds = odds_of(position, Budget())

    for cell in map(grid.only, grid.cells(odds.safe | odds.mines)):
        wanted = Certain(odds.safe & cell, odds.mines & cell)
        proof = proof_of(knowledge_of(position), wanted, Budget())

        assert proof.cells == cell
        check_proof(proof, position)
