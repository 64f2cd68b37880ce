"""A script is a plan as plain data."""

from hanoi import Move, Rules, State
from hanoi.solution.script import Draft, pegs_in_turn, scripted
from hanoi.solution.sequence import scripted_solution
from tests.helpers.solutions import assert_behaves_as


def test_a_draft_plays_an_entry_from_any_disk_up():
    draft = Draft()
    spread = draft.add(range(2), bytes([1, 2]), [Move(0, 0, 1), Move(1, 0, 2)])
    aside = draft.add(range(2, 3), bytes([3]), [Move(2, 0, 3)])
    draft.add(range(4), bytes([2, 2, 3, 0]), [spread, aside, Move(0, 1, 2)])
    solution = scripted_solution(State.tower(4, pegs=4), Rules.complete(4), draft.finished())
    assert_behaves_as(solution, [Move(0, 0, 1), Move(1, 0, 2), Move(2, 0, 3), Move(0, 1, 2)])
    assert draft.plan(aside.index, 1).steps() == [Move(1, 0, 3)]


def test_parts_of_scripts_are_equal_only_within_one_script():
    one, other = (
        scripted([(1, peg, (), ((0, 0, peg),)), (1, peg, (), ((0, 0),))]) for peg in (1, 2)
    )
    assert one.steps() == one.steps() != other.steps()
    assert one not in one.steps()


def test_the_small_disks_take_their_pegs_in_turn_below_those_that_are_listed():
    found = [list(pegs_in_turn((2, 3), (0, 1), disks)) for disks in range(6)]
    assert found == [[], [1], [0, 1], [2, 0, 1], [2, 3, 0, 1], [2, 3, 2, 0, 1]]


def test_a_script_says_where_alternating_disks_end():
    """This is a stored format."""
    assert scripted([(6, (2, 3), (0,), ())]).landing() == bytes([2, 3, 2, 3, 2, 0])
    assert scripted([(3, 1, (0,), ())]).landing() == bytes([1, 1, 0])
