from itertools import islice

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hanoi_core import HanoiError, Move, best_move, minimum, solve
from hanoi_core.puzzle.position import from_pegs, tower
from hanoi_core.puzzle.solver import position_after
from tests.core import oracle


@pytest.mark.parametrize("discs", range(1, 8))
def test_agrees_with_a_search_on_every_position(discs):
    goal = oracle.tower_on_c(discs)
    distances = oracle.distances_from(goal)
    assert len(distances) == 3**discs
    for position, distance in distances.items():
        assert minimum(position) == distance
        assert oracle.replay(position, solve(position)) == (goal, distance)
        if distance:
            assert distances[oracle.step(position, *best_move(position))] == distance - 1


@pytest.mark.parametrize("discs", range(1, 6))
def test_agrees_with_a_search_on_every_pair(discs):
    for start in oracle.distances_from(oracle.tower_on_c(discs)):
        for goal, distance in oracle.distances_from(start).items():
            assert minimum(start, goal) == distance
            assert oracle.replay(start, solve(start, goal)) == (goal, distance)


def test_the_largest_disc_may_move_twice():
    assert minimum(((3,), (2, 1), ()), ((2, 1), (3,), ())) == 5


def test_zero_discs_need_no_move():
    assert (minimum(0), list(solve(0)), best_move(0)) == (0, [], None)


def test_a_huge_solution_is_lazy():
    assert list(islice(solve(64), 2)) == [Move(0, 1), Move(0, 2)]
    assert best_move(1000) == Move(0, 1)


places = st.lists(st.integers(0, 2), min_size=64, max_size=64).map(from_pegs)


@given(places, places)
def test_the_best_move_shortens_any_64_disc_route_by_one(start, goal):
    assert minimum(start, goal) == minimum(goal, start)
    if start != goal:
        reached = oracle.step(start, *best_move(start, goal))
        assert minimum(reached, goal) == minimum(start, goal) - 1


@pytest.mark.parametrize("discs", range(7))
def test_the_bits_give_each_position_of_the_solution(discs):
    position = tower(discs)
    for played, move in enumerate(solve(discs), 1):
        position = oracle.step(position, *move)
        assert position_after(discs, played) == position
    assert position == oracle.tower_on_c(discs)


@pytest.mark.parametrize(
    "start", [-1, 1001, 2.5, "3", ((1, 2), (), ()), ((2,), (), ()), ((1,), ()), ((-1,), (), ())]
)
def test_a_bad_start_is_refused_at_once(start):
    with pytest.raises(HanoiError):
        solve(start)
