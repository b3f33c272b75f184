"""Checks a function that finds the fewest discs needing more than a given number of moves."""

from hanoi_core.puzzle.solver import first_tower_over, minimum
from hanoi_core.workshop.judge.cases import Fault, Mistakes
from hanoi_core.workshop.judge.checkers.values import function_checker

# An ordinary limit first, on which most mistakes show; then terms of the sequence and the extremes.
LIMITS = (100, 7, 6, 8, 3, 2, 1, 0, 1_000, 1_023, 86_400, 31_536_000, 10**12)


def _is_off_by(fault: Fault, ranks: int) -> bool:
    return fault.returns(first_tower_over(*fault.arguments) + ranks)


_MISTAKES: Mistakes = {
    "term_for_rank": lambda fault: fault.returns(minimum(first_tower_over(*fault.arguments))),
    "stops_on_equality": lambda fault: fault.arguments == (7,) and _is_off_by(fault, -1),
    "reversed_condition": lambda fault: (
        fault.returns(1) and fault.contains("u > limite", "u >= limite")
    ),
    "only_doubles": lambda fault: _is_off_by(fault, 1) and fault.contains("u = 2 * u", "u = u * 2"),
    "formula_one_rank_late": lambda fault: _is_off_by(fault, 1) and fault.contains("u = 2**n - 1"),
}
CHECKER = function_checker(
    "seuil", {(limit,): first_tower_over(limit) for limit in LIMITS}, _MISTAKES
)
