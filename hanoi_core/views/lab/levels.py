"""What the page needs to know of each level of `parcours/`. It is written at build time."""

from typing import TypedDict

from hanoi_core.play import rewards
from hanoi_core.play.game import Game
from hanoi_core.views.board import BoardView, board_view
from hanoi_core.views.lab.opening import LabSetup, lab_setup

SPARE_GESTURES = 4  # beyond the fewest that win, before a hint is offered


class LevelWords(TypedDict):
    title: str
    goal: str
    moral: str  # shown after a win with every star


class LevelCard(TypedDict):
    words: LevelWords
    setup: LabSetup
    picture: BoardView
    needs: int  # the block that the level is meant to be played with; 0 for none
    accepts: int  # the largest block that may be taken
    earns: int  # the block that its best win earns
    hint_after: int  # gestures


class LevelsData(TypedDict):
    levels: list[LevelCard]


def level_card(name: str, game: Game, words: LevelWords, block: int, whole: bool) -> LevelCard:
    """With `whole`, the level also accepts its whole tower as a block, once that is earned."""
    setup = lab_setup(f"niveau-{name}", game)
    while not game.is_won:
        if best := game.best_block(block):
            game.play_block(best)
        else:
            game.play(next(game.guide.solution(game.position)))
    return {
        "words": words,
        "setup": setup,
        "picture": board_view(game.level.goal, game.rules),
        "needs": block,
        "accepts": game.discs if whole else block,
        "earns": rewards.earned_block(game),
        "hint_after": game.gestures + SPARE_GESTURES,
    }
