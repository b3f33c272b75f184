"""A level's goal, and what its view leaves out."""

import json
import random

import pytest

from hanoi_core.play.game import Game
from hanoi_core.puzzle.level import Level, usual_level
from hanoi_core.puzzle.notation import parse_turn
from hanoi_core.puzzle.rules import CLASSIC
from hanoi_core.puzzle.search import shortest_path
from hanoi_core.puzzle.variants import VARIANTS
from hanoi_core.views.lab import commentary
from hanoi_core.views.lab.view import game_view


@pytest.mark.parametrize("rules", VARIANTS.values(), ids=VARIANTS)
def test_any_goal_is_reached_by_a_shortest_path(rules):
    chance = random.Random(2)
    start = goal = rules.start(3)
    for _ in range(8):
        for _ in range(9):
            goal = rules.play(goal, chance.choice(list(rules.legal_turns(goal))))
        game = Game(Level(rules, start, goal))
        shortest = len(shortest_path(rules, start, goal))
        if rules.name == "magnetique" and min(map(min, filter(None, goal))) > 0:
            assert game.minimum <= shortest  # either face will do
        else:
            assert game.minimum == shortest
        for _ in range(game.minimum):
            game.play(game.hint())
        assert game.level.is_won(game.position)


@pytest.mark.parametrize(("shown", "after_win"), [("after-win", 3), ("never", None)])
def test_a_view_leaves_out_the_minima_that_its_level_hides(shown, after_win):
    game = Game(usual_level(CLASSIC, 2)._replace(minima_shown=shown))
    for turn in ("AC", "CB", "AC"):
        game.play(parse_turn(turn))
        view = game_view(game, commentary.after_turn(game))
        assert view["minimum"] is view["remaining"] is None
        assert "rapproche" not in json.dumps(view)
        assert not any(entry["detour"] for entry in view["history"])
    game.play(parse_turn("BC"))
    view = game_view(game, commentary.after_turn(game))
    assert view["minimum"] == after_win
    assert ("minimum" in view["message"]) == bool(after_win)
