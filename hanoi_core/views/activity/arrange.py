"""Draws a board's start and goal in the form, where any disc goes to any peg."""

from typing import Literal, NotRequired, TypedDict

from hanoi_core.classroom.kinds.board import BoardFields, BoardPart
from hanoi_core.errors import HanoiError
from hanoi_core.play.game import most_discs
from hanoi_core.puzzle.position import PEG_NAMES, Disc, Position
from hanoi_core.puzzle.rules import Rules
from hanoi_core.puzzle.search import OnProgress
from hanoi_core.views.board import BoardView, board_view


class Rearrangement(TypedDict):
    side: Literal["start", "goal"]
    source: int
    depth: int  # 0 for the top disc
    target: int


class ArrangeRequest(TypedDict):
    board: BoardFields
    move: NotRequired[Rearrangement]


class ArrangedView(TypedDict):
    start: BoardView
    goal: BoardView
    most_discs: int
    is_usual: bool


def answer(request: ArrangeRequest, on_progress: OnProgress) -> ArrangedView:
    level = BoardPart.from_level_fields(request["board"]).level()
    if move := request.get("move"):
        position = level.start if move["side"] == "start" else level.goal
        source, depth, target = move["source"], move["depth"], move["target"]
        if max(source, target) >= len(position) or depth >= len(position[source]):
            raise HanoiError("Il n'y a pas de disque à prendre ici.")
        moved = _rearranged(position, position[source][-1 - depth], target, level.rules)
        level = (
            level._replace(start=moved) if move["side"] == "start" else level._replace(goal=moved)
        )
    return {
        "start": board_view(level.start, level.rules),
        "goal": board_view(level.goal, level.rules),
        "most_discs": most_discs(level.rules),
        "is_usual": level.is_usual,
    }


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
