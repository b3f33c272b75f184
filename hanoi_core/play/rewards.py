"""What a win earns: stars, and the right to carry a tower as a block."""

from hanoi_core.play.blocks import SMALLEST_BLOCK
from hanoi_core.play.game import Game

MOST_STARS = 3


def stars(game: Game) -> int:
    """Three for the minimum, two for up to half as many moves again, else one. Help costs one.

    Only a win in a level that hid its minimum has any.
    """
    if not game.is_won or game.level.minima_shown != "after-win":
        return 0
    lost = (game.cursor > game.minimum) + (2 * game.cursor > 3 * game.minimum) + game.helped
    return max(MOST_STARS - lost, 1)


def earned_block(game: Game) -> int:
    """The size of the tower that was carried whole, unaided and in the fewest moves; else 0."""
    level = game.level
    carries_tower = level.is_plain_tower and game.discs in map(len, level.start)
    is_earned = game.allows_blocks and carries_tower and game.is_shortest_win and not game.helped
    return game.discs if is_earned and game.discs >= SMALLEST_BLOCK and game.cursor else 0
