"""What `parcours/` needs to know of a level, or of a day's puzzle."""

from typing import TypedDict

from hanoi_core.french import typeset
from hanoi_core.play import rewards
from hanoi_core.play.game import Game
from hanoi_core.puzzle.notation import format_position
from hanoi_core.puzzle.position import PEG_NAMES, tower
from hanoi_core.views.board import BoardView, board_view
from hanoi_core.views.lab.opening import LabSetup

SPARE_GESTURES = 4  # beyond the fewest that win, before a hint is offered


class LevelWords(TypedDict):
    caption: str  # such as « Niveau 3 sur 19 »
    title: str
    goal: str
    tip: str
    moral: str  # shown after a win with every star


class LevelCard(TypedDict):
    words: LevelWords
    scene: str
    setup: LabSetup
    stars_key: str
    picture: BoardView
    needs: int  # the block that the level is meant to be played with; 0 for none
    accepts: int  # the largest block that may be taken
    earns: int  # the block that three stars earn
    hint_after: int  # gestures
    wrong_towers: dict[str, str]  # what to say, by position


class LevelsData(TypedDict):
    levels: list[LevelCard]


def level_card(
    setup: LabSetup, game: Game, words: LevelWords, scene: str, block: int = 0
) -> LevelCard:
    """For a game that has not begun, which this plays to its end."""
    while not game.is_won:
        if best := game.best_block(block):
            game.play_block(best)
        else:
            game.play(next(game.guide.solution(game.position)))
    return {
        "words": words,
        "scene": scene,
        "setup": setup,
        "stars_key": setup["name"],
        "picture": board_view(game.level.goal, game.rules),
        "needs": block,
        "accepts": block,
        "earns": block + 1 if block else rewards.earned_block(game),
        "hint_after": game.gestures + SPARE_GESTURES,
        "wrong_towers": _wrong_towers(game),
    }


def _wrong_towers(solved: Game) -> dict[str, str]:
    """The whole towers that the solution does not go through, with either face up."""
    level, rules = solved.level, solved.rules
    visited = {step.position for step in solved.steps}
    if level.goal_peg is None:
        reminder = "mais ici l'objectif n'est pas une seule tour."
    else:
        reminder = f"mais l'arrivée est le piquet {PEG_NAMES[level.goal_peg]} !"
    remarks = {}
    for peg in range(rules.pegs):
        upright = tower(level.discs, peg, rules.pegs)
        carried = tuple(tuple(map(rules.carried, stack)) for stack in upright)
        for position in (upright, carried):
            if position not in visited and not level.is_won(position):
                remark = f"La tour est complète sur {PEG_NAMES[peg]}, {reminder}"
                remarks[format_position(position)] = typeset(remark)
    return remarks
