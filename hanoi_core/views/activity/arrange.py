"""Sets a start or a goal: any disc goes to any peg, and takes its place there by size."""

from typing import Literal, TypedDict

from hanoi_core.errors import HanoiError
from hanoi_core.puzzle.position import PEG_NAMES, Disc, Position
from hanoi_core.puzzle.rules import Rules
from hanoi_core.puzzle.search import OnProgress
from hanoi_core.views.activity.form import BoardFields, board_from
from hanoi_core.views.board import BoardView, board_view


class ArrangeRequest(TypedDict):
    board: BoardFields
    side: Literal["start", "goal"]
    source: int
    depth: int  # 0 for the top disc
    target: int


def answer(request: ArrangeRequest, on_progress: OnProgress) -> BoardView:
    level = board_from(request["board"]).level()
    position = level.start if request["side"] == "start" else level.goal
    source, depth, target = request["source"], request["depth"], request["target"]
    if max(source, target) >= len(position) or depth >= len(position[source]):
        raise HanoiError("Il n'y a pas de disque à prendre ici.")
    disc = position[source][-1 - depth]
    return board_view(_rearranged(position, disc, target, level.rules), level.rules)


def _rearranged(position: Position, disc: Disc, target: int, rules: Rules) -> Position:
    """A magnet turns over as in play, unless only its other face fits."""
    for placed in (rules.carried(disc), disc):
        stacks = [tuple(each for each in stack if each != disc) for stack in position]
        stacks[target] = tuple(sorted((*stacks[target], placed), key=abs, reverse=True))
        pairs = (pair for stack in stacks for pair in zip(stack[1:], stack, strict=False))
        refusal = next(filter(None, (rules.stacking_refusal(*pair) for pair in pairs)), None)
        if not refusal:
            return tuple(stacks)
    raise HanoiError(f"Le disque {abs(disc)} ne peut pas aller sur {PEG_NAMES[target]}. {refusal}")
