"""Recognises the mistakes of a function `(n, depart, arrivee, appui)` by what one call does.

Smaller towers have passed, so the fault is in the outermost call. Its steps are written with the
pegs of the usual order: "ABC" is a call for one disc less, and "AC" is a move.
"""

import ast
import re

from hanoi_core.puzzle.rules import CLASSIC
from hanoi_core.workshop.judge.cases import Fault, Mistakes
from hanoi_core.workshop.judge.checkers import common
from hanoi_core.workshop.judge.checkers.games import PEGS, USUAL_ORDER, moves
from hanoi_core.workshop.run.recording import RecordedCall

ROLES = ["depart", "arrivee", "appui"]
CLEAR, CROSS, COVER = "ABC", "AC", "BCA"


def peg_mistakes(function: str) -> Mistakes:
    """Mistakes in the way that `function` names the pegs."""

    def outermost(fault: Fault) -> RecordedCall | None:
        return next((call for call in fault.recording.calls if call.function == function), None)

    def reorders_parameters(fault: Fault) -> bool:
        names = [name for name, _ in call.arguments[1:]] if (call := outermost(fault)) else []
        return names != ROLES and sorted(names) == sorted(ROLES)

    return {
        "quoted_variable": common.quotes_a_variable,
        "bare_peg_name": lambda f: outermost(f) and re.match("NameError: name '[ABC]'", f.error),
        "parameters_reordered": reorders_parameters,
        "fixed_names": _has_fixed_names,
    }


def _has_fixed_names(fault: Fault) -> bool:
    calls = (node for node in ast.walk(fault.tree) if isinstance(node, ast.Call))
    texts = (each.value for call in calls for each in call.args if isinstance(each, ast.Constant))
    is_other_order = fault.arguments[1:] not in ((), tuple(USUAL_ORDER))
    return is_other_order and any(text in PEGS for text in texts)


def recursion_mistakes(function: str) -> Mistakes:
    """Mistakes in the base case or in the three steps of `function`."""

    def depth(fault: Fault) -> int:
        return sum(call.function == function for call in fault.recording.calls)

    def confuses_zero_and_one(fault: Fault) -> bool:
        is_base_case = depth(fault) == 1 and not fault.finding.evidence.failure
        is_wrong = (fault.n, bool(moves(fault))) in ((0, True), (1, False))
        return is_base_case and is_wrong and common.has_one_test_for_zero_and_one(fault)

    def goes_below_zero(fault: Fault) -> bool:
        return common.lacks_base_case(fault) or (
            fault.n == 0 and depth(fault) > 1 and fault.is_stopped
        )

    def begins(fault: Fault, *expected: str) -> bool:
        """Whether its first steps are these. "!ABC" is a call with any other pegs."""
        steps = _steps(fault, function)
        return len(steps) >= len(expected) and all(
            len(step) == 3 and step != each[1:] if each[0] == "!" else step == each
            for step, each in zip(steps, expected, strict=False)
        )

    return {
        "no_base_case": goes_below_zero,
        "zero_and_one_alike": confuses_zero_and_one,
        "move_for_zero": lambda fault: fault.n == 0 and moves(fault) and depth(fault) == 1,
        "same_size": common.keeps_its_size,
        "largest_disc_first": lambda fault: begins(fault, CROSS, CLEAR),
        "largest_disc_last": lambda fault: begins(fault, CLEAR, COVER, CROSS),
        "first_call_roles": lambda fault: begins(fault, f"!{CLEAR}", CROSS),
        "second_call_roles": lambda fault: begins(fault, CLEAR, CROSS, f"!{COVER}"),
        "no_second_call": lambda fault: (
            _steps(fault, function) == [CLEAR, CROSS] and not fault.finding.evidence.failure
        ),
    }


def _steps(fault: Fault, function: str) -> list[str]:
    """What the outermost call does, in order. Empty unless the classic three steps are due."""
    recording, game = fault.recording, fault.finding.evidence.game
    solving = [index for index, call in enumerate(recording.calls) if call.function == function]
    if fault.rules is not CLASSIC or not (game and solving) or game.discs < 2:
        return []
    usual = dict(zip(fault.arguments[1:], USUAL_ORDER, strict=True))
    steps = []
    for index in solving:
        if (call := recording.calls[index]).caller == solving[0]:
            values = [value for _, value in call.arguments]
            pegs = "".join(usual.get(peg, "??") for peg in values[1:])
            steps.append((index + 0.5, pegs if values[:1] == [game.discs - 1] else "?"))
    for claim in game.claims:
        if len(set(recording.stack(claim.origin.call)).intersection(solving)) == 1:
            steps.append((claim.origin.calls_begun, usual[claim.source] + usual[claim.target]))
    return [step for _, step in sorted(steps, key=lambda pair: pair[0])]
