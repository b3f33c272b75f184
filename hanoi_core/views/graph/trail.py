"""A lab's game as a walk on the triangle. The page extends the walk from the lab's history."""

from typing import TypedDict

from hanoi_core.errors import HanoiError
from hanoi_core.play import saves
from hanoi_core.play.game import Game
from hanoi_core.puzzle.notation import format_position
from hanoi_core.puzzle.rules import CLASSIC
from hanoi_core.puzzle.search import OnProgress
from hanoi_core.views.graph import triangle


class TrailPlace(TypedDict):
    address: str
    point: triangle.Point


class TrailStep(TypedDict):
    position: str
    detour: bool


class TrailView(TypedDict):
    triangle: triangle.TriangleView
    places: dict[str, TrailPlace]  # by position
    walk: list[TrailStep]  # by move number, from 0


class TrailRequest(TypedDict):
    game: str


def answer(request: TrailRequest, on_progress: OnProgress) -> TrailView:
    return trail_view(saves.load(request["game"], on_progress))


def trail_view(game: Game) -> TrailView:
    if game.rules is not CLASSIC or game.discs > triangle.MAX_DISCS:
        raise HanoiError(f"La carte montre le jeu classique, de 1 à {triangle.MAX_DISCS} disques.")
    return {
        "triangle": triangle.triangle_view(game.discs),
        "places": {
            format_position(each): {
                "address": triangle.address(each),
                "point": triangle.point(each),
            }
            for each in triangle.graph(game.discs)
        },
        "walk": [
            {"position": format_position(step.position), "detour": n > 0 and game.is_detour(n)}
            for n, step in enumerate(game.steps[: game.cursor + 1])
        ],
    }
