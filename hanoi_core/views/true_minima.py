"""The minima that a class asks for, once it has searched without help."""

from typing import TypedDict

from hanoi_core.play.game import Game
from hanoi_core.puzzle.level import usual_level
from hanoi_core.puzzle.search import OnProgress
from hanoi_core.puzzle.variants import rules_named


class MinimaRequest(TypedDict):
    variant: str
    sizes: list[int]


def answer(request: MinimaRequest, on_progress: OnProgress) -> dict[int, int]:
    """The minimum of each size.

    >>> answer({"variant": "lineaire", "sizes": [1, 3]}, lambda explored: None)
    {1: 2, 3: 26}
    """
    rules = rules_named(request["variant"])
    return {size: Game(usual_level(rules, size), on_progress).minimum for size in request["sizes"]}
