"""The levels of parcours/, against an independent search."""

import re

import pytest

from hanoi_core.play import saves
from hanoi_core.play.blocks import format_block
from hanoi_core.puzzle.notation import format_turn
from hanoi_core.puzzle.rules import CLASSIC
from site_hooks.blocks.levels import LEVELS_FILE, read_levels
from site_hooks.leftovers import AuthoringError
from tests.core import oracle
from tests.core.lab_driver import LabDriver

LEVELS = read_levels(LEVELS_FILE.read_text("utf-8"))["levels"]
BY_NAME = {level["setup"]["name"].removeprefix("niveau-"): level for level in LEVELS}
LEVEL = '[a]\ntitle = "T"\ngoal = "G"\ntip = "T"\nmoral = "M"\nfrom = "2,1//"\nto = "//2,1"\n'


def searched_minimum(level):
    """The oracle knows only the classic rules; test_variants.py checks the turns of the others."""
    if level.rules is CLASSIC:
        return oracle.distances_from(level.start)[level.goal]
    seen, reached, turns = set(), {level.start}, 0
    while not any(map(level.is_won, reached)):
        seen |= reached
        steps = ((each, turn) for each in reached for turn in level.rules.legal_turns(each))
        reached, turns = {level.rules.play(*step) for step in steps} - seen, turns + 1
    return turns


@pytest.mark.parametrize("level", LEVELS, ids=lambda level: level["setup"]["name"])
def test_three_stars_go_to_the_true_minimum_which_is_hidden_until_then(level):
    lab = LabDriver()
    view = lab.view = level["setup"]["view"]
    game = saves.load(view["game"])
    minimum = searched_minimum(game.level)
    while not view["won"]:
        assert (view["minimum"], view["remaining"], view["stars"]) == (None, None, 0)
        assert not re.search("minimum|rapproche|détour", view["message"] + str(view["history"]))
        if block := game.best_block(level["needs"]):
            view = lab.do("block", block=format_block(block))
        else:
            view = lab.play(format_turn(next(game.guide.solution(game.position))))
        game = saves.load(view["game"])
    assert (view["moves"], view["minimum"], view["stars"]) == (minimum, minimum, 3)


def test_the_trap_is_lost_by_moving_the_big_disc_once():
    lab = LabDriver()
    lab.view = BY_NAME["le-piege"]["setup"]["view"]
    assert lab.play("BA BC AC AB CB CA BA")["stars"] == 2


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        (LEVEL.replace("moral", "morale"), "morale"),
        (LEVEL + "block = 2", "does not earn"),
        (LEVEL.replace("//2,1", "2,1//"), "starts at its goal"),
    ],
)
def test_a_mistake_in_a_level_fails_the_build(text, complaint):
    with pytest.raises(AuthoringError, match=complaint):
        read_levels(text)
