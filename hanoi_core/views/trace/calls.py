"""A run of a program, step by step: its line, its call stack, its call tree and its board.

The lesson's `hanoi` and a pupil's own program are both shown through this view.
"""

from collections.abc import Sequence
from typing import NamedTuple, TypedDict

from hanoi_core.puzzle.position import PEG_NAMES, Position
from hanoi_core.views.board import BoardView, board_view

NO_CALL = -1  # the caller of an outermost call
_PUNCTUATION = str.maketrans("", "", '",)')


class Transfer(NamedTuple):
    """What a call is asked to do: carry the smallest `discs` discs to another peg."""

    discs: int
    source: int
    target: int


class Call(NamedTuple):
    """Calls are listed as they begin, so a caller always comes before the calls that it makes."""

    label: str  # as one would type it
    caller: int
    line: int  # the caller's line, where it waits
    transfer: Transfer | None
    result: str = ""  # what it returns, in a view without a board


class TraceStep(NamedTuple):
    call: int
    line: int
    moves: int  # how many have been played
    caption: str


class CallView(TypedDict):
    label: str
    caller: int
    line: int
    tag: list[str]  # the two short lines of its node in the tree
    roles: list[str]  # for each peg
    inHand: int  # the discs up to this size are the sub-tower that it carries
    column: float
    row: int
    firstStep: int
    lastStep: int
    result: str


class TraceView(TypedDict):
    calls: list[CallView]
    steps: list[TraceStep]
    boards: list[BoardView]  # one more than there are moves; none for a recursion without discs
    columns: int
    rows: int


def trace_view(
    calls: Sequence[Call], steps: list[TraceStep], positions: list[Position]
) -> TraceView:
    """Every call must have a step of its own, which is where a click on it leads."""
    columns, rows = _columns(calls), _rows(calls)
    first_steps = {step.call: index for index, step in reversed(list(enumerate(steps)))}
    last_steps = {step.call: index for index, step in enumerate(steps)}
    return {
        "calls": [
            {
                "label": call.label,
                "caller": call.caller,
                "line": call.line,
                "tag": _tag(call),
                "roles": _roles(call.transfer),
                "inHand": call.transfer.discs if call.transfer else 0,
                "column": columns[index],
                "row": rows[index],
                "firstStep": first_steps[index],
                "lastStep": last_steps[index],
                "result": call.result,
            }
            for index, call in enumerate(calls)
        ],
        "steps": steps,
        "boards": [board_view(position) for position in positions],
        "columns": int(max(columns, default=0)) + 1,
        "rows": max(rows, default=0) + 1,
    }


def _rows(calls: Sequence[Call]) -> list[int]:
    rows: list[int] = []
    for call in calls:
        rows.append(0 if call.caller == NO_CALL else rows[call.caller] + 1)
    return rows


def _columns(calls: Sequence[Call]) -> list[float]:
    """Each leaf takes the next column, and a caller is centred over the calls that it makes."""
    callees: dict[int, list[int]] = {}
    for index, call in enumerate(calls):
        callees.setdefault(call.caller, []).append(index)
    columns = [0.0] * len(calls)
    for column, leaf in enumerate(index for index in range(len(calls)) if index not in callees):
        columns[leaf] = column
    for index in reversed(range(len(calls))):
        if below := callees.get(index):
            columns[index] = (columns[below[0]] + columns[below[-1]]) / 2
    return columns


def _tag(call: Call) -> list[str]:
    if call.transfer is None:
        name, _, arguments = call.label.partition("(")
        return [name, arguments.translate(_PUNCTUATION)]
    discs, source, target = call.transfer
    return [str(discs), f"{PEG_NAMES[source]}→{PEG_NAMES[target]}"]


def _roles(transfer: Transfer | None) -> list[str]:
    if transfer is None:
        return ["", "", ""]
    roles = ["appui"] * 3
    roles[transfer.source], roles[transfer.target] = "départ", "arrivée"
    return roles
