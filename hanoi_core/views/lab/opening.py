"""What a lab starts from."""

from collections.abc import Sequence
from typing import NotRequired, TypedDict

from hanoi_core.play.game import MAX_DISCS, Game
from hanoi_core.puzzle.level import Level, MinimaShown, usual_level
from hanoi_core.puzzle.rules import CLASSIC
from hanoi_core.views.lab import commentary
from hanoi_core.views.lab.move_table import MoveTable, move_table
from hanoi_core.views.lab.view import GameView, game_view


class LabSetup(TypedDict):
    name: str  # the game is stored under it
    view: GameView
    table: MoveTable | None  # without one, a lab keeps the table that its markup holds
    welcome: NotRequired[str]  # said in place of the view's first message


def lab_setup(
    name: str, game: Game, with_table: bool = True, other_levels: Sequence[Level] = ()
) -> LabSetup:
    """For a game that has not begun. `other_levels`, of the same rules, also go into its table."""
    view = game_view(game, commentary.welcome(game))
    table = move_table([game.level, *other_levels]) if with_table else None
    return {"name": name, "view": view, "table": table}


def classic_towers(*minima_shown: MinimaShown, most_discs: int = MAX_DISCS) -> list[Level]:
    """The usual level of each size, with each of these ways of showing its minima."""
    return [
        usual_level(CLASSIC, discs)._replace(minima_shown=shown)
        for shown in minima_shown
        for discs in range(1, most_discs + 1)
    ]
